"""A program that uses every command, flag and setting of the release."""

import os
import sys
import urllib.request
from importlib.metadata import entry_points

import pytest

from scorebook import create_app
from scorebook.cli import main
from tests.releases import pinned
from tests.releases.pinned import BOOK, EXPORTS, WATCH, assert_keeps, rows, run, table
from tests.releases.reader import Reader, in_order
from tests.serving import Server

HISTORY = table((EXPORTS / "history.csv").read_bytes())
CALLS = "round,player,call,tricks\n1,Asha,3,3\n1,Ravi,8,7\n1,Meena,5,7\n"
DATED = f"Date,03/04/2026\n{CALLS}"
SCORES = "Round,Asha,Ravi,Meena\n1,30,-80,52\n"

# The flags, the file, and a column of the result.
READINGS = [
    ("", CALLS, "total", ["3.0", "-8.0", "5.2"]),
    ("--game judgement --rule hands=17", CALLS, "total", ["13", "0", "0"]),
    ("--preset call-bridge", CALLS, "total", ["3", "-8", "-5"]),
    ("--rule miss=shortfall --rule overtrick=0", CALLS, "total", ["3", "-1", "5"]),
    ("--date 2021-02-03", CALLS, "date", ["2021-02-03"] * 3),
    ("--dates dmy", DATED, "date", ["2026-04-03"] * 3),
    ("--dates mdy", DATED, "date", ["2026-03-04"] * 3),
    ("--scores check", CALLS, "total", ["3.0", "-8.0", "5.2"]),
    ("--scores times-ten", SCORES, "total", ["3.0", "-8.0", "5.2"]),
    ("--scores unchecked", SCORES, "total", ["30.0", "-80.0", "52.0"]),
    ("--encoding cp1251", CALLS.replace("Asha", "Аша"), "player", ["Аша", "Ravi", "Meena"]),
]


def test_the_console_script_is_still_named_scorebook():
    (script,) = entry_points(group="console_scripts", name="scorebook")
    assert script.load() is main


@pytest.mark.parametrize(("flags", "text", "column", "values"), READINGS)
def test_score_and_import_take_each_reading_option(tmp_path, flags, text, column, values):
    file, data = tmp_path / "old.csv", tmp_path / "data"
    file.write_text(text, "cp1251")
    run("import", file, *flags.split(), "--data", data)
    for output in (
        run("score", file, *flags.split(), "--format", "csv"),
        run("export", "--data", data),
    ):
        assert [row[column] for row in rows(output.stdout_bytes)] == values


@pytest.mark.parametrize("flags", [[], ["--format", "table"]])
def test_score_prints_a_table_from_standard_input(flags):
    printed = run("score", "-", *flags, input=CALLS).stdout
    assert in_order(printed, "Asha", "Ravi", "Meena", "3.0", "-8.0", "5.2")
    assert "game_id" not in printed


def test_score_prints_the_long_layout_of_a_workbook():
    printed = run("score", EXPORTS / "history.xlsx", "--format", "csv").stdout_bytes
    assert_keeps(HISTORY, table(printed))


def test_trouble_is_one_line_on_standard_error_with_status_1():
    result = run("score", "-", input=CALLS.replace("8,7", "14,7"), status=1)
    assert (result.stdout, len(result.stderr.splitlines())) == ("", 1)
    assert in_order(result.stderr, "Ravi", "14")


@pytest.mark.parametrize(
    "book", ["Thursday table", "K3EP-5C0R-E7H1-S4AB", f"http://table.test:8000{BOOK}/"]
)
def test_a_book_is_chosen_by_its_name_code_or_link(data, book):
    assert_keeps(HISTORY, table(run("export", "--book", book, "--data", data).stdout_bytes))


def test_import_adds_to_the_named_book_once(data):
    run("import", "-", "--data", data, input=CALLS, status=1)  # there are two to choose from
    for _ in range(2):
        run("import", "-", "--book", "Office", "--date", "2021-02-03", "--data", data, input=CALLS)
    exported = rows(run("export", "--book", "Office", "--data", data).stdout_bytes)
    assert [row["call"] for row in exported if row["date"] == "2021-02-03"] == ["3", "8", "5"]


@pytest.mark.parametrize(("ending", "start"), [("csv", b"\xef\xbb\xbf"), ("xlsx", b"PK")])
@pytest.mark.parametrize(
    ("flags", "same_as"),
    [([], "history.csv"), (["--sheet", pinned.game_id(pinned.MENDED)], "mended.game.csv")],
)
def test_export_writes_the_kind_of_file_that_is_named(data, ending, start, flags, same_as):
    file = data.parent / f"out.{ending}"
    run("export", file, *flags, "--book", "Thursday table", "--data", data)
    assert file.read_bytes().startswith(start)
    scored = run("score", file, "--format", "csv").stdout_bytes
    assert_keeps(table((EXPORTS / same_as).read_bytes()), table(scored))


