"""Each stored format has a dump in formats/, with every kind of game and change, and its export.

They are never edited. A new format adds a pair.
"""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorebook import create_app
from tests.web.visitor import Visitor

BOOK = f"/b/{'a' * 16}"


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("formats/*.sql")))
def test_every_stored_format_opens_whole(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "scorebook.db")) as db:
        db.executescript(dump.read_text("utf-8"))
    visitor = Visitor(create_app({"DATA": tmp_path}))
    then = list(csv.DictReader(dump.with_suffix(".csv").read_text("utf-8-sig").splitlines()))
    for old, new in zip(then, visitor.rows(f"{BOOK}/history.csv"), strict=True):
        assert set(old.pop("rules").split()) <= set(new["rules"].split())
        assert old.items() <= new.items()
        assert visitor.open(f"{BOOK}/g/{old['game_id']}/changes?every=1").status == 200
