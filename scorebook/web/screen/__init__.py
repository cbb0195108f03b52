"""The parts of the game screen, worked out from a stored game."""
