import logging
import re

import pytest

from scorebook.web import access, addresses
from tests.samples import LONG_CSV, TAPS
from tests.web.visitor import Visitor

PUBLIC = {
    *("/", "/new", "/join", "/books", "/healthz", "/manifest.json"),
    "/static/<path:filename>",
}


def dump(app):
    with app.extensions["scorebook"].store.read() as db:
        return list(db.conn.iterdump())


def watch_key(table):
    link = table.open(f"{table.book}/share?watch=1").page.select_one("#link").text
    return link.rstrip("/").rpartition("/")[2]


def requests(app, prefix, key, **parts):
    """Every method of every route under `prefix`."""
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(prefix):
            path = re.sub(r"<(?:int:)?(\w+)>", lambda m: {"key": key, **parts}[m[1]], rule.rule)
            yield from ((rule, method, path) for method in rule.methods - {"HEAD", "OPTIONS"})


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
        r for at, keys in wrong.items() for key in keys for r in requests(app, at, key, **private)
    ]
    walked = {rule.rule for rule in attempts(app, Visitor(app), planned)}
    assert {rule.rule for rule in app.url_map.iter_rules()} - walked == PUBLIC


def test_one_book_never_reaches_anothers_games_or_players(app, private):
    other = Visitor(app).start()
    book, routes = other.book, list(requests(app, "/b/", other.book[3:], **private))
    owned = [each for each in routes if each[0].arguments - {"key"}]
    assert len(list(attempts(app, other, owned))) > 25
    for rule, method, path in routes:
        if method == "GET" and rule.arguments == {"key"} and not path.endswith("xlsx"):
            query = f"?player=1&just_deleted={private['uid']}"
            assert "Secret" not in other.client.get(path + query).text
    assert other.open(f"{book}/share?game={private['uid']}").status == 404
    merge = other.open(f"{book}/players/5").press("Merge", into="1", sure="on")
    assert merge.alert == "Choose a player."


def test_the_watch_key_changes_nothing_and_never_shows_the_scoring_key(app, visitor, private):
    watcher = Visitor(app)
    for _, method, path in requests(app, "/w/", watch_key(visitor)):
        reply = watcher.client.get(path, buffered=False)
        body = next(reply.iter_encoded()).decode()
        reply.close()
        assert (method, reply.status_code) == ("GET", 200)
        assert visitor.book[3:] not in body + str(reply.headers)
        assert "/b/" not in body
    assert watcher.open("/").totals["Secret"] == "5.1"
    assert not watcher.page.select("form, button, [data-seat][href]")


def test_watching_does_not_replace_a_scoring_key(table):
    book = table.book
    assert table.open(f"/w/{watch_key(table)}/").open("/").book == book


def test_join_takes_a_link_or_a_code_however_it_is_typed(app, table):
    game, code = table.game, table.open(f"{table.book}/share").page.select_one("#code").text
    sloppy = code.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    for typed in (code, sloppy, f"Come: http://old-address:8000{game} now"):
        assert Visitor(app).open("/join").press("Join", code=typed).book == table.book
    assert "/w/" in Visitor(app).open("/join").press("Join", code=watch_key(table)).url
    lost = Visitor(app).open("/join").press("Join", code="a" * 16)
    assert ("opens no book" in lost.alert, lost.value("code")) == (True, "a" * 16)


def test_a_link_shared_from_localhost_names_the_computer_instead(app, table, monkeypatch):
    assert "Only this computer" in table.open(f"{table.book}/share").alert
    app.config["LISTENING_ON"] = "0.0.0.0"
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.0.2.7"])
    link = table.open(f"{table.book}/share").page.select_one("#link").text
    assert link == f"http://192.0.2.7:80{table.book}/"


def test_replacing_the_scoring_key_locks_out_both_old_keys(app, table):
    old = [f"/w/{watch_key(table)}/", f"{table.book}/"]
    table.open(f"{table.book}/share").press("Replace it now")
    assert [Visitor(app).open(address).status for address in old] == [404, 404]
    assert "In play" in table.open("/").text


def test_a_form_without_its_token_is_refused_and_can_be_sent_again(table):
    address, fields = table.form(3)
    assert table.send((address, fields | {"csrf_token": "stale"})).status == 400
    assert table.press("Try again").asked == ("call", "Ravi")


def test_names_and_notes_are_text_on_every_page(app, visitor):
    evil = "<img src=x>\"'</script>"
    uid = visitor.start(names=[evil, "Ravi", "Meena", "%(x)s"], stake=1).tap(*TAPS).game[-14:]
    visitor.open(f"{visitor.game}/details").press("Save", title=evil, note=evil)
    assert visitor.totals[evil] == "5.1"
    for rule, method, path in requests(app, "/b/", visitor.book[3:], uid=uid, id="1", token="0"):
        if method == "GET" and "." not in path and not rule.endpoint.endswith("events"):
            assert visitor.open(path).status in (200, 404)
            assert "<img" not in visitor.reply.text


def test_every_page_has_a_strict_policy_and_sends_no_key_as_a_referrer(table):
    for address in (table.game, "/join", "/nothing"):
        headers = table.open(address).reply.headers
        assert headers["Content-Security-Policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert headers["Referrer-Policy"] == "strict-origin"


def test_keys_stay_out_of_the_log(app, table, caplog):
    for logger in (app.logger, logging.getLogger("waitress"), logging.getLogger("werkzeug")):
        logger.error("Exception on %s", table.game)
    assert caplog.text.count("/b/…/g/") == 3


def test_too_many_wrong_keys_are_refused_but_the_right_one_still_works(table, monkeypatch):
    monkeypatch.setattr(access, "WRONG_KEYS", 2)
    game = table.game
    assert [table.open(f"/b/{'a' * 16}/").status for _ in range(3)] == [404, 404, 429]
    assert table.open(game).status == 200


def test_too_many_new_books_are_refused(app, monkeypatch):
    monkeypatch.setattr(access, "NEW_BOOKS", 1)
    assert [Visitor(app).start().status for _ in range(2)] == [200, 429]


def test_a_huge_request_is_refused_with_the_limit(table):
    table.open(f"{table.game}/details").press("Save", note="x" * 70_000)
    assert (table.status, table.alert) == (413, "That is more than the 64 kB allowed here.")
