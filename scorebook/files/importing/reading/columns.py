"""Settling what each column is: by its heading, by what the person says, or by asking them."""

import re
from collections.abc import Iterable

from scorebook.files import dates
from scorebook.files.entry_columns import WHOLE_ROUND_COLUMNS
from scorebook.files.importing.cells.table import Place, Table, at_row, column_letters
from scorebook.files.importing.questions import LEAVE_OUT, Answer, Dialogue, Question, choice
from scorebook.files.importing.reading import counting, headings, vocabulary
from scorebook.files.importing.reading.find_header import chosen_names, column_of_names
from scorebook.files.importing.reading.headings import ALL_FIELDS, PLAYER_FIELDS, SCORING_FIELDS
from scorebook.files.importing.reading.model import (
    COUNTED_ENTRIES,
    IGNORE,
    PLAYER_SCORE,
    Column,
    Header,
    Shape,
    identity,
)
from scorebook.files.importing.reading.vocabulary import is_number, round_number, tenths
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.phrase import Phrase, Refusal

ROLES = (*ALL_FIELDS, "stake", PLAYER_SCORE, IGNORE)
ANSWERS = {
    IGNORE: LEAVE_OUT,
    PLAYER_SCORE: Phrase("A player’s scores"),
    "score": Phrase("Another round"),
    "round": Phrase("The round’s number"),
    "game_id": Phrase("The game’s number"),
    "adjustment": Phrase("Penalty or bonus"),
    "stake": Phrase("The stake"),
}
_STAKE = re.compile("(?i)stake|बाजी|दाँव|বাজি|દાવ")
_NEARLY_A_NUMBER = re.compile(r"#[A-Z][A-Z/0]+[!?]?$|-?\d+ ?(\+ ?\d|½)")


def settle_columns(header: Header, table: Table, dialogue: Dialogue) -> None:
    """Fills in the header's `shared` and `groups`, or raises a question."""
    options, columns, place = dialogue.options, header.columns, Place(table.name, header.row.number)
    # A last column may have no heading at all, and is then known only by its letter.
    while column_letters(len(columns)).lower() in options.columns:
        columns.append(Column(None))
    chosen = chosen_names(header, options)
    for at in header.indexes:
        if at in chosen:
            dialogue.use("column", chosen[at])
            columns[at] = _chosen_column(header, at, options.columns[chosen[at]])
        elif header.row.get(at) == "game_name" and "game" in header.row.cells:
            columns[at] = Column("game_name")
        elif _belongs_to_another_game(header, columns[at].role):
            columns[at] = Column(IGNORE)
        elif _holds_something_else(header, at):
            columns[at] = Column(None)
        if columns[at].group and dialogue.answer(f"player:{columns[at].group}", "no"):
            columns[at] = Column(IGNORE)
    _drop_weaker_headings(header, chosen)
    if header.first_column in header.indexes and columns[header.first_column].role is None:
        columns[header.first_column] = _first_column(header, header.first_column)
    if header.shape is not Shape.DOWN:
        _settle_round(header, chosen, options.rows)
    unsettled = [] if header.is_ours else [at for at in header.indexes if at not in chosen]
    for name in {each.group for each in columns if vocabulary.is_total(each.group)}:
        own = [at for at in unsettled if columns[at].group == name]
        for at in own if own and _adds_up_the_others(header, own[0]) else ():
            columns[at] = Column(IGNORE)
    _ask_for_wanting_columns(header, place, dialogue)
    for at in reversed(unsettled):  # What is worked out from the scores tends to stand last.
        if why := _doubt(header, at, at in table.hidden_columns):
            raise column_question(header, at, place, why)
    _index_columns(header, place)
    unknown = [header.heading(at) for at in header.indexes if columns[at].role is None]
    if names := ", ".join(filter(None, unknown[:30])):
        dialogue.note(Phrase("These columns were left out: %(names)s.", names=names))


