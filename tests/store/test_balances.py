import random
from collections import Counter
from contextlib import suppress

import pytest

from scorebook.rules import Refusal
from scorebook.rules.changes import End, NewRules
from scorebook.rules.money import PaymentRecord, in_whole_units, through_collector
from scorebook.rules.money import payments as suggest
from scorebook.rules.stakes import net_by_player
from scorebook.store import balances, games, payments, players
from tests.samples import CROWD
from tests.store.helpers import apply
from tests.store.test_log import begin, muddle
from tests.strategies import random_start
from tests.sweeps import sweep


def something_happens(db, book, rng, uids):
    roll, people = rng.random(), players.in_book(db, book)
    if roll < 0.3 or not uids:
        sheet = random_start(rng, rng.sample(CROWD, 6))
        row = muddle(db, rng, begin(db, book, sheet, "2026-01-02"), 45).row
        uids.append(row.uid)
        stake = f"stake={rng.choice(['0.07', '3', '12.5'])}"
        apply(db, row, NewRules(stake, games.get(db, book, row.uid).rules))
        apply(db, row, End(unpaid=rng.random() < 0.1))
        return
    row, (one, other) = games.get(db, book, rng.choice(uids)), rng.sample(people, 2)
    if roll < 0.5:
        muddle(db, rng, games.load(db, row), 3)
    elif roll < 0.6:
        games.set_deleted(db, row, not row.deleted)
    elif roll < 0.7:
        players.merge(db, book, one, other)
    elif roll < 0.75:
        players.set_retired(db, one, True)
    elif roll < 0.8:
        payments.set_taken_back(db, book, rng.randint(1, 5), True)
    else:
        amount = rng.choice([1, 1, 1, -1]) * rng.randint(1, 5000)
        payments.add(db, book, [PaymentRecord("2026-01-03", one.name, other.name, amount)])


def recount(db, book, uids):
    """From the logs and the list of payments, with none of the stored copies."""
    count = Counter()
    for row in (games.get(db, book, uid) for uid in uids):
        count.update({} if row.deleted else net_by_player(games.load(db, row).sheet))
    for _, payer, payee, amount, _ in payments.oldest_first(db, book):
        count.update({payer: amount, payee: -amount})
    return count


def after(owed, paying):
    left = Counter(owed)
    for payer, payee, amount in paying:
        assert amount > 0
        left.update({payer: amount, payee: -amount})
    return left


@pytest.mark.parametrize("seed", range(sweep(4, 12)))
def test_balances_sum_to_zero_and_the_suggested_payments_clear_them(db, book, seed):
    rng, uids, largest = random.Random(seed), [], 0
    for _ in range(30):
        with suppress(Refusal):
            something_happens(db, book, rng, uids)
        owed = balances.in_book(db, book)
        largest = max(largest, *owed.values())
        assert sum(owed.values()) == 0
        assert Counter(owed) == recount(db, book, uids)
        assert len(suggest(owed)) < max(sum(map(bool, owed.values())), 1)
        for paying in (suggest(owed), through_collector(owed, rng.choice(list(owed)))):
            assert not any(after(owed, paying).values())
        whole = suggest(in_whole_units(owed))
        assert all(each.amount % 100 == 0 for each in whole)
        assert all(
            0 <= left * owed[name] <= owed[name] ** 2 for name, left in after(owed, whole).items()
        )
    for player in players.in_book(db, book):
        lines, _ = balances.statement(db, book, player.id, 1)
        assert sum(balances.sums(db, book, player.id)) == owed.get(player.name, 0)
        assert (lines[0].balance if lines else 0) == owed.get(player.name, 0)
    payments.add(db, book, [PaymentRecord("2026-01-04", *each) for each in suggest(owed)])
    assert not any(balances.in_book(db, book).values())
    assert largest > 0
