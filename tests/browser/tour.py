"""A walk through every page, for the accessibility tests and for screenshots."""

from playwright.sync_api import expect

from tests.samples import CROWD, LONG_CSV, TAPS


def tour(phone):
    """Yields a name at each stop. It needs an English page, and one fresh phone."""
    page = phone.open("/").page
    yield "new-game"
    page.get_by_text("Change", exact=True).click()
    yield "house-rules"
    phone.open("/join")
    yield "join"
    phone.open("/b/aaaaaaaaaaaaaaaa/")
    yield "wrong-link"
    phone.open("/books").press("Start a new book from old scores")
    page.wait_for_url("**/import")
    book = page.url.removesuffix("/import")
    for empty in ("", "stats", "settle", "players", "rules"):
        phone.open(f"{book}/{empty}")
        yield f"empty-{empty or 'book'}"
    phone.open(f"{book}/share?watch=1")
    watch = phone.origin + "/w/" + page.locator("#code").inner_text() + "/"
    phone.open(watch)
    yield "empty-watch"

    phone.start(address=f"{book}/new", stake=2).tap(*TAPS[:18]).saved()
    game = page.url
    yield "calls"
    phone.tap(*TAPS[18:31], 6).saved()
    yield "dimmed-key"
    phone.tap(TAPS[31]).saved().cell(2, 1).click()
    phone.is_asked("tricks", "Ravi")
    phone.tap(4).sees("add up to 12")
    yield "correction"
    phone.follow("Cancel")
    yield from _offline(phone)
    phone.saved().page.locator(".menu summary").click()
    yield "menu"
    phone.open(watch)
    yield "watching"
    for name in ("card", "rules", "adjust", "seating", "course", "details", "changes", "people/1"):
        phone.open(f"{game}/{name}")
        yield f"game-{name}"
    phone.open(game).tap(*TAPS[35:]).sees("Kabir wins")
    yield "finished"
    for name in ("chart", "settle", "send"):
        phone.open(f"{game}/{name}")
        yield f"game-{name}"
    yield from _money(phone, game)

    yield from _siblings(phone, f"{book}/new")
    for table in range(5):
        phone.start(names=[f"{name} {table}" for name in CROWD[:4]], address=f"{book}/new")
    phone.open(watch).sees("Tables: 6")
    yield "tables"
    phone.open(f"{watch}stats")
    yield "watch-results"
    for name in ("", "more", "new", "share", "players", "rules/new?game=spades", "stats", "import"):
        phone.open(f"{book}/{name}")
        yield name.replace("/new?game=spades", "-edit") or "book"
    for name, cells in (
        ("refused", "Round,Name,Call,Won\n1,Asha,3,3\n1,Ravi,5,4\n1,Sita,2,2\n"),
        ("game", "Asha,Ravi,Sita\n30,-50,22\n"),
        ("column", "Round,Asha,Ravi,Money\n1,3,-5,2.2\n"),
        ("sides", "Game,Spades\nRound,Us,Them\n1,71,60\n"),
        ("preview", f"Date,2020-02-20\n{LONG_CSV}\n{LONG_CSV}Total,,58,65\n"),
    ):
        phone.open(f"{book}/import").page.get_by_label("paste").fill(cells)
        phone.press("Preview")
        phone.sees("Add to the book")
        yield f"import-{name}"
    phone.follow("Change how it is read")
    phone.sees("Preview again")
    yield "import-change"
    phone.press("Preview again")
    phone.press("Add to the book")
    phone.follow("Undo this import")
    phone.sees("leave the book")
    yield "import-undo"
    phone.open(f"{book}/stats").follow("Asha")
    phone.sees("Head to head")
    yield "player-stats"
    phone.open(f"{book}/players").follow("Asha")
    phone.sees("Rename")
    yield "player"
    phone.open("/books")
    yield "books"


