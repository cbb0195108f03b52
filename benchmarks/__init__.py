"""Scorebook's speed and size, measured against a real `scorebook serve` process on loopback.

Data goes in the temporary folder, so set TMPDIR to a real disk if that is in memory: a durable
write is most of a tap. Memory is read from /proc, so it needs Linux. A kB is 1,000 bytes.
"""
