"""Export, import into an empty book, export again: nothing changes."""

from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.rules.changes import End
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.names import MAX_NOTE, clean_text
from scorebook.rules.tally import tally
from scorebook.store import books, history, imports
from scorebook.store.folder import open_store
from scorebook.store.games import NewGame
from tests.files.awkward import TEXTS, awkward_card
from tests.files.helpers import PLAYED, as_scorecard, card, cards, export_csv, export_workbook
from tests.samples import change, new_sheet, tap
from tests.strategies import randoms
from tests.sweeps import sweep


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(open_store(tmp_path_factory.mktemp("data"))) as opened:
        yield opened


def through_a_book(store, *files):
    """The games of an empty book after importing `files`."""
    with store.write() as db:
        book = books.create(db, "Empty").id
    for file in files:
        list(imports.add(store, book, map(NewGame.of, cards(file)), lambda db, added: None))
    return list(history.scorecards(store, history.GameFilter(book)))


def as_csv(games):
    return export_csv(long_rows(games)).decode().splitlines()


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=sweep(10, 40))
@given(rng=randoms())
def test_any_game_comes_back_from_the_long_layout_and_the_sheets_own_shape(store, game, rng):
    original = awkward_card(rng, game)
    for rows in (long_rows([original]), sheet_rows(original)):
        assert as_csv(through_a_book(store, export_csv(rows))) == as_csv([original])


@settings(max_examples=sweep(3, 12))
@given(rng=randoms())
def test_a_history_of_every_game_comes_back_from_a_workbook(store, rng):
    games = [awkward_card(rng, game, number) for number, game in enumerate(GAMES)]
    assert as_csv(through_a_book(store, export_workbook(long_rows(games)))) == as_csv(games)
    assert as_csv(through_a_book(store, export_workbook(sheet_rows(games[0])))) == as_csv(games[:1])


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.slow
def test_every_awkward_text_comes_back_as_first_player_dealer_title_and_note(text):
    record = replace(PLAYED.record, players=(text, "Ravi", "Meena", "Kabir"))
    record = record.with_round(1, replace(record.round(1), dealer=0))
    original = as_scorecard(tally(record), text, text)
    long = list(long_rows([original]))
    for file in (export_csv(long), export_csv(sheet_rows(original)), export_workbook(long)):
        assert as_csv(cards(file)) == as_csv([original])


@given(st.text(max_size=100) | st.text("'=\"1.e+ ;|", max_size=8))
def test_any_note_comes_back(text):
    note = clean_text(text, MAX_NOTE)
    assert card(export_csv(sheet_rows(as_scorecard(note=note)))).note == note


def test_a_note_full_of_semicolons_does_not_pass_for_the_table():
    note = "a;" * 250
    assert card(export_csv(sheet_rows(as_scorecard(note=note)))).note == note


def test_importing_a_game_again_in_any_shape_adds_nothing(store):
    long, sheet = export_csv(long_rows([as_scorecard()])), export_csv(sheet_rows(as_scorecard()))
    assert len(through_a_book(store, long, long, sheet)) == 1


@pytest.mark.parametrize("export", [export_csv, export_workbook])
def test_the_export_of_a_book_with_no_games_imports_as_no_games(export):
    assert cards(export(long_rows([]))) == []


def test_a_game_ended_before_its_low_calls_were_awarded_comes_back_unawarded():
    ended = as_scorecard(change(tap(new_sheet(min_total=11, low_total="award"), 2, 2, 2, 2), End()))
    assert as_csv(cards(export_csv(sheet_rows(ended)))) == as_csv([ended])
