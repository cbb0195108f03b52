"""Starting a game, and with it a book for a phone that has none."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.games.base import Game, Preset
from scorebook.rules.games.catalogue import DEFAULT, GAMES, find_game
from scorebook.rules.ids import game_uid
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.record import Record, Round
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.sheet import tally
from scorebook.store import books, games, history, house_rules, players
from scorebook.store.books import Book
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.services import services, store
from scorebook.web.forms.base import OnceForm, form_page, table_date
from scorebook.web.forms.rules_editor import RulesEditor, headline
from scorebook.web.pages.house_rules import saved_presets

blueprint = Blueprint("new_game", __name__)
blueprint.add_app_template_global(headline)

USUAL_SEATS = 4
_MOST_SEATS = max(game.seats[-1] for game in GAMES.values())


class NewGameForm(OnceForm):
    today = HiddenField()
    game = StringField()
    preset = StringField()
    dealer = StringField(default="last")
    save_as = StringField()


class Suggestions(NamedTuple):
    """What the form suggests, from the book's earlier games."""

    game: Game
    seated: list[str]
    known: list[str]
    presets: Mapping[str, Preset]
    usual: str  # The preset that was used last.


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return new_game_page(access.book())


@blueprint.post("/g/<uid>/again")
def play_again(uid: str) -> ResponseReturnValue:
    """Everyone who taps Play again on one game lands in the same next game."""
    with store().write() as db:
        last = access.cached_game(uid, db).game
        record = last.sheet.record
        sheet = tally(Record(record.game, record.rules, record.players))
        uid = game_uid(secrets.token_hex(16))
        for row in games.next_games(db, last.row):
            begun = services().games.get(db, row).game.sheet.record
            if (begun.rules, begun.players) == (record.rules, record.players):
                uid = row.uid
        card = Scorecard(uid, table_date(request.form.get("today")), "", "", sheet)
        games.start(db, last.row.book, card, follows=last.row)
    services().subscribers.book_changed(last.row.book)
    return redirect(url_for("game.show", uid=uid), 303)


def new_game_page(book: Book | None) -> ResponseReturnValue:
    form = NewGameForm()
    with store().read() as db:
        suggested = _suggestions(db, book, form.game.data or request.args.get("game"))
        joinable = book is None and books.any_exist(db)
    game = suggested.game
    typed = [request.form.get(f"player-{n}", "") for n in range(1, _MOST_SEATS + 1)]
    typed = typed if form.is_submitted() else suggested.seated
    filled = [seat for seat, name in enumerate(typed) if name.strip()]
    same_game = request.form.get("editing", "").startswith(f"{game.name} ")
    preset = form.preset.data or ""
    preset = preset if same_game and preset in suggested.presets else suggested.usual
    count = len(filled) if len(filled) in game.seats else max(len(filled), USUAL_SEATS)
    editor = RulesEditor(game, count, suggested.presets[preset].values, preset)

    def submit() -> str | None:
        if "refresh" in request.form:
            return None
        seated = names.clean_players([typed[seat] for seat in filled])
        record = Record(game, editor.rules(len(seated)), seated, _first_round(form, filled))
        return _start(book, form, record)

    used = filled[-1] + 1 if filled else 0
    seats = max(game.seats[-1], used)
    return form_page(
        "pages/new_game.html",
        submit,
        form=form,
        games=GAMES.values(),
        suggested=suggested,
        preset=preset,
        editor=editor,
        typed=[*typed, *[""] * seats][:seats],
        in_view=max(USUAL_SEATS, used),
        last=filled[-1] if filled else USUAL_SEATS - 1,
        joinable=joinable,
    )


def _first_round(form: NewGameForm, filled: list[int]) -> tuple[Round, ...]:
    dealer = form.dealer.data or "last"
    if dealer in ("last", str(filled[-1])):
        return ()
    if dealer not in map(str, filled):
        raise Refusal("dealer", "Nobody is in the seat that is marked to deal.")
    return (Round(dealer=filled.index(int(dealer))),)


def _start(book: Book | None, form: NewGameForm, record: Record) -> str:
    # The same form sent twice is one game. Changed and sent again, it is another.
    token = form.safe_token
    uid = game_uid(repr([token, record.game.name, record.rules, record.players, record.rounds]))
    card = Scorecard(uid, table_date(form.today.data), "", "", tally(record))
    with store().write() as db:
        name = ", ".join(record.players[:USUAL_SEATS])[: names.MAX_TITLE]
        book = book or access.new_book(db, token, name)
        if (form.save_as.data or "").strip():
            words = record.rules.as_text()
            house_rules.save(db, book.id, record.game.name, form.save_as.data or "", words)
        games.start(db, book.id, card)
    services().subscribers.book_changed(book.id)
    return url_for("game.show", key=book.key, uid=uid)


def _suggestions(db: Db, book: Book | None, asked: str | None) -> Suggestions:
    if book is None:
        game = find_game(asked) if asked else DEFAULT
        return Suggestions(game, [], [], game.presets, "standard")
    latest = games.current(db, book.id)
    game = find_game(asked or (latest.kind if latest else DEFAULT.name))
    presets, usual = {**saved_presets(game), **game.presets}, "standard"
    if last := games.current(db, book.id, game.name):
        record = services().games.get(db, last).game.sheet.record
        usual = next(
            (name for name, each in presets.items() if _preset_matches(each, record)), "last"
        )
        if usual == "last":
            presets["last"] = Preset(Phrase("Same rules as last time"), record.rules)
    known = players.active_names(db, book.id)
    return Suggestions(game, history.last_players(db, book.id), known, presets, usual)


def _preset_matches(preset: Preset, record: Record) -> bool:
    try:
        return record.game.rules(len(record.players), base=preset.values) == record.rules
    except Refusal:
        return False
