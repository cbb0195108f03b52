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


def anchors(text):
    """The ids that GitHub gives a page's headings."""
    prose = re.sub(r"(?ms)^ *```.*?^ *```", "", text)
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_an_anchor_is_a_heading_without_its_punctuation():
    text = "# It's `here`, too\n```sh\n# a comment\n```\n### Wi-Fi\n"
    assert anchors(text) == {"its-here-too", "wi-fi"}


def test_every_link_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text("utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), (page.name, link)
            assert not anchor or anchor in anchors(target.read_text("utf-8")), (page.name, link)
