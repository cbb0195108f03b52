"""What the sheet, its heading and the pad say about a game. One page draws each in turn."""

from tests import unsent
from tests.samples import ROUNDS, TAPS, join, new_sheet, play, sit_out, take_over, tap

SAYS = [
    (
        tap(new_sheet(), 3, 5),
        ["8 of 13 called", "called 5", "Round 1 of 5", "♠ trumps · Kabir deals"],
    ),
    (tap(new_sheet(), *TAPS[:8]), ["2.2 called 2, won 4", "3.0 1st", "−5.0 4th"]),
    (tap(new_sheet(players=5), *[2] * 5, 4, 2, 2, 1, 1), ["2.2 2 → 4", "called → won"]),
    (tap(new_sheet(hide_totals="yes"), *TAPS[:24]), ["••• hidden"]),
    (tap(new_sheet(hide_totals="yes"), *TAPS[:32]), ["10.1 1st", "4th call 6 to lead"]),
    (
        play(new_sheet(rounds=2), ROUNDS[0]),
        ["2nd call 1 to lead", "call 2 to lead"],
    ),
    (play(new_sheet(rounds=2, min_call=2), ROUNDS[0]), ["2nd call 2 to lead"]),
    (play(new_sheet(rounds=2, big_call=13), ROUNDS[0]), ["4th call 8 to lead"]),
    (play(new_sheet(rounds=2, big_call="wins"), ROUNDS[0]), ["4th call 8 to lead"]),
    (tap(new_sheet(big_call="wins"), 8, 1, 1, 1, 8, 2, 2, 1), ["8 or more wins the game"]),
    (sit_out(tap(new_sheet(), *TAPS[:8]), "Ravi"), ["sits out", "2 – 3 –"]),
    (join(tap(new_sheet(), *TAPS[:8]), "Sita", 1, points=-50), ["Sita −5.0 Ravi"]),
    (take_over(new_sheet(), "Asha", "Sita", owns=False), ["Sita calls…"]),
    (new_sheet("judgement", hands="3,2"), ["1 3♠ 2 2♦", "3 cards ♠ trumps"]),
    (tap(new_sheet("judgement", max_cards=5), 2, 2, 2, 1), ["Over-called by 2."]),
    (tap(new_sheet("judgement", max_cards=5), 1, 1, 1, 1), ["Under-called by 1."]),
    (tap(new_sheet("spades", bag_limit=5), 2, 2, 2, 2, 5, 2, 4, 2), ["bags −50", "Too many bags"]),
    (tap(new_sheet("hearts"), 1, 3, 4, 6, 0), ["17 4♥ Q♠", "pass right", "(to 100 pts)"]),
    (tap(new_sheet("hearts"), *[1, 3, 4, 6, 0] * 2), ["pass across"]),
    (tap(new_sheet("hearts", 3), *[1, 3, 4, 6] * 2), ["no pass"]),
    (tap(new_sheet("mendicot"), 2, 9, 1), ["2 tens, won 9", "2 tens, won 4", "1 ten", "3 tens"]),
    (tap(new_sheet("points", 3, zero_sum="yes"), 5, -7.5), ["−2.5 so far", "Meena scored…"]),
]


def test_it_says_what_the_table_needs_to_know(phone):
    phone.start()
    missing = []
    for number, (sheet, texts) in enumerate(SAYS):
        uid = f"g{number:013}"
        phone.sync(uid, unsent.start_of(sheet)).open(f"{phone.book}/g/{uid}")
        shown = " ".join(phone.page.locator("body").inner_text().split())
        missing += [(text, shown) for text in texts if text not in shown]
    assert missing == []
