"""What is in format_1/, and how to open it."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from scorebook.cli import main

FORMAT_1 = Path(__file__).parent / "format_1"
EXPORTS = FORMAT_1 / "exports"
PHONES = json.loads((FORMAT_1 / "phones.json").read_text("utf-8"))

BOOK = "/b/k3ep5c0re7h1s4ab"  # "Thursday table"
WATCH = "/w/w4tch7h3g4me0n1y"
SECOND_BOOK = "/b/sec0ndb00kkey123"  # "Office"

MENDED = f"{BOOK}/g/gmrdw68y3f3w0d"  # every kind of change, and an awkward title and note
AWARDED = f"{BOOK}/g/ga8c3a2w02g4ws"  # an awarded round, drawn trumps, a chosen first dealer
STRUCK = f"{BOOK}/g/gg155jvnkcz1sc"  # a correction ended it, and struck two rounds out
JUDGEMENT = f"{BOOK}/g/g0x9b5j4tfmes2"  # begun by "Ahsa", who was merged into Asha
SPADES = f"{BOOK}/g/gbg166rnsxextf"  # a nil and a blind nil
HEARTS = f"{BOOK}/g/gygxad11xexek8"  # the jack, a moon and a retired player; ended early
MENDICOT = f"{BOOK}/g/g2tr8d0zqftw5z"  # two tens each, and a whitewash
STAKED = f"{BOOK}/g/g1evnvqd79gc25"  # a tie for first, and both doublings
AGAIN = f"{BOOK}/g/gm927byf4d7tpf"  # Play again after STAKED, past midnight
DELETED = f"{BOOK}/g/gfjs8tb67ynsbk"
PAPER = f"{BOOK}/g/gqbd4g3cq819pf"  # scores only, imported on the page
PICNIC = f"{BOOK}/g/gq3m59c5n3xdfn"  # the first of ten that the command imported
HIDDEN = f"{BOOK}/g/gjt1n2txeabavm"  # in play, with its totals hidden
PLAYING = f"{BOOK}/g/gr88rv777ekfz6"  # the current game, two calls into a replayed round
LUNCH = f"{SECOND_BOOK}/g/g17dwbc5cqvwbx"  # in play

TOTALS = {
    MENDED: {"Ravi": "1.1", "Asha": "7.6", "Meena": "9.2", "Kabir": "7.1"},
    AWARDED: {"Asha": "5.2", "Ravi": "−1.0", "Meena": "3.0", "Kabir": "5.0"},
    STRUCK: {"Asha": "2.0", "Ravi": "7.0", "Meena": "2.0", "Kabir": "1.1"},
    JUDGEMENT: {"Asha": "20", "Ravi": "20", "सीता": "19"},
    SPADES: {"Asha": "146", "Ravi": "151", "Meena": "146", "Kabir": "151"},
    HEARTS: {"Asha": "19", "Ravi": "33", "Meena": "6", "Kabir": "26", "Nisha": "26"},
    MENDICOT: {"Asha": "4", "Ravi": "1", "Meena": "4", "Kabir": "1"},
    STAKED: {"Asha": "4.0", "Ravi": "4.0", "Meena": "−3.0", "Kabir": "2.1"},
    AGAIN: {"Asha": "2.0", "Ravi": "3.1", "Meena": "3.2", "Kabir": "−3.0"},
    PAPER: {"Asha": "5.2", "Ravi": "8.3", "Meena": "7.4", "Kabir": "13.3"},
    PICNIC: {"Asha": "5.0", "Ravi": "2.3", "Nisha": "6.1"},
    PLAYING: {"Asha": "3.0", "Ravi": "−5.0", "Meena": "2.2", "Kabir": "2.0"},
    LUNCH: {"Tara": "5.1", "Bikash": "−6.0", "Asha": "4.2"},
}

# PLAYING once the first phone's 11 taps have arrived. Its second Undo took back Meena's stored
# call of 4, and she called 5 instead.
TOTALS_AFTER_TAPS = {"Asha": "5.0", "Ravi": "−1.8", "Meena": "−2.8", "Kabir": "5.0"}
CHANGES_AFTER_TAPS = 24


def game_id(address):
    return address.rpartition("/")[2]


def load(folder, dump=FORMAT_1 / "books.sql", name="scorebook.db"):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / name)) as db:
        db.executescript(dump.read_text("utf-8"))
    return folder


def run(*arguments, status=0, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def rows(data):
    header, *body = table(data)
    return [dict(zip(header, row, strict=True)) for row in body]


def assert_keeps(old, new):
    """Two tables in the long layout. The new one may add columns at the end, and options."""
    assert new[0][: len(old[0])] == old[0]
    assert len(new) == len(old)
    for old_row, new_row in zip(old[1:], new[1:], strict=True):
        then, now = (dict(zip(old[0], row, strict=False)) for row in (old_row, new_row))
        assert set(then.pop("rules").split()) <= set(now.pop("rules").split())
        assert now == then
