"""What arrives late finds the same people, the same game and the right day."""

import io
import json
import time
from datetime import date, timedelta

import pytest

from tests import unsent
from tests.samples import LONG_CSV, NAMES, TAPS
from tests.web.book.test_players import edit
from tests.web.helpers import balances, listed_titles
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor

MINUTE, DAY = 60_000, 86_400_000
STAKED = {"stake": "10"}


def another_phone(app, table):
    return Scripted(Visitor(app).open(f"{table.book}/now"))


def send_game(phone, uid, began_ago, clock=0, taps=None, **start):
    """A game of 40 minutes, from a phone whose clock is `clock` ahead."""
    began = unsent.now() + clock - began_ago
    changes = [
        unsent.answer(*each, at=began + number * MINUTE)
        for number, each in enumerate(taps or unsent.QUESTIONS, 1)
    ]
    request = unsent.request(uid, changes, unsent.start(rules=STAKED, at=began, **start))
    return phone.post(request | {"now": unsent.now() + clock}).json["games"][0]


@pytest.mark.parametrize("knows_when", [True, False], ids=["format 3", "format 2"])
@pytest.mark.parametrize("how", ["rename", "merge"])
def test_a_name_that_changed_while_a_phone_was_away_is_one_person(visitor, how, knows_when):
    phone = Scripted(visitor.start(stake=10).tap(*TAPS))
    first, start = balances(visitor), unsent.start(rules=STAKED, follows=phone.uid)
    if knows_when:
        start["record"]["namesAsOf"] = phone.state()["record"]["namesAsOf"]
    if how == "rename":
        edit(visitor, "Kabir").press("Rename", name="Kabir Rai")
    else:
        visitor.start("points", ["Kabir Rai", "Asha"], at=f"{visitor.book}/new")
        ids = {option.text: option["value"] for option in edit(visitor, "Kabir").page("option")}
        visitor.press("Merge", into=ids["Kabir Rai"], sure="on")
    phone.send(*unsent.sample_taps(), uid="g0000000000001", start=start)
    assert balances(visitor) == {
        name.replace("Kabir", "Kabir Rai"): 2 * net for name, net in first.items()
    }


def test_new_names_never_give_one_person_two_seats(visitor):
    phone = Scripted(visitor.start("points", ["Asha", "Meena"]))
    visitor.start("points", ["Ravi", "Kabir"], at=f"{visitor.book}/new")
    start = unsent.start()
    start["record"]["namesAsOf"] = phone.state()["record"]["namesAsOf"]
    ids = {option.text: option["value"] for option in edit(visitor, "Asha").page("option")}
    visitor.press("Merge", into=ids["Ravi"], sure="on")
    edit(visitor, "Meena").press("Rename", name="Asha")
    assert "two seats" in phone.send(uid="g0000000000001", start=start)["refusal"]


def test_a_newcomer_may_take_a_name_that_the_phone_knew_to_be_free(table):
    phone = Scripted(table)
    edit(table, "Kabir").press("Rename", name="Kabir Rai")
    start = unsent.start()
    start["record"]["namesAsOf"] = phone.state()["record"]["namesAsOf"]
    state = phone.send(uid="g0000000000001", start=start)["state"]
    assert state["record"]["players"] == list(NAMES)


@pytest.mark.parametrize("clock", [0, 3 * 60 * MINUTE, -900 * DAY])
def test_a_game_that_two_phones_kept_counts_once(app, table, clock):
    one, other = another_phone(app, table), another_phone(app, table)
    send_game(one, "g0000000000001", 120 * MINUTE)
    once = balances(table)
    told = send_game(other, "g0000000000002", 118 * MINUTE, clock)
    assert (told["state"]["uid"], told["taken"]) == ("g0000000000001", 40)
    assert balances(table) == once != {}


def test_a_game_counts_once_if_its_start_came_long_before_the_rest(app, table):
    one, other = another_phone(app, table), another_phone(app, table)
    send_game(one, "g0000000000001", 120 * MINUTE, taps=unsent.QUESTIONS[:2])
    send_game(other, "g0000000000002", 115 * MINUTE)
    once = balances(table)
    assert one.send(*unsent.sample_taps()[2:], uid="g0000000000001")["taken"] == 38
    assert balances(table) == once != {}


