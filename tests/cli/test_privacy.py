"""Keys, money and uploaded files stay with those who are meant to have them."""

import http.client
import io
import os
import re
from contextlib import closing

import pytest

from scorebook import create_app
from tests import unsent
from tests.cli.helpers import run
from tests.samples import LONG_CSV
from tests.web.helpers import watch_key
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor

STAKE = "13.37"  # No score, time or id looks like it.


@pytest.fixture
def scorer(data):
    app = create_app({"DATA": data, "TESTING": True})
    with closing(app.extensions["scorebook"].store):
        visitor = Visitor(app).start(stake=STAKE)
        Scripted(visitor).send(*unsent.sample_taps())
        yield visitor


def status(visitor, address):
    return visitor.client.application.test_client().get(address).status_code


def share_money(scorer, label):
    scorer.open(f"{scorer.book}/share?watch=1").press(label)


def test_a_restore_keeps_todays_keys_and_what_watchers_may_see(scorer, tmp_path):
    old = [f"{scorer.book}/", f"/w/{watch_key(scorer)}/"]
    share_money(scorer, "Let it read Standings and Money")
    run("backup", tmp_path / "saved.db")
    share_money(scorer, "Hide Standings and Money")
    for _ in range(2):
        scorer.open(f"{scorer.book}/share").press("Replace it now")
    new = [f"{scorer.book}/", f"/w/{watch_key(scorer)}/"]
    assert run("restore", tmp_path / "saved.db").stderr == ""
    assert [status(scorer, each) for each in (*old, *new)] == [404, 404, 200, 200]
    assert status(scorer, f"{new[1]}settle") == 403


def test_replaced_keys_stay_dead_through_a_restore_that_lacked_their_book(scorer, tmp_path):
    old = f"{scorer.book}/"
    run("backup", tmp_path / "saved.db")
    scorer.open(f"{old}share").press("Replace it now")
    run("import", "-", "--data", tmp_path / "other", input=LONG_CSV)
    run("restore", tmp_path / "other" / "scorebook.db")
    assert [status(scorer, each) for each in (old, f"{scorer.book}/")] == [404, 404]
    run("restore", tmp_path / "saved.db")
    assert [status(scorer, each) for each in (old, f"{scorer.book}/")] == [404, 200]


@pytest.mark.parametrize("live", [None, b"not a database" * 99])
def test_a_restore_says_when_it_cannot_know_todays_keys(scorer, tmp_path, live):
    run("backup", tmp_path / "saved.db")
    (tmp_path / "new").mkdir()
    if live:
        (tmp_path / "new" / "scorebook.db").write_bytes(live)
    said = run("restore", tmp_path / "saved.db", "--data", tmp_path / "new").stderr
    assert "Asha, Ravi, Meena, Kabir. Their links" in said


def test_a_watcher_sees_payments_and_the_stake_only_if_money_is_shared(scorer):
    watch = f"/w/{watch_key(scorer)}/"

    def sees_money():
        watcher = Visitor(scorer.client.application)
        with watcher.client.get(f"{watch}events") as stream:
            event = next(stream.response).decode()
        assert "Kabir" in event
        return {
            "event": STAKE in event,
            "page": STAKE in watcher.open(watch).reply.text,
            "card": "Stake" in watcher.open(f"{watch}card").text,
        }

    assert not any(sees_money().values())
    share_money(scorer, "Let it read Standings and Money")
    assert all(sees_money().values())
    share_money(scorer, "Hide Standings and Money")
    assert not any(sees_money().values())


def preview(scorer):
    file = io.BytesIO(LONG_CSV.encode()), "old.csv"
    return scorer.open(f"{scorer.book}/import").press("Preview", file=file)


def test_an_upload_is_private_and_goes_once_it_is_added(scorer, data):
    add = preview(scorer).press("Today").form("Add to the book")
    [kept] = data.glob("uploads/*")
    assert [each.stat().st_mode & 0o777 for each in (kept.parent, kept)] == [0o700, 0o600]
    said = scorer.send(add).text
    assert not kept.exists()
    assert scorer.send(add).text == said


def test_an_upload_that_is_left_goes_after_an_hour(scorer, data):
    preview(scorer)
    [kept] = data.glob("uploads/*")
    os.utime(kept, (0, kept.stat().st_mtime - 3700))
    create_app({"DATA": data}).extensions["scorebook"].store.close()
    assert not kept.exists()


def test_a_large_body_is_refused_before_it_is_read(server, table):
    for path in ("/join", "/b/0000000000000000/import", f"/b/{table.key}/sync"):
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)) as phone:
            phone.putrequest("POST", path)
            phone.putheader("Content-Length", "20000000")
            phone.endheaders()
            assert phone.getresponse().status == 413, path


def test_a_large_file_still_reaches_a_books_import_page(table):
    with table.open(f"{table.book}/import", {"cells": LONG_CSV + " " * 3_000_000}) as reply:
        assert re.search("/import/[0-9a-f]+$", reply.url)
        reply.read()  # A server that is still sending the page takes five seconds to stop.
