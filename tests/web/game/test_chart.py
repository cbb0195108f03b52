from itertools import pairwise

from scorebook.web.game.chart import chart
from tests.samples import ROUNDS, join, leave, new_sheet, play, tap


def rounds_drawn(sheet):
    drawn = chart(sheet, 180, numbered=True)
    round_at = {drawn.left: 0, **dict(drawn.rounds)}
    return {line.name: [round_at[x] for x, _ in line.points] for line in drawn.series}


def test_everyone_starts_on_zero_and_the_winner_ends_highest():
    drawn = chart(play(new_sheet(), *ROUNDS), 180)
    zero = next(y for y, label in drawn.levels if label == "0")
    assert {line.points[0] for line in drawn.series} == {(drawn.left, zero)}
    from_the_top = sorted(drawn.series, key=lambda line: line.points[-1][1])
    assert [line.name for line in from_the_top] == ["Kabir", "Meena", "Ravi", "Asha"]


def test_a_line_covers_only_the_rounds_that_its_player_was_there_for():
    sheet = tap(new_sheet("points", 3), 10, 20, 30)
    sheet = tap(join(sheet, "Sita", 3, points=100), 1, 2, 3, 4)
    sheet = tap(leave(sheet, "Ravi"), 5, 6, 7)
    everything = [0, 1, 2, 3]
    expected = {"Asha": everything, "Ravi": [0, 1, 2], "Meena": everything, "Sita": [2, 3]}
    assert rounds_drawn(sheet) == expected


def test_the_names_of_ten_level_players_stay_apart_and_inside_the_chart():
    drawn = chart(tap(new_sheet("points", 10), *[5] * 10), 104)
    heights = [0, *sorted(line.label_y for line in drawn.series), drawn.height]
    assert min(below - above for above, below in pairwise(heights[1:-1])) >= 12
    assert heights == sorted(heights)
