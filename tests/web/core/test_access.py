import pytest

from scorebook.web.core import access
from tests.samples import LONG_CSV, TAPS
from tests.web.helpers import dump, every_route, watch_key
from tests.web.visitor import Visitor

PUBLIC = {
    *("/", "/new", "/join", "/books", "/healthz", "/manifest.json"),
    *("/static/<path:filename>", "/example"),
}


@pytest.fixture
def private(visitor):
    """A book whose game, first player, saved rules and upload are to be kept from others."""
    names = ["Secret", "Ravi", "Meena", "Kabir"]
    uid = visitor.start(names=names, fields={"save_as": "Secret"}).tap(*TAPS).game[-14:]
    visitor.open(f"{visitor.book}/import").press(
        "Preview", cells=LONG_CSV.replace("Asha", "Secret")
    )
    return {"uid": uid, "id": "1", "token": visitor.url.rpartition("/")[2]}


def attempts(app, stranger, planned):
    fields = {"csrf_token": stranger.open("/join").value("csrf_token"), "do": "end", "undo": "x"}
    fields |= {"round": "1", "deal": "0", "name": "Taken", "keys": "both", "add": ""}
    before = dump(app)
    for rule, method, path in planned:
        reply = stranger.client.open(path, method=method, data=fields)
        assert (path, reply.status_code) == (path, 404)
        assert "Secret" not in reply.text
        yield rule
    assert dump(app) == before


def test_without_the_right_key_nothing_is_read_or_written(app, visitor, private):
    scoring, watching = visitor.book[3:], watch_key(visitor)
    wrong = {"/b/": (watching, "a" * 16, "x"), "/w/": (scoring, "a" * 16)}
    planned = [
        r
        for at, keys in wrong.items()
        for key in keys
        for r in every_route(app, at, key, **private)
    ]
    walked = {rule.rule for rule in attempts(app, Visitor(app), planned)}
    assert {rule.rule for rule in app.url_map.iter_rules()} - walked == PUBLIC


def test_one_book_never_reaches_anothers_games_or_players(app, private):
    other = Visitor(app).start()
    book, routes = other.book, list(every_route(app, "/b/", other.book[3:], **private))
    owned = [each for each in routes if each[0].arguments - {"key"}]
    assert len(list(attempts(app, other, owned))) > 25
    for rule, method, path in routes:
        if method == "GET" and rule.arguments == {"key"} and not path.endswith(("xlsx", "events")):
            query = f"?player=1&just_deleted={private['uid']}"
            assert "Secret" not in other.client.get(path + query).text
    assert other.open(f"{book}/share?game={private['uid']}").status == 404
    merge = other.open(f"{book}/players/5").press("Merge", into="1", sure="on")
    assert merge.alert == "Choose a player."


def test_the_watch_key_changes_nothing_and_never_shows_the_scoring_key(app, visitor, private):
    watcher = Visitor(app)
    visitor.open(f"{visitor.book}/share?watch=1").press("Let it read Standings and Money")
    for _, method, path in every_route(app, "/w/", watch_key(visitor)):
        reply = watcher.client.get(path, buffered=False)
        body = next(reply.iter_encoded()).decode()
        reply.close()
        assert (method, reply.status_code) == ("GET", 200)
        assert visitor.book[3:] not in body + str(reply.headers)
        assert "/b/" not in body
    assert "Secret" in watcher.open("/").state["games"][0]["record"]["players"]
    assert not watcher.page.select("form, button")


def test_watching_does_not_replace_a_scoring_key(table):
    book = table.book
    assert table.open(f"/w/{watch_key(table)}/").open("/").book == book


def test_too_many_wrong_keys_are_refused_but_the_right_one_still_works(table, monkeypatch):
    monkeypatch.setattr(access, "WRONG_KEYS_AN_HOUR", 2)
    game = table.game
    assert [table.open(f"/b/{'a' * 16}/").status for _ in range(3)] == [404, 404, 429]
    assert table.open(game).status == 200


def test_too_many_new_books_are_refused(app, monkeypatch):
    monkeypatch.setattr(access, "NEW_BOOKS_AN_HOUR", 1)
    assert [Visitor(app).start().status for _ in range(2)] == [200, 429]
