"""The Flask app: small blueprints over the store and the rules."""
