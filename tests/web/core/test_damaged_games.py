import json
import random

import pytest

from scorebook import create_app
from scorebook.store import damage, log
from scorebook.store import games as stored_games
from scorebook.store.backup import backups
from scorebook.store.connection import savepoint
from tests import unsent
from tests.samples import TAPS
from tests.sweeps import sweep
from tests.web.helpers import balances, every_route, watch_key
from tests.web.scripted import Scripted


def change_rows(app, *statements):
    with app.extensions["scorebook"].store.write() as db:
        for statement in (*statements, "UPDATE games SET version = version + 1"):
            db.execute(statement)


def break_log(app):
    change_rows(app, "UPDATE changes SET data = '[' || data WHERE game_id = 2 AND number = 3")


@pytest.fixture
def games(visitor):
    """A finished game of one round, and a second that the tests damage."""
    sound = visitor.start(rounds=1, stake=2).tap(*TAPS[:8]).game
    return sound, visitor.play_again().tap(*TAPS[:5]).game


@pytest.mark.parametrize("page", ["{book}/", "{book}/new", "{book}/new?game=callbreak", "{watch}"])
def test_whichever_page_meets_the_damage_first_passes_it_over(app, visitor, games, page):
    book, watch = visitor.book, f"/w/{watch_key(visitor)}/"
    visitor.open(f"{games[1]}/details").press("Save", date="2020-01-01")
    break_log(app)
    assert visitor.open(page.format(book=book, watch=watch)).status == 200
    assert visitor.open(f"{book}/").alert == "Damaged games: 1"
    assert "Damaged" in visitor.page.select(".games li")[1].text
    assert visitor.open(watch).totals == visitor.open(games[0]).totals


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM changes WHERE game_id = 2 AND number = 2",
        "UPDATE changes SET data = cast(x'ff' AS TEXT) WHERE game_id = 2",
        "UPDATE games SET kind = 'callbreaj' WHERE id = 2",
        "UPDATE games SET date = '2026-13-01' WHERE id = 2",
        "UPDATE games SET rules = replace(rules, 'stake=', 'stake<') WHERE id = 2",
        "INSERT INTO money_edits VALUES (1, 2, date(), 'changed', '[[1,100],[2,-100]}', 0)",
        "UPDATE results SET calls = '3.3/1/0' WHERE game_id = 2",
        "UPDATE results SET place = 65, net = net + 1 WHERE game_id = 2",
    ],
)
def test_no_page_fails_once_a_damaged_game_is_marked(app, visitor, games, statement):
    key = visitor.tap(*TAPS[5:8]).book[3:]
    change_rows(app, statement)
    with app.extensions["scorebook"].store.write() as db:
        damage.mark_unsound(db, [1, 2])
        assert damage.marked(db) == [2]
    for rule, method, path in every_route(app, "/b/", key, uid=games[1][-14:], id="1", token="0"):
        if method == "GET" and not path.endswith("events"):
            is_about_it = "uid" in rule.arguments or rule.endpoint.startswith(
                ("exports.history", "exports.results")
            )
            assert visitor.open(path).status in ((409,) if is_about_it else (200, 204, 404)), path


@pytest.mark.parametrize(
    ("statement", "page"),
    [
        ("UPDATE games SET kind = 'callbreaj' WHERE id = 2", "/"),
        ("UPDATE results SET role = 'x' WHERE game_id = 2", "/"),
        ("UPDATE results SET calls = '3.3/1/0' WHERE game_id = 2", "/stats/1"),
        ("INSERT INTO money_edits VALUES (1, 2, date(), 'chinged', '[]', 0)", "/settle"),
    ],
)
def test_a_page_that_only_lists_a_game_finds_its_damage_too(app, visitor, games, statement, page):
    book = visitor.tap(*TAPS[5:8]).book
    change_rows(app, statement)
    assert visitor.open(book + page).status == 200
    assert visitor.open(f"{book}/").alert == "Damaged games: 1"


def test_a_byte_that_is_not_text_spoils_one_letter(app, visitor, games):
    change_rows(app, "UPDATE players SET name = 'R' || cast(x'e1' AS TEXT) || 'vi' WHERE id = 2")
    for page in (games[0], f"{visitor.book}/", f"{visitor.book}/settle"):
        assert "R\ufffdvi" in visitor.open(page).reply.text


def test_its_result_counts_until_it_is_deleted(app, visitor, games):
    first = balances(visitor)
    both = balances(visitor.open(games[1]).tap(*TAPS[5:8]))
    break_log(app)
    assert "This game is damaged" in visitor.open(games[1]).alert
    assert "Keep it" not in visitor.text
    assert balances(visitor) == both
    assert visitor.open(games[1]).press("Delete this game").alert == ""
    assert balances(visitor) == first != both
    assert len(visitor.rows(f"{visitor.book}/history.csv")) == 4


