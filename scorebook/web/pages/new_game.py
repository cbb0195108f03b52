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

pages = Blueprint("new_game", __name__)
pages.add_app_template_global(headline)

USUAL_SEATS = 4
_MOST_SEATS = max(game.seats[-1] for game in GAMES.values())


class NewGameForm(OnceForm):
    today = HiddenField()
    game = StringField()
    preset = StringField()
    dealer = StringField(default="last")
    save_as = StringField()


class Offer(NamedTuple):
    """What a book brings to the form."""

    game: Game
    seated: list[str]
    known: list[str]
    presets: Mapping[str, Preset]
    usual: str  # the preset that was used last


@pages.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return set_up(access.book())


@pages.post("/g/<uid>/again")
def again(uid: str) -> ResponseReturnValue:
    """Everyone who taps Play again on one game lands in the same next game."""
    with store().write() as db:
        last = access.held_game(uid, db).game
        record = last.sheet.record
        sheet = tally(Record(record.game, record.rules, record.players))
        uid = game_uid(secrets.token_hex(16))
        for label in games.successors(db, last.label):
            begun = services().shelf.get(db, label).game.sheet.record
            if (begun.rules, begun.players) == (record.rules, record.players):
                uid = label.uid
        card = Scorecard(uid, table_date(request.form.get("today")), "", "", sheet)
        games.start(db, last.label.book, card, follows=last.label)
    services().hub.wake(last.label.book)
    return redirect(url_for("game.game", uid=uid), 303)


def set_up(book: Book | None) -> ResponseReturnValue:
    form = NewGameForm()
    with store().read() as db:
        offer = _offer(db, book, form.game.data or request.args.get("game"))
        joinable = book is None and books.any_exist(db)
    game = offer.game
    typed = [request.form.get(f"player-{n}", "") for n in range(1, _MOST_SEATS + 1)]
    typed = typed if form.is_submitted() else offer.seated
    filled = [seat for seat, name in enumerate(typed) if name.strip()]
    same_game = request.form.get("editing", "").startswith(f"{game.name} ")
    preset = form.preset.data or ""
    preset = preset if same_game and preset in offer.presets else offer.usual
    count = len(filled) if len(filled) in game.seats else max(len(filled), USUAL_SEATS)
    editor = RulesEditor(game, count, offer.presets[preset].values, preset)

    def act() -> str | None:
        if "refresh" in request.form:
            return None
        seated = names.seat([typed[seat] for seat in filled])
        record = Record(game, editor.rules(len(seated)), seated, _first_round(form, filled))
        return _start(book, form, record)

    used = filled[-1] + 1 if filled else 0
    seats = max(game.seats[-1], used)
    return form_page(
        "pages/new_game.html",
        act,
        form=form,
        games=GAMES.values(),
        offer=offer,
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
    token = form.once
    uid = game_uid(repr([token, record.game.name, record.rules, record.players, record.rounds]))
    card = Scorecard(uid, table_date(form.today.data), "", "", tally(record))
    with store().write() as db:
        name = ", ".join(record.players[:USUAL_SEATS])[: names.MAX_TITLE]
        book = book or access.new_book(db, token, name)
        if (form.save_as.data or "").strip():
            words = record.rules.words()
            house_rules.save(db, book.id, record.game.name, form.save_as.data or "", words)
        games.start(db, book.id, card)
    services().hub.wake(book.id)
    return url_for("game.game", key=book.key, uid=uid)


def _offer(db: Db, book: Book | None, asked: str | None) -> Offer:
    if book is None:
        game = find_game(asked) if asked else DEFAULT
        return Offer(game, [], [], game.presets, "standard")
    latest = games.current(db, book.id)
    game = find_game(asked or (latest.kind if latest else DEFAULT.name))
    presets, usual = {**saved_presets(game), **game.presets}, "standard"
    if last := games.current(db, book.id, game.name):
        record = services().shelf.get(db, last).game.sheet.record
        usual = next((name for name, each in presets.items() if _gives(each, record)), "last")
        if usual == "last":
            presets["last"] = Preset(Phrase("Same rules as last time"), record.rules)
    known = players.on_offer(db, book.id)
    return Offer(game, history.last_seated(db, book.id), known, presets, usual)


def _gives(preset: Preset, record: Record) -> bool:
    try:
        return record.game.rules(len(record.players), base=preset.values) == record.rules
    except Refusal:
        return False
