"""The recipe in docs/architecture.md, followed on a copy of the project."""

import csv
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.helpers import QUICK_START, spawn
from tests.samples import CROWD, LONG_CSV
from tests.serving import Server

ROOT = Path(__file__).parents[2]
GOES_IN = {
    "py": "scorebook/rules/games",
    "js": "static/src/rules/games",
    "html": "templates/rules/games",
}


def add_to(catalogue, line, old, new):
    catalogue.write_text(f"{line}\n{catalogue.read_text().replace(old, new)}")


@pytest.fixture
def project(tmp_path):
    if not ((ROOT / "node_modules").exists() and shutil.which("node")):
        pytest.skip("Building the scripts needs Node.js, and `make node_modules`.")
    for folder in ("scorebook", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "build.mjs", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    for ending, folder in GOES_IN.items():
        shutil.copy(ROOT / f"tests/sixth_game/leftovers.{ending}", tmp_path / folder)
    python, script = (tmp_path / GOES_IN[each] / f"catalogue.{each}" for each in ("py", "js"))
    add_to(python, "from .leftovers import Leftovers", "]\nGAMES", "Leftovers()]\nGAMES")
    add_to(script, 'import { leftovers } from "./leftovers.js";', "= { ", "= { leftovers, ")
    subprocess.run(["node", "build.mjs"], cwd=tmp_path, check=True)
    return tmp_path


def last_totals(project, text):
    (project / "game.csv").write_text(text)
    scored = spawn("score", "game.csv", "--format", "csv", cwd=project)
    assert scored.returncode == 0, scored.stderr
    return [row["total"] for row in csv.DictReader(scored.stdout.splitlines())][-4:]


def test_another_game_needs_only_its_module_its_script_and_its_card(phones, project):
    with Server(project / "data", QUICK_START, cwd=project) as server:
        phone = phones(server).start_by_hand("Leftovers", CROWD[:5], rounds=4)
        phone.tap(*[3] * 19, 1).sees("wins")
        game, totals = phone.saved().page.url, [row["total"] for row in phone.stored()][-4:]
        assert sorted(totals) == ["10", "12", "12", "12"]
        exported = phone.page.evaluate(
            "(game) => fetch(`${game}/game.csv`).then((it) => it.text())", game
        )
        phone.open(f"{game}/card").sees("Three cards left")
        phone.open(f"{phone.book}/stats").sees("Leftovers")
    assert last_totals(project, exported) == totals
    assert last_totals(project, LONG_CSV) == ["5.1", "7.3", "7.4", "11.2"]
