"""A computer with no clock battery: its time may be anything, and may jump either way."""

import time

import pytest

from tests import unsent
from tests.samples import CROWD, TAPS
from tests.web.helpers import watch_key
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor

MINUTE, DAY = 60, 24 * 3600


@pytest.fixture
def set_clock(monkeypatch):
    """It is given the seconds by which the clock is wrong."""
    real = time.time_ns

    def to(seconds):
        monkeypatch.setattr(time, "time_ns", lambda: real() + seconds * 10**9)
        monkeypatch.setattr(time, "time", lambda: time.time_ns() / 10**9)

    return to


def current(visitor):
    return visitor.open(f"{visitor.book}/now").game


@pytest.mark.parametrize("jump", [-30 * MINUTE, -3000 * DAY, 3000 * DAY])
def test_a_phone_keeps_its_books_and_its_open_form(table, set_clock, jump):
    book, form = table.book, table.open(f"{table.game}/seating").form("Save", dealer=0)
    set_clock(jump)
    assert table.send(form).asked == ("call", "Ravi")
    assert table.open("/").url.endswith(f"{book}/")


def test_the_cookie_is_renewed_in_use_but_not_on_every_page(table, set_clock):
    def renewal(path):
        return table.client.get(table.book + path).headers.get("Set-Cookie")

    assert renewal("/") is None
    set_clock(2 * DAY)
    assert renewal("/offline") is None
    assert f"Max-Age={400 * DAY};" in renewal("/")
    assert renewal("/") is None


@pytest.mark.parametrize("jump", [-30 * MINUTE, -3000 * DAY])
def test_after_the_clock_goes_back_a_new_game_is_current_and_is_offered(
    app, table, set_clock, jump
):
    old = Visitor(app).open(table.tap(3).game)
    set_clock(jump)
    new = table.start("hearts", at=f"{table.book}/new").game
    assert current(table) == new
    assert new.endswith(old.open("?").state["newer"])
    assert current(old.tap(5)) != new


def test_a_game_played_with_the_clock_ahead_gives_way_on_the_tv(table, set_clock):
    set_clock(400 * DAY)
    table.start(names=CROWD[4:8], at=f"{table.book}/new").tap(3)
    ahead = table.totals
    set_clock(0)
    phone, uid = Scripted(table), "g0000000000001"
    phone.send(*unsent.sample_taps(8), uid=uid, start=unsent.start())
    assert current(table).endswith(uid)
    shown = table.open(f"/w/{watch_key(table)}/").reply.text
    assert "Asha" in shown
    assert not any(name in shown for name in ahead)


def test_play_again_after_the_clock_goes_back_does_not_reopen_the_last_rematch(table, set_clock):
    phone = Scripted(table.tap(*TAPS))
    for number, jump in enumerate((5 * MINUTE, 0, -4 * MINUTE)):
        set_clock(jump)
        uid, again = (
            f"g{number:013}",
            unsent.start(follows=phone.uid, seen=phone.state()["version"]),
        )
        assert phone.send(*unsent.sample_taps(), uid=uid, start=again)["state"]["uid"] == uid
