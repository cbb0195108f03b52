"""At every text size, a total on the sheet is whole or out of sight, and never cut."""

import pytest

from tests.samples import CROWD
from tests.sweeps import sweep

CUT = """async () => {
  const board = document.querySelector(".board");
  const faults = new Set();
  const look = () => {
    const left = board.querySelector("thead th").getBoundingClientRect().right;
    const right = board.getBoundingClientRect().right;
    for (const number of board.querySelectorAll("thead b, td a:not(.partner) b")) {
      const range = document.createRange();
      range.selectNodeContents(number);
      const box = range.getBoundingClientRect();
      const cuts = (edge) => box.left < edge - 1 && edge + 1 < box.right;
      if (cuts(left) || cuts(right)) faults.add(number.textContent);
    }
  };
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  look();
  const asked = board.querySelector(".asked").getBoundingClientRect();
  if (asked.left < 0 || asked.right > innerWidth + 1) faults.add("the asked cell is out of sight");
  if (board.scrollWidth > board.clientWidth) {
    if (!/visible/.test(board.getAttribute("style"))) faults.add("nothing shows that it scrolls");
    const back = board.scrollLeft;
    for (const place of [17, 61, 150, 9999, back]) {
      board.scrollLeft = place;
      look();
    }
  }
  return [...faults];
}"""


@pytest.mark.parametrize("players", range(2, 11))
def test_no_total_is_cut_at_any_size_of_table(phones, players):
    phone = phones(is_mobile=False).start(
        "Judgement", CROWD[:players], hands="5,5", miss="minus-ten-error"
    )
    phone.type(*[4] * players, 5, *[0] * (players - 1), *[1] * (players - 2))
    assert cut_numbers(phone) == {}


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("Call Break", [6, 8, 2, 2, 0, 9, 2, 2, 8, 2, 2, 6, 9, 2, 2, 0, 2]),
        ("Spades", [6, 6, 7, 7, 3, 3, 3, 4]),
    ],
)
def test_no_total_is_cut_with_tenths_or_partners(phones, game, keys):
    assert cut_numbers(phones(is_mobile=False).start(game).type(*keys)) == {}


def cut_numbers(phone):
    devtools, faults = phone.saved().context.new_cdp_session(phone.page), {}
    for width in (320, 360):
        phone.page.set_viewport_size({"width": width, "height": 640})
        for pixels in range(16, 33, sweep(4, 1)):
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
            if found := phone.page.evaluate(CUT):
                faults[width, f"{pixels / 16:.0%}"] = found
    return faults
