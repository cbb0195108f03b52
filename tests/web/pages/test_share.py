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