def test_export_gives_a_sheet_the_shape_of_its_download(data, reader):
    sheet = ["--sheet", pinned.game_id(pinned.LUNCH)]
    written = run("export", *sheet, "--book", "Office", "--data", data).stdout_bytes
    assert written == reader.download(f"{pinned.LUNCH}/sheet.csv")


@pytest.mark.parametrize(
    ("flags", "settings", "origin"),
    [
        ([], {}, "http://127.0.0.1:8000"),
        ([], {"SCOREBOOK_PORT": "8123"}, "http://127.0.0.1:8123"),
        (["--port", 9000], {"SCOREBOOK_PORT": "8123"}, "http://127.0.0.1:9000"),
        ([], {"SCOREBOOK_PUBLIC_URL": "https://table.test"}, "https://table.test"),
    ],
)
def test_books_lists_links_and_codes_with_the_fullest_book_first(data, flags, settings, origin):
    env = {"SCOREBOOK_DATA": str(data), "SCOREBOOK_HOST": "127.0.0.1", **settings}
    assert in_order(
        run("books", *flags, env=env).stdout,
        *("Thursday table", f"{origin}{BOOK}/", "K3EP-5C0R-E7H1-S4AB"),
        *(f"{origin}{WATCH}/", "W4TC-H7H3-G4ME-0N1Y", "Office"),
    )


def test_backup_writes_to_a_file_a_folder_or_backups_and_restore_reads_each(data, tmp_path):
    folder, file = tmp_path / "disk", tmp_path / "copy.db"
    folder.mkdir()
    for target in ([], [folder], [file]):
        run("backup", *target, "--data", data)
    run("backup", file, "--data", data, status=1)  # it never replaces a file
    usual = max((data / "backups").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    (in_folder,) = folder.iterdir()
    for number, backup in enumerate([usual, in_folder, file]):
        other = tmp_path / str(number)
        run("restore", backup, "--data", other)
        exported = run("export", "--book", "Thursday table", "--data", other).stdout_bytes
        assert_keeps(HISTORY, table(exported))


def assert_serves_the_books(server):
    with urllib.request.urlopen(f"{server.url}{BOOK}/history.csv", timeout=30) as reply:
        assert_keeps(HISTORY, table(reply.read()))


def test_serve_takes_a_host_a_port_and_a_data_folder(data):
    with Server(data) as server:
        assert_serves_the_books(server)


def test_with_no_command_it_serves_where_the_settings_say(data):
    # Server adds `serve` and its flags, so drop them.
    bare = "import sys; del sys.argv[1:]; from scorebook.cli import main; main()"
    settings = {"SCOREBOOK_HOST": "127.0.0.1", "SCOREBOOK_PORT": "0", "SCOREBOOK_DATA": str(data)}
    with Server(None, [sys.executable, "-c", bare], env=os.environ | settings) as server:
        assert server.port != 8000
        assert_serves_the_books(server)


@pytest.fixture(params=["config", "environment"])
def app_with(request, data, monkeypatch):
    """Each setting can be given in either way."""

    def app(**settings):
        settings["DATA"] = str(data)
        if request.param == "config":
            return create_app(config=settings)
        for name, value in settings.items():
            text = str(value).lower() if isinstance(value, bool) else str(value)
            monkeypatch.setenv(f"SCOREBOOK_{name}", text)
        return create_app()

    return app


def test_healthz_answers_ok(reader):
    assert reader.download("/healthz").strip() == b"ok"


def test_public_url_goes_into_links_and_makes_the_cookie_secure(app_with):
    reader = Reader(app_with(PUBLIC_URL="https://table.test")).open(f"{BOOK}/share")
    assert reader.shows(f"https://table.test{BOOK}/")
    assert "Secure" in reader.reply.headers["Set-Cookie"]


@pytest.mark.parametrize(("proxies", "scheme"), [(0, "http"), (1, "https")])
def test_proxies_decides_whether_forwarded_headers_are_trusted(app_with, proxies, scheme):
    reader = Reader(app_with(PROXIES=proxies))
    reader.open(f"http://table.test{BOOK}/share", headers={"X-Forwarded-Proto": "https"})
    assert reader.shows(f"{scheme}://table.test{BOOK}/")


def test_new_books_false_closes_the_server_to_new_books_only(app_with):
    reader = Reader(app_with(NEW_BOOKS=False))
    assert not reader.open("/new").shows("Start game")
    assert reader.open(f"{BOOK}/new").press("Start game").asked == ("call", "Asha")


@pytest.mark.parametrize(("streams", "status"), [(0, 503), (1, 200)])
def test_streams_limits_the_pages_with_live_updates(app_with, streams, status):
    with app_with(STREAMS=streams).test_client().get(f"{WATCH}/events") as reply:
        assert reply.status_code == status


def test_secret_key_signs_the_cookie(app_with):
    reader = Reader(app_with(SECRET_KEY="one secret")).open(f"{BOOK}/")
    for secret, path in (("one secret", f"{BOOK}/"), ("another", "/")):
        reader.client.application = app_with(SECRET_KEY=secret)  # a restart, to the same phone
        assert reader.open("/").path == path
