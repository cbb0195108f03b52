"""What a phone kept goes into the book once, checked again, with the phone's own times."""

import pytest

from tests import unsent
from tests.samples import NAMES, TAPS, TOTALS
from tests.unsent import answer, sample_taps, stamped
from tests.web.helpers import dump
from tests.web.scripted import JSON, Scripted

NEW, OTHER = "g" + "1" * 13, "g" + "2" * 13
HOUR = 3_600_000


@pytest.fixture
def phone(table):
    return Scripted(table)


def calls(table):
    return [row["call"] for row in table.rows(f"{table.game}/game.csv")]


def games_in(table):
    return len(table.open(f"{table.book}/").page.select(".games li"))


def test_a_whole_game_arrives_once_however_often_it_is_sent(app, table, phone):
    body = unsent.request(NEW, sample_taps(), unsent.start())
    assert phone.post(body).json["games"][0]["taken"] == len(TAPS)
    stored = dump(app)
    assert phone.post(body).json["games"][0]["taken"] == len(TAPS)
    assert dump(app) == stored
    assert table.open(f"{table.book}/g/{NEW}").totals == TOTALS


def test_the_server_stops_at_the_first_change_that_the_rules_refuse(table, phone):
    told = phone.send(answer(1, "call.0", 3), answer(1, "call.1", 9), answer(1, "call.2", 2))
    assert (told["taken"], told["refusal"]) == (1, "Round 1, Ravi: A call must be from 1 to 8.")
    assert calls(table) == ["3", "", "", ""]


def test_a_game_that_is_refused_holds_up_no_other(table, phone):
    twice = unsent.start(["Sita", "sita", "Ravi"])
    games = [
        {"uid": NEW, "changes": [], "start": twice},
        {"uid": phone.uid, "changes": sample_taps(1)},
    ]
    first, second = phone.post({"now": unsent.now(), "games": games}).json["games"]
    assert "cannot take two seats" in first["refusal"]
    assert (second["taken"], games_in(table)) == (1, 1)
    assert "Sita" not in table.open(f"{table.book}/players").text


def test_the_log_and_the_date_are_the_phones(table, phone):
    noon = 1_772_625_600_000
    phone.send(answer(1, "call.0", 3, at=noon + 60_000), uid=NEW, start=unsent.start(at=noon))
    times = table.open(f"{table.book}/g/{NEW}/changes?every=1").page.select("time")
    assert sorted(each["datetime"][:16] for each in times) == [
        "2026-03-04T12:00",
        "2026-03-04T12:01",
    ]
    assert table.rows(f"{table.game}/game.csv")[0]["date"] == "2026-03-04"


@pytest.mark.parametrize("clock_is_off_by", [0, -24 * HOUR, 24 * HOUR])
@pytest.mark.parametrize(("begun_ago", "is_current"), [(0, True), (HOUR, False)])
def test_a_game_from_earlier_does_not_become_the_current_one(
    table, phone, clock_is_off_by, begun_ago, is_current
):
    now = unsent.now() + clock_is_off_by
    start = unsent.start(["Sita", *NAMES[1:]], at=now - begun_ago)
    game = {"uid": NEW, "start": start, "changes": [answer(1, "call.0", 3, at=now - begun_ago)]}
    phone.post({"now": now, "games": [game]})
    assert ("Sita" in table.open(f"{table.book}/now").totals) == is_current
    assert (phone.state()["newer"] == NEW) == is_current


def test_a_tap_that_was_undone_before_it_arrived_is_not_taken_when_it_does(table, phone):
    tap = answer(1, "call.0", 3)
    assert phone.send(stamped("undo", change=tap["id"]))["refusal"] is None
    assert phone.send(tap)["taken"] == 1
    assert calls(table) == [""] * 4


def test_a_tap_names_its_deal_by_the_id_that_the_phone_gave_the_replay(table, phone):
    replay = stamped("replay", round=1, deal="/", saw={"call.0": "3"})
    told = phone.send(
        answer(1, "call.0", 3), replay, answer(1, "call.0", 4, deal=f"/{replay['id']}")
    )
    assert told["taken"] == 3
    assert "dealt again" in phone.send(answer(1, "call.1", 5))["refusal"]
    assert calls(table) == ["4", "", "", ""]


@pytest.mark.parametrize(
    "late",
    [stamped("replay", round=2, deal="/", saw={}), stamped("end", round=1)],
    ids=["replay", "end"],
)
def test_a_late_replay_or_end_throws_away_nothing_that_it_had_not_seen(table, phone, late):
    table.tap(*TAPS[:9])
    assert "Another phone changed this first" in phone.send(late)["refusal"]
    assert table.open(table.game).asked == ("call", "Meena")


