"""Which game some rows are, who played it, and in which seats."""

import re
from collections.abc import Iterable
from dataclasses import replace

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing.cells.table import Place, at_row
from scorebook.files.importing.limits import MAX_COLUMNS
from scorebook.files.importing.questions import Blank, Dialogue, Question, choice
from scorebook.files.importing.reading.headings import SCORING_FIELDS
from scorebook.files.importing.reading.model import Cells, GameReading, GameRows, identity
from scorebook.files.importing.reading.names import people_meant, text_meant
from scorebook.files.importing.reading.vocabulary import yes_or_no
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import ANY_OTHER, DEFAULT, GAMES, find_game, game_named
from scorebook.rules.ids import is_game_uid
from scorebook.rules.names import clean_name
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Phrase, Refusal, verbatim
from scorebook.rules.questions import Scope

# Rows that disagree on these cannot be one game. A date may change at midnight.
_MUST_AGREE = ("game", "rules", "status", "min_rounds", "stake")
_BETWEEN_PARTNERS = re.compile(r" ?[&+/,] ?| (?:and|र|और|ও|અને) ", re.I)


def seat_players(source: GameRows, dialogue: Dialogue, is_unicode: bool) -> GameReading:
    """`is_unicode` says that the file is surely in a form that holds every script."""
    rows, details = replace(source), _details(source)  # Its cells may be replaced below.
    game = _game(rows, details, dialogue.options.game)
    is_our_export = "rules" in details and "status" in details
    if not is_our_export:
        _drop_absent(rows, game, dialogue)
    if game.partners and len(_names(rows)) == 2:
        _seat_two_sides(rows, game, dialogue)
    if len(names := _names(rows)) > MAX_COLUMNS:
        game.check_seats(len(names))
    values = [cells.values for cells in rows.cells]
    stand_ins = sorted({name for own in values if (name := own.get("played_by"))})
    place = None if is_our_export and is_unicode else rows.place
    meant = people_meant([*names, *stand_ins], dialogue, place)
    for role in details.keys() & {"title", "note", "game_name"}:
        details[role] = text_meant(details[role], dialogue, place)
    players = _in_seat_order(rows, values, meant)
    by_person = {identity(name): seat for seat, name in enumerate(players)}
    seats = {identity(name): by_person[identity(meant[identity(name)])] for name in names}
    length = max(cells.round for cells in rows.cells)
    rounds: list[list[Cells]] = [[{} for _ in players] for _ in range(length)]
    reading = GameReading(rows, game, details, players, seats, rounds, {}, rows.totals)
    for cells, own in zip(rows.cells, values, strict=True):
        seat = seats[identity(cells.player)]
        if (cells.round, seat) in reading.rows:
            raise at_row(Place(rows.table, cells.row), _twice(reading, cells.round, seat))
        if own.get("played_by"):
            own["played_by"] = meant[identity(own["played_by"])]
        if own.get("out"):
            own["out"] = "" if yes_or_no(own["out"]) == "no" else yes_or_no(own["out"])
        rounds[cells.round - 1][seat], reading.rows[cells.round, seat] = own, cells.row
    _check_spellings(reading, names)
    return reading


def name_of_game(details: Cells, chosen: str) -> str:
    """What the file calls the game, or else what the person importing does."""
    own = details.get("game") or details.get("game_name", "")
    # Unless an id numbers the games, “Game 2” is no name.
    is_name = not re.search(r"\d", own) or is_game_uid(details.get("game_id", ""))
    return own if own and is_name else chosen


def _details(rows: GameRows) -> Cells:
    """What a game's rows say about it. Of two titles or notes, the first is kept."""
    details: Cells = {}
    previous = None
    for cells in sorted(rows.cells, key=lambda cells: cells.round):
        for name, value in cells.details.items() if cells.details is not previous else ():
            if details.setdefault(name, value).lower() != value.lower() and name in _MUST_AGREE:
                text = Phrase("The column “%(name)s” differs from this game's other rows.")
                raise at_row(Place(rows.table, cells.row), Refusal("disagree", text, name=name))
        previous = cells.details
    return details


def _game(rows: GameRows, details: Cells, chosen: str) -> GameType:
    """The game that is named, or else the first that asks for what the columns hold."""
    name = name_of_game(details, chosen)
    game = game_named(name)
    # People came and went, so a report may list more of them than the game has seats.
    has_seats = game and (not rows.is_our_report or len(_names(rows)) in game.seats)
    if game and has_seats and game.telling_column in ("", *rows.header.roles):
        return game
    values = [cells.values for cells in rows.cells]
    if name and not (game or _has_any(values, ("score", "total"))):
        return find_game(name)  # It refuses, and lists the games that can score the entries.
    if name:
        details["game_name"] = name
        rows.cells = [cells.without(ENTRY_COLUMNS) for cells in rows.cells]
        return ANY_OTHER
    filled = {n for own in values for n in ENTRY_COLUMNS if yes_or_no(own.get(n) or "no") != "no"}
    hands_vary = len({own["cards"] for own in values if own.get("cards")}) > 1
    fitting = (game for game in GAMES.values() if filled <= {each.name for each in game.entries})
    return next((game for game in fitting if "hands" in game.defaults or not hands_vary), DEFAULT)


def _has_any(values: Iterable[Cells], roles: Iterable[str]) -> bool:
    return any(own.get(role) for own in values for role in roles)


def _names(rows: GameRows) -> list[str]:
    """Each person once, as first spelled."""
    names: dict[str, str] = {}
    for cells in rows.cells:
        names.setdefault(identity(cells.player), cells.player)
    return list(names.values())


