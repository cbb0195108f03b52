import random
import time
from collections import Counter
from datetime import datetime

import pytest
from bs4 import BeautifulSoup

from tests import unsent
from tests.samples import CROWD, NAMES, TAPS
from tests.web.helpers import add_paper_game, balances, watch_key
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor, words


def rows(visitor):
    return [words(each) for each in visitor.page.select(".standings tbody tr")]


def sort_by(visitor, heading):
    return visitor.open(visitor.page.thead.find("a", string=heading)["href"])


def set_clock(monkeypatch, when):
    seconds = int(datetime.fromisoformat(when).timestamp())
    monkeypatch.setattr(time, "time_ns", lambda: seconds * 10**9)


@pytest.mark.parametrize(
    ("chip", "games"),
    [
        ("Today", 1),
        ("7 days", 2),
        ("This month", 3),
        ("Last month", 2),
        ("This year", 3),
        ("2032", 2),
        ("All time", 6),
    ],
)
def test_each_period_counts_its_own_dates(table, monkeypatch, chip, games):
    set_clock(monkeypatch, "2033-01-10 12:00")
    for date in (
        "2033-01-10",
        "2033-01-04",
        "2033-01-03",
        "2032-12-31",
        "2032-12-01",
        "2031-12-31",
    ):
        add_paper_game(table, {"Asha": 3, "Ravi": 2, "Meena": 1}, date)
    assert (
        rows(table.open(f"{table.book}/stats").follow(chip))[0]
        == f"1 Asha {games} {games} 1.0 {3 * games} 3.0"
    )


def test_any_column_sorts_and_all_games_together_have_no_average(table):
    add_paper_game(table, {"Asha": 3, "Ravi": 2, "Meena": 1}, "2020-01-01", stake=1)
    add_paper_game(table, {"Meena": 30, "Ravi": 20, "Uma": 1}, "2020-01-02", stake=10)
    add_paper_game(table, {"Uma": 5, "Ravi": 9, "Asha": 50}, "2019-01-03", game="hearts")
    table.open(f"{table.book}/stats?game=callbreak")
    for heading, first in (
        ("Avg", "Meena"),
        ("Points", "Meena"),
        ("Played", "Meena"),
        ("Place", "Asha"),
        ("Money", "Meena"),
    ):
        assert rows(sort_by(table, heading))[0].startswith(f"1 {first}")
    assert rows(table.open(f"{table.book}/stats")) == [
        *("1 Asha 2 1 +3 2.0", "1 Meena 2 1 +28 2.0", "1 Uma 2 1 −20 2.0", "4 Ravi 3 0 −11 2.0")
    ]
    assert rows(table.follow("Hearts").follow("Points"))[0] == "1 Uma 1 1 1.0 5 5.0"


def test_ties_go_by_average_place_and_then_by_points(table):
    add_paper_game(table, {"Asha": 9, "Ravi": 5, "Meena": 1}, "2020-01-01")
    add_paper_game(table, {"Uma": 12, "Sita": 4, "Gopal": 1}, "2020-01-01")
    assert [row.split()[:2] for row in rows(table.open(f"{table.book}/stats"))] == [
        *(["1", "Uma"], ["2", "Asha"], ["3", "Ravi"], ["4", "Sita"], ["5", "Gopal"], ["5", "Meena"])
    ]


def test_a_name_opens_a_kind_that_they_played_and_back_returns_to_the_same_table(table):
    add_paper_game(table, {"Uma": 5, "Ravi": 9, "Asha": 50}, "2019-01-03", game="hearts")
    add_paper_game(table, {"Asha": 3, "Ravi": 2, "Meena": 1}, "2020-01-01")
    standings = table.open(f"{table.book}/stats?sort=played&since=2019-01-01").url
    assert table.follow("Uma").page.select_one("#subtitle").text == "Hearts"
    back = table.follow("This year").page.select_one("[aria-label=Back]")["href"]
    assert table.open(back).url == standings


def test_a_range_is_kept_under_a_name_with_its_champion(table, monkeypatch):
    set_clock(monkeypatch, "2033-01-10 12:00")
    add_paper_game(table, {"Asha": 3, "Ravi": 2, "Meena": 1}, "2033-01-09")
    table.open(f"{table.book}/stats?period=week").press("Save", name="Dashain 2083")
    set_clock(monkeypatch, "2033-02-10 12:00")
    for total in (3, 4):
        add_paper_game(table, {"Ravi": total, "Asha": 2, "Meena": 1}, "2033-02-09")
    assert (
        "already kept as"
        in table.open(f"{table.book}/stats").press("Save", name="dashain 2083").alert
    )
    assert "Dashain 2083 4 Jan 2033 – 10 Jan 2033 ★ Asha" in table.follow("Champions").text
    assert "Asha is champion" in table.follow("Dashain 2083").text


def play_a_round(phone, rng, uid, start):
    """One random round of Call Break. Returns each seat's score in tenths."""
    calls, winners = [rng.randint(1, 5) for _ in range(4)], rng.choices(range(4), k=13)
    won = [winners.count(seat) for seat in range(4)]
    taps = [
        unsent.answer(1, f"{entry}.{seat}", each[seat])
        for entry, each in (("call", calls), ("tricks", won))
        for seat in range(4)
    ]
    assert phone.send(*taps, uid=uid, start=start)["taken"] == 8
    return [
        9 * call + took if took >= call else -10 * call
        for call, took in zip(calls, won, strict=True)
    ]


