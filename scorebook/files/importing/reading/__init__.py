"""What each column and row is, and how the scores are written. `model` has the result."""
