import io

import pytest

from scorebook.web.core.calendar import _COOKIE
from tests.samples import NAMES, TAPS
from tests.web.helpers import add_paper_game, balances, dump, play_short_game, watch_key
from tests.web.visitor import Visitor, rule_fields, words

OWED = {"Asha": 60, "Meena": -10, "Kabir": -20, "Ravi": -30}
SQUARE = dict.fromkeys(NAMES, 0)


@pytest.fixture
def played(visitor):
    """On the result of today's game, in which Asha won 60."""
    return visitor.start(rounds=1, stake=10).tap(*TAPS[:8])


def suggested(visitor):
    return [words(each) for each in visitor.page.select(".payments .person")]


def enter(visitor, payer, payee, amount, link="Part payment", **more):
    visitor.open(f"{visitor.book}/settle").follow(link)
    return visitor.press("Save", payer=payer, payee=payee, amount=amount, **more)


def test_paid_records_a_payment_in_a_tap_and_it_can_be_taken_back(played):
    assert balances(played) == OWED
    assert suggested(played) == ["Ravi pays Asha 30", "Kabir pays Asha 20", "Meena pays Asha 10"]
    assert "Ravi paid Asha 30" in played.press("Paid").text
    assert balances(played) == OWED | {"Asha": 30, "Ravi": 0}
    undo = played.follow("All payments").press("Take back").form("Bring it back")
    assert balances(played) == OWED
    assert balances(played.send(undo))["Ravi"] == 0


@pytest.mark.parametrize(
    ("first", "second"), [("Paid", "Paid"), ("Paid", "All paid"), ("All paid", "Paid")]
)
def test_two_phones_that_tap_paid_record_each_payment_once(app, played, first, second):
    other = Visitor(app).open(f"{played.book}/settle")
    played.open(other.url).press(first)
    assert other.press(second).status == 200
    assert len(played.rows(f"{played.book}/payments.csv")) == (1 if first == second else 3)


def test_paid_on_a_page_that_is_out_of_date_never_overpays(app, played):
    other = Visitor(app).open(f"{played.book}/settle")
    enter(played, "Ravi", "Asha", "5")
    assert "The balances changed" in other.press("Paid").alert
    assert balances(other.press("Paid"))["Ravi"] == 0


def test_a_collector_and_whole_units(visitor):
    add_paper_game(visitor.start(), dict(zip(NAMES, "4321", strict=True)), "2020-01-01", "1.25")
    assert suggested(visitor.open(f"{visitor.book}/settle?collector=2&whole=1")) == [
        *("Kabir pays Ravi 3", "Meena pays Ravi 2", "Ravi pays Asha 7")
    ]
    assert "It stays on the balances" in visitor.open("?whole=1").press("All paid").text
    assert balances(visitor) == {"Asha": 1.5, "Ravi": -0.25, "Meena": -0.5, "Kabir": -0.75}


def test_a_part_payment_a_debt_and_the_statement(played):
    played.open(f"{played.book}/settle").press("Save", currency="Rs")
    enter(played, "Ravi", "Asha", "Rs १२.५", note="=cash")
    assert "Ravi owes Kabir Rs 1,250" in enter(played, "Ravi", "Kabir", "1,250", "Add a debt").text
    assert balances(played) == OWED | {"Asha": 47.5, "Ravi": -1267.5, "Kabir": 1230}
    text = played.open(f"{played.book}/settle/2").text
    assert "Games Rs −30 Has paid Rs +12.50 Other debts Rs −1,250 Balance Rs −1,267.50" in text
    rows = [list(row.values())[1:] for row in played.rows(f"{played.book}/payments.csv")]
    assert rows == [["Ravi", "Asha", "12.50", "'=cash"], ["Ravi", "Kabir", "-1250.00", ""]]


@pytest.mark.parametrize(
    ("payee", "amount", "why"),
    [
        *(("Asha", "-5", "more than zero"), ("Asha", "", "Type an amount")),
        *(
            ("Ravi", "5", "on both sides"),
            ("Asha", "1" + "0" * 12, "at most"),
            ("", "5", "Choose a player"),
        ),
    ],
)
def test_a_bad_payment_is_refused_and_stays_as_typed(app, played, payee, amount, why):
    before = dump(app)
    assert why in enter(played, "Ravi", payee, amount).alert
    assert (played.value("amount"), dump(app)) == (amount, before)


