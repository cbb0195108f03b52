import pytest

from scorebook import create_app
from scorebook.store.database_file import SetupError
from tests.samples import TAPS
from tests.web.helpers import SEATS, every_route
from tests.web.visitor import Visitor


@pytest.mark.parametrize("name", ["NEW_BOOKS", "PROXIES", "STREAMS"])
def test_a_setting_that_makes_no_sense_is_refused(tmp_path, name):
    with pytest.raises(SetupError, match=f"SCOREBOOK_{name} must be"):
        create_app({"DATA": tmp_path, name: "maybe"})


@pytest.mark.parametrize("closed", ["false", "No", "0"])
def test_a_setting_closes_the_server_to_new_books(table, tmp_path, monkeypatch, closed):
    monkeypatch.setenv("SCOREBOOK_NEW_BOOKS", closed)
    stranger = Visitor(create_app({"DATA": tmp_path}))
    assert stranger.open("/").url.endswith("/join")
    token = {"csrf_token": stranger.value("csrf_token")}
    assert stranger.send(("/new", SEATS | token)).status == 403
    assert stranger.send(("/books", token)).status == 403
    assert stranger.start(at=f"{table.book}/new").asked == ("call", "Asha")


def test_names_and_notes_are_text_on_every_page(app, visitor):
    evil = "<img src=x>\"'</script>"
    uid = visitor.start(names=[evil, "Ravi", "Meena", "%(x)s"], stake=1).tap(*TAPS).game[-14:]
    visitor.open(f"{visitor.game}/details").press("Save", title=evil, note=evil)
    assert visitor.totals[evil] == "5.1"
    for rule, method, path in every_route(app, "/b/", visitor.book[3:], uid=uid, id="1", token="0"):
        if method == "GET" and "." not in path and not rule.endpoint.endswith("events"):
            assert visitor.open(path).status in (200, 204, 404)
            assert "<img" not in visitor.reply.text
