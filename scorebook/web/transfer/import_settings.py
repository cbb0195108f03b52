"""An import's settings, which its pages keep in their address. Each is a flag of the command."""

from urllib.parse import parse_qsl, urlencode

from flask import request, url_for

from scorebook.files.importing.options import PAIRED_FLAGS, SINGLE_FLAGS, Setting
from scorebook.files.importing.reader import FileReader
from scorebook.files.importing.reading.model import IGNORE, PLAYER_SCORE, Header, Shape
from scorebook.rules.games.base import GameType, Preset
from scorebook.rules.games.catalogue import ANY_OTHER, GAMES, game_named
from scorebook.rules.options import read_rules
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import house_rules
from scorebook.web.core import access
from scorebook.web.core.services import store
from scorebook.web.forms.rules_editor import RulesEditor, posted_rules, presets_for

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
    "stake": Phrase("Stake"),
    "rules": Phrase("Rules"),
    "rounds": Phrase("Number of rounds"),
    "min_rounds": Phrase("Played on to round"),
    "status": Phrase("Finished or not"),
    "counted": Phrase("Counted or not"),
}


def role_label(header: Header, at: int) -> Phrase:
    role, group = header.columns[at]
    is_own = group and role == "score" and header.shape is Shape.WIDE
    return ROLE_LABELS.get(PLAYER_SCORE if is_own else role or IGNORE, ROLE_LABELS[IGNORE])


def decode(query: str) -> list[Setting]:
    """They keep their order, since a later one replaces an earlier."""
    return [each for each in parse_qsl(query) if each[0] in (*SINGLE_FLAGS, *PAIRED_FLAGS)]


def in_address() -> list[Setting]:
    return decode(request.query_string.decode(errors="replace"))


def address(settings: list[Setting], endpoint: str = ".preview") -> str:
    path = url_for(endpoint, token=(request.view_args or {})["token"])
    return f"{path}?{urlencode(settings)}" if settings else path


def with_answer(settings: list[Setting]) -> list[Setting]:
    """Add what the tapped button says, and what was typed beside it."""
    tapped = decode(request.form.get("settings", ""))
    for name, text in _filled_in("typed:").items():
        flag, _, start = name.partition(":")
        # A name for the game goes only with the answers that Scorebook has no name for.
        if flag != "game" or (("game", ANY_OTHER.name) in tapped and _is_free(text)):
            tapped.append((flag, start + text))
    return settings + tapped


def _is_free(name: str) -> bool:
    """Whether a sheet of scores alone is a plain one under this name."""
    game = game_named(name)
    return game is None or bool(game.telling_column)


def from_controls(before: list[Setting]) -> list[Setting]:
    """The settings of the page that changes them all. Another game is asked about afresh."""
    old = dict(before)
    single = {flag: request.form.get(flag, "").strip() for flag in SINGLE_FLAGS if flag != "preset"}
    is_same_game = single["game"] == old.get("game", "")
    if not is_same_game:
        single |= {flag: "" for flag in ("scores", "rows") if single[flag] == old.get(flag)}
    if is_same_game and (name := request.form.get("game-name", "").strip()):
        single["game"] = name
    settings = [(flag, value) for flag, value in single.items() if value]
    answers = [each for each in before if each[0] == "answer"]
    settings += [each for each in answers if is_same_game or each[1].startswith("player:")]
    for flag in ("column", "name", "answer") if is_same_game else ("column", "name"):
        settings += [(flag, f"{name}={value}") for name, value in _filled_in(f"{flag}:").items()]
    return settings + (_rules(before) if is_same_game else [])


def _rules(before: list[Setting]) -> list[Setting]:
    """Another preset replaces the rules. Otherwise those that were changed are added."""
    kept = [each for each in before if each[0] in ("preset", "rule")]
    if (game := GAMES.get(request.form.get("editing", ""))) is None:
        return kept
    picked, shown = request.form.get("preset", ""), read_rules(request.form.get("shown", ""))
    changed = {
        name: value for name, value in posted_rules(game).items() if value != shown.get(name)
    }
    if picked != dict(before).get("preset", ""):
        kept = [("preset", picked)] if picked else []
    if picked and picked not in game.presets:
        if (saved := _book_presets(game).get(picked)) is None:
            raise Refusal("unknown-preset", "Those saved rules have been removed. Choose others.")
        kept, changed = [("preset", "standard")], {**saved.values, **changed}
    return kept + [("rule", f"{name}={''.join(value.split())}") for name, value in changed.items()]


def editor_for(reader: FileReader) -> RulesEditor | None:
    """Its controls show the preset, or else the file's rules, with what was changed on top."""
    if reader.subject is None:
        return None
    game, seats, stated = reader.subject
    presets, picked = _book_presets(game), reader.options.preset
    start = presets[picked].values if picked in presets else stated
    editor = RulesEditor(game, seats, start, presets, posted=False)
    editor.values.update(reader.options.rules)
    return editor


def _filled_in(prefix: str) -> dict[str, str]:
    """The controls of this kind that are not blank, by the rest of their names."""
    fields = ((name, value.strip()) for name, value in request.form.items())
    return {
        name.removeprefix(prefix): text for name, text in fields if name.startswith(prefix) and text
    }


def _book_presets(game: GameType) -> dict[str, Preset]:
    with store().read() as db:
        return presets_for(game, house_rules.in_book(db, access.book().id))
