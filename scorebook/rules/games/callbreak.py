"""Call Break: call your tricks, then win at least that many."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from types import MappingProxyType

from scorebook.rules.games.base import (
    STANDARD,
    CallResult,
    Deal,
    GameType,
    Preset,
    RoundResult,
    length_phrase,
    too_large_for,
    tricks_can_add_up,
)
from scorebook.rules.numbers import Tenths, show_score, to_tenths
from scorebook.rules.options import (
    A_NUMBER,
    YES_NO,
    NumberRange,
    Option,
    Rules,
    common_options,
    fixed_rounds,
    option_to_add_rounds,
    read_rules,
    rounds_option,
    target_option,
)
from scorebook.rules.phrase import Phrase
from scorebook.rules.questions import (
    CALL,
    SUITS,
    TRICKS,
    TRUMP,
    Bound,
    Entry,
    Key,
    Question,
    Scope,
    SumRule,
    ask_each,
    ask_tricks,
    by_value,
    call_keys,
)

BIG_CALL = 8

AWARDED = Entry(
    "awarded",
    Scope.ROUND,
    Phrase("Awarded"),
    if_missing=Phrase("Too few tricks were called, and the round is neither played nor awarded."),
    noun=Phrase("the award of everyone’s call"),
    file_default="yes",
    excuses_calls=True,
)
REDEAL = Entry(
    "redeal",
    Scope.ROUND,
    Phrase("Deal again"),
    before_play=True,
    if_missing=Phrase("Too few tricks were called, so the round must be dealt again."),
)
BLIND = Entry(
    "blind",
    Scope.PLAYER,
    Phrase("Blind call"),
    if_missing=CALL.if_missing,
    noun=Phrase("%(player)s’s blind call"),
    before_play=True,
    is_flag=True,
)
_BLIND_KEYS = by_value(Key(value, label) for value, label in YES_NO.items())
_AWARD = Key("yes", Phrase("Everyone scores their call"))
_REDEAL = Key("yes", Phrase("Deal again"), deals_again=True)


def tricks_in_round(players: int) -> int:
    return 52 // players


def bust_at(call: int, rules: Rules) -> int | None:
    """The number of tricks at which a call fails for being too low."""
    if rules["bust"] == "never":
        return None
    return 2 * call if rules["bust"] == "double" else call + int(rules["bust"])


def made(call: int, won: int, rules: Rules) -> bool:
    bust = bust_at(call, rules)
    return won >= call and (bust is None or won < bust)


def points(call: int, won: int, rules: Rules) -> Tenths:
    if won < call:
        return -to_tenths(call if rules["miss"] == "call" else call - won)
    if not made(call, won, rules):
        return -to_tenths(call)
    if call >= BIG_CALL and (flat := rules.score("big_call")):
        return flat
    return to_tenths(call) + (won - call) * (rules.score("overtrick") or 0)


def blind_points(call: int, won: int, rules: Rules) -> Tenths:
    """A made blind call counts twice, and its extra tricks once."""
    usual = points(call, won, rules)
    if made(call, won, rules):
        return usual + points(call, call, rules)
    return 2 * usual if rules["blind"] == "both-double" else usual


def _is_blind(deal: Deal, seat: int) -> bool:
    return deal.answers.get(BLIND.id(seat)) == "yes"


def _legal_calls(rules: Rules, players: int) -> range:
    """When someone joins there are fewer tricks, and the highest call shrinks to fit."""
    return range(int(rules["min_call"]), min(int(rules["max_call"]), tricks_in_round(players)) + 1)


@lru_cache(maxsize=32)
def _tricks_by_score(rules_text: str, players: int) -> dict[Tenths, set[int]]:
    """Every score that a player can get, with the numbers of tricks that can give it."""
    rules = Rules(read_rules(rules_text))
    found: dict[Tenths, set[int]] = {}
    for call in _legal_calls(rules, players):
        for won in range(tricks_in_round(players) + 1):
            scores = [points(call, won, rules)]
            if rules["blind"] != "no":
                scores.append(blind_points(call, won, rules))
            if rules["min_total"] != "off" and rules["low_total"] == "award":
                scores.append(to_tenths(call))
            for score in scores:
                found.setdefault(score, set()).add(won)
    return found


@lru_cache
def _call_and_trick_questions(
    order: tuple[int, ...], calls: range, least: int
) -> tuple[list[Question], list[Question]]:
    tricks = tricks_in_round(len(order))
    too_few = Phrase("The calls add up to %(sum)s, fewer than the %(total)s these rules need.")
    enough = SumRule((), Bound.AT_LEAST, least, too_few)
    return (
        ask_each(CALL, order, call_keys(tricks, calls[0], calls[-1]), enough),
        ask_tricks(order, tricks, tricks),
    )


class CallBreak(GameType):
    name = "callbreak"
    title = Phrase("Call Break")
    aliases = ("call bridge", "lakdi")
    seats = range(3, 6)
    entries = (TRUMP, BLIND, CALL, AWARDED, TRICKS)
    options = (
        rounds_option("5"),
        target_option("off", {"off": Phrase("None: play a number of rounds")}),
        Option("min_call", Phrase("Lowest call"), "1", numbers=NumberRange(1, 2), is_rare=True),
        Option("max_call", Phrase("Highest call"), "8", numbers=NumberRange(1, 17), is_rare=True),
        Option(
            "overtrick",
            Phrase("Each extra trick"),
            "0.1",
            {
                "0.1": Phrase("Adds 0.1"),
                "0": Phrase("Adds nothing"),
                "1": Phrase("Adds 1"),
                "-1": Phrase("Costs 1"),
            },
        ),
        Option(
            "miss",
            Phrase("A missed call"),
            "call",
            {
                "call": Phrase("Loses the whole call"),
                "shortfall": Phrase("Loses 1 for each trick short"),
            },
        ),
        Option(
            "bust",
            Phrase("Too many extra tricks fail the call"),
            "never",
            {
                "never": Phrase("Never"),
                **{str(n): Phrase("At %(count)s over the call", count=n) for n in (2, 3, 4)},
                "double": Phrase("At twice the call"),
            },
            is_rare=True,
        ),
        Option(
            "big_call",
            Phrase("A made call of 8 or more"),
            "normal",
            {
                "normal": Phrase("Scores as usual"),
                **{str(n): Phrase("Scores %(points)s", points=n) for n in (13, 16)},
                "wins": Phrase("Wins the game"),
            },
        ),
        Option(
            "min_total",
            Phrase("The calls must add up to at least"),
            "off",
            {"off": Phrase("Any total")},
            NumberRange(1, 52),
            is_rare=True,
        ),
        Option(
            "low_total",
            Phrase("If they add up to less"),
            "redeal",
            {"redeal": _REDEAL.label, "award": _AWARD.label},
            needs={"min_total": [A_NUMBER]},
            is_rare=True,
        ),
        Option(
            "trump",
            Phrase("Trumps"),
            "spades",
            {"spades": Phrase("Always spades"), "drawn": Phrase("Drawn each round")},
            is_rare=True,
        ),
        Option(
            "must_beat",
            Phrase("You must beat the cards played if you can"),
            "yes",
            YES_NO,
            is_rare=True,
        ),
        Option("redeal", Phrase("A poor hand may ask for a new deal"), "yes", YES_NO, is_rare=True),
        Option(
            "blind",
            Phrase("Calling before looking at the cards"),
            "no",
            {
                "no": Phrase("Is not played"),
                "win-double": Phrase("Doubles a made call"),
                "both-double": Phrase("Doubles a made call and a miss"),
            },
            is_rare=True,
        ),
        *common_options(),
    )
    presets = MappingProxyType(
        {
            "standard": STANDARD,
            "drawn-trump": Preset(
                Phrase("Drawn trump"),
                {
                    "min_call": "2",
                    "max_call": "9",
                    "trump": "drawn",
                    "direction": "clockwise",
                    "must_beat": "no",
                    "redeal": "no",
                },
            ),
            "call-bridge": Preset(
                Phrase("Call Bridge (Bangladesh)"),
                {
                    "min_call": "2",
                    "max_call": "12",
                    "overtrick": "0",
                    "bust": "2",
                    "big_call": "13",
                    "rounds": "open",
                },
            ),
        }
    )

    def questions(self, deal: Deal) -> list[Question]:
        rules = deal.rules
        least = rules.number("min_total") or 0
        calls, tricks = _call_and_trick_questions(
            tuple(deal.order), _legal_calls(rules, len(deal.players)), least
        )
        if rules["blind"] != "no":
            blinds = [
                Question(BLIND.id(seat), BLIND, seat, _BLIND_KEYS, optional=True)
                for seat in deal.order
            ]
            calls = [*blinds, *calls]
        if rules["trump"] == "drawn":
            calls = [Question(TRUMP.id(), TRUMP, None, SUITS, optional=True), *calls]
        if not least or any(question.id in deal.answers for question in tricks):
            return [*calls, *tricks]
        # If the calls are too low, one more tap says that the round is awarded or dealt again.
        entry, key = (AWARDED, _AWARD) if rules["low_total"] == "award" else (REDEAL, _REDEAL)
        confirm = Question(entry.id(), entry, None, by_value([key]))
        if confirm.id in deal.answers:
            return [*calls, confirm, *(question._replace(optional=True) for question in tricks)]
        called = deal.numbers(CALL)
        low = len(called) == len(deal.players) and sum(called) < least
        return [*calls, confirm, *tricks] if low else [*calls, *tricks]

    def score(self, deal: Deal) -> RoundResult:
        rules = deal.rules
        if AWARDED.id() in deal.answers:
            enough = sum(deal.numbers(CALL)) >= int(rules["min_total"])
            warning = Phrase("It was awarded, though its calls are now enough to play.")
            return RoundResult(
                list(map(to_tenths, deal.numbers(CALL))), warning=warning if enough else None
            )
        entered = zip(deal.players, deal.numbers(CALL), deal.numbers(TRICKS), strict=True)
        calls, scores, highest = [], [], _legal_calls(rules, len(deal.players))[-1]
        for seat, call, won in entered:
            worth = blind_points if _is_blind(deal, seat) else points
            is_made = made(call, won, rules)
            best = min(won, highest) if is_made else call
            scores.append(worth(call, won, rules))
            is_exact = is_made and best == call
            better = scores[-1] if is_exact else worth(best, won if is_made else call, rules)
            calls.append(CallResult(call, won, is_made, max(better - scores[-1], 0)))
        outright = [
            seat
            for seat, called in zip(deal.players, calls, strict=True)
            if rules["big_call"] == "wins" and called.made and called.call >= BIG_CALL
        ]
        return RoundResult(scores, calls, outright=outright)

    def length(self, rules: Rules, players: int) -> int | None:
        return fixed_rounds(rules)

    def option_to_play_on(self, rules: Rules, totals: Sequence[Tenths], rounds: int) -> str:
        if self.target_reached(rules, totals):
            return "target"
        length = self.length(rules, len(totals))
        if length is None or length >= rounds:
            return "big_call"
        return option_to_add_rounds(rounds)

    def is_open_ended(self, rules: Rules) -> bool:
        return rules["target"] == "off" and rules["rounds"] == "open"

    def trump(self, deal: Deal) -> str | None:
        return deal.answers.get(TRUMP.id()) if deal.rules["trump"] == "drawn" else "spades"

    def has_tenths(self, rules: Rules) -> bool:
        return rules["overtrick"] == "0.1"

    def possible_scores(self, rules: Rules, players: int) -> Collection[Tenths]:
        return _tricks_by_score(rules.as_text(), players)

    def can_score(self, rules: Rules, scores: Sequence[Tenths]) -> bool:
        tricks = _tricks_by_score(rules.as_text(), len(scores))
        choices = (tricks.get(score, ()) for score in scores)
        return tricks_can_add_up(choices, tricks_in_round(len(scores)))

    def option_limits(self, rules: Rules, players: int) -> dict[str, int]:
        return {"max_call": tricks_in_round(players)}

    def find_conflict(self, rules: Rules, players: int) -> tuple[str, Phrase] | None:
        if not _legal_calls(rules, players):
            return "max_call", Phrase("It cannot be less than the lowest call.")
        most = players * _legal_calls(rules, players)[-1]
        if (rules.number("min_total") or 0) > most:
            return "min_total", too_large_for(players, most)
        return None

    def summary(self, rules: Rules, players: int) -> list[Phrase]:
        drawn, calls = rules["trump"] == "drawn", _legal_calls(rules, players)
        return [
            length_phrase(rules),
            Phrase("calls %(low)s–%(high)s", low=calls[0], high=calls[-1]),
            Phrase("trumps are drawn") if drawn else Phrase("spades are trumps"),
        ]

    def examples(self, rules: Rules, players: int) -> list[Phrase]:
        def worth(call: int, won: int) -> str:
            return show_score(points(call, won, rules), self.has_tenths(rules))

        def example(call: int, won: int) -> Phrase:
            text = Phrase("Call %(call)s: win %(won)s → %(score)s")
            return text.with_values(call=call, won=won, score=worth(call, won))

        call = min(4, _legal_calls(rules, players)[-1])
        examples = [
            Phrase(
                "Call %(call)s: win %(call)s → %(exact)s, "
                "win %(more)s → %(over)s, win %(fewer)s → %(under)s",
                call=call,
                more=call + 2,
                fewer=call - 1,
                exact=worth(call, call),
                over=worth(call, call + 2),
                under=worth(call, call - 1),
            )
        ]
        if (bust := bust_at(call, rules)) and bust != call + 2:
            examples.append(example(call, bust))
        if BIG_CALL in _legal_calls(rules, players) and rules["big_call"] != "normal":
            wins = Phrase("A made call of 8 or more wins the game.")
            examples.append(wins if rules["big_call"] == "wins" else example(BIG_CALL, BIG_CALL))
        if rules["blind"] != "no":
            over, under = (
                show_score(blind_points(call, won, rules), self.has_tenths(rules))
                for won in (call + 1, call - 1)
            )
            text = Phrase(
                "Blind call of %(call)s: win %(more)s → %(over)s, win %(fewer)s → %(under)s"
            )
            examples.append(
                text.with_values(call=call, more=call + 1, fewer=call - 1, over=over, under=under)
            )
        return examples
