"""One module for each game. `base` says what a game provides, and `catalogue` lists them."""
