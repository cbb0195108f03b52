from tests.web.helpers import watch_key
from tests.web.visitor import Visitor


def test_a_phone_switches_between_its_named_books(table):
    first = table.book
    table.open(f"{first}/more").press("Save", name="Home")
    table.start(names=["Sita", "Gita", "Rita"])
    assert table.open("/").page.h1.text == "Sita, Gita, Rita"
    assert table.open("/books").follow("Home").open("/").book == first


def test_a_phone_is_taken_back_to_its_book_and_another_is_offered_join(app, table):
    assert "In play, round 1" in table.open("/").text
    assert Visitor(app).open("/").follow("Join").url.endswith("/join")


def test_join_takes_a_link_or_a_code_however_it_is_typed(app, table):
    game, code = table.game, table.open(f"{table.book}/share").page.select_one("#code").text
    sloppy = code.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    for typed in (code, sloppy, f"Come: http://old-address:8000{game} now"):
        assert Visitor(app).open("/join").press("Join", code=typed).book == table.book
    assert "/w/" in Visitor(app).open("/join").press("Join", code=watch_key(table)).url
    lost = Visitor(app).open("/join").press("Join", code="a" * 16)
    assert ("opens no book" in lost.alert, lost.value("code")) == (True, "a" * 16)


def test_a_typed_code_opens_the_game_in_play(app, table):
    game, code = table.game, table.book[3:]
    assert Visitor(app).open("/join").press("Join", code=code).url.endswith(game)
    table.open(game).end()
    assert Visitor(app).open("/join").press("Join", code=code).url.endswith(f"{code}/")
