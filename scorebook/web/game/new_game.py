"""Starting a game, and with it a book for a phone that has none."""

import secrets

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules.games.catalogue import find_game
from scorebook.rules.ids import game_uid
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import Record, new_record
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import books, games, house_rules, players
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.store.games import GameRow
from scorebook.web.core import access
from scorebook.web.core.browser import browser_id
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import form_page, people_named, table_date
from scorebook.web.forms.new_game import NewGameForm, new_game_context
from scorebook.web.forms.once import submit_once
from scorebook.web.forms.rules_editor import RulesEditor, posted_rules

blueprint = Blueprint("new_game", __name__)


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return new_game_page(access.book())


def new_game_page(book: Book | None) -> ResponseReturnValue:
    with store().read() as db:
        context = new_game_context(db, book)
        joinable = book is None and books.any_exist(db)
    form, editor, typed = context["form"], context["editor"], context["typed"]

    def start(db: Db) -> str:
        game, filled = editor.game, [seat for seat, name in enumerate(typed) if name.strip()]
        seated = people_named(db, [typed[seat] for seat in filled])
        record = new_record(game, editor.rules(len(seated)), seated, _first_dealer(form, filled))
        _check_no_rule_is_dropped(editor)
        into = book or access.book_named(db, books.name_after(seated))
        if (form.save_as.data or "").strip():
            rules = editor.rules_to_save().as_text()
            house_rules.save(db, into.id, game.name, form.save_as.data, rules)
        return start_game(db, into, record, game.read_name(context["title"]))

    return form_page("game/new_game.html", lambda: submit_once(start), joinable=joinable, **context)


def _check_no_rule_is_dropped(editor: RulesEditor) -> None:
    """Without scripts, the page goes on showing the rules of the game that it opened with."""
    shown_key = request.form.get("editing", editor.key)
    if shown_key == editor.key:
        return
    posted = posted_rules(find_game(shown_key.partition("/")[0]))
    shown = read_rules(request.form.get("shown", ""))
    if any(value != shown.get(name) for name, value in posted.items() if name != "stake"):
        raise Refusal(
            "other-rules",
            "The page was still showing another game's rules. "
            "These are the rules for %(game)s. Check them, and start again.",
            game=editor.game.title,
        )


def _first_dealer(form: NewGameForm, filled: list[int]) -> int | None:
    dealer = form.dealer.data or "last"
    if dealer == "last":
        return None
    if dealer not in map(str, filled):
        raise Refusal("dealer", "Nobody is in the seat that is marked to deal.")
    return filled.index(int(dealer))


def start_game(
    db: Db, book: Book, record: Record, game_name: str, follows: GameRow | None = None
) -> str:
    """Returns the game's address. If the same game is waiting untouched, that one is used."""
    date, current = table_date(request.form.get("today")), games.current(db, book.id)
    if current and (current.date, current.title) == (date, game_name):
        waiting = services().games.get(db, current).game
        if not waiting.log.changes and waiting.sheet.record == record:
            return url_for("game.show", key=book.key, uid=current.uid)
    card = Scorecard(game_uid(secrets.token_hex(16)), date, "", "", tally(record), game_name)
    players.bring_back(db, book.id, record.players)
    games.start(db, book.id, card, follows, browser=browser_id())
    return url_for("game.show", key=book.key, uid=card.uid)