def test_a_week_of_eight_people_at_two_tables_matches_an_independent_count(
    app, visitor, monkeypatch
):
    set_clock(monkeypatch, "2033-01-01 12:00")
    rng, people, phone = random.Random(7), list(CROWD[:8]), Scripted(visitor.start())
    played, won, points, money, paid = (Counter() for _ in range(5))
    for day in range(3, 10):
        set_clock(monkeypatch, f"2033-01-{day:02} 20:00")
        for game in range(6):
            if game % 2 == 0:
                rng.shuffle(people)
            seated = people[4:] if game % 2 else people[:4]
            start = unsent.start(
                seated, rules={"rounds": "1", "stake": "12"}, date=f"2033-01-{day:02}"
            )
            scores = play_a_round(phone, rng, f"g{day}{game:012}", start)
            by_position = sorted(scores, reverse=True)
            for name, score in zip(seated, scores, strict=True):
                tied = [
                    due
                    for due, each in zip((72, -12, -24, -36), by_position, strict=True)
                    if each == score
                ]
                played[name], won[name] = played[name] + 1, won[name] + (score == max(scores))
                points[name], money[name] = (
                    points[name] + score,
                    money[name] + sum(tied) // len(tied),
                )
        if day % 2:
            payer, _, payee, amount = (
                visitor.open(f"{visitor.book}/settle")
                .page.select_one(".payments .person")
                .text.split()
            )
            visitor.press("Paid")
            paid.update({payer: int(amount), payee: -int(amount)})

    assert balances(visitor) == {name: money[name] + paid[name] for name in people}
    shown = [
        row.replace("−", "-").split()
        for row in rows(visitor.open(f"{visitor.book}/stats?period=week"))
    ]
    assert {row[1]: (int(row[2]), int(row[3]), int(row[4])) for row in shown} == {
        name: (played[name], won[name], money[name]) for name in people
    }
    for row in shown:
        assert float(row[6]) == points[row[1]] / 10
        assert float(row[7]) == pytest.approx(points[row[1]] / 10 / played[row[1]], abs=0.051)
    assert [int(row[3]) for row in shown] == sorted(won.values(), reverse=True)


def test_the_tv_shows_up_to_six_recent_tables_beside_the_days_standings(app, visitor, monkeypatch):
    set_clock(monkeypatch, "2033-01-10 12:00")
    new = f"{visitor.start(rounds=1, stake=10).tap(*TAPS[:8]).book}/new"
    tv = Visitor(app).open(f"/w/{watch_key(visitor)}/")
    first = visitor.start(at=new, rounds=5).tap(*TAPS[:8]).game
    assert len(tv.open(tv.url).state["games"]) == 1
    visitor.start("hearts", CROWD[4:8], at=new, hide_totals="yes")
    games = tv.open(tv.url).state["games"]
    assert [tuple(each["record"]["players"]) for each in games] == [NAMES, CROWD[4:8]]
    assert (
        words(BeautifulSoup(tv.state["standings"], "html.parser").tbody.tr)
        == "1 Asha 1 1 1.0 3.0 3.0"
    )

    set_clock(monkeypatch, "2033-01-10 18:01")
    assert len(tv.open(tv.url).state["games"]) == 1
    visitor.open(first).tap(3)
    for number in range(6):
        assert len(tv.open(tv.url).state["games"]) == number + 1
        visitor.start(names=[f"{name} {number}" for name in NAMES], at=new)
    assert len(tv.open(tv.url).state["games"]) == 6


def test_the_tv_keeps_the_standings_in_the_books_order_when_the_last_table_finishes(app, visitor):
    first = visitor.start(rounds=1).game
    second = visitor.start(names=CROWD[4:8], at=f"{visitor.book}/new", rounds=1).tap(1).game
    tv = Visitor(app).open(f"/w/{watch_key(visitor)}/")

    def order():
        page = BeautifulSoup(tv.open(tv.url).state["standings"], "html.parser")
        return [each.text for each in page("bdi")][:3]

    visitor.open(first).tap(*TAPS[:8])
    assert order() == ["Asha", "Meena", "Kabir"]
    visitor.open(second).tap(4, 5, 1, 1, 4, 5, 3)
    assert order() == ["Nisha", "Asha", "Gopal"]
    visitor.open(f"{visitor.book}/stats?sort=points").press("Save", name="The cup")
    assert order() == ["Nisha", "Gopal", "Asha"]
    visitor.start(names=CROWD[2:6], at=f"{visitor.book}/new", rounds=1).tap(*TAPS[:7])
    assert "standings" not in tv.open(tv.url).state
    visitor.tap(TAPS[7])
    assert order() == ["Gopal", "Meena", "Nisha"]


def test_an_abandoned_game_is_no_second_table(app, table):
    table.tap(3, 5).start("hearts", [*NAMES[:3], "Uma"], at=f"{table.book}/new")
    state = Visitor(app).open(f"/w/{watch_key(table)}/").state
    assert [each["record"]["kind"] for each in state["games"]] == ["hearts"]
