"""Whether a column's numbers count something, such as rounds, games or cards."""

from collections.abc import Sequence
from itertools import pairwise

from scorebook.files.importing.reading import headings
from scorebook.files.importing.reading.model import IGNORE
from scorebook.files.importing.reading.vocabulary import is_number, tenths


def role_borne_out(heading: str, cells: Sequence[str], is_first: bool) -> str | None:
    """`Round`, `Cards` or `Day` over numbers is taken at its word only if they agree with it."""
    field, numbers = headings.field(heading), counts(cells)
    steps_of_one = sum(after == before + 1 for before, after in pairwise(numbers))
    if field == "date":
        return field if cells and all(len(cell.partition(".")[0]) == 5 for cell in cells) else None
    if field is None:
        return IGNORE if is_first and headings.is_unnamed(heading) and counts_up(numbers) else None
    if not numbers:
        return None
    begins_the_sheet = is_first and numbers[0] == 1
    if field == "round":
        is_borne_out = begins_the_sheet or counts_up(numbers) or len(numbers) <= 2 * steps_of_one
        return field if is_borne_out else None
    if field == "rounds":
        return field if counts_up(numbers) or len(set(numbers)) == 1 else None
    if field in ("game", "title"):
        return "game" if rises(numbers) and (steps_of_one or numbers[0] == 1) else None
    is_hand_size = field == "cards" or (field == "tricks" and not headings.is_also_a_name(heading))
    return "cards" if is_hand_size and _could_be_hand_sizes(numbers) else None


def counts(cells: Sequence[str]) -> list[int]:
    """The column's numbers, or none unless they could all be counts."""
    numbers = [tenths(cell) for cell in cells if is_number(cell)]
    whole = [n // 10 for n in numbers if n is not None and n >= 0 and n % 10 == 0]
    return whole if len(whole) == len(numbers) else []


def counts_up(numbers: Sequence[int]) -> bool:
    """1, 2, 3, which may start again, or the same numbers in another order."""
    if not numbers or min(numbers) > 1:
        return False
    if sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers))):
        return True
    is_counting = all(after in (before + 1, numbers[0]) for before, after in pairwise(numbers))
    return numbers[0] == min(numbers) < max(numbers) and is_counting


def rises(numbers: Sequence[int]) -> bool:
    """As games or days are counted, each over one row or several."""
    return bool(numbers) and all(b in (a, a + 1, 1) for a, b in pairwise(numbers))


def could_be_a_counter(numbers: Sequence[int], has_rounds: bool) -> bool:
    """Under a heading that we do not know, the rounds or the games may be numbered."""
    from_one = numbers if rises(numbers) and numbers[0] == 1 else []
    by_ones = len(numbers) > 3 and all(after == before + 1 for before, after in pairwise(numbers))
    may_be_rounds = from_one[:2] == [1, 2] or numbers[:3] == [0, 1, 2] or by_ones
    return (len(from_one) > 3 and max(from_one) > 1) or (may_be_rounds and not has_rounds)


def _could_be_hand_sizes(numbers: Sequence[int]) -> bool:
    """They stay the same, or go by even steps to a turn, and start again with the next game."""
    steps = [abs(after - before) for before, after in pairwise(numbers) if after != numbers[0]]
    is_even = len(set(steps) - {0}) <= 1 and steps.count(0) <= len(steps) / 4
    is_gentle = max(steps, default=0) <= 2 and (bool(steps) or len(numbers) != 2)
    return 1 <= min(numbers) <= max(numbers) <= 26 and is_even and is_gentle
