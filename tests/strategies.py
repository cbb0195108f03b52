"""Random but legal games, for property tests."""

from contextlib import suppress

from hypothesis import strategies as st

from scorebook.rules.changes import Adjust, End, NewRules, Redeal, Reopen, Reseat
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.lineup import Presence
from scorebook.rules.numbers import write_score
from scorebook.rules.people import Join, SetPresence, TakeOver
from scorebook.rules.phrase import Refusal
from scorebook.rules.questions import Bound
from scorebook.rules.record import Record
from scorebook.rules.tally import tally
from tests.samples import CROWD, answer, change

GUESTS = ("Uma", "Vijay", "=Guest")
# Chosen so that games end, and the rules about sums are met. Other options get their lowest values.
_NUMBERS = {
    "target": ["3", "12.5", "40"],
    "max_call": ["3", "8", "10"],
    "min_total": ["8", "14"],
    "hands": ["3,1,2"],
    "lose_at": ["-100"],
    "stake": ["0", "0.05", "2"],
    "payout": ["2,3,5", "0"],
}


def values_to_try(option):
    if option.numbers is None:
        return list(option.choices)
    lowest = range(option.numbers.low, option.numbers.high + 1)[:3]
    return [*option.choices, *_NUMBERS.get(option.name, map(str, lowest))]


def random_rules(rng, game, players):
    while True:
        changed = [option for option in game.options if rng.random() < 0.6]
        with suppress(Refusal):
            return game.rules(
                players, {each.name: rng.choice(values_to_try(each)) for each in changed}
            )


def random_start(rng, names=CROWD, game=None):
    kind = GAMES[game or rng.choice(list(GAMES))]
    players = rng.choice([count for count in kind.seats if count <= len(names)] or kind.seats[:1])
    names = list(dict.fromkeys([*names, *CROWD]))
    return tally(Record(kind, random_rules(rng, kind, players), tuple(names[:players])))


def random_score(rng, line, question):
    others = line.numbers_in(question.sum, without=question.id) if question.sum else None
    if others is not None and len(others) + 1 == len(question.sum.members):
        return write_score(-sum(others))
    return rng.choice(["0", "3", "-4", "12.5", "-20"])


def random_people_change(rng, sheet):
    round, deal, seats = sheet.round_for_people, sheet.record.reseat_id, len(sheet.players)
    name, seat = rng.choice([*GUESTS, *sheet.players[:2]]), rng.randrange(seats)
    return rng.choice(
        [
            *(SetPresence(round, deal, seat, presence) for presence in Presence),
            Join(round, deal, rng.randrange(seats + 1), [name], rng.choice([0, 0, -35, 110])),
            TakeOver(round, deal, seat, [name], owns=rng.random() < 0.5),
        ]
    )


def random_answer(rng, sheet, line):
    """A legal answer to an open question, often out of turn."""
    open = [each for each in line.unanswered if line.can_answer(each) and not each.optional]
    flags = [each for each in line.questions.values() if each.entry.is_flag]
    question = rng.choice([line.unanswered[0], *open, *flags[:1]])
    if not question.keys:
        return answer(sheet, line.number, {question.id: random_score(rng, line, question)})
    legal = [key.value for key in question.keys.values() if not line.why_disabled(question, key)]
    # Low calls are made more often, and can fall short of a least total.
    if question.sum and question.sum.bound is not Bound.EXACTLY and rng.random() < 0.8:
        legal = legal[:4]
    return answer(sheet, line.number, {question.id: rng.choice(legal)})


def random_correction(rng, sheet):
    """Changes one answer or swaps two. The rules may refuse it."""
    line = rng.choice([line for line in sheet.lines if line.deal.answers])
    answers = line.deal.answers
    one, other = (line.questions[rng.choice(sorted(answers))] for _ in range(2))
    if one.entry is other.entry and one is not other:
        return answer(sheet, line.number, {one.id: answers[other.id], other.id: answers[one.id]})
    return answer(sheet, line.number, {one.id: rng.choice(list(one.keys) or ["7", "-7"])})


def random_change(rng, sheet):
    """Mostly taps, with every kind of accident among them. The rules may refuse it."""
    roll, players = rng.random(), len(sheet.players)
    number = sheet.playing.number if sheet.playing else max(len(sheet.scored_lines), 1)
    deal = sheet.record.deal_id(number)
    if roll < 0.1 and any(line.deal.answers for line in sheet.lines):
        return random_correction(rng, sheet)
    if roll < 0.13:
        points, note = rng.choice([-20, -5, 0, 10]), rng.choice(["", "foul", "=late, again"])
        return Adjust(number, deal, rng.randrange(players), points, note, 0)
    if roll < 0.15:
        order = rng.sample(range(players), players)
        return Reseat([sheet.players[seat] for seat in order], order, number, deal, order[0])
    if roll < 0.2:
        option = rng.choice(sheet.game.options)
        words = f"{option.name}={rng.choice(values_to_try(option))}"
        return NewRules(words, sheet.record.rules.as_text())
    if roll < 0.4 and (played := [line for line in sheet.lines if line.result and line.missing]):
        return random_answer(rng, sheet, rng.choice(played))
    if not sheet.playing:
        return (
            Reopen(len(sheet.scored_lines) + 1 if sheet.ended_by_rules else 0)
            if roll < 0.25
            else End()
        )
    if roll > 0.92:
        return random_people_change(rng, sheet)
    if roll < 0.21:
        return Redeal(number, deal, reseats=rng.random() < 0.7)
    return End() if roll < 0.217 else random_answer(rng, sheet, sheet.playing)


def random_sheet(rng, names=CROWD, game=None):
    sheet = random_start(rng, names, game)
    for number in range(1, rng.choice([0, 5, 25, 50, 80]) + 1):
        with suppress(Refusal):
            sheet = change(sheet, random_change(rng, sheet), number)
    return sheet


def randoms():
    return st.randoms(use_true_random=True)


@st.composite
def sheets(draw, names=CROWD, game=None):
    """`names` is four or more different people, or a strategy for them."""
    names = draw(names) if isinstance(names, st.SearchStrategy) else names
    return random_sheet(draw(randoms()), names, game)
