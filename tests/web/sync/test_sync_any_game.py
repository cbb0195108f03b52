"""/sync takes only games that can exist, and whatever it takes can be shown and exported."""

import random

import pytest

from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.ids import game_uid
from tests import unsent
from tests.samples import CROWD
from tests.strategies import random_sheet
from tests.sweeps import sweep
from tests.web.helpers import watch_key
from tests.web.scripted import Scripted

PAGES = ("", "/card", "/chart", "/changes", "/next", "/settle", "/game.csv", "/sheet.csv")
STRAY = {"answers": {"call.0": "3"}, "played": True}


def test_deeply_nested_json_is_refused(table):
    phone = Scripted(table)
    headers = phone.headers | {"Content-Type": "application/json"}
    nested = "[" * 2000 + "]" * 2000
    for body in (nested, f'{{"now": 1, "games": [{{"uid": {nested}, "changes": []}}]}}'):
        assert (
            table.client.post(f"{table.book}/sync", data=body, headers=headers).status_code == 400
        )


@pytest.mark.parametrize(
    ("kind", "seats", "more"),
    [
        ("mendicot", 1, {}),
        ("mendicot", 5, {}),
        ("spades", 2, {"ended": True}),
        ("callbreak", 0, {"ended": True}),
        ("points", 2, {"ended": True, "rounds": [STRAY], "rules": {"stake": "10"}}),
    ],
)
def test_a_game_that_cannot_exist_is_refused(table, kind, seats, more):
    start = unsent.start(CROWD[:seats], kind)
    start["record"] |= more
    told = Scripted(table).send(uid="g0000000000001", start=start)
    assert (told["taken"], "state" in told, bool(told["refusal"])) == (0, False, True)


def bent_record(rng):
    """A real game, with a few of its fields set to anything that their types allow."""
    record = random_sheet(rng, CROWD, rng.choice(list(GAMES))).record
    game, seats = record.game, len(record.players)
    rounds = [{"answers": dict(each.answers), "copied": each.copied} for each in record.rounds[:3]]
    rounds = rounds[: rng.randrange(4)] + [{} for _ in range(rng.randrange(2))]
    sent = {"kind": game.name, "rules": dict(record.rules), "players": record.players}
    sent |= {"rounds": rounds, "ended": rng.random() < 0.6, "minRounds": 0, "newcomers": []}
    for _ in range(rng.randrange(4)):
        seat, entry = rng.randrange(seats), rng.choice(game.entries).name
        of_game = {
            "players": CROWD[: rng.randrange(8)],
            "rules": {**record.rules, "stake": "10"},
            "unpaid": True,
            "minRounds": rng.randrange(4),
            "newcomers": rng.sample(range(seats), rng.randint(1, seats)),
        }
        of_round = {
            "answers": {rng.choice([entry, f"{entry}.{seat}", f"score.{seat}"]): "1"},
            "adjustments": {seat: [15, "note"]},
            "dealer": seat,
            "copied": True,
            "played": True,
            "presence": {seat: rng.choice(["", "yes", "left"])},
            "standIns": {seat: rng.choice(["", "Gopal", CROWD[0]])},
        }
        target, fields = (rng.choice(rounds), of_round) if rounds else (sent, of_game)
        target, fields = (sent, of_game) if rng.random() < 0.35 else (target, fields)
        target.update([rng.choice(list(fields.items()))])
    return sent


@pytest.mark.parametrize("seed", range(sweep(1, 5)))
def test_whatever_is_accepted_can_be_shown_and_exported(table, seed):
    rng, phone, accepted = random.Random(seed), Scripted(table), 0
    watch = f"/w/{watch_key(table)}/"
    for number in range(60):
        uid, record = game_uid(str(number)), bent_record(rng)
        told = phone.send(uid=uid, start=unsent.start() | {"record": record})
        if "state" in told:
            accepted += 1
            game = f"{phone.book}/g/{told['state']['uid']}"
            for address in (watch, *(game + page for page in PAGES)):
                assert table.open(address).status == 200, (address, record)
    for page in ("", "stats", "settle", "history.csv", "history.xlsx"):
        assert table.open(f"{phone.book}/{page}").status == 200, page
    assert 15 < accepted < 55
