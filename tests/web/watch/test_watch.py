"""What a watcher's script is sent."""

import pytest

from tests.samples import CROWD, TAPS
from tests.web.helpers import watch_key
from tests.web.visitor import Visitor


@pytest.fixture(params=["one table", "two tables", "over"])
def sent(request, app, visitor):
    """It gives the page, a poll's reply and the stream's first event, as one text."""
    game = visitor.start(stake=7351, payout="per-point").tap(*TAPS[:8]).game
    visitor.adjust(1, 0, -2, "Cheated").open(f"{game}/details").press("Save", note="Owes Gopal")
    if request.param == "over":
        visitor.end(unpaid=True)
    if request.param == "two tables":
        visitor.start(names=CROWD[6:], at=f"{visitor.book}/new")
    visitor.open(f"{visitor.book}/settle").press("Save", currency="Taka")
    watch, client = f"/w/{watch_key(visitor)}/", Visitor(app).client

    def everything():
        with client.get(f"{watch}events", buffered=False) as stream:
            event = next(stream.iter_encoded()).decode()
        poll = client.get(watch, headers={"Accept": "application/json"}).text
        assert all("Meena" in each for each in (event, poll))
        return client.get(watch).text + poll + event

    return everything


def test_it_has_no_note_and_nothing_of_money_until_the_book_shows_that(visitor, sent):
    private, money = ["Cheated", "Gopal", visitor.book[3:]], ["7351", "per-point", "Taka"]
    assert [each for each in (*private, *money, '"unpaid":true') if each in sent()] == []
    visitor.open(f"{visitor.book}/share?watch=1").press("Let it read Standings and Money")
    assert [each for each in (*private, *money) if each in sent()] == money
