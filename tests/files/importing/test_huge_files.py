"""Files that are small on disk or simple to make, and huge once built. Each gets one line."""

import subprocess
import sys
import zipfile
from io import BytesIO
from itertools import chain, repeat

import pytest

from tests.files.helpers import as_workbook, scores_only
from tests.files.workbooks import SHEET, STYLES, with_parts, with_shared_texts

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="uses rlimits")]

BOOK = as_workbook(Scores=scores_only())
FAR_CELL = b'<row><c r="XFD1" t="str"><v>x</v></c></row>'
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
from scorebook.cli import main
main()
"""


def millions(piece, count):
    return repeat(piece * 10_000, int(count * 100))


def inserted(part, before, *pieces):
    def change(name, xml):
        start, _, rest = xml.partition(before)
        return chain([start], *pieces, [before, rest]) if name == part else xml

    return with_parts(BOOK, change)


def in_a_row(pieces):
    return inserted(SHEET, b"</sheetData>", [b"<row>"], pieces, [b"</row>"])


def many_parts():
    packed = BytesIO(BOOK)
    with zipfile.ZipFile(packed, "a") as book:
        for number in range(20_000):
            book.writestr(str(number), b"")
    return packed.getvalue()


FILES = {
    "a row of empty cells": (lambda: in_a_row(millions(b"<c/>", 9)), "Row 7 has more than"),
    "styles": (lambda: inserted(STYLES, b"</cellXfs>", millions(b"<xf/>", 5)), "styles.xml"),
    "shared texts": (
        lambda: with_shared_texts(BOOK, chain([b"<sst>"], millions(b"<si><t>ab</t></si>", 9))),
        "texts.xml",
    ),
    "a huge text": (lambda: in_a_row(chain([b"<c><v>"], millions(b"1", 200))), "too large"),
    "a huge tag": (lambda: in_a_row(chain([b'<c r="'], millions(b"A", 200))), "too large"),
    "deep tags": (lambda: in_a_row(millions(b"<a>", 50)), "damaged"),
    "new tags": (lambda: in_a_row(b"<a%d/>" % n for n in range(100_000)), "too large"),
    "far cells": (
        lambda: inserted(SHEET, b"</sheetData>", millions(FAR_CELL, 0.1)),
        "more than 500000 rows or 15000000 cells",
    ),
    "parts": (many_parts, "too large"),
    "one line": (lambda: b"1," * 30_000_000, "Row 1 has more than"),
    "one row over many lines": (lambda: b'"\n",' * 15_000_000, "Row 1 has a quotation mark"),
    "many rows": (lambda: b"Round,A1,B1,C1\n" + b"1,2,3,4\n" * 7_000_000, "more than 500000 rows"),
    "many names for totals": (
        lambda: b"round,player,score\n" + b"".join(b"1,Total %d,2\n" % n for n in range(20_000)),
        "players, not",
    ),
    "many games": (
        lambda: (
            b"game_id,round,player,score\n" + b"".join(b"%d,1,A,2\n" % n for n in range(400_000))
        ),
        "more than 50000 games",
    ),
}


@pytest.mark.parametrize("kind", FILES)
def test_it_is_refused_within_a_cap_on_memory_and_time(kind, tmp_path):
    make, cause = FILES[kind]
    (tmp_path / "file").write_bytes(make())
    command = [sys.executable, "-c", CAPPED, "score", tmp_path / "file"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr[-500:]
    assert cause in result.stderr
