import io
import os
import re
import signal
import socket
import subprocess
import sys
import urllib.request
from contextlib import closing

import pytest
import segno

from scorebook.store import books
from scorebook.store.folder import open_store
from tests.cli.helpers import CHECKOUT, QUICK_START, many_games, refusal, run, spawn
from tests.serving import SCOREBOOK, Server

FLASK_RUN = [sys.executable, "-m", "flask", "--app", "app", "run", "--host", "127.0.0.1"]


@pytest.fixture
def fullest(data):
    with closing(open_store(data)) as store, store.write() as db:
        made = [books.create(db, name) for name in ("Office", "Dashain", "Club")]
    run("import", "-", "--book", "Office", input=many_games(1))
    run("import", "-", "--book", "Dashain", input=many_games(2))
    return made[1]


def greeting(lines):
    """What is printed at the start, without its colours."""
    said = ""
    for line in lines:
        said += re.sub(r"\x1b\[\d+m", "", line)
        if "Ctrl-C stops" in line:
            break
    return said


def qr_code(link):
    picture = io.StringIO()
    segno.make(link, micro=False).terminal(picture, compact=True, border=2)
    return picture.getvalue()


def test_a_busy_port_is_one_clear_line(data):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(run("serve", "--port", port))
    assert said.startswith(f"Port {port} is already in use")
    assert "--port" in said
    assert not data.exists()


@pytest.mark.parametrize("command", [[*SCOREBOOK, "serve"], FLASK_RUN], ids=["serve", "flask"])
def test_an_unwritable_data_folder_is_one_clear_line(command, sheet, monkeypatch):
    # Under a file, because permissions do not stop root.
    monkeypatch.setenv("SCOREBOOK_DATA", str(sheet / "data"))
    said = refusal(spawn("--port", 0, command=command, cwd=CHECKOUT))
    assert said.startswith(f"Cannot write to the data folder {sheet / 'data'}: Not a directory.")
    assert "SCOREBOOK_DATA" in said


def test_with_no_command_it_takes_the_options_of_serve(tmp_path):
    command = [*SCOREBOOK, "--data", str(tmp_path / "other"), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert f"Scores are kept in {tmp_path / 'other'}." in greeting(process.stdout)
        finally:
            process.terminate()


def test_with_no_command_it_serves_where_the_environment_says(data, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("SCOREBOOK_PORT", str(port))
    with subprocess.Popen(SCOREBOOK, stdout=subprocess.PIPE, text=True) as process:
        try:
            said = greeting(process.stdout)
            with urllib.request.urlopen(f"http://127.0.0.1:{port}/healthz", timeout=30) as reply:
                assert reply.status == 200
        finally:
            process.terminate()
    assert f"Scorebook is at http://127.0.0.1:{port}/\n" in said
    assert f"Scores are kept in {data}." in said
    assert process.returncode == 0


def test_only_its_owner_can_read_the_database(data):
    data.mkdir(mode=0o755)
    with closing(open_store(data)) as store, store.write() as db:
        books.create(db, "Ours")
        assert {path.stat().st_mode & 0o777 for path in data.iterdir()} == {0o600}


def said_in_a_terminal(*options):
    screen, terminal = os.openpty()
    process = subprocess.Popen([*QUICK_START, "serve", "--port", "0", *options], stdout=terminal)
    os.close(terminal)
    with os.fdopen(screen, encoding="utf-8") as lines:
        try:
            said = greeting(lines)
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    return said, re.search(r"Scorebook is at (\S+)", said)[1]


def test_in_a_terminal_the_code_opens_the_only_book():
    run("import", "-", input=many_games(1))
    said, address = said_in_a_terminal()
    link = re.search(r"\(1 game\): (\S+)", said)[1]
    assert link.startswith(f"{address}b/")
    assert qr_code(link) in said


def test_among_several_books_the_code_opens_none_unless_one_is_named(fullest):
    said, address = said_in_a_terminal()
    assert (qr_code(address) in said, "/b/" in said, "--book" in said) == (True, False, True)
    said, address = said_in_a_terminal("--book", "dashain")
    link = f"{address}b/{fullest.key}/"
    assert f"“Dashain” (2 games): {link}\n" in said
    assert qr_code(link) in said


def test_in_a_log_the_code_opens_the_front_page_and_no_book_is_named(fullest, server):
    assert qr_code(f"{server.url}/") in server.output
    assert fullest.key not in server.output
    assert "Dashain" not in server.output


def test_behind_a_proxy_it_names_the_public_address_and_its_own(data, monkeypatch):
    monkeypatch.setenv("SCOREBOOK_PUBLIC_URL", "https://scores.example/")
    with Server(data, QUICK_START) as server:
        assert "Scorebook is at https://scores.example/\n" in server.output
        assert f"it listens at {server.url}/\n" in server.output
