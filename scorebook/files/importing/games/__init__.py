"""Games built from a reading, with no further guessing."""
