import re

import pytest

from tests import catalogues, unsent
from tests.samples import TAPS
from tests.web.helpers import every_route
from tests.web.scripted import Scripted
from tests.web.visitor import Visitor, words

FIX = "Run `make translations`, then translate what it leaves empty."


@pytest.fixture(scope="module")
def messages():
    return catalogues.messages()


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_no_translation_is_missing_or_stale(code, messages):
    catalogue = catalogues.read(code)
    done = {
        each.id: each.string for each in catalogue if each.id and each.string and not each.fuzzy
    }
    assert done.keys() == messages.keys(), FIX
    assert catalogues.compiled_messages(code) == done, FIX
    assert catalogues.words_path(code).read_text("utf-8") == catalogues.words_script(code), FIX
    for english, translated in done.items():
        holes = [set(re.findall(r"%\(\w+\)s|%.?", text)) for text in (english, translated)]
        assert holes[0] == holes[1], english


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("ne-NP,en;q=0.8", "ne"), ("fr,hi;q=0.5", "hi"), ("fr", "en"), ("", "en")],
)
def test_the_phones_language_is_the_default(app, accepted, language):
    assert Visitor(app, Accept_Language=accepted).open("/").page.html["lang"] == language


def test_two_phones_in_one_game_can_differ_and_files_stay_in_english(app, table):
    other = Visitor(app).open(table.game).follow("বাংলা")
    assert other.page.h1.text != table.open(table.game).page.h1.text == "Call Break"
    assert "রাউন্ড" in Scripted(other).send(unsent.answer(1, "call.0", 9))["refusal"]
    assert other.rows(f"{table.game}/game.csv") == table.rows(f"{table.game}/game.csv")


def test_a_form_that_cannot_be_read_is_refused_in_the_phones_language(table):
    address, fields = table.open(f"{table.game}/seating").form("Save")
    assert re.fullmatch(
        "[^a-z]+", table.follow("हिन्दी").send((address, fields | {"round": "x"})).alert
    )


def test_the_choice_of_language_is_renewed_by_use(table):
    reply = table.follow("हिन्दी").client.get(f"{table.book}/")
    assert any("scorebook-language=hi" in each for each in reply.headers.getlist("Set-Cookie"))


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
@pytest.mark.slow
def test_no_page_is_left_in_english(app, visitor, code):
    names = ["आशा", "रवि", "मीना", "कबीर"]
    uid = visitor.start(names=names, stake=1, fields={"save_as": "घर"}).tap(*TAPS).game[-14:]
    reader = Visitor(app, Accept_Language=code)
    for rule, method, path in every_route(app, "/b/", visitor.book[3:], uid=uid, id="1", token="0"):
        if (
            method == "GET"
            and "." not in path
            and rule.endpoint not in ("sync.events", "sync.poll", "sync.check_held", "share.index")
        ):
            page = reader.open(f"{path}?game=spades&every=1").page
            assert page.html["lang"] == code
            english = set(re.findall("[A-Za-z]{2,}", words(page.body)))
            assert english <= {"English", "Scorebook", "CSV", "xlsx", "MB", "UTC", "Keep"}, path