def test_the_same_part_payment_from_a_second_phone_is_asked_about(app, played):
    other = Visitor(app).open(f"{played.book}/payments/new")
    enter(played, "Ravi", "Asha", "5")
    assert "a moment ago" in other.press("Save", amount="5").alert
    assert balances(other.press("Save"))["Ravi"] == -20


def test_payments_follow_a_merge(played):
    played.start(names=["Ravee", "Uma", "Vijay"], at=f"{played.book}/new")
    enter(enter(played, "Ravee", "Asha", "30"), "Ravee", "Ravi", "7")
    played.open(f"{played.book}/players/5").press("Merge", into="2", sure="on")
    assert balances(played)["Ravi"] == 0
    assert [row["payer"] for row in played.rows(f"{played.book}/payments.csv")] == ["Ravi"]


@pytest.mark.parametrize("files", [["history.xlsx"], ["history.csv", "payments.csv"]])
def test_payments_go_to_another_book_in_the_files_and_only_once(app, played, files):
    for _ in range(2):
        enter(played, "Ravi", "Asha", "5", note="=twice")
    owed = balances(enter(played, "Meena", "Kabir", "2.25", "Add a debt"))
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    for name in files * 2:
        data = io.BytesIO(played.client.get(f"{played.book}/{name}").data)
        other.open(f"{other.book}/import").press("Preview", file=(data, name))
        if "Add to the book" in other.text:
            other.press("Add to the book")
    assert balances(other) == owed
    assert other.rows(f"{other.book}/payments.csv") == played.rows(f"{played.book}/payments.csv")


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        ("date,payer,payee,amount\n2026-01-02,Asha,asha,5", "Row 2: Asha is on both sides"),
        ("date,payer,payee,amount\n2026-01-02,Asha,Ravi,five", "Row 2: “five” is not an amount"),
        ("payer,payee,amount\nAsha,Ravi,5", "Row 1: Payments need a column “date”"),
    ],
)
def test_a_file_with_a_bad_payment_names_its_row(table, cells, why):
    assert why in table.open(f"{table.book}/import").press("Preview", cells=cells).alert


def test_todays_unpaid_game_is_undone_without_a_question(played):
    assert played.undo().asked == ("tricks", "Kabir")
    assert balances(played) == SQUARE
    assert "reopened" not in played.text


@pytest.mark.parametrize("why", ["earlier day", "paid for"])
def test_an_old_or_paid_game_asks_first_and_its_edits_are_listed(played, why):
    game = played.game
    if why == "paid for":
        played.open(f"{played.book}/settle").press("Paid")
    else:
        played.open(f"{game}/details").press("Save", date="2020-01-01")
    before = balances(played)
    assert why in played.open(f"{game}/rules").press("Save", **rule_fields(rounds=2)).text
    sure = played.form("Yes, change it")
    assert balances(played) == before
    played.send(sure).end().delete()
    lines = [words(each) for each in played.open(f"{played.book}/payments").page.select("li")]
    assert [line.split(" was ")[1].split()[0] for line in lines[:3]] == [
        "deleted",
        "changed",
        "reopened",
    ]
    assert lines[2].endswith("Ravi +30 · Kabir +20 · Meena +10 · Asha −60")


def test_giving_an_old_game_a_stake_is_asked_about_and_listed(table):
    game = play_short_game(table, "Old", "2020-01-01").game
    table.open(f"{game}/rules").press("Save", **rule_fields(stake=10)).press("Yes, change it")
    assert "was changed" in table.open(f"{table.book}/payments").text


def test_a_reopened_game_that_is_dated_today_still_lists_its_moneys_return(table):
    game = play_short_game(table, "Old", "2020-01-01", stake=10).game
    table.undo().open(f"{game}/continue").press("Continue", redate="on").tap(2)
    assert "Asha +60" in table.open(f"{table.book}/payments").text


def test_a_payment_that_was_recorded_again_is_not_also_brought_back(app, played):
    played.open(f"{played.book}/settle").press("Paid").follow("All payments").press("Take back")
    Visitor(app).open(f"{played.book}/settle").press("Paid")
    assert "recorded again since" in played.press("Bring it back").alert
    assert balances(played)["Ravi"] == 0


def test_a_books_own_payments_are_known_again_after_a_rename(played):
    exported = (
        played.open(f"{played.book}/settle")
        .press("All paid")
        .open(f"{played.book}/payments.csv")
        .reply.text
    )
    played.open(f"{played.book}/players/2").press("Rename", name="Ravi K")
    assert (
        "Payments found: 3. New to this book: 0."
        in played.open(f"{played.book}/import").press("Preview", cells=exported).text
    )


