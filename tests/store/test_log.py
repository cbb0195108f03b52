from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings

from scorebook.rules import Refusal
from scorebook.rules.changes import End, Undo
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.read_round import read_answers
from scorebook.rules.rows import to_rows
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.tally import tally
from scorebook.store import books, games
from scorebook.store.changes import apply_change
from tests.samples import answer, new_sheet
from tests.strategies import random_change, random_start, randoms
from tests.sweeps import sweep

UIDS = (f"g{n}" for n in count())


def begin(db, book, sheet, date="2026-12-25"):
    uid = next(UIDS)
    games.start(db, book, Scorecard(uid, date, "", "", sheet))
    return games.load(db, games.find(db, book, uid))


def muddle(db, rng, game, steps):
    """Taps, corrections, accidents, undos and repeated requests."""
    for step in range(steps):
        id = f"change-{game.row.version}-{step}"
        undo = rng.random() < 0.12
        change = Undo(game.steps[-1].logged.id) if undo else random_change(rng, game.sheet)
        with suppress(Refusal):
            game = apply_change(db, game, id, change)
            assert apply_change(db, game, id, change) is game
    return game


def figures(sheet):
    lines = [(line.scores, line.totals, line.places, line.deal.dealer) for line in sheet.lines]
    lines = [each for each in lines if each[0]]
    return sheet.players, sheet.status, sheet.totals, sheet.places, lines


@pytest.mark.parametrize("kind", GAMES)
@settings(max_examples=sweep(10, 40))
@given(rng=randoms())
def test_any_way_to_the_final_numbers_gives_the_same_sheet(store, kind, rng):
    with store.write() as db:
        book = books.create(db, "Test").id
        game = muddle(db, rng, begin(db, book, random_start(rng, game=kind)), 70)
        reloaded = games.load(db, games.find(db, book, game.row.uid))
    record = game.sheet.record
    assert reloaded.sheet.record == record
    assert reloaded.row == game.row

    direct = replace(record, reseat_id=0)
    for line in game.sheet.lines:
        rows = to_rows(
            record.game, len(record.players), replace(line.round, answers=line.deal.answers)
        )
        direct = direct.with_round(line.number, replace(line.round, answers={}))
        direct = read_answers(direct, line.number, [{"awarded": ""} | row for row in rows])
    direct = tally(direct)
    assert figures(direct) == figures(game.sheet)
    scores = [line.scores for line in direct.scored_lines] or [direct.totals]
    assert direct.totals == tuple(map(sum, zip(*scores, strict=True)))


@given(rng=randoms())
def test_undoing_everything_leaves_the_game_as_it_began(store, rng):
    with store.write() as db:
        first = begin(db, books.create(db, "Test").id, random_start(rng))
        game = muddle(db, rng, first, 40)
        while len(game.steps) > 1:
            last = game.steps[-1].logged.id
            game = apply_change(db, game, f"undo-{last}", Undo(last))
    assert game.sheet.record == first.sheet.record


def test_a_retry_of_an_answer_that_changed_nothing_stays_idle_after_an_undo(store):
    with store.write() as db:
        game = begin(db, books.create(db, "Test").id, new_sheet())
        three = answer(game.sheet, 1, {"call.0": 3})
        for id, change in (("a", three), ("b", three), ("u", Undo("a")), ("b", three)):
            game = apply_change(db, game, id, change)
    assert game.sheet.playing.deal.answers == {}


def test_a_game_at_its_limit_of_changes_can_still_be_ended(store, monkeypatch):
    monkeypatch.setattr("scorebook.store.changes.MAX_CHANGES", 1)
    with store.write() as db:
        game = begin(db, books.create(db, "Test").id, new_sheet())
        game = apply_change(db, game, "a", answer(game.sheet, 1, {"call.0": 3}))
        with pytest.raises(Refusal, match="1 changes at most"):
            apply_change(db, game, "b", answer(game.sheet, 1, {"call.1": 3}))
        assert apply_change(db, game, "c", End()).sheet.playing is None
