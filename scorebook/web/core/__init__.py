"""What every request needs: the book, the language, errors, headers and shared state."""
