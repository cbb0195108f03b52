"""Choosing a phone's language, and putting phrases, dates and places into it."""

from collections.abc import Callable
from contextvars import ContextVar
from datetime import date
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlencode

import flask_babel
from flask import Flask, g, redirect, request
from werkzeug import Response
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from scorebook.rules.phrase import Phrase
from scorebook.web.core.cookie import COOKIE_LIFE
from scorebook.web.core.nepali_dates import calendar_for_scripts, format_nepali

LANGUAGES = {"en": "English", "ne": "नेपाली", "hi": "हिन्दी", "bn": "বাংলা", "gu": "ગુજરાતી"}
# This is not kept on `g`, which is too slow to reach for every word of every tap.
_translator: ContextVar[Callable[[str], str]] = ContextVar("translator", default=str)
_catalogues: dict[str, Callable[[str], str]] = {}  # Finding one again would slow every tap.
_COOKIE = "scorebook-language"
_PLACES = (
    Phrase("1st"),
    Phrase("2nd"),
    Phrase("3rd"),
    Phrase("4th"),
    Phrase("5th"),
    Phrase("6th"),
    Phrase("7th"),
    Phrase("8th"),
    Phrase("9th"),
    Phrase("10th"),
)


def install(app: Flask, catalogues: Path) -> None:
    flask_babel.Babel(
        app, locale_selector=language, default_translation_directories=str(catalogues)
    )
    app.before_request(_set_translator)
    app.before_request(_switch_language)
    app.after_request(_renew_cookie)
    app.jinja_env.install_gettext_callables(translate, None, newstyle=True)  # type: ignore[attr-defined]
    app.jinja_env.filters.update(say=say, day=format_day, place=format_place)
    app.jinja_env.globals.update(
        language=language, languages=LANGUAGES, switch_to=_switch_to, month_names=month_names
    )
    app.add_template_global(calendar_for_scripts, "nepali_calendar")
    app.jinja_env.policies["ext.i18n.trimmed"] = True


def language() -> str:
    if "language" not in g:
        chosen, offered = request.cookies.get(_COOKIE), request.headers.get("Accept-Language", "")
        g.language = chosen if chosen in LANGUAGES else _first_known(offered[:200])
    return str(g.language)


@lru_cache(maxsize=256)
def _first_known(header: str) -> str:
    """We go by the order of the phone's list alone, so that ne-NP before en gives Nepali."""
    offered = (
        tag.split("-")[0].lower()
        for tag, weight in parse_accept_header(header, LanguageAccept)
        if weight
    )
    return next((each for each in offered if each in LANGUAGES), "en")


def translate(text: str) -> str:
    return _translator.get()(text)


def say(phrase: Phrase | str | None) -> str:
    """The phrase in this request's language."""
    return phrase.render(_translator.get()) if isinstance(phrase, Phrase) else phrase or ""


def format_day(iso: str) -> str:
    try:
        when = date.fromisoformat(iso)
    except ValueError:
        return iso  # A damaged date spoils itself, and not the page that lists it.
    with_year = when.year != date.today().year
    text = str(flask_babel.format_date(when, "d MMM y" if with_year else "d MMM"))
    nepali = language() == "ne" and format_nepali(when, with_year)
    return f"{text} ({nepali})" if nepali else text


def month_names() -> str:
    """Scripts write dates with these, since a browser may not know the language."""
    return "|".join(flask_babel.format_date(date(2000, n, 1), "MMM") for n in range(1, 13))


def format_place(number: int) -> str:
    return say(_PLACES[number - 1])


def _this_address(**more: str) -> str:
    if request.url_rule is None or "GET" not in (request.url_rule.methods or ()):
        return f"{request.script_root}/?{urlencode(more)}"
    query = urlencode({**{k: v for k, v in request.args.items() if k != "lang"}, **more})
    return request.script_root + request.path + (f"?{query}" if query else "")


def _switch_to(code: str) -> str:
    return _this_address(lang=code)


def _set_translator() -> None:
    if language() not in _catalogues:
        _catalogues[language()] = flask_babel.get_translations().gettext
    _translator.set(_catalogues[language()])


def _switch_language() -> Response | None:
    if request.method != "GET" or request.args.get("lang") not in LANGUAGES:
        return None
    response = redirect(_this_address(), 303)
    _remember(response, request.args["lang"])
    return response


def _renew_cookie(response: Response) -> Response:
    """Browsers keep a cookie for 400 days at most, so the book's front page starts it afresh."""
    is_front_page = request.endpoint in ("history.index", "watch.index")
    if is_front_page and response.status_code == 200 and _COOKIE in request.cookies:
        _remember(response, language())
    return response


def _remember(response: Response, code: str) -> None:
    response.set_cookie(_COOKIE, code, max_age=COOKIE_LIFE, samesite="Lax")
