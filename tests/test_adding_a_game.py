"""The recipe in docs/architecture.md, followed on a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_a_sixth_game_needs_only_its_module_its_card_and_a_line_in_the_catalogue(tmp_path):
    for folder in ("scorebook", "templates", "static", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copy(ROOT / "tests/sixth_game/leftovers.py", tmp_path / "scorebook/rules/games")
    shutil.copy(ROOT / "tests/sixth_game/leftovers.html", tmp_path / "templates/rules/games")
    catalogue = tmp_path / "scorebook/rules/games/catalogue.py"
    listed = catalogue.read_text().replace("]\nGAMES", "Leftovers()]\nGAMES")
    catalogue.write_text("from scorebook.rules.games.leftovers import Leftovers\n" + listed)

    # These are the tests that take in every game, and those that read the other games' files.
    chosen = [
        "-k",
        "(leftovers and not manual) or test_layouts or test_exports",
        "--ignore",
        "tests/browser",
    ]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", *chosen],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert len(re.findall(r"\[leftovers\] PASSED", run.stdout)) >= 4
