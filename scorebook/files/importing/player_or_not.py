"""Whether a wide sheet's column is a player's, where its heading could be a name or a field.

A heading such as `Total`, `Cards` or `Day` is taken at its word only if its numbers bear it out.
"""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from scorebook.files import dates
from scorebook.files.importing import headings
from scorebook.files.importing.header import Column, Header
from scorebook.files.importing.vocabulary import is_number, is_total, tenths


def weigh(header: Header) -> Header:
    columns = list(header.columns)
    groups: dict[str, list[int]] = {}
    for at, column in enumerate(columns):
        if column.group:
            groups.setdefault(column.group, []).append(at)
    doubtful = [
        name for name in groups if headings.is_heading_word(name) or _is_index(header, name)
    ]
    for name in doubtful:
        for at in groups[name]:
            if header.heading(at) == name and (role := _role_shown_by_values(header, at)):
                columns[at] = Column(None if role == "index" else role)
    unlike_names = {*filter(headings.is_other_figure, groups), *_second_columns(groups)}
    for name in unlike_names:
        at = groups[name][0]
        if columns[at].group and header.heading(at) == name and header.has_numbers(at):
            columns[at] = columns[at]._replace(is_in_doubt=True)
    for name, own in groups.items():
        if not columns[own[0]].group or columns[own[0]].is_in_doubt:
            continue
        is_sum = _is_sum_across(header._replace(columns=columns), own[0], name in doubtful)
        if is_sum and name in doubtful and not headings.is_also_a_name(name):
            for at in own:
                columns[at] = Column(None)
        elif len(own) == 1 and (
            is_sum
            or _could_be_a_counter(header._replace(columns=columns), own[0])
            or (name in doubtful and not _is_a_name(header, own[0]))
        ):
            columns[own[0]] = columns[own[0]]._replace(is_in_doubt=True)
    return header._replace(columns=columns)


def _second_columns(names: Collection[str]) -> list[str]:
    """`Asha tot` and `Ravi tot` beside `Asha` and `Ravi`. One such name may be a namesake's."""
    by_ending: dict[str, list[str]] = {}
    for name in names:
        for gap in re.finditer(r"[ ._(-]", name[:60]):
            if name[: gap.start()] in names:
                by_ending.setdefault(name[gap.start() :], []).append(name)
    return [name for alike in by_ending.values() if len(alike) > 1 for name in alike]


def _is_index(header: Header, name: str) -> bool:
    return header.row.cells[0] == name and headings.is_unnamed(name)


def _could_be_a_counter(header: Header, at: int) -> bool:
    """Under a heading that we do not know, the rounds or the games may be numbered."""
    if any(column.group for column in header.columns[:at]):
        return False
    numbers, from_one = _whole_numbers(header, at), counted_up(header, at)
    goes_up_by_one = all(after == before + 1 for before, after in pairwise(numbers))
    may_be_rounds = (
        from_one[:2] == [1, 2] or numbers[:3] == [0, 1, 2] or (len(numbers) > 3 and goes_up_by_one)
    )
    may_be_games = len(from_one) > 3 and max(from_one) > 1
    return may_be_games or (may_be_rounds and "round" not in header.roles)


def counted_up(header: Header, at: int) -> list[int]:
    """The column's numbers if they count from 1, over one row each or several. Or else none."""
    numbers = _whole_numbers(header, at)
    return numbers if numbers[:1] == [1] and _rises(numbers) else []


def _is_a_name(header: Header, at: int) -> bool:
    name = header.columns[at].group
    if not headings.field(name) and not is_total(name):
        return True  # It is only a part of some headings, such as `Each`.
    could_count_days = headings.field(name) == "date" and _rises(_whole_numbers(header, at))
    return headings.is_also_a_name(name) and not could_count_days


def _role_shown_by_values(header: Header, at: int) -> str | None:
    heading, numbers = header.row.get(at), _whole_numbers(header, at)
    field = headings.field(heading)
    if field == "date":
        is_serial = all(len(cell.partition(".")[0]) == 5 for cell in header.cells(at))
        return field if is_serial or any(map(dates.is_date, header.cells(at))) else None
    steps_of_one = sum(after == before + 1 for before, after in pairwise(numbers))
    begins_the_sheet = at == 0 and numbers[:1] == [1]
    mostly_counts = counts_rounds(numbers) or 0 < len(numbers) <= 2 * steps_of_one
    if field == "round" and (begins_the_sheet or mostly_counts):
        return field
    if field is None:
        return "index" if counts_rounds(numbers) else None
    if field == "rounds" and (counts_rounds(numbers) or len(set(numbers)) == 1):
        return field
    if field in ("game", "title") and _rises(numbers) and (steps_of_one or numbers[0] == 1):
        return "game"
    is_hand_size = field == "cards" or (field == "tricks" and not headings.is_also_a_name(heading))
    return "cards" if is_hand_size and _could_be_hand_sizes(numbers) else None


def _whole_numbers(header: Header, at: int) -> list[int]:
    """The column's numbers, or none unless they could all be counts."""
    numbers = [tenths(cell) for cell in header.cells(at) if is_number(cell)]
    counts = [n // 10 for n in numbers if n is not None and n >= 0 and n % 10 == 0]
    return counts if len(counts) == len(numbers) else []


def counts_rounds(numbers: Sequence[int]) -> bool:
    """1, 2, 3, which may start again, or the same numbers in another order."""
    if not numbers or min(numbers) > 1:
        return False
    if sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers))):
        return True
    steps = pairwise(numbers)
    is_counting = all(after in (before + 1, numbers[0]) for before, after in steps)
    return numbers[0] == min(numbers) < max(numbers) and is_counting


def _rises(numbers: Sequence[int]) -> bool:
    """As games or days are counted, each over one row or several."""
    return bool(numbers) and all(b in (a, a + 1, 1) for a, b in pairwise(numbers))


def _could_be_hand_sizes(numbers: Sequence[int]) -> bool:
    """They stay the same, or go by even steps to a turn, and start again with the next game."""
    if not numbers or min(numbers) < 1 or max(numbers) > 26:
        return False
    steps = [abs(after - before) for before, after in pairwise(numbers) if after != numbers[0]]
    is_even = len(set(steps) - {0}) <= 1 and steps.count(0) <= len(steps) / 4
    return is_even and max(steps, default=0) <= 2 and (bool(steps) or len(numbers) != 2)


def _is_sum_across(header: Header, at: int, is_headed_so: bool) -> bool:
    """Whether the column adds up the other players' columns, row by row or as it goes."""
    role = header.columns[at].role
    others = [
        each
        for each, column in enumerate(header.columns)
        if column.group and column.role == role and each != at and not column.is_in_doubt
    ]
    rows = [row for row in header.below if tenths(row.get(at)) is not None]
    own = [tenths(row.get(at)) for row in rows]
    sums = [sum(tenths(row.get(each)) or 0 for each in others) for row in rows]
    if not is_headed_so:
        return len(others) > 1 and len(rows) > 2 and own == sums and any(sums)
    agree = (
        sum(a == b for a, b in zip(own, each, strict=True)) for each in (sums, accumulate(sums))
    )
    return len(others) > 1 and max(agree) > len(rows) * 0.7
