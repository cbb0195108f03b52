"""Keeps score for card games played at a real table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Build the web app. `config` overrides the SCOREBOOK_* environment variables."""
    # Imported late so that `scorebook.rules` loads without the web stack.
    from scorebook.web.app import build

    return build(config or {})