def test_a_change_that_moves_no_money_is_not_asked_about(table):
    rules = play_short_game(table, "Old", "2020-01-01", stake=2).game + "/rules"
    assert table.open(rules).press("Save", **rule_fields(miss="shortfall")).totals["Ravi"] == "−1.0"
    assert "earlier day" in table.open(rules).press("Save", **rule_fields(overtrick=1)).text


@pytest.mark.parametrize(("unpaid", "asha"), [(False, 60), (True, 0)])
def test_a_staked_game_that_is_ended_early_is_paid_for_or_not(app, visitor, unpaid, asha):
    game = visitor.start(stake=10).tap(*TAPS[:9]).game
    visitor.end(unpaid)
    assert "stake=10" in visitor.rows(f"{visitor.play_again().game}/game.csv")[0]["rules"]
    assert balances(visitor)["Asha"] == asha
    other = Visitor(app).open("/books").press("Start a new book from old scores")
    other.press("Preview", cells=visitor.client.get(f"{game}/game.csv").text).press(
        "Add to the book"
    )
    assert balances(other)["Asha"] == asha


def test_the_watch_link_reads_money_only_once_the_book_allows_it(app, played):
    watch, tv = f"/w/{watch_key(played)}", Visitor(app)
    add_paper_game(played, {"Uma": 3, "Vijay": 2, "Ravi": 1}, "2020-01-01", 5)
    assert [tv.open(f"{watch}/{page}").status for page in ("settle", "champions")] == [403, 403]
    text = tv.open(f"{watch}/stats?game=all&sort=money&since=2019-01-01").text
    assert "Asha 1 1" in text
    assert [
        word for word in ("Uma", "60", "Money") if word in tv.reply.text.partition("<main")[2]
    ] == []
    played.open(f"{played.book}/share?watch=1").press("Let it read Standings and Money")
    assert "Uma 1 1 +15" in tv.open(f"{watch}/stats?game=all").text
    assert "Asha +60" in tv.open(f"{watch}/settle").text
    assert tv.page.select("form[method=post]") == []
    assert played.book not in tv.reply.text
    played.press("Hide Standings and Money")
    assert tv.open(f"{watch}/settle").status == 403


def test_today_is_the_tables_own(played):
    """The two zones are 26 hours apart, so it is never today in both."""
    counted = []
    for minutes in (-12 * 60, 14 * 60):
        played.client.set_cookie(_COOKIE, str(minutes))
        counted.append("Asha" in played.open(f"{played.book}/stats?period=today").text)
    assert not all(counted)


def test_a_payment_that_was_just_made_keeps_its_row_so_that_the_others_stay_put(played):
    played.open(f"{played.book}/settle")
    second = {
        each["name"]: each["value"] for each in played.page.select(".payments form")[1]("input")
    }
    rows = [words(each) for each in played.press("Paid", **second).page.select(".payments li")]
    assert rows == [
        "Ravi pays Asha 30 Paid",
        "✓ Kabir paid Asha 20 Take back",
        "Meena pays Asha 10 Paid",
    ]


def test_all_paid_is_taken_back_in_one_tap_then_or_later(played):
    owed = balances(played)
    played.press("All paid").press("Take back all 3")
    restore = played.form("Bring them back")
    assert balances(played) == owed
    assert not any(balances(played.send(restore)).values())
    assert balances(played.follow("All payments").press("Take back all 3")) == owed


def test_one_days_edits_and_payments_are_listed_as_they_happened(played):
    game = played.game
    played.open(f"{played.book}/settle").press("Paid").open(game).correct(
        1, {"call.0": 4, "call.1": 4}
    )
    played.open(f"{played.book}/settle").press("Paid").follow("All payments")
    assert [" paid " in words(each) for each in played.page.select(".changes li")] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(("language", "shown"), [("en", "124,995.50"), ("hi", "1,24,995.50")])
def test_amounts_are_grouped_and_the_handle_stays_a_plain_number(table, language, shown):
    table.open(f"{table.book}/payments/new?debt=1")
    table.press("Save", payer="Asha", payee="Ravi", amount="124995.5").open(f"?lang={language}")
    assert f"+{shown}" in table.text
    assert table.page.select_one("[data-balance=Ravi]").text == "+124995.50"