def _offline(phone):
    """It leaves the game on show, three calls further on."""
    game = phone.page.url
    phone.offline().sees("Keep playing.")
    yield "connection-lost"
    phone.tap(1, *TAPS[33:35]).sees("Only on this phone")
    yield "offline"
    for name in ("Penalty or bonus", "Deal again", "Games on this phone"):
        phone.menu(name)
        expect(phone.page.locator("h1")).to_contain_text(name)
        yield f"offline-{name.split()[0].lower()}"
    with phone.page.expect_download() as download:
        phone.press("Save unsent games as a file")
    # Another phone hears the first call differently.
    other = phone.context.browser.new_page()
    other.goto(game)
    other.get_by_role("button", name=str(TAPS[32]), exact=True).click()
    expect(other.locator("[data-unsaved]")).to_have_count(0)
    other.close()
    phone.online().open(game).sees("Which is right?")
    yield "decision"
    phone.open(f"{phone.book}/import").sees("needs a decision")
    phone.page.locator("[type=file]").set_input_files(download.value.path())
    phone.press("Preview")
    phone.sees("a game of its own")
    yield "import-unsent"
    phone.open(game).press("Keep the book’s")


def _money(phone, game):
    book, page = phone.book, phone.page
    phone.open(f"{book}/paper").page.get_by_label("Player 1", exact=True).fill("Sita")
    for seat, total in enumerate(["12.1", "9", "-3", "4.2"], 1):
        page.get_by_label(f"Seat {seat}, total").fill(total)
    yield "paper"
    phone.press("Add to the book")
    phone.sees("Sita wins")
    phone.open(game).follow("Change players")
    phone.sees("Sita has waited longest")
    yield "who-plays"
    phone.open(f"{book}/settle").page.get_by_role("button", name="Paid", exact=True).first.click()
    phone.sees(" paid ")
    yield "money"
    phone.open(game).press("Undo")
    phone.sees("has been paid for")
    yield "asks-first"
    for name in ("payments", "payments/new", "settle?since=2020-01-01", "recap", "download"):
        phone.open(f"{book}/{name}")
        yield name.replace("/", "-")
    phone.open(f"{book}/settle").page.get_by_role("link", name="Asha").click()
    phone.sees("Statement")
    yield "statement"
    phone.open(f"{book}/stats").page.get_by_text("Keep these dates").click()
    page.get_by_label("Name, such as").fill("Dashain 2083")
    phone.press("Save")
    phone.press("Send picture")
    phone.sees("Press and hold")
    yield "season"
    phone.open(f"{book}/stats").follow("Champions")
    phone.sees("Remove")
    yield "champions"


def _siblings(phone, new):
    phone.start("Spades", address=new).tap(3, "Nil", 4, 5, 4, 1, 4, 4, "Blind").saved()
    yield "spades"
    phone.start("Hearts", address=new).tap("Ravi", 3, 4, 6, 0, "Meena", 0, 13, 0, 0).saved()
    yield "hearts"
    phone.start("Mendicot", address=new).tap(3, 1, 4, 9, 2, 5).saved()
    yield "mendicot"
    phone.start("Judgement", CROWD[:7], new, hands="down-up")
    phone.tap(*[1, 2, 0, 1, 1, 0, 1], *[1, 2, 0, 2, 1, 0, 1], *[1, 1, 1, 1, 1, 1, 1], 1).saved()
    yield "judgement"
    phone.press("Tap each trick’s winner")
    yield "winners"
    phone.menu("Large view")
    yield "large-view"
    phone.press("Sheet")
    phone.start("Marriage", CROWD[:5], new, stake=2).tap(
        "Ravi", 8, 3, "The rest unseen", "Sita", 7
    ).saved()
    yield "marriage"
    phone.cell(1, 2).click()
    yield "marriage-working"
    phone.open(f"{phone.page.url}/people/1?step=leave")
    yield "leaving"
    phone.start("Other game", CROWD[:4], new).tap(1, 2, "OK", "Plus or minus", 4).saved()
    yield "points"
    phone.start("Judgement", CROWD, new).tap(*[1, 0] * 4, 0, 0, *[1, 0] * 5, *[0] * 7).saved()
    yield "judgement-ten"
