"""The routes, with one blueprint for each group of pages."""
