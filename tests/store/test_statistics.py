from collections import Counter
from contextlib import suppress
from itertools import groupby

from hypothesis import given, settings

from scorebook import stats
from scorebook.rules import Refusal
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.options import Rules
from scorebook.store import books, games, history, players, standings
from scorebook.store.folder import upgrade
from tests.samples import CROWD
from tests.store.test_log import begin, muddle
from tests.strategies import random_start, randoms
from tests.sweeps import sweep


def an_eventful_book(db, rng, kind):
    book, uids = books.create(db, "Test").id, []
    for _ in range(6):
        sheet = random_start(rng, rng.sample(CROWD, 5), kind)
        game = muddle(db, rng, begin(db, book, sheet, f"2026-12-{rng.randint(10, 12)}"), 60)
        uids.append(game.row.uid)
        games.set_deleted(db, game.row, rng.random() < 0.2)
    for _ in range(6):
        with suppress(Refusal):
            players.merge(db, book, *rng.sample(players.in_book(db, book), 2))
    muddle(db, rng, games.load(db, games.find(db, book, rng.choice(uids))), 10)
    return book, uids


def recount(sheets, player, lowest_wins):
    """Straight from the entries, with none of the stored copies."""
    seated = [(sheet, sheet.players.index(player)) for sheet in sheets if player in sheet.players]
    mine = [(sheet, seat) for sheet, seat in seated if sheet.places[seat]]
    places = [sheet.places[seat] for sheet, seat in mine]
    totals = [sheet.totals[seat] for sheet, seat in mine]
    runs = [len(list(run)) * won for won, run in groupby(place == 1 for place in places)] or [0]
    calls = Counter(
        (int(call) if call.isdigit() else 0, int(line.deal.answers[f"tricks.{seat}"]))
        for sheet in sheets
        for line in sheet.scored_lines
        for seat, holder in line.deal.players.items()
        if holder == player and not line.missing and f"tricks.{seat}" in line.deal.answers
        if (call := line.deal.answers.get(f"call.{seat}"))
    )
    best = (min if lowest_wins else max)(totals, default=None)
    ahead = Counter(
        other
        for sheet, seat in mine
        for other, place in zip(sheet.players, sheet.places, strict=True)
        if place > sheet.places[seat]
    )
    return (
        len(mine),
        places.count(1),
        sum(places),
        sum(totals),
        best,
        runs[-1],
        max(runs),
        calls,
        ahead,
    )


def called_and_won(own):
    return Counter((call, won) for call, won, _ in own.called_against_won().elements())


@settings(max_examples=sweep(12, 30))
@given(rng=randoms())
def test_statistics_equal_a_recount_after_corrections_merges_and_deletions(store, rng):
    game = rng.choice(list(GAMES.values()))
    with store.write() as db:
        book, uids = an_eventful_book(db, rng, game.name)
        stored = [games.load(db, games.find(db, book, uid)) for uid in uids]
        decided = list(history.finished_games(db, history.GameFilter(book, kind=game.name)))
        sums = standings.sums(db, history.GameFilter(book))
    stored.sort(key=lambda each: each.row.date)
    sheets = [each.sheet for each in stored if each.sheet.has_result and not each.row.deleted]
    played = [stats.PlayedGame(label.uid, label.date, seats) for label, seats in decided]
    lowest_wins = game.lowest_wins(Rules(game.defaults))

    assert {row.player for row in sums} == {name for s in sheets for name in s.record.people}
    for row in sums:
        own = stats.player_stats(played, row.player, lowest_wins)
        rivals, streaks = stats.head_to_head(game, played, row.player), own.streaks or [0]
        assert (len(own.places), sum(own.places)) == (row.played, row.sum_of_places)
        assert recount(sheets, row.player, lowest_wins) == (
            *(row.played, row.won, row.sum_of_places, row.sum_of_totals, own.best and own.best[0]),
            *(streaks[-1], max(streaks), called_and_won(own)),
            Counter({name: rivalry.ahead for name, rivalry in rivals.items()}),
        )


@settings(max_examples=sweep(2, 5))
@given(rng=randoms())
def test_the_results_can_be_rebuilt_from_the_logs(store, rng):
    with store.write() as db:
        an_eventful_book(db, rng, None)
        copies = [list(db[table].rows) for table in ("results", "games")]
        db.execute("DELETE FROM results")
        db.execute("UPDATE games SET rounds = 0, status = '', playing = 1")
        upgrade(db)
        assert [list(db[table].rows) for table in ("results", "games")] == copies
