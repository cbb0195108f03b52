"""Random games whose names, titles and notes are as troublesome as people can make them."""

from contextlib import suppress
from dataclasses import replace

from scorebook.rules.names import identity
from scorebook.rules.numbers import write_score
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import Adjustment, Round
from scorebook.rules.tally import tally
from tests.files.helpers import as_scorecard
from tests.strategies import random_sheet

TEXTS = (
    *("Rao, Asha", 'Ravi "Ace"', '"', "a;b;c;d", "x|y", "O'Neil", "a\\b", "<b>&amp;", "sep=;"),
    *("A_x0041_b", "_x000D_", "ZoÃ«"),
    *("=1+1", '="x"', "'=1", "'", "''", "'Tis", "'007", "+977", "-", "--", "@home", "#", "#N/A"),
    *("007", "1", "4.10", "1,5", "-4", "(5)", "1e5", "1E+05", "0.12345678901", "50%", "₹5", "१२"),
    *("3/4", "2026-03-04", "Mar 4", "May", "12:30", "TRUE", "false", "null", "n/a", "??"),
    *("Total", "Final", "Round", "Player", "Name", "Score", "call", "Won", "Win", "Dealer"),
    *("Place", "Date: now", "Asha bid", "Ravi bid", "Round 2", "yes", "no", "x", "nil", "spades"),
    *("आशा", "कुल बहादुर", "जम्मा", "র\u200d্যাব", "Zoë", "مریم", "👩\u200d🎨"),
)


def awkward_card(rng, game=None, number=0, texts=TEXTS):
    names = list({identity(name): name for name in rng.sample(texts, 12)}.values())
    sheet = random_sheet(rng, names, game)
    for trouble in (_copy_rounds, _adjust, _shorten):
        if rng.random() < 0.25:
            with suppress(Refusal):
                sheet = tally(trouble(rng, sheet.record, texts))
    title, note = (rng.choice(["", rng.choice(texts)]) for _ in range(2))
    name = rng.choice(["", rng.choice(texts)]) if sheet.game.takes_a_name else ""
    return as_scorecard(sheet, title or name, note, number)._replace(game_name=name)


def _copy_rounds(rng, record, texts):
    if record.game.asks_for_scores:
        return record  # Its scores are entries, so it has no rounds copied from paper.
    sides = range(len(record.game.sides(len(record.players))))
    for number in range(1, rng.randint(1, 3) + 1):
        scores = {f"score.{side}": write_score(rng.choice([0, 0, -40, 41, 300])) for side in sides}
        record = record.with_round(number, Round(scores, copied=True))
    return record


def _adjust(rng, record, texts):
    adjustment = Adjustment(rng.choice([0, -15, 20]), rng.choice(texts))
    adjustments = {rng.randrange(len(record.players)): adjustment}
    return record.with_round(1, replace(record.round(1), adjustments=adjustments))


def _shorten(rng, record, texts):
    """Leaves rounds past the end."""
    early = {"target": "1"} if "target" in record.rules else {}
    return replace(record, rules=record.game.rules(len(record.players), early, record.rules))
