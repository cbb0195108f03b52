"""The pages that start, show and edit one game."""
