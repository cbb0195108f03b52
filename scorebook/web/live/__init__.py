"""Saving a change to a game, and sending the result to every phone that shows it."""
