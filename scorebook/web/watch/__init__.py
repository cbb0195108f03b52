"""The watch key's pages, for a TV."""
