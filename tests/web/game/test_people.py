import pytest

from scorebook.rules.games.judgement import hand_size
from tests.samples import NAMES, TAPS
from tests.web.helpers import balances
from tests.web.visitor import Visitor


def row(visitor, round):
    """As the sheet shows it, with a dash for someone who is out."""
    record = visitor.stored.sheet.record
    return [
        "" if seat in record.lineup(round).playing else "–" for seat in range(len(record.players))
    ]


def test_sitting_out_is_two_taps_from_the_name_shows_a_dash_and_can_be_undone(table):
    table.tap(*TAPS[:8]).person("Ravi").press("Sit out")
    assert (table.asked, row(table, 2), row(table, 3)) == (
        ("call", "Meena"),
        *[["", "–", "", ""]] * 2,
    )
    assert table.person("Ravi").press("Come back").asked == ("call", "Ravi")
    assert table.undo().asked == ("call", "Meena")


@pytest.mark.parametrize(
    ("pays", "payers"), [("Yes", {"Ravi", "Meena", "Kabir"}), ("No", {"Meena", "Kabir"})]
)
def test_leaving_a_game_for_a_stake_asks_whether_they_still_pay(visitor, pays, payers):
    game = visitor.start(stake=1).tap(*TAPS[:8]).game
    assert "Still pays?" in visitor.person("Ravi").follow("Leave").text
    visitor.press(pays).open(game).end()
    assert {name for name, amount in balances(visitor).items() if amount < 0} == payers


@pytest.mark.parametrize(
    ("button", "start"),
    [("Join on 0", ""), ("On last place’s total (−5.0)", "-5.0"), ("On the average (0.5)", "0.5")],
)
def test_a_newcomer_starts_on_zero_the_last_total_or_the_average_rounded_down(table, button, start):
    table.tap(*TAPS[:8]).person("Asha").press(button, name="Sita")
    assert (list(table.totals), table.asked) == (["Asha", "Sita", *NAMES[1:]], ("call", "Sita"))
    assert table.rows(f"{table.game}/game.csv")[6]["adjustment"] == start


def test_after_a_new_deal_someone_who_was_leaving_is_out_and_a_newcomer_is_in(table):
    game = table.tap(*TAPS[:5]).game
    table.person("Kabir").press("Leave").person("Asha").press("Join on 0", name="Sita")
    assert row(table.open(game).deal_again(), 1) == ["", "", "", "", "–"]
    assert row(table.undo(), 1) == ["", "–", "", "", ""]


def test_someone_who_sits_out_is_refused_as_dealer_by_name(table):
    game = table.game
    table.person("Ravi").press("Sit out").open(f"{game}/seating").press("Save", dealer=1)
    assert table.alert == "Round 1, Ravi: Someone who is out of a round cannot deal it."


def test_nothing_is_offered_once_the_last_round_is_being_played(visitor):
    visitor.start(rounds=1).tap(*TAPS[:5]).person("Asha")
    assert "no round is left" in visitor.text
    assert not visitor.page.select("button[name=do]")


def test_a_sixth_player_is_refused_by_name_and_the_name_is_kept(visitor):
    visitor.start(names=[*NAMES, "Sita"]).person("Asha").press("Join the game", name="Gopal")
    assert (visitor.alert, visitor.value("name")) == (
        "Round 1, Gopal: Call Break needs 3 to 5 players, not 6.",
        "Gopal",
    )


def test_a_page_opened_before_the_seats_changed_does_not_send_the_wrong_person_out(app, table):
    other = Visitor(app).open(table.game).person("Ravi")
    table.person("Asha").press("Join the game", name="Sita")
    assert "Another phone" in other.press("Sit out").alert
    assert "Another phone" in other.press("Sit out").alert


