"""The release's database and backups open whole."""

import json

import pytest

from scorebook import create_app
from tests.releases import pinned
from tests.releases.pinned import BOOK, EXPORTS, FORMAT_1, assert_keeps, load, rows, run, table
from tests.releases.reader import Reader

HISTORIES = {BOOK: "history.csv", pinned.SECOND_BOOK: "second-book.csv"}


def assert_has_both_books(reader):
    for book, name in HISTORIES.items():
        then = table((EXPORTS / name).read_bytes())
        assert_keeps(then, table(reader.download(f"{book}/history.csv")))


def test_the_early_book_opens_whole(tmp_path):
    reader = Reader(create_app({"DATA": load(tmp_path, FORMAT_1 / "early.sql")}))
    book, then = f"/b/{'a' * 16}", (FORMAT_1 / "early.csv").read_bytes()
    assert_keeps(table(then), table(reader.download(f"{book}/history.csv")))
    for game in {row["game_id"] for row in rows(then)}:
        assert reader.open(f"{book}/g/{game}/changes?every=1").changes


def test_both_books_open_whole_and_again_after_a_restart(data):
    # The first start may upgrade the format, and the second reads what that wrote.
    for _ in range(2):
        assert_has_both_books(Reader(create_app({"DATA": data})))


@pytest.mark.parametrize("over_other_data", [False, True])
def test_a_backup_restores(tmp_path, over_other_data):
    backup, data = load(tmp_path, name="backup.db") / "backup.db", tmp_path / "data"
    if over_other_data:
        run("import", FORMAT_1 / "early.csv", "--data", data)
    before = backup.read_bytes()
    run("restore", backup, "--data", data)
    reader = Reader(create_app({"DATA": data}))
    assert_has_both_books(reader)
    assert reader.open(f"{pinned.MENDED}/changes").shows("wrong player")
    assert "Our book" not in run("books", "--data", data).stdout
    assert backup.read_bytes() == before


@pytest.mark.parametrize(("game", "totals"), pinned.TOTALS.items())
def test_each_game_shows_its_totals(reader, game, totals):
    assert reader.open(game).totals == totals


def test_the_list_of_games_shows_their_results(reader):
    reader.open(f"{BOOK}/")
    assert reader.has_row("Shot the moon", "Meena", "6", "Asha", "19", "Ravi", "33")
    assert reader.has_row("Tihar", "Meena", "9.2", "Asha", "7.6", "Kabir", "7.1", "Ravi", "1.1")


@pytest.mark.parametrize(
    ("game", "dealers"),
    [
        (pinned.MENDED, ["Kabir", "Ravi", "Meena"]),  # reseated, then a dealer was chosen
        (pinned.AWARDED, ["Ravi", "Meena"]),
        (pinned.STRUCK, ["Kabir", "Asha", "Ravi"]),
        (pinned.JUDGEMENT, ["सीता", "Asha", "Ravi"]),
        (pinned.MENDICOT, ["Kabir", "Kabir", "Asha"]),  # the deal moves when its side wins
        (pinned.PLAYING, ["Kabir", "Asha"]),  # a replay keeps its dealer
    ],
)
def test_each_round_keeps_its_dealer(reader, game, dealers):
    exported = rows(reader.download(f"{game}/game.csv"))
    assert [row["dealer"] for row in exported if row["seat"] == "1"] == dealers


@pytest.mark.parametrize(
    ("game", "leaderboard"),
    [
        # Player, played, won, average place, average score.
        (
            "callbreak",
            [
                "Nisha 10 10 1.0 6.1",
                "Ravi 16 3 2.6 2.2",
                "Asha 16 2 2.1 4.8",
                "Meena 6 2 2.3 3.6",
                "Kabir 6 1 2.8 4.3",
            ],
        ),
        ("judgement", ["Asha 1 1 1.0 20.0", "Ravi 1 1 1.0 20.0", "सीता 1 0 3.0 19.0"]),
        ("spades", ["Kabir 1 1 1.0 151.0", "Asha 1 0 2.0 146.0"]),
        ("hearts", ["Meena 1 1 1.0 6.0", "Nisha 1 0 3.0 26.0", "Ravi 1 0 5.0 33.0"]),
        ("mendicot", ["Asha 1 1 1.0 4.0", "Ravi 1 0 2.0 1.0"]),
    ],
)
def test_the_statistics_count_the_same_games(reader, game, leaderboard):
    reader.open(f"{BOOK}/stats?game={game}")
    assert [row for row in leaderboard if not reader.has_row(*row.split())] == []


def test_a_player_keeps_their_calls_and_rivals(reader):
    assert reader.open(f"{BOOK}/stats/1?game=callbreak").shows("Asha", "17", "17", "100")
    assert reader.has_row("Ravi", "10", "2", "4")


def test_a_tie_with_doublings_settles_the_same(reader):
    reader.open(f"{pinned.STAKED}/settle")
    for player, net in {"Asha": "+40", "Ravi": "+40", "Kabir": "−20", "Meena": "−60"}.items():
        assert reader.has_row(player, net)


def test_games_on_both_sides_of_midnight_settle_the_same(reader):
    assert reader.open(f"{BOOK}/settle").shows("Ravi", "+35", "Asha", "+30", "Kabir", "−50")
    reader.open(f"{BOOK}/settle?since=2026-01-08")
    assert reader.games == {pinned.game_id(pinned.STAKED), pinned.game_id(pinned.AGAIN)}
    assert reader.shows("Ravi", "+35", "Asha", "+30", "Meena", "−15", "Kabir", "−50")


