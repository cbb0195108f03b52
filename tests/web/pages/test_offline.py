import json

from scorebook import create_app
from tests.web.visitor import Visitor


def rule_sets(table):
    page = table.open(f"{table.book}/offline").page
    return json.loads(page.select_one("#rule-sets").string)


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


def test_it_offers_the_latest_rules_first_then_saved_ones_and_every_preset(table):
    new = f"{table.book}/new"
    table.start("hearts", at=new, fields={"save_as": "Ours"}, moon="off")
    table.start("points", at=new, fields={"title": "Marriage"}, wins="lowest")
    table.start("judgement", at=new, **{"hands": "other"}, fields={"typed-hands": "13,1"})
    offered = [(each["kind"], each["label"]) for each in rule_sets(table)]
    assert offered[:4] == [
        *(("judgement", "Rules used lately"), ("points", "Marriage")),
        *(("hearts", "Ours"), ("callbreak", "Standard rules")),
    ]
    assert ("callbreak", "Call Bridge (Bangladesh)") in offered
    assert len(set(offered)) == len(offered) == 11
    assert rule_sets(table)[0]["sizes"] == [2, 3, 4]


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