def test_two_phones_files_of_one_game_count_once_though_one_phone_imports_both(table):
    book, owed = table.book, []
    for number in (1, 2):
        began = unsent.now() - (120 + number) * MINUTE
        taps = [unsent.answer(*each, at=began + 30 * MINUTE) for each in unsent.QUESTIONS]
        game = {"uid": f"g{number:013}", "start": unsent.start(rules=STAKED, at=began)}
        text = json.dumps({"scorebook": 2, "games": [game | {"changes": taps}]})
        table.open(f"{book}/import").press("Preview", file=(io.BytesIO(text.encode()), "a.json"))
        owed.append(balances(table.press("Add to the book")))
    assert owed[0] == owed[1] != {}


def test_the_same_people_may_play_the_same_scores_at_another_time(app, table):
    send_game(another_phone(app, table), "g0000000000001", 200 * MINUTE)
    once = balances(table)
    send_game(another_phone(app, table), "g0000000000002", 100 * MINUTE)
    assert balances(table) == {name: 2 * net for name, net in once.items()}


def test_if_the_two_copies_differ_nothing_goes_in_until_the_table_is_asked(app, table):
    send_game(another_phone(app, table), "g0000000000001", 120 * MINUTE)
    once, taps = balances(table), [(1, "call.0", 4), *unsent.QUESTIONS[1:]]
    told = send_game(another_phone(app, table), "g0000000000002", 118 * MINUTE, taps=taps)
    assert (told["differs"], told["taken"], balances(table)) == (True, 0, once)


def test_a_shared_play_again_counts_once_though_a_clock_was_put_right(app, table):
    table.tap(*TAPS)
    one, other = another_phone(app, table), another_phone(app, table)
    rematch = {"follows": one.uid, "seen": one.state()["version"]}
    send_game(one, "g0000000000001", 41 * MINUTE, **rematch)
    once = balances(table)
    send_game(other, "g0000000000002", 5 * 60 * MINUTE, **rematch)
    assert balances(table) == once


@pytest.mark.parametrize(("unpaid", "taken"), [(True, 0), (False, 1)])
def test_two_ends_agree_only_if_they_agree_on_who_pays(visitor, unpaid, taken):
    phone = Scripted(visitor.start(stake=10).tap(*TAPS[:8]))
    phone.send(unsent.stamped("end", round=2, unpaid=False))
    assert phone.send(unsent.stamped("end", round=2, unpaid=unpaid))["taken"] == taken


@pytest.mark.parametrize("clock", [900 * DAY, -9000 * DAY])
def test_a_clock_that_is_years_off_does_not_date_the_game(table, clock):
    day = time.strftime("%Y-%m-%d", time.localtime((unsent.now() + clock) / 1000))
    told = send_game(Scripted(table), "g0000000000001", 0, clock, unsent.QUESTIONS[:1], date=day)
    assert told["state"]["date"] == str(date.today())


def test_a_game_cannot_be_given_a_date_that_has_not_come(table):
    later = str(date.today() + timedelta(30))
    assert table.open(f"{table.game}/details").press("Save", date=later).status == 422


def test_a_file_with_such_a_date_imports_with_a_note(table):
    heading, *rows = LONG_CSV.splitlines()
    file = "\n".join([f"date,title,{heading}", *(f"2059-05-05,Ahead,{row}" for row in rows)])
    table.open(f"{table.book}/import").press("Preview", file=(io.BytesIO(file.encode()), "a.csv"))
    assert "dated 2059-05-05, which has not come yet" in table.text
    table.press("Add to the book")
    assert "Ahead" in listed_titles(table.open(f"{table.book}/"))


def test_a_title_leaves_a_game_in_the_standings_of_its_name(table):
    start = unsent.start(["Tara", "Gopal"], "points", gameName="Rummy")
    start["record"] |= {"rounds": [{"answers": {"score.0": "5", "score.1": "9"}}], "ended": True}
    Scripted(table).send(uid="g0000000000001", start=start)
    game = f"{table.book}/g/g0000000000001"
    table.open(f"{game}/details").press("Save", title="New Year party")
    assert "Gopal" in table.open(f"{table.book}/stats?game=points&title=Rummy").text
    row = table.rows(f"{game}/game.csv")[0]
    assert (row["title"], row["game_name"]) == ("New Year party", "Rummy")
