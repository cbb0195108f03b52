"""Balances and payments."""