def _chosen_column(header: Header, at: int, role: str) -> Column:
    heading, group = header.heading(at), header.columns[at].group
    if role == PLAYER_SCORE or (role == "score" and header.shape is Shape.DOWN and not group):
        return Column("score", group or header.keys()[at])
    if header.shape is Shape.LONG or role not in PLAYER_FIELDS or role in WHOLE_ROUND_COLUMNS:
        return Column(role)
    # `Asha said` is Asha's, if she has other columns.
    others = {column.group for each, column in enumerate(header.columns) if each != at}
    own = set(headings.words(heading))
    if known := [name for name in others if name and own > set(headings.words(name))]:
        return Column(role, max(known, key=len))
    if at and header.row.cells.count(heading) > 1 and header.columns[at - 1].group:
        return Column(role, header.columns[at - 1].group)  # Each name has a `Total` after it.
    if group == heading and " " in heading:
        return Column(role, heading.rpartition(" ")[0])
    return Column(role, group if header.shape is Shape.WIDE or role != "total" else "")


def _belongs_to_another_game(header: Header, role: str | None) -> bool:
    """A plain sheet of Marriage may mention the maal, but its scores are what counts."""
    return any(
        game.telling_column not in ("", *header.roles)
        and role in [entry.name for entry in game.entries]
        for game in GAMES.values()
    )


def _holds_something_else(header: Header, at: int) -> bool:
    """Whether a column's cells, or its place, show that it is not what its heading suggests."""
    role, group = header.columns[at]
    if role == "status":
        return not all(map(vocabulary.status, header.cells(at)))
    if role == "date" and header.heading(at).lower() != "date" and (cells := header.cells(at)):
        return not any(map(dates.is_date, cells)) and not is_number(cells[0])
    if header.shape is Shape.LONG or group or role in WHOLE_ROUND_COLUMNS:
        return False
    if header.shape is Shape.DOWN:
        return role in (*SCORING_FIELDS, "round") and role not in ("score", "total")
    return role in (*PLAYER_FIELDS, "player", "seat")  # They belong to no one player.


def _drop_weaker_headings(header: Header, chosen: Iterable[int]) -> None:
    """Beside `Date`, `Round` or `Note`, a `Day`, `#` or `Remarks` column is something else."""

    def strength(at: int) -> int:
        role, heading = header.columns[at].role or "", header.row.get(at)
        if at in chosen:
            return 3
        if not (header.columns[at].group or headings.exact_field(heading)):
            return 0
        return 2 if role not in SCORING_FIELDS and role in heading.lower() else 1

    strengths = [(column, strength(at)) for at, column in enumerate(header.columns)]
    for at, (column, own) in enumerate(strengths):
        if column.role and any(other == column and own < its for other, its in strengths):
            header.columns[at] = Column(None if column.role in SCORING_FIELDS else IGNORE)


def _first_column(header: Header, at: int) -> Column:
    """A first column with no heading that we know may number the rows, or hold rounds or dates."""
    cells = header.cells(at)
    numbers = [number for cell in cells if (number := round_number(cell)) is not None]
    if cells and all(map(dates.is_date, cells)) and "date" not in header.roles:
        return Column("date")
    if header.shape is Shape.WIDE and numbers and not header.roles & {"round", "rounds"}:
        return Column("round")
    is_index = headings.is_unnamed(header.heading(at)) and counting.counts_up(numbers)
    return Column(IGNORE if is_index else None)


def _settle_round(header: Header, chosen: Iterable[int], rows: str) -> None:
    """`Rounds` or `Game` may head the rounds' numbers, and `#` may count whole games."""
    at, is_wide = header.index_of("round"), header.shape is Shape.WIDE
    for role in ("rounds", "game") if is_wide else ("rounds",):
        if at is None and any(map(round_number, header.cells(header.index_of(role)))):
            at = header.index_of(role)
    if at is None or (at in chosen and rows != "games"):
        return
    numbers = [round_number(cell) or 0 for cell in header.cells(at)]
    days = set(map(dates.without_time, header.cells(header.index_of("date"))))
    counts_games = len(days) > 1 and numbers == sorted(set(numbers))
    may_be_games = not rows and counts_games and not headings.says_round(header.heading(at))
    if is_wide and (rows == "games" or may_be_games):
        header.columns[at] = Column("game" if header.columns[at].role == "game" else IGNORE)
    else:
        header.columns[at] = Column("round")


