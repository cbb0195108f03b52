"""Pages that stay open while the data is damaged or put back."""

import pytest

from tests.cli.helpers import run, sql


@pytest.mark.parametrize("has_stream", [True, False])
def test_an_open_page_shows_a_restored_game_even_if_its_version_is_lower(
    phones, own_server, tmp_path, has_stream
):
    live, saved = own_server.data / "scorebook.db", tmp_path / "saved.db"
    phone = phones(at=own_server)
    if not has_stream:
        phone.context.route("**/events*", lambda route: route.fulfill(status=503))
    phone.start().tap(3).saved()
    run("backup", saved, "--data", own_server.data)
    sql(live, "UPDATE games SET version = version * 2")  # As after play with the clock far ahead.
    phone.tap(5, 2).saved().is_asked("call", "Kabir")
    own_server.stop()
    live.unlink()
    assert run("restore", saved, "--data", own_server.data).exit_code == 0
    own_server.start()
    phone.is_asked("call", "Ravi")
    phone.tap(4).saved()
    assert [row["call"] for row in phone.stored()] == ["3", "4", "", ""]


def test_a_phone_can_keep_its_own_copy_of_a_game_that_is_damaged(phones, own_server):
    phone = phones(at=own_server).start().tap(3, 5).saved()
    live = own_server.data / "scorebook.db"
    sql(live, "UPDATE changes SET data = '{' WHERE number = 1")
    sql(live, "UPDATE games SET version = version + 1")
    phone.sees("This game is damaged")
    phone.tap(2)
    phone.press("Keep both, as two games")
    phone.saved().open(f"{phone.book}/now").is_asked("call", "Kabir")
    assert [row["call"] for row in phone.stored()] == ["3", "5", "2", ""]