def test_an_old_game_can_be_played_again_for_the_same_stake(scorer):
    assert scorer.open(pinned.AGAIN).play_again().asked[0] == "call"
    assert scorer.path != pinned.AGAIN
    assert "stake=5" in rows(scorer.download(f"{scorer.path}/game.csv"))[0]["rules"].split()


@pytest.mark.parametrize(
    ("id", "game", "name", "values"),
    [
        (1, "callbreak", "Diwali stakes", {"rounds": "1", "stake": "5", "double_at": "4"}),
        (2, "hearts", "छोटो Hearts", {"target": "63", "moon": "subtract"}),
    ],
)
def test_saved_rules_keep_their_values_and_are_offered(reader, id, game, name, values):
    assert reader.open(f"{BOOK}/new?game={game}").shows(name)
    _, fields = reader.open(f"{BOOK}/rules/{id}").form("Save")
    for option, value in values.items():
        assert value in [held for field, held in fields.items() if field.endswith(f"-{option}")]


def test_renamed_and_merged_players_go_by_their_new_names(reader):
    reader.open(f"{BOOK}/players")
    assert all(map(reader.shows, ["Asha", "Ravi", "Meena", "Kabir", "Gopal", "सीता", "Nisha"]))
    assert not any(map(reader.shows, ["Mina", "Ahsa", "Tara"]))


def test_a_retired_player_is_not_offered_a_seat(reader):
    form = reader.open(f"{BOOK}/new").page.main.decode()
    assert "सीता" in form
    assert "Nisha" not in form


def test_a_deleted_game_can_be_brought_back(scorer):
    deleted = pinned.game_id(pinned.DELETED)
    assert deleted not in scorer.open(f"{BOOK}/").games
    scorer.open(pinned.DELETED).bring_back()
    assert scorer.totals == {"Asha": "3.0", "Ravi": "−5.0", "Meena": "2.2", "Kabir": "2.0"}
    assert deleted in scorer.open(f"{BOOK}/").games


@pytest.mark.parametrize(
    ("game", "count"),
    [
        (pinned.MENDED, 41),
        (pinned.AWARDED, 16),
        (pinned.STRUCK, 19),
        (pinned.JUDGEMENT, 22),
        (pinned.SPADES, 17),
        (pinned.HEARTS, 17),
        (pinned.MENDICOT, 6),
        (pinned.PAPER, 1),
        (pinned.PLAYING, 13),
    ],
)
def test_the_changes_page_lists_every_tap(reader, game, count):
    assert reader.open(f"{game}/changes?every=1").changes == count


def test_the_changes_page_still_tells_what_the_sheet_no_longer_shows(reader):
    reader.open(f"{pinned.MENDED}/changes")
    assert reader.has_row("Asha", "7")  # undone
    assert reader.has_row("Ravi", "5", "4", "Meena", "3", "4")  # corrected together
    assert reader.has_row("Ravi", "−3", "wrong player")  # removed
    assert reader.has_row("Ravi", "Asha", "Meena", "Gopal")  # typed over
    assert reader.page.select_one("main time")["datetime"].startswith("2026-12-25T11:53")


def test_undo_walks_back_through_every_kind_of_change(scorer):
    scorer.open(pinned.MENDED)
    for number, step in enumerate(json.loads((FORMAT_1 / "undo.json").read_text("utf-8")), 1):
        scorer.undo()
        assert list(scorer.totals.items()) == list(step["totals"].items()), number
        assert scorer.asked == (step["asked"] and tuple(step["asked"])), number


def test_struck_out_rounds_count_again_when_the_correction_is_undone(scorer):
    scorer.open(pinned.STRUCK).undo()
    assert scorer.totals == {"Asha": "4.0", "Ravi": "−4.8", "Meena": "−2.0", "Kabir": "4.1"}
    assert scorer.asked == ("call", "Kabir")


def test_the_game_in_play_can_be_played_to_its_end(scorer):
    assert scorer.open(pinned.PLAYING).asked == ("call", "Kabir")
    scorer.tap(3, 2, 5, 3, 3, 2).tap(3, 1, 4, 2, 4, 2, 5, 2)
    assert scorer.totals == {"Asha": "9.1", "Ravi": "0.2", "Meena": "1.3", "Kabir": "6.1"}
    assert scorer.asked is None


@pytest.mark.parametrize(
    ("answer", "kabir"), [("Yes, they were settled", "0"), ("No, still owed", "−50")]
)
def test_a_family_is_asked_once_whether_its_old_games_were_settled_in_cash(scorer, answer, kabir):
    scorer.open(f"{BOOK}/settle").press(answer)
    assert scorer.page.select_one("[data-balance=Kabir]").text == kabir
    assert answer not in scorer.text


def test_the_question_about_old_games_returns_if_a_mistaken_payment_is_taken_back(scorer):
    late_yes = scorer.open(f"{BOOK}/settle").form("Yes, they were settled")
    assert "already settled in cash" not in scorer.press("All paid").text
    assert scorer.client.post(late_yes[0], data=late_yes[1]).status_code == 422
    while forms := scorer.open(f"{BOOK}/payments").page.select("li form"):
        fields = {each["name"]: each["value"] for each in forms[0].select("input")}
        scorer.open(scorer.path, method="POST", data=fields)
    assert "already settled in cash" in scorer.open(f"{BOOK}/settle").text
