"""A made-up game of Call Break that most tests share."""

from scorebook.rules.changes import Answer
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.lineup import Presence
from scorebook.rules.people import Join, SetPresence, TakeOver
from scorebook.rules.record import Record
from scorebook.rules.tally import tally
from scorebook.rules.validate import validate_change

NAMES = ("Asha", "Ravi", "Meena", "Kabir")
CROWD = (*NAMES, "Sita", "Gopal", "Nisha", "Arjun", "Tara", "Bikash")
# (call, tricks), in seat order.
ROUNDS = [
    [(3, 3), (5, 4), (2, 4), (2, 2)],
    [(2, 2), (3, 5), (4, 3), (3, 3)],
    [(4, 5), (2, 2), (3, 4), (1, 2)],
    [(1, 1), (4, 4), (4, 5), (3, 3)],
    [(5, 4), (3, 4), (2, 2), (2, 3)],
]
TOTALS = {"Asha": "5.1", "Ravi": "7.3", "Meena": "7.4", "Kabir": "11.2"}
TENTHS = (51, 73, 74, 112)
# In the order in which the pad asks: the deal moves on a seat each round.
TAPS = [
    round[(number + step) % 4][part]
    for number, round in enumerate(ROUNDS)
    for part in (0, 1)
    for step in range(4)
]
LONG_CSV = "round,player,call,tricks\n" + "".join(
    f"{number},{name},{call},{won}\n"
    for number, round in enumerate(ROUNDS, 1)
    for name, (call, won) in zip(NAMES, round, strict=True)
)


def new_sheet(game="callbreak", players=4, preset="standard", **rules):
    kind = GAMES[game]
    chosen = {name: str(value) for name, value in rules.items()}
    return tally(Record(kind, kind.rules(players, chosen, kind.preset(preset)), CROWD[:players]))


def change(sheet, change, number=1):
    accepted = validate_change(sheet, change, number)
    return accepted.sheet if accepted else sheet


def answer(sheet, round, values):
    """The change that a phone showing `sheet` would send."""
    seen = sheet.record.round(round).answers
    saw = {id: seen[id] for id in values if id in seen}
    return Answer(round, sheet.record.deal_id(round), {k: str(v) for k, v in values.items()}, saw)


def correct(sheet, round, values):
    return change(sheet, answer(sheet, round, values))


def tap(sheet, *values):
    """Answer whatever the pad asks next."""
    for value in values:
        sheet = correct(sheet, sheet.playing.number, {sheet.playing.unanswered[0].id: value})
    return sheet


def play(sheet, *rounds):
    """Enter whole rounds of (call, tricks), given in seat order."""
    for round in rounds:
        for part, entry in enumerate(("call", "tricks")):
            for seat, pair in enumerate(round):
                sheet = correct(sheet, sheet.playing.number, {f"{entry}.{seat}": pair[part]})
    return sheet


def _people(sheet, kind, *fields):
    return change(sheet, kind(sheet.round_for_people, sheet.record.reseat_id, *fields))


def sit_out(sheet, name):
    return _people(sheet, SetPresence, sheet.players.index(name), Presence.OUT)


def come_back(sheet, name):
    return _people(sheet, SetPresence, sheet.players.index(name), Presence.IN)


def leave(sheet, name):
    return _people(sheet, SetPresence, sheet.players.index(name), Presence.LEFT)


def join(sheet, name, seat, points=0):
    return _people(sheet, Join, seat, [name], points)


def take_over(sheet, owner, name, owns):
    return _people(sheet, TakeOver, sheet.players.index(owner), [name], owns)
