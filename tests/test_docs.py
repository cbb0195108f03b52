import doctest
import re
from pathlib import Path

import pytest

from scorebook.rules.games.catalogue import GAMES

ROOT = Path(__file__).parent.parent


def test_the_python_example_gives_what_it_shows():
    outcome = doctest.testfile(str(ROOT / "docs/interface.md"), module_relative=False)
    assert (outcome.failed, outcome.attempted) == (0, 3)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_option_and_value_is_in_the_manual(game):
    sections = (ROOT / "docs/rules.md").read_text("utf-8").split("\n## ")
    text = sections[1] + next(each for each in sections if f"(`{game.name}`)" in each)
    for option in game.options:
        (row,) = re.findall(rf"^\| `{option.name}` \|.*", text, re.M)
        assert {option.default, *option.choices} <= set(re.findall("`(.*?)`", row))


def test_every_file_that_the_manual_names_exists():
    files = [path.as_posix() for path in ROOT.glob("[!.]*/**/*.*")]
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for name in re.findall(r"`([a-z_/]+\.(?:py|js|html))`", page.read_text("utf-8")):
            assert any(path.endswith(f"/{name}") for path in files), (page.name, name)


def test_every_link_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
