"""Putting the app together."""

import hashlib
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask
from flask.json.provider import DefaultJSONProvider
from werkzeug.middleware.proxy_fix import ProxyFix

from scorebook.store.database_file import SetupError
from scorebook.store.folder import default_folder, open_store, secret_key
from scorebook.web.book import (
    history,
    home,
    house_rules,
    more,
    players,
    recap,
    share,
    standings,
    statistics,
)
from scorebook.web.core import (
    access,
    assets,
    avatars,
    compression,
    damaged_games,
    errors,
    forgery,
    headers,
    language,
    limits,
)
from scorebook.web.core.cookie import CookieSessions
from scorebook.web.core.network import public_origin
from scorebook.web.core.services import Services
from scorebook.web.forms import example, once
from scorebook.web.game import (
    confirm,
    continue_game,
    edit_game,
    game,
    game_details,
    game_info,
    new_game,
    next_game,
    paper_game,
    people,
)
from scorebook.web.money import money, payments, settle
from scorebook.web.sync import offline, sync
from scorebook.web.transfer import exports, import_unsent, imports, uploads
from scorebook.web.watch import watch

MAX_REQUEST_KB = 64

DEFAULTS: dict[str, Any] = {
    # Scorebook's own settings, which docs/hosting.md describes.
    "DATA": None,
    "NEW_BOOKS": True,
    "PUBLIC_URL": None,
    "PROXIES": 0,
    "STREAMS": 200,
    # Set by `scorebook serve`, for the links that it shares.
    "LISTENING_ON": None,
    "MAX_CONTENT_LENGTH": MAX_REQUEST_KB * 1024,
}

# Every page of these is under a book's scoring key.
_BOOK_PAGES = (
    history,
    more,
    new_game,
    next_game,
    continue_game,
    paper_game,
    game,
    sync,
    offline,
    game_info,
    edit_game,
    people,
    game_details,
    share,
    exports,
    imports,
    import_unsent,
    players,
    house_rules,
    standings,
    statistics,
    recap,
    money,
    payments,
    settle,
)

# Each of these holds a thread for as long as a whole book takes. A group shares one limit.
_LONG_REQUESTS = (
    (
        "exports.results_csv",
        "exports.history_csv",
        "exports.history_workbook",
        "exports.payments_csv",
    ),
    ("imports.preview", "imports.change"),
)


def build_app(config: Mapping[str, Any]) -> Flask:
    package = Path(__file__).resolve().parents[1]
    # A wheel has templates/ and static/ inside the package. A checkout has them beside it.
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask("scorebook", template_folder=root / "templates", static_folder=root / "static")
    app.config.update(DEFAULTS)
    _read_environment(app)
    app.config.update(config)
    _read_settings(app.config)
    _keep_output_small(app)

    store = open_store(Path(str(app.config["DATA"] or default_folder())))
    services = app.extensions["scorebook"] = Services(store, app.config["STREAMS"])
    uploads.remove_unused(store.folder)
    app.secret_key = app.secret_key or secret_key(store)
    # Cookies are shared across ports, so two Scorebooks on one computer need different names.
    mark = hashlib.sha256(str(app.secret_key).encode()).hexdigest()[:6]
    app.config["SESSION_COOKIE_NAME"] = f"scorebook-{mark}"
    app.session_interface = CookieSessions()
    app.wsgi_app = services.turns.put_first(app.wsgi_app)  # type: ignore[method-assign]
    if proxies := app.config["PROXIES"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, proxies, x_proto=proxies, x_host=proxies)  # type: ignore[method-assign]

    compression.install(app)
    assets.install(app, root / "static")
    headers.install(app)
    language.install(app, package / "translations")
    access.install(app)  # It comes before the CSRF check, so a wrong key is refused first.
    forgery.install(app)
    errors.install(app)
    avatars.install(app)
    once.install(app)
    confirm.install(app)
    app.register_blueprint(home.blueprint)
    app.register_blueprint(example.blueprint)
    app.register_blueprint(watch.blueprint, url_prefix=access.WATCHING_PREFIX)
    for module in _BOOK_PAGES:
        app.register_blueprint(module.blueprint, url_prefix=access.SCORING_PREFIX)
    damaged_games.install(app)
    for endpoints in _LONG_REQUESTS:
        places = threading.Semaphore(limits.MOST_AT_ONCE)
        for endpoint in endpoints:
            app.view_functions[endpoint] = limits.few_at_once(places, app.view_functions[endpoint])
    return app


def _keep_output_small(app: Flask) -> None:
    app.json = DefaultJSONProvider(app)
    app.json.ensure_ascii = app.json.sort_keys = False
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True


def _read_environment(app: Flask) -> None:
    app.config.from_prefixed_env("SCOREBOOK")
    # Flask reads each value as JSON, which would turn a name or a key of digits into a number.
    for name in ("DATA", "SECRET_KEY"):
        if (text := os.environ.get(f"SCOREBOOK_{name}")) and not isinstance(app.config[name], str):
            app.config[name] = text


def _read_settings(config: dict[str, Any]) -> None:
    """Settings from the environment are text. A misread one could leave the server open."""
    answers = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
    if (answer := str(config["NEW_BOOKS"]).lower()) not in answers:
        raise SetupError("SCOREBOOK_NEW_BOOKS must be true or false.")
    config["NEW_BOOKS"] = answers[answer]
    for name in ("PROXIES", "STREAMS"):
        if not str(config[name]).isdecimal():
            raise SetupError(f"SCOREBOOK_{name} must be a whole number.")
        config[name] = int(config[name])
    config["PUBLIC_URL"] = public_origin(config["PUBLIC_URL"])
