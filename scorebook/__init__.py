"""Keeps score for card games played at a real table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Build the web app. `config` overrides the SCOREBOOK_* environment variables."""
    # This is imported late so that `scorebook.rules` loads without the web stack.
    from scorebook.web.app import build_app

    return build_app(config or {})
