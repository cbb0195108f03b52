"""From a file's bytes to checked games, in three stages that `reader` runs.

    cells     rows of clean text, whatever kind of file they came from
    reading   what each column and row is, and how the scores are written
    games     games built from that reading, and checked against the file's own totals

A guess may raise a question, and never changes a number, a name or a date. Whoever answers adds
to the `options`, and the file is read again.
"""
