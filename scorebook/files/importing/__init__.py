"""From a file's bytes to checked games. `find_games` runs steps 1 to 5, and `reader` the rest."""
