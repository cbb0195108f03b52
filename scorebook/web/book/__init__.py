"""A book's own pages: its games, players, rules, standings and keys."""
