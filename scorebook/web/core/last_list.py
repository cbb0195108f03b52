"""Remembering the filter and page of the games list, so that Back from a game returns to them.

They are kept in the cookie, because a game's own address gets shared and bookmarked.
"""

from collections.abc import Iterable
from urllib.parse import urlencode

from flask import request, session, url_for

_NAME = "list"
_LONGEST_QUERY = 1000  # A cookie that grew too large would be dropped whole.


def remember_list(game_ids: Iterable[int]) -> None:
    query = urlencode(
        {name: value for name, value in request.args.items() if name != "just_deleted"}
    )
    if 0 < len(query) <= _LONGEST_QUERY:
        session[_NAME] = [query, list(game_ids)]
    elif _NAME in session:
        del session[_NAME]


def list_address(game_id: int) -> str:
    """The list that was last opened, if this game was on it, or else the book's front page."""
    query, game_ids = session.get(_NAME, ("", ()))
    return url_for("history.index") + (f"?{query}" if game_id in game_ids else "")
