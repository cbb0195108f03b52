"""The Flask app. Imports run one way: app, pages, live, screen, forms, core."""