def _doubt(header: Header, at: int, is_hidden: bool) -> Phrase | None:
    """Why the column may be something other than it seems."""
    role, group = header.columns[at]
    if role == IGNORE:
        return None
    if not header.has_numbers(at):
        cells, heading = [row.get(at) for row in header.below], header.heading(at)
        could_be_scores = role in SCORING_FIELDS or (role is None and header.shape is Shape.WIDE)
        if could_be_scores and (odd := next(filter(_NEARLY_A_NUMBER.match, cells), None)):
            return Phrase(
                "The column “%(name)s” holds %(value)s in place of numbers.", value=odd[:20]
            )
        is_stake = role is None and _STAKE.search(heading) and re.search(r"\d", "".join(cells))
        return Phrase("The column “%(name)s” holds numbers.") if is_stake else None
    if is_hidden:
        return Phrase("The column “%(name)s” is hidden, and holds numbers.")
    if role is None:
        # Calls and tricks give the scores, whatever else is written beside them.
        moves_scores = re.search("(?i)stake|bonus|penalt", header.heading(at))
        is_harmless = header.roles.intersection(COUNTED_ENTRIES) and not moves_scores
        return None if is_harmless else Phrase("The column “%(name)s” holds numbers.")
    is_alone = [column.group for column in header.columns].count(group) == 1
    if header.shape is Shape.WIDE and group and is_alone and _is_unlike_a_player(header, at):
        return Phrase("The column “%(name)s” could be a player’s scores, or something else.")
    return None


def _is_unlike_a_player(header: Header, at: int) -> bool:
    name, numbers = header.columns[at].group, counting.counts(header.cells(at))
    field = headings.field(name)
    counts_days = field == "date" and counting.rises(numbers)
    is_heading = bool(field) and (counts_days or not headings.is_also_a_name(name))
    is_first = not any(column.group for column in header.columns[:at])
    # `Asha tot` and `Ravi tot` beside `Asha` and `Ravi`. One such name may be a namesake's.
    people = {column.group for column in header.columns if column.group}
    endings = (name[len(each) :] for each in people if re.match(rf"{re.escape(each)}[ ._(-]", name))
    is_second = any(sum(each + end in people for each in people) > 1 for end in endings)
    return (
        is_heading
        or vocabulary.is_total(name)
        or headings.is_other_figure(name)
        or is_second
        or (is_first and counting.could_be_a_counter(numbers, "round" in header.roles))
        or (len(header.below) > 2 and _adds_up_the_others(header, at))
        or (len(header.below) > 1 and _others_add_up_to_zero(header, at))
    )


def _own_and_others(header: Header, at: int) -> Iterable[tuple[int, list[int]]]:
    """For each row, the column's number and the other players' numbers of the same kind."""
    role = header.columns[at].role
    others = [n for n, each in enumerate(header.columns) if each.group and each.role == role]
    for row in header.below:
        yield tenths(row.get(at)) or 0, [tenths(row.get(n)) or 0 for n in others if n != at]


def _adds_up_the_others(header: Header, at: int) -> bool:
    rows = _own_and_others(header, at)
    adds_up = all(len(others) > 1 and own == sum(others) for own, others in rows)
    return adds_up and any(map(tenths, header.cells(at)))


def _others_add_up_to_zero(header: Header, at: int) -> bool:
    rows = _own_and_others(header, at)
    return all(own and any(others) and not sum(others) for own, others in rows)


