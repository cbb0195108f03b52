"""From a file's bytes to checked games. `reader` runs the numbered steps in order."""