def test_one_that_can_still_be_read_can_be_kept(app, visitor, games):
    with app.extensions["scorebook"].store.write() as db:
        damage.mark(db, 2)
    assert visitor.open(games[1]).press("Keep it as it now reads").asked == ("tricks", "Meena")
    assert visitor.open(f"{visitor.book}/").alert == ""


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_is_refused_or_is_named_incomplete(app, visitor, games, ending):
    break_log(app)
    assert visitor.open(f"{visitor.book}/history.{ending}?game=callbreak").status == 409
    rest = visitor.follow("Download it without the damaged games").reply
    assert rest.headers["Content-Disposition"].endswith(f'-incomplete.{ending}"')
    assert {row["game_id"] for row in visitor.rows(visitor.url.replace("xlsx", "csv"))} == {
        games[0][-14:]
    }


def test_a_phones_taps_for_it_are_refused_and_hold_up_no_other_game(app, visitor, games):
    phone = Scripted(visitor)
    break_log(app)
    sent = [
        {"uid": games[1][-14:], "changes": unsent.sample_taps(6)[5:]},
        {"uid": "g0000000000001", "start": unsent.start(), "changes": unsent.sample_taps(2)},
    ]
    refused, taken = phone.post({"now": unsent.now(), "games": sent}).json["games"]
    assert (refused["taken"], "is damaged" in refused["refusal"]) == (0, True)
    assert taken["taken"] == 2


def fail(*given):
    raise KeyError("a bug of ours")


def test_a_bug_in_the_scoring_marks_nothing_and_stops_no_backup(app, visitor, games, monkeypatch):
    store = app.extensions["scorebook"].store
    change_rows(app)
    with monkeypatch.context() as bug:
        bug.setattr(stored_games, "tally", fail)
        with pytest.raises(KeyError):
            visitor.open(games[1])
        assert backups.backup(store.folder).damaged == {}
    assert visitor.open(games[1]).asked == ("tricks", "Meena")


def test_a_mark_that_a_bug_in_reading_caused_goes_with_the_bug(app, visitor, games, monkeypatch):
    change_rows(app)
    with monkeypatch.context() as bug:
        bug.setattr(log, "load", fail)
        assert visitor.open(games[1]).status == 409
    create_app({"DATA": app.config["DATA"]}).extensions["scorebook"].store.close()
    assert visitor.open(games[1]).asked == ("tricks", "Meena")
    assert visitor.open(f"{visitor.book}/").alert == ""


def test_any_changed_value_in_a_log_is_damage_or_is_another_game(app, visitor, games):
    def places(node):
        keys = node if isinstance(node, dict) else range(len(node))
        for key in keys:
            yield node, key
            yield from places(node[key]) if isinstance(node[key], dict | list) else ()

    visitor.open(games[1]).adjust(1, 1, -2)
    rng, values = random.Random(1), [None, True, -1, 99, 1.5, "", "x", "7", [], [1], {}, {"9": 1}]
    with app.extensions["scorebook"].store.write() as db:
        rows = db.execute("SELECT number, data FROM changes WHERE game_id = 2").fetchall()
        for _ in range(sweep(300, 1500)):
            number, text = rng.choice([rows[0], rng.choice(rows)])
            at = rng.randrange(len(text))
            changed = text[:at] + chr(ord(text[at]) ^ 1 << rng.randrange(7)) + text[at + 1 :]
            if rng.random() < 0.5:
                node, key = rng.choice(list(places(data := json.loads(text))))
                node[key] = rng.choice(values)
                changed = json.dumps(data)
            with savepoint(db, keep=False):
                where = "game_id = 2 AND number = ?"
                db.execute(f"UPDATE changes SET data = ? WHERE {where}", [changed, number])
                game = damage.replay(db, 2)
                assert game is None or game.sheet.players, changed


def test_a_payment_with_a_bad_date_breaks_no_page(app, visitor, games):
    visitor.open(f"{visitor.book}/payments/new").press("Save", amount="1")
    before = balances(visitor)
    change_rows(app, "UPDATE payments SET date = '2026-13-01'")
    assert balances(visitor) == before
    assert "2026-13-01" in visitor.open(f"{visitor.book}/payments").text
    for rule, method, path in every_route(
        app, "/b/", visitor.book[3:], uid=games[0][-14:], id="1", token="0"
    ):
        if method == "GET" and not path.endswith("events"):
            assert visitor.open(path).status in (200, 204, 404), rule
