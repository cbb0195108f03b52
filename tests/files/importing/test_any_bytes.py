"""Whatever comes in, a result or a refusal comes out."""

import io
import zipfile

from hypothesis import given, settings
from hypothesis import strategies as st

from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.importing.options import CHOICES
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.phrase import Refusal
from tests.files.awkward import TEXTS, awkward_card
from tests.files.helpers import LAYOUTS, as_text, as_workbook, cards, export_csv, wide
from tests.strategies import randoms
from tests.sweeps import sweep

WORKBOOK = as_workbook(Scores=wide())
CELLS = (*TEXTS, "", "0", "13", "500", "-1", "²", "9" * 30, "\x1b[1mAsha", "\u200d", "rounds=0")


def read_or_refuse(file, **choices):
    try:
        found = cards(file, **choices)
    except Refusal as refusal:
        assert str(refusal).endswith((".", ")"))
    else:
        # Whatever is let in must be able to go out and come back.
        exported = export_csv(long_rows(found))
        assert export_csv(long_rows(cards(exported))) == exported


def spliced(rng, data):
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        patch = rng.choice([b"", rng.randbytes(1), b'"', b"\n", b"9", data[source : source + 12]])
        data = data[:at] + patch + data[at + rng.choice([0, 1, 1, 20]) :]
    return data


def good_rows(rng):
    if rng.random() < 0.6:
        return rng.choice(LAYOUTS)()
    card = awkward_card(rng)
    return list(rng.choice([long_rows([card]), sheet_rows(card)]))


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"round,A,B,C\n1,"]), st.binary())
def test_any_bytes_give_a_result_or_a_refusal(start, rest):
    read_or_refuse(start + rest)


@settings(max_examples=sweep(50, 200))
@given(randoms())
def test_a_damaged_csv_file_gives_a_result_or_a_refusal(rng):
    read_or_refuse(spliced(rng, as_text(good_rows(rng)).encode()))


@settings(max_examples=sweep(75, 300))
@given(randoms(), st.sampled_from(CHOICES["scores"]), st.sampled_from([None] * 10 + list(GAMES)))
def test_any_cell_may_hold_anything(rng, scores, game):
    rows = [row for row in good_rows(rng) if row]
    for _ in range(rng.randint(1, 3)):
        row = rng.choice(rows)
        row[rng.randrange(len(row))] = rng.choice(rng.choice([CELLS, rng.choice(rows)]))
    read_or_refuse(rows, scores=scores, game=game)


@given(randoms())
def test_a_damaged_workbook_gives_a_result_or_a_refusal(rng):
    read_or_refuse(spliced(rng, WORKBOOK))


@given(randoms())
def test_a_workbook_with_a_damaged_part_gives_a_result_or_a_refusal(rng):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as good, zipfile.ZipFile(packed, "w") as bad:
        target = rng.choice(good.namelist() + ["xl/worksheets/sheet1.xml"] * 8)
        for name in good.namelist():
            bad.writestr(name, spliced(rng, good.read(name)) if name == target else good.read(name))
    read_or_refuse(packed.getvalue())