def test_statistics_give_a_stand_in_and_a_leaver_their_calls_and_no_game(visitor):
    game = visitor.start(rounds=2).tap(*TAPS[:8]).game
    visitor.person("Asha").press("The result stays Asha’s", name="Sita").person("Ravi").press(
        "Leave"
    )
    assert visitor.tap(5, 5).asked == ("call", "Sita")
    visitor.tap(7, 5, 5, 7)
    assert [row["played_by"] for row in visitor.rows(f"{game}/game.csv")] == [
        "",
        "",
        "",
        "",
        "Sita",
        "",
        "",
        "",
    ]
    table = visitor.open(f"{visitor.book}/stats").text
    assert all(line in table for line in ("Asha 1 1 1.0 10.0 10.0", "Ravi 0 0 – –", "Sita 0 0 – –"))
    assert "Calls made 1 of 1" in visitor.follow("Sita").text
    assert list(visitor.open(game).play_again().totals) == ["Sita", "Meena", "Kabir"]


def test_the_owner_can_take_the_cards_back(table):
    table.person("Asha").press("The result stays Asha’s", name="Sita")
    assert table.person("Asha").press("Asha takes the cards back").asked == ("call", "Asha")


def test_a_starting_score_is_the_one_that_the_page_showed(app, table):
    other = Visitor(app).open(table.tap(*TAPS[:8]).game).person("Asha")
    form = other.form("On last place’s total (−5.0)", name="Sita")
    table.tap(*TAPS[8:13])
    assert "finish this round first" in other.send(form).alert
    table.tap(*TAPS[13:16])
    assert "Another phone" in other.send(form).alert


def test_play_again_works_when_a_newcomer_has_made_a_listed_hand_too_large(visitor):
    game = (
        visitor.start("judgement", hands="13,1")
        .person("Kabir")
        .press("Join the game", name="Sita")
        .game
    )
    assert hand_size(visitor.open(game).end().play_again().stored.sheet.playing.deal) == 10


def test_a_mended_name_leaves_no_player_no_chip_and_no_trace_in_the_books_name(visitor):
    game = visitor.start(names=["Binid", *NAMES[1:]]).game
    visitor.open(f"{game}/seating").press("Save", **{"player-1": "Binod"})
    for page in ("", "players", "new", "settle", "offline", "more"):
        html = visitor.open(f"{visitor.book}/{page}").reply.text
        assert "Binod" in html and "Binid" not in html
    assert "Binod, Ravi, Meena, Kabir" in visitor.open(f"{visitor.book}/").page.h1.text
    visitor.open(game).undo().open(f"{visitor.book}/players")
    assert "Binid" in visitor.text and "Binod" not in visitor.reply.text
    visitor.open(f"{visitor.book}/players/1").press("Rename", name="Binod")
    assert "Binod" in visitor.open(game).totals


def test_a_code_lets_the_phone_choose_among_several_tables(table, app):
    code = table.open(f"{table.book}/share").page.select_one("#code").text
    assert "/join and type" in table.text
    assert "/g/" in Visitor(app).open("/join").press("Join", code=code).url
    table.start(names=["Sita", "Gopal", "Tara"], at=f"{table.book}/new")
    page = Visitor(app).open("/join").press("Join", code=code)
    assert "/g/" not in page.url and "Gopal" in page.text and "Meena" in page.text


def test_someone_who_sat_out_and_took_over_has_one_seat_in_the_next_game(table):
    table.tap(*TAPS[:8]).person("Asha").press("Sit out")
    table.person("Ravi").press("The result stays Ravi’s", name="Asha").end()
    assert table.play_again().stored.sheet.players == ("Asha", "Meena", "Kabir")


def test_change_players_has_a_stand_in_at_the_table_and_not_waiting(table):
    game = table.tap(*TAPS[:8]).person("Ravi").press("The result stays Ravi’s", name="Sita").game
    ticked = table.end().open(f"{game}/next").page.select("[name=player][checked]")
    assert [each["value"] for each in ticked] == ["Asha", "Meena", "Kabir", "Sita"]
    assert "waited longest" not in table.text