def test_a_round_is_rewritten_only_as_it_was_seen_and_only_if_legal(table, phone):
    table.tap(3, 5)
    saw = {"call.0": "3", "call.1": "5"}

    def rewrite(answers, saw=saw):
        return phone.send(stamped("rewrite", round=1, deal="/", answers=answers, saw=saw))[
            "refusal"
        ]

    assert "changed this first" in rewrite({"call.0": "4"}, saw={"call.0": "3"})
    assert "from 1 to 8" in rewrite({"call.0": "9"})
    assert "The call is missing" in rewrite({"tricks.0": "4"})
    assert "changed this first" in rewrite({"hearts.0": "4"})
    assert rewrite({"call.0": "4", "call.3": "2"}) is None
    assert calls(table) == ["4", "", "", "2"]
    assert "Call changed from 5 to empty" in table.open(f"{table.game}/changes").text


def test_two_phones_that_tap_play_again_with_no_server_keep_one_game(table, phone):
    table.tap(*TAPS)
    again = unsent.start(follows=phone.uid, seen=phone.state()["version"])
    phone.send(*sample_taps(), uid=NEW, start=again)
    for _ in range(2):
        told = phone.send(*sample_taps(), uid=OTHER, start=again)
        assert (told["state"]["uid"], told["taken"]) == (NEW, len(TAPS))
    assert games_in(table) == 2


def test_the_same_people_playing_again_an_hour_apart_is_two_games(table, phone):
    table.tap(*TAPS)
    earlier = unsent.start(follows=phone.uid, at=unsent.now() - HOUR)
    phone.send(*sample_taps(2), uid=NEW, start=unsent.start(follows=phone.uid))
    assert phone.send(*sample_taps(2), uid=OTHER, start=earlier)["state"]["uid"] == OTHER


def test_a_deleted_game_is_brought_back_once(table, phone):
    table.delete()
    assert "was deleted" in phone.send(*sample_taps(1))["refusal"]
    restore = stamped("restore")
    assert phone.send(restore, *sample_taps(1))["taken"] == 2
    table.open(f"{phone.book}/g/{phone.uid}").delete()
    assert phone.send(restore)["state"]["deleted"] is True


def test_the_state_of_a_long_game_reaches_back_sixty_steps(visitor):
    phone = Scripted(visitor.start("points", names=NAMES[:2]))
    scores = [answer(1 + n // 2, f"score.{n % 2}", n) for n in range(70)]
    state = phone.send(*scores)["state"]
    assert [step["id"] for step in state["steps"]] == [each["id"] for each in scores[10:]]
    assert state["record"]["rounds"][-1]["answers"] == {"score.0": "8", "score.1": "9"}


def test_a_poll_is_answered_only_with_news(phone):
    have = f"{phone.book}/live?have={phone.uid}-{phone.state()['version']}"
    assert phone.client.get(have, headers=JSON).status_code == 204
    phone.send(*sample_taps(1))
    assert len(phone.client.get(have, headers=JSON).json["steps"]) == 1


def spoiled(value):
    """Copies of a JSON value, each with one part replaced by something that does not belong."""
    yield from (None, True, -1, 10**30, 1.5, "", "<x>\ud800", [], [None], {}, {"99": "99"})
    if not isinstance(value, dict | list):
        return
    for key in value if isinstance(value, dict) else range(len(value)):
        for part in spoiled(value[key]):
            copy = value.copy()
            copy[key] = part
            yield copy


@pytest.mark.slow
def test_a_spoiled_request_is_refused_and_never_leaves_a_game_that_cannot_be_shown(table, phone):
    start = unsent.start(NAMES, rules={"min_total": "9"})
    first = {"answers": {"call.0": "3"}, "adjustments": {"1": [10, "x"]}, "dealer": 3}
    start["record"]["rounds"] = [first | {"presence": {"3": "yes"}, "standIns": {"2": "Uma"}}]
    changes = [
        answer(1, "call.1", 3),
        stamped(
            "rewrite",
            round=1,
            deal="/",
            answers={"call.0": "4"},
            saw={"call.0": "3", "call.1": "3"},
        ),
        stamped("adjust", round=1, deal="/", seat=0, points=5, note="", saw=0),
        stamped("replay", round=1, deal="/", saw={"call.0": "4"}),
        stamped("end", round=1),
        stamped("reopen", round=0),
        stamped("undo", change="abcdefgh"),
    ]
    assert phone.send(*changes, uid=NEW, start=start)["taken"] == len(changes)
    for number, game in enumerate(spoiled({"start": start, "changes": changes})):
        uid = f"g{number:013}"
        reply = phone.post(
            {"now": 1, "games": [{"uid": uid, **game} if isinstance(game, dict) else game]}
        )
        assert reply.status_code in (200, 400), game
        if reply.status_code == 200 and "state" in reply.json["games"][0]:
            for page in ("", "/changes", "/game.csv"):
                assert phone.client.get(f"{phone.book}/g/{uid}{page}").status_code == 200, game
    for body in spoiled({"now": 1, "games": []}):
        assert phone.post(body).status_code in (200, 400, 415)
