import pytest

from scorebook.web.core import network
from tests.web.helpers import watch_key
from tests.web.visitor import Visitor


def test_a_link_shared_from_localhost_names_the_computer_instead(app, table, monkeypatch):
    assert "Only this computer" in table.open(f"{table.book}/share").alert
    app.config["LISTENING_ON"] = "0.0.0.0"
    monkeypatch.setattr(network, "network_addresses", lambda: ["192.0.2.7"])
    link = table.open(f"{table.book}/share").page.select_one("#link").text
    assert link == f"http://192.0.2.7:80{table.book}/"


def test_replacing_the_scoring_key_locks_out_both_old_keys(app, table):
    old = [f"/w/{watch_key(table)}/", f"{table.book}/"]
    table.open(f"{table.book}/share").press("Replace it now")
    assert [Visitor(app).open(address).status for address in old] == [404, 404]
    assert "In play" in table.open("/").text


@pytest.mark.parametrize("way_back", ["/", "{old}/", "{old}/share", "{game}?round=1&seat=2"])
def test_the_browser_that_replaced_the_key_reaches_the_new_one_after_a_lost_reply(table, way_back):
    old, game = table.book, table.game
    address, fields = table.open(f"{old}/share").form("Replace it now")
    new = table.client.post(address, data=fields).location.partition("/share")[0]
    table.open(way_back.format(old=old, game=game))
    assert (table.status, table.book) == (200, new)


def test_no_other_holder_of_the_old_key_reaches_the_new_one(app, table):
    other = Visitor(app).open(f"{table.book}/share")
    own_form, old = other.form("Replace it now"), table.book
    address, fields = table.open(f"{old}/share").form("Replace it now")
    new = table.send((address, fields)).book
    copied = address, fields | {"csrf_token": own_form[1]["csrf_token"]}
    for attempt in (own_form, copied):
        assert (other.send(attempt).status, new in other.reply.text) == (404, False)
    assert other.open(f"{old}/").follow("Join a book").status == 200


def test_replacing_a_key_shuts_out_the_browser_that_made_it(app, table):
    first = table.book
    second = table.open(f"{first}/share").press("Replace it now").book
    Visitor(app).open(f"{second}/share").press("Replace it now")
    assert [table.open(f"{book}/").status for book in (first, second)] == [404, 404]
