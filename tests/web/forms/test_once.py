"""Every form is safe to send twice: one after the other, or both at once."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from scorebook.store import damage
from tests import unsent
from tests.samples import LONG_CSV, NAMES, TAPS
from tests.web.helpers import SEATS, dump
from tests.web.visitor import Visitor, rule_fields


def merge(visitor):
    visitor.start(names=["Ahsa", *NAMES[1:]], at=f"{visitor.book}/new")
    return visitor.open(f"{visitor.book}/players/5").form("Merge", into="1", sure="on")


def damaged_page(visitor):
    with visitor.client.application.extensions["scorebook"].store.write() as db:
        damage.mark(db, 1)
    return visitor.open(visitor.game)


def bring_back_game(visitor):
    return visitor.delete().form("Bring it back")


def bring_back_rules(visitor):
    return visitor.open(f"{visitor.book}/rules/1").press("Remove these rules").form("Bring back")


def preview(visitor):
    return visitor.open(f"{visitor.book}/import").press("Preview", cells=LONG_CSV)


def add_games(visitor):
    return preview(visitor).press("Today").form("Add to the book")


def undo_import(visitor):
    return visitor.send(add_games(visitor)).follow("Undo this import").form("Yes, undo it")


def add_unsent_games(visitor):
    games = unsent.request("g" + "7" * 13, unsent.sample_taps(3), unsent.start())["games"]
    cells = json.dumps({"scorebook": 2, "games": games})
    visitor.open(f"{visitor.book}/import").press("Preview", cells=cells)
    return visitor.form("Add to the book")


def owe(visitor):
    page = visitor.open(f"{visitor.book}/payments/new?debt=1")
    return page.form("Save", payer="Asha", payee="Ravi", amount="5")


def pay(visitor):
    return visitor.send(owe(visitor)).form("Paid")


def take_back(visitor):
    return visitor.send(owe(visitor)).follow("All payments").form("Take back")


def keep_season(visitor):
    visitor.end()
    return visitor.open(f"{visitor.book}/stats").form("Save", name="Dashain")


def remove_season(visitor):
    page = visitor.send(keep_season(visitor)).open("stats").follow("Champions")
    return page.form("Remove the name, and keep the games")


def on_page(path, button, **typed):
    def form(visitor):
        address = path.format(book=visitor.book, game=visitor.game, key=visitor.book[3:])
        return visitor.open(address).form(button, **typed)

    return form


FORMS = {
    "home.new": on_page("/new", "Start game", **SEATS | {"player-1": "Sita"}),
    "home.join": lambda visitor: on_page("/join", "Join", code=visitor.book[3:])(visitor),
    "home.empty_book": on_page("/books", "Start a new book from old scores"),
    "new_game.new": on_page("{book}/new", "Start game", save_as="New"),
    "next_game.choose": on_page("{game}/next", "Play again", name="Sita", player=list(NAMES)),
    "continue_game.offer": on_page("{game}/continue", "Continue", clear="2 call.1=3", redate="on"),
    "paper_game.new": on_page(
        "{book}/paper", "Add to the book", **{f"total-{n}": n for n in (1, 2, 3, 4)}
    ),
    "money.index": pay,
    "payments.new": owe,
    "payments.index": take_back,
    "standings.index": keep_season,
    "standings.seasons": remove_season,
    "share.share_money": on_page("{book}/share?watch=1", "Let it read Standings and Money"),
    "edit_game.seating": on_page(
        "{game}/seating", "Save", **{"player-1": "Ravi", "player-2": "Asha"}
    ),
    "edit_game.rules": on_page("{game}/rules", "Save", **rule_fields(rounds=7)),
    "people.edit": on_page("{game}/people/0", "Join on 0", name="Sita"),
    "game_details.edit": on_page("{game}/details", "Save", title="Friday"),
    "game_details.delete": lambda visitor: damaged_page(visitor).form("Delete this game"),
    "game_details.restore": bring_back_game,
    "game_details.accept_damaged": lambda visitor: damaged_page(visitor).form(
        "Keep it as it now reads"
    ),
    "share.replace": on_page("{book}/share", "Replace it now"),
    "imports.upload": on_page("{book}/import", "Preview", cells=LONG_CSV),
    "imports.answer": lambda visitor: preview(visitor).form("Today"),
    "imports.change": lambda visitor: (
        preview(visitor).follow("Change how it is read").form("Preview again")
    ),
    "imports.preview": add_games,
    "imports.take_back": undo_import,
    "import_unsent.preview": add_unsent_games,
    "more.index": on_page("{book}/more", "Save", name="Home"),
    "players.edit": merge,
    "house_rules.add": on_page("{book}/rules/new", "Save", name="Other"),
    "house_rules.edit": on_page("{book}/rules/1", "Save", name="Renamed"),
    "house_rules.remove": on_page("{book}/rules/1", "Remove these rules"),
    "house_rules.restore": bring_back_rules,
}


@pytest.fixture
def visitor(app):
    return Visitor(app).start(fields={"save_as": "Ours"}).tap(*TAPS[:9])


def outcome(reply):
    """Where the reply leads, or for an import the line that counts its games."""
    assert reply.status_code in (200, 303), reply.text
    return reply.location or next(line for line in reply.text.splitlines() if "Games added" in line)


def test_every_route_that_takes_a_post_is_listed(app):
    assert {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods} == {
        *FORMS,
        "sync.receive",
    }  # test_sync.py repeats that one.


@pytest.mark.parametrize("endpoint", FORMS)
@pytest.mark.slow
def test_a_form_sent_again_after_a_lost_reply_changes_nothing_and_leads_to_the_same_page(
    app, visitor, endpoint
):
    address, fields = FORMS[endpoint](visitor)
    assert app.url_map.bind("").match(urlsplit(address).path, "POST")[0] == endpoint
    first = outcome(visitor.client.post(address, data=fields))
    stored = dump(app)
    assert outcome(visitor.client.post(address, data=fields)) == first
    assert dump(app) == stored


@pytest.mark.parametrize("endpoint", FORMS)
@pytest.mark.slow
def test_copies_of_a_form_that_arrive_together_lead_to_the_same_page(app, visitor, endpoint):
    address, fields = FORMS[endpoint](visitor)
    cookie = visitor.client.get_cookie(app.config["SESSION_COOKIE_NAME"])

    def send(_):
        client = app.test_client()
        client.set_cookie(cookie.key, cookie.value)
        return outcome(client.post(address, data=fields))

    with ThreadPoolExecutor(4) as pool:
        outcomes = set(pool.map(send, range(4)))
    assert len(outcomes) == 1
    assert "added: 0" not in outcomes.pop()