def _drop_absent(rows: GameRows, game: GameType, dialogue: Dialogue) -> None:
    """Someone with nothing written in a whole game sat it out. One round is too few to tell."""
    everyone = _names(rows)
    if game.partners and len(everyone) <= game.seats[-1]:
        return  # One partner's column may hold the side's score.
    filled = [cells for cells in rows.cells if _has_any([cells.values], (*SCORING_FIELDS, "out"))]
    present = {identity(cells.player) for cells in filled}
    is_whole = rows.is_final_totals or len({cells.round for cells in filled}) > 1
    absent = ", ".join(name for name in everyone if identity(name) not in present)
    if absent and is_whole and len(present) > 1:
        # Where the winner gets a dash, someone who won every round has nothing but a total.
        has_total = any(identity(each.player) not in (*present, "") for each in rows.totals)
        may_have_won = has_total or dialogue.answer("blanks", "zero")
        if may_have_won and game.asks_for_scores and not rows.is_final_totals:
            why = Phrase("Nothing is written for %(names)s in any round.", names=absent[:200])
            labels = {"out": Phrase("They sat that game out"), "zero": Phrase("They scored 0")}
            text = Phrase("Is a dash or an empty cell 0?")
            if dialogue.ask("absent", rows.place, why, text, labels) == "zero":
                return
        rows.cells = [cells for cells in rows.cells if identity(cells.player) in present]
        text = Phrase(
            "Nothing is written for %(names)s, who sat this game out.", names=absent[:200]
        )
        dialogue.note(text, rows.place)


def _seat_two_sides(rows: GameRows, game: GameType, dialogue: Dialogue) -> None:
    """Turn two sides' columns into four players'."""
    pairs, unnamed = {}, []
    for side in _names(rows):
        pairs[identity(side)] = pair = _BETWEEN_PARTNERS.split(side)
        if len(pair) != 2 or not all(pair):
            pairs[identity(side)] = pair = [f"{side} 1", f"{side} 2"]
            dialogue.meet(*pair)
            unnamed += [name for name in pair if identity(name) not in dialogue.options.names]
    if unnamed and dialogue.options.needs_names:
        why = Phrase("The sheet names the sides, but not their players.")
        blanks = [Blank(verbatim(name), "name", f"{name}=") for name in unnamed]
        raise Question("sides", rows.place, why, Phrase("Who played?"), [], blanks)
    own = {entry.name for entry in game.entries if entry.scope is Scope.PLAYER}
    values = [cells.values for cells in rows.cells]
    if _has_any(values, own):
        if not _has_any(values, ("score", "total")):
            raise Refusal(
                "no-scores", "Each side needs its scores as well as its calls and tricks."
            )
        dialogue.note(Phrase("A side's calls and tricks are nobody's own, so they were left out."))
    # An adjustment is counted for the side, so only one of them may have it.
    dropped = {*own, "seat", "dealer"}, {*own, "seat", "dealer", "adjustment", "adjustment_note"}
    rows.cells = [
        cells.without(dropped[partner])._replace(player=pairs[identity(cells.player)][partner])
        for partner in (0, 1)
        for cells in rows.cells
    ]
    rows.totals = [
        t._replace(player=pairs.get(identity(t.player), [t.player])[0]) for t in rows.totals
    ]


def _in_seat_order(rows: GameRows, values: list[Cells], meant: dict[str, str]) -> tuple[str, ...]:
    spelled: dict[str, str] = {}
    seats: set[tuple[int, str]] = set()
    for cells, own in zip(rows.cells, values, strict=True):
        name = meant[identity(cells.player)]
        try:
            if identity(name) not in spelled:
                spelled[identity(name)] = clean_name(name)
        except Refusal as refusal:
            raise at_row(Place(rows.table, cells.row), refusal.at(cells.round)) from None
        if own.get("seat"):
            seats.add((read_number(own["seat"]) or 0, identity(name)))
    by_seat = dict(sorted(seats))
    is_sound = list(by_seat) == list(range(1, len(spelled) + 1)) and len(seats) == len(spelled)
    if seats and not (is_sound and set(by_seat.values()) == spelled.keys()):
        raise Refusal("seats", "Each player needs one seat of their own, numbered from 1.")
    return tuple(spelled[person] for person in by_seat.values() or spelled)


def _twice(reading: GameReading, round: int, seat: int) -> Refusal:
    name = reading.players[seat]
    if list(reading.seats.values()).count(seat) > 1:
        return Refusal("two-seats", "Two names in this game cannot both be %(name)s.", name=name)
    text = Phrase("This is also in row %(other)s. Several games need a game_id column.")
    return Refusal("twice", text, other=reading.rows[round, seat]).at(round, name)


def _check_spellings(reading: GameReading, names: list[str]) -> None:
    """A misspelt name would otherwise show only as someone's missing entry."""
    rounds: list[set[int]] = [set() for _ in reading.players]
    for round, seat in reading.rows:
        rounds[seat].add(round)
    rarest = min(range(len(rounds)), key=lambda seat: len(rounds[seat]))
    apart = [seat for seat, own in enumerate(rounds) if own.isdisjoint(rounds[rarest])]
    if len(apart) == 1:
        one = next(name for name in names if reading.seats[identity(name)] == rarest)
        other, place = reading.players[apart[0]], reading.place(min(rounds[rarest]), rarest)
        why = Phrase("“%(one)s” and “%(other)s” are never in the same round.", one=one, other=other)
        text = Phrase("Who is “%(name)s”?", name=one)
        raise Question("spelling", place, why, text, [choice(other, name=f"{one}={other}")])
