"""The import preview's controls, read as the options that the command line has as flags."""

from dataclasses import replace

from flask import request
from wtforms import BooleanField, HiddenField, StringField

from scorebook.files.dates import DATE_ORDERS
from scorebook.files.importing.header import IGNORE, PLAYER_SCORE, Column, Shape
from scorebook.files.importing.options import ImportOptions, RowKind, ScoreMode
from scorebook.rules.games.base import GameType, Preset
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import house_rules, players
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, choice_field, table_date
from scorebook.web.forms.rules_editor import posted_rules, presets_for

ENCODINGS = ("cp1252", "cp1250", "cp1251", "cp1254", "mac-roman")

ROLE_LABELS = {
    IGNORE: Phrase("Leave out"),
    PLAYER_SCORE: Phrase("Own scores"),
    "round": Phrase("Round"),
    "player": Phrase("Player"),
    "score": Phrase("Score"),
    "total": Phrase("Total"),
    **{
        entry.name: entry.label
        for game in GAMES.values()
        for entry in game.entries
        if not game.asks_for_scores
    },
    "cards": Phrase("Cards each"),
    "date": Phrase("Date"),
    "game_id": Phrase("Game number"),
    "game": Phrase("Game"),
    "game_name": Phrase("Name of the game"),
    "title": Phrase("Title"),
    "note": Phrase("Note"),
    "dealer": Phrase("Dealer"),
    "seat": Phrase("Seat"),
    "adjustment": Phrase("Penalty or bonus"),
    "adjustment_note": Phrase("Why it was given"),
    "out": Phrase("Sat out"),
    "played_by": Phrase("Played by"),
    "retired": Phrase("Retired"),
    "place": Phrase("Place"),
    "money": Phrase("Money"),
    "rules": Phrase("Rules"),
    "rounds": Phrase("Number of rounds"),
    "min_rounds": Phrase("Played on to round"),
    "status": Phrase("Finished or not"),
    "counted": Phrase("Counted or not"),
}


def role_label(column: Column, shape: Shape) -> Phrase:
    if column.is_in_doubt:
        return Phrase("Choose…")
    if column.group and column.role == "score":
        return ROLE_LABELS[PLAYER_SCORE if shape is Shape.WIDE else "score"]
    return ROLE_LABELS.get(column.role or IGNORE, Phrase("As the file suggests"))


class OptionsForm(Form):
    game = choice_field("", *GAMES, default="")
    preset = StringField()
    shown_preset = HiddenField()
    date = StringField()
    date_order = choice_field("", *DATE_ORDERS, default="")
    scores = choice_field(*ScoreMode, default=ScoreMode.CHECK)
    encoding = choice_field("", *ENCODINGS, default="")
    rows = choice_field("", *RowKind, default="")
    unfinished = BooleanField()
    today = HiddenField()
    previewed = HiddenField()

    def options(self) -> ImportOptions:
        self.check()
        with store().read() as db:
            former_names = players.former_names(db, access.book().id)
        options = ImportOptions(
            game=self.game.data or None,
            date=self.date.data or None,
            date_order=self.date_order.data or None,
            scores=ScoreMode(self.scores.data or ScoreMode.CHECK),
            encoding=self.encoding.data or None,
            columns=_filled_in("role:"),
            rows=RowKind(self.rows.data) if self.rows.data else None,
            unfinished=self.unfinished.data,
            today=table_date(self.today.data),
            names=_filled_in("name:"),
            former_names=former_names,
            needs_names=True,
        )
        # Rules belong to the game and preset that they were shown for.
        kind = request.form.get("editing", "")
        if kind not in GAMES or options.game not in (None, kind):
            return options
        game, picked = GAMES[kind], self.preset.data or ""
        rules = {}
        if picked == self.shown_preset.data:
            shown = read_rules(request.form.get("shown", ""))
            rules = {
                name: value
                for name, value in posted_rules(game).items()
                if value != shown.get(name)
            }
        if picked and picked not in game.presets:
            saved = book_presets(game).get(picked)
            if saved is None:
                raise Refusal(
                    "unknown-preset", "Those saved rules have been removed. Choose others."
                )
            return replace(options, preset="standard", rules={**saved.values, **rules})
        return replace(options, preset=picked or None, rules=rules)


def _filled_in(prefix: str) -> dict[str, str]:
    """The controls of this kind that are not left to us, by the rest of their names."""
    return {
        name.removeprefix(prefix): value.strip()
        for name, value in request.form.items(multi=True)
        if name.startswith(prefix) and value.strip()
    }


def book_presets(game: GameType) -> dict[str, Preset]:
    with store().read() as db:
        return presets_for(game, house_rules.in_book(db, access.book().id))
