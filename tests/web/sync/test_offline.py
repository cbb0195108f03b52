import re

from scorebook import create_app
from tests.web.visitor import Visitor


def test_the_page_can_be_kept_for_a_year_whatever_becomes_of_the_cookie(app, table):
    for client in (table.client, app.test_client()):
        reply = client.get(f"{table.book}/offline")
        assert reply.headers["Cache-Control"] == "private, max-age=31536000"
        assert "Cookie" not in reply.vary
        assert "Set-Cookie" not in reply.headers


def test_asking_again_costs_nothing_until_the_page_has_changed(table):
    address, headers = f"{table.book}/offline", {"Accept-Encoding": "gzip"}
    headers["If-None-Match"] = table.client.get(address, headers=headers).headers["ETag"]
    assert table.client.get(address, headers=headers).status_code == 304
    table.start(names=["Uma", "Ravi", "Meena"], at=f"{table.book}/new")
    assert table.client.get(address, headers=headers).status_code == 200


def test_it_has_the_same_new_game_form_as_the_books_own_page(table):
    def form(page):
        html = table.open(f"{table.book}/{page}").reply.text
        html = html[html.index('<form id="new-game"') : html.rindex("</form>")]
        return set(
            re.findall(
                r'(?:name|data-choice|data-rules|data-usual-players)=(?:".*?"|\'.*?\')', html
            )
        )

    table.start("hearts", at=f"{table.book}/new", fields={"save_as": "Ours"}, moon="off")
    table.start("points", at=f"{table.book}/new", fields={"title": "Marriage"}, wins="lowest")
    need_the_server = ("csrf_token", "form_id", "names_as_of", "today", "save_as")
    assert form("new") - form("offline") == {f'name="{each}"' for each in need_the_server}


def test_a_phone_keeps_games_under_a_name_that_outlasts_a_new_key_but_is_no_other_books(
    table, tmp_path
):
    def name(visitor):
        return visitor.page.body["data-storage"]

    before = name(table)
    assert name(table.open(f"{table.book}/share").press("Replace it now")) == before
    elsewhere = create_app({"DATA": tmp_path / "next door"})
    assert name(Visitor(elsewhere).start()) != before
    elsewhere.extensions["scorebook"].store.close()