def column_question(header: Header, at: int, place: Place, why: Phrase) -> Question:
    (role, group), key, cells = header.columns[at], header.keys()[at], header.cells(at)
    roles = [IGNORE]
    if _STAKE.search(key):
        roles.insert(0, "stake")
    if counting.rises(counting.counts(cells)):
        roles.append("game_id" if header.roles & {"round", "date"} else "round")
    if header.has_numbers(at) and (role is None or group == header.heading(at)):
        usual = {Shape.WIDE: PLAYER_SCORE, Shape.DOWN: "score", Shape.LONG: "adjustment"}
        roles.append(usual[header.shape])
    answers = [choice(ANSWERS[each], column=f"{key}={each}") for each in roles]
    if header.has_numbers(at) and role and group != header.heading(at):
        answers.insert(0, choice(Phrase("Read it"), column=f"{key}={role}"))
    text = Phrase("What is “%(name)s”?", name=key)
    return Question("column", place, why.with_values(name=key), text, answers)


def _ask_for_wanting_columns(header: Header, place: Place, dialogue: Dialogue) -> None:
    names, first = column_of_names(header, dialogue.options), header.first_column
    rows = [] if names is None else [choice(Phrase("Each row is a player"), rows="players")]
    if header.shape is not Shape.WIDE and "player" not in header.roles:
        why = Phrase("No column was found for the players’ names.")
        raise wanting_column(header, place, "player", why)
    if not header.roles & SCORING_FIELDS:
        why = Phrase("No column was found for the scores.")
        raise wanting_column(header, place, "score", why, rows)
    if header.shape is not Shape.WIDE:
        return
    if len({column.group for column in header.columns} - {""}) < 2:
        why = Phrase("Two players at least need a column each.")
        raise wanting_column(header, place, PLAYER_SCORE, why)
    is_unexplained = names == first and header.columns[first].role is None
    is_settled = "round" in header.roles or dialogue.options.rows
    if is_unexplained and not header.heading(first) and not is_settled:
        answers = [*rows, choice(Phrase("Each row is a round"), rows="rounds")]
        why = Phrase("The names in the first column could be the players.")
        raise Question("rows", place, why, Phrase("What is each row?"), answers)


def wanting_column(
    header: Header, place: Place, role: str, why: Phrase, first: Iterable[Answer] = ()
) -> Question:
    """Any column that has no role is offered. Only players can be words as well as numbers."""
    free = [at for at in header.indexes if header.columns[at].role is None and header.cells(at)]
    fitting = [at for at in free if header.has_numbers(at) != (role == "player")] or free
    keys = [header.keys()[at] for at in fitting[:8]]
    answers = [*first, *(choice(key, column=f"{key}={role}") for key in keys)]
    return Question("no-column", place, why, Phrase("Which is it?"), answers)


def _index_columns(header: Header, place: Place) -> None:
    spellings: dict[str, str] = {}
    for at, (role, group) in enumerate(header.columns):
        if role is None or role == IGNORE:
            continue
        group = spellings.setdefault(identity(group), group)
        owner = header.groups.setdefault(group, {}) if group else header.shared
        # Places and money are worked out again, so it does not matter which column has them.
        if owner.setdefault(role, at) != at and role not in ("place", "money"):
            if "??" in group:
                text = Phrase(
                    "Names were saved as question marks. Save it as “CSV UTF-8” or .xlsx."
                )
                raise at_row(place, Refusal("encoding", text))
            one, other = header.keys()[owner[role]], header.keys()[at]
            why = Phrase(
                "The columns “%(one)s” and “%(other)s” mean the same.", one=one, other=other
            )
            answers = (choice(key, column=f"{key}={IGNORE}") for key in (other, one))
            raise Question("column", place, why, Phrase("Which should be left out?"), answers)
    if header.shape is Shape.DOWN and all(map(vocabulary.is_round_label, header.groups)):
        header.groups = dict(sorted(header.groups.items(), key=lambda g: round_number(g[0]) or 0))
