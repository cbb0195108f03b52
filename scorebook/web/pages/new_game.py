"""Starting a game, and with it a book for a phone that has none."""

import secrets

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules.games.catalogue import GAMES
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
from scorebook.web.forms.base import Form, form_page, people_named, table_date
from scorebook.web.forms.once import submit_once
from scorebook.web.forms.rules_editor import (
    RulesEditor,
    describe_payout,
    headline,
    posted_key,
    posted_rules,
)
from scorebook.web.forms.suggestions import Suggestions, chip_title, suggest

blueprint = Blueprint("new_game", __name__)
blueprint.add_app_template_global(headline)
blueprint.add_app_template_global(describe_payout)

USUAL_SEATS = 4
_MOST_SEATS = max(game.seats[-1] for game in GAMES.values())


class NewGameForm(Form):
    today = HiddenField()
    game = StringField()
    dealer = StringField(default="last")
    title = StringField()
    save_as = StringField()


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return new_game_page(access.book())


def new_game_page(book: Book | None) -> ResponseReturnValue:
    form = NewGameForm()
    with store().read() as db:
        suggested = suggest(db, book, form.game.data or request.args.get("game"))
        joinable = book is None and books.any_exist(db)
    game = suggested.game
    typed = [request.form.get(f"player-{n}", "") for n in range(1, _MOST_SEATS + 1)]
    if not form.is_submitted() or _follows_the_game(typed):
        typed = suggested.seated
    typed = [*typed, *[""] * _MOST_SEATS][:_MOST_SEATS]
    has_seat = _seat_regular(typed, game.seats[-1])
    filled = [seat for seat, name in enumerate(typed) if name.strip()]
    count = len(filled) if len(filled) in game.seats else max(len(filled), USUAL_SEATS)
    editor = RulesEditor(game, count, suggested.rules, suggested.presets, key=suggested.choice)
    title = _title(form.title.data or "", suggested)

    def start(db: Db) -> str:
        seated = people_named(db, [typed[seat] for seat in filled])
        record = new_record(game, editor.rules(len(seated)), seated, _first_dealer(form, filled))
        _check_rules_were_shown(editor, suggested)
        into = book or access.book_named(db, books.name_after(seated))
        if (form.save_as.data or "").strip():
            rules = editor.rules_to_save().as_text()
            house_rules.save(db, into.id, game.name, form.save_as.data or "", rules)
        return start_game(db, into, record, game.read_name(title))

    used = filled[-1] + 1 if filled else 0
    seats = max(game.seats[-1], used)
    return form_page(
        "pages/new_game.html",
        lambda: submit_once(start),
        form=form,
        title=title,
        suggested=suggested,
        editor=editor,
        typed=typed[:seats],
        has_no_seat=not has_seat,
        in_view=max(USUAL_SEATS, used),
        last=filled[-1] if filled else USUAL_SEATS - 1,
        joinable=joinable,
    )


def _seat_regular(typed: list[str], seats: int) -> bool:
    """Without scripts, a regular's chip posts the form. Returns False if no seat is free."""
    name = request.form.get("seat", "")
    if not name or name in typed:
        return True
    free = [seat for seat in range(seats) if not typed[seat].strip()]
    if free:
        typed[free[0]] = name
    return bool(free)


def _follows_the_game(typed: list[str]) -> bool:
    """Each kind of game brings its own players, unless someone has changed the names on show."""
    shown = request.form.get("suggested", "")
    return "refresh" in request.form and "\t".join(typed).rstrip("\t") == shown


def _title(typed: str, suggested: Suggestions) -> str:
    """After a change of game, the box may still hold the title that the earlier chip put there."""
    if posted_key() == suggested.choice:
        return typed
    if suggested.title or not suggested.game.takes_a_name:
        return suggested.title
    return "" if typed == chip_title(posted_key() or "") else typed


def _check_rules_were_shown(editor: RulesEditor, suggested: Suggestions) -> None:
    """The page shows another game's rules until the server has answered a change of game."""
    shown_game = GAMES.get((posted_key() or "").partition("/")[0])
    if shown_game is None or posted_key() == editor.key:
        return
    posted = shown_game.defaults | posted_rules(shown_game)
    stake = {"stake": editor.values["stake"]}
    standard_to_standard = (
        posted == shown_game.defaults | stake and editor.values == editor.game.defaults | stake
    )
    # The chip of an earlier title stands for that game's rules.
    took_a_title = (
        suggested.title and posted | stake == read_rules(request.form.get("shown", "")) | stake
    )
    if not (standard_to_standard or took_a_title):
        raise Refusal(
            "other-rules",
            "The page was still showing another game's rules. "
            "These are the rules for %(game)s. Check them, and start again.",
            game=suggested.title or editor.game.title,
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
