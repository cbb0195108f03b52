"""Marriage: the Nepali rummy of three packs, in which everyone pays everyone for their maal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorebook.rules.games.base import Deal, GameType, RoundResult, rounds_phrase
from scorebook.rules.numbers import Tenths, show_signed_score, to_tenths
from scorebook.rules.options import (
    NumberRange,
    Option,
    Rules,
    common_options,
    option_to_add_rounds,
    rounds_option,
)
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import (
    Bound,
    Entry,
    Key,
    Question,
    Scope,
    SumRule,
    ask_each,
    by_value,
    count_keys,
)

SHOW = Entry(
    "show",
    Scope.PLAYER,
    Phrase("Outcome"),
    if_missing=Phrase("It is not said who won, or who had seen."),
    noun=Phrase("%(player)s: %(value)s"),
)
MAAL = Entry(
    "maal",
    Scope.PLAYER,
    Phrase("Maal"),
    if_missing=Phrase("The maal is missing."),
    noun=Phrase("%(player)s’s maal of %(value)s"),
    can_wait=True,
    may_be_needless=True,
)

_SHOWS = by_value(
    [
        Key("won", Phrase("Won"), 1),
        Key("won-dublee", Phrase("Won by dublee"), 1),
        Key("seen", Phrase("Seen")),
        Key("dublee", Phrase("Dublee")),
        Key("unseen", Phrase("Unseen")),
        Key("foul", Phrase("Foul")),
    ]
)
_ONE_WINNER = SumRule((), Bound.EXACTLY, 1, Phrase("A round has one winner, not %(sum)s."))
_MOST_MAAL = 200
_NOT_SEEN = ("unseen", "foul")


def _has_won(show: str) -> bool:
    return show in ("won", "won-dublee")


def _needs_maal(show: str, rules: Rules) -> bool:
    return show != "foul" and (show != "unseen" or rules["unseen_maal"] != "murder")


def points(hands: Sequence[tuple[str, int]], rules: Rules) -> list[int]:
    """`hands` has each player's show and maal."""
    shows = [show for show, _ in hands]
    winner = next(at for at, show in enumerate(shows) if _has_won(show))
    maal = [own if _needs_maal(show, rules) else 0 for show, own in hands]
    if rules["unseen_maal"] == "kidnap":
        for at in (at for at, show in enumerate(shows) if show == "unseen"):
            maal[winner], maal[at] = maal[winner] + maal[at], 0
    bonus = int(rules["dublee_bonus"]) if shows[winner] == "won-dublee" else 0
    scores = [
        0 if at == winner else len(hands) * own - sum(maal) - int(rules[f"{show}_fee"]) - bonus
        for at, (show, own) in enumerate(zip(shows, maal, strict=True))
    ]
    scores[winner] = -sum(scores)
    return scores


def _hand(deal: Deal, seat: int) -> tuple[str, int]:
    return deal.answers[SHOW.id(seat)], int(deal.answers.get(MAAL.id(seat), 0))


def _fee(name: str, label: Phrase, default: str, is_rare: bool = False) -> Option:
    return Option(name, label, default, numbers=NumberRange(0, 1000), is_rare=is_rare)


class Marriage(GameType):
    name = "marriage"
    title = Phrase("Marriage")
    seats = range(2, 7)
    entries = (SHOW, MAAL)
    telling_column = SHOW.name
    options = (
        Option(
            "unseen_maal",
            Phrase("An unseen player’s maal"),
            "murder",
            {
                "murder": Phrase("Counts 0 (murder)"),
                "kidnap": Phrase("Goes to the winner (kidnap)"),
                "counts": Phrase("Counts as anyone’s"),
            },
        ),
        _fee("seen_fee", Phrase("A loser who has seen pays"), "3"),
        _fee("unseen_fee", Phrase("A loser who has not seen pays"), "10"),
        _fee("dublee_fee", Phrase("A loser who has seen by dublee pays"), "0", is_rare=True),
        _fee("foul_fee", Phrase("A foul costs"), "15", is_rare=True),
        _fee(
            "dublee_bonus", Phrase("A win by dublee costs each loser an extra"), "5", is_rare=True
        ),
        replace(rounds_option("open"), needs={}),
        *common_options(payout="per-point"),
    )

    def questions(self, deal: Deal) -> list[Question]:
        shows = {seat: deal.answers.get(SHOW.id(seat), "") for seat in deal.players}
        winner = next((seat for seat, show in shows.items() if _has_won(show)), 0)
        # Maal is counted round the table, starting with the winner.
        in_turn = sorted(shows, key=lambda seat: seat < winner)
        counting = [seat for seat in in_turn if _needs_maal(shows[seat], deal.rules)]
        return [
            *ask_each(SHOW, deal.players, _SHOWS, _ONE_WINNER),
            *ask_each(MAAL, counting, count_keys(_MOST_MAAL, _MOST_MAAL), None),
        ]

    def score(self, deal: Deal) -> RoundResult:
        scores = points([_hand(deal, seat) for seat in deal.players], deal.rules)
        return RoundResult([to_tenths(score) for score in scores])

    def length(self, rules: Rules, players: int) -> int | None:
        return rules.number("rounds")

    def is_open_ended(self, rules: Rules) -> bool:
        return rules["rounds"] == "open"

    def is_zero_sum(self, rules: Rules) -> bool:
        return True

    def option_to_play_on(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        return option_to_add_rounds(rounds)

    def round_figures(self, deal: Deal, seat: int, score: Tenths) -> str:
        show, maal = _hand(deal, seat)
        return f"{show}/{maal}/{score}"

    def statistics(self, figures: Sequence[str]) -> Mapping[Phrase, Phrase | str]:
        shows, maal, _ = zip(*(each.split("/") for each in figures), strict=True)
        seen = [int(own) for show, own in zip(shows, maal, strict=True) if show not in _NOT_SEEN]
        share = Phrase("%(count)s of %(total)s", total=len(shows))
        return {
            Phrase("Rounds won"): share.with_values(count=sum(map(_has_won, shows))),
            Phrase("Won by dublee"): str(shows.count("won-dublee")),
            Phrase("Saw the joker"): share.with_values(count=len(seen)),
            Phrase("Average maal, once seen"): f"{sum(seen) / len(seen):.1f}" if seen else "–",
            Phrase("Most maal"): str(max(seen, default="–")),
            Phrase("Best round"): show_signed_score(self.best_round(figures)),
            Phrase("Fouls"): str(shows.count("foul")),
        }

    def best_round(self, figures: Sequence[str]) -> Tenths:
        return max((int(each.rpartition("/")[2]) for each in figures), default=0)

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        rounds = rules.number("rounds")
        fees = Phrase("seen pays %(seen)s, unseen %(unseen)s")
        unseen_maal = {
            "murder": Phrase("murder"),
            "kidnap": Phrase("kidnap"),
            "counts": Phrase("unseen maal counts"),
        }
        return [
            rounds_phrase(rounds) if rounds else Phrase("until you stop"),
            fees.with_values(seen=rules["seen_fee"], unseen=rules["unseen_fee"]),
            unseen_maal[rules["unseen_maal"]],
        ]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        scores = points([("won", 10), ("seen", 5), ("unseen", 8)], rules)
        won, seen, unseen = (show_signed_score(to_tenths(score)) for score in scores)
        text = Phrase(
            "Won with maal 10, seen with 5, unseen with 8 → %(won)s, %(seen)s, %(unseen)s"
        )
        return [text.with_values(won=won, seen=seen, unseen=unseen)]
