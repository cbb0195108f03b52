"""The shared sample game in each layout, and short ways to read and write files."""

import csv
import io
import shlex

import openpyxl
import pytest

from scorebook.files.exporting.text import csv_chunks
from scorebook.files.exporting.workbook import workbook_chunks
from scorebook.files.importing.options import ImportOptions
from scorebook.files.importing.questions import Question
from scorebook.files.importing.reader import FileReader
from scorebook.rules.ids import game_uid
from scorebook.rules.phrase import Refusal
from scorebook.rules.scorecard import Scorecard
from tests.samples import NAMES, ROUNDS, TENTHS, TOTALS, new_sheet, play

PLAYED = play(new_sheet(), *ROUNDS)


def tenths(call, won):
    return 10 * call + won - call if won >= call else -10 * call


def points(call, won):
    return f"{tenths(call, won) / 10:.1f}"


def long():
    return [["round", "player", "call", "tricks"]] + [
        [number, name, *pair]
        for number, round in enumerate(ROUNDS, 1)
        for name, pair in zip(NAMES, round, strict=True)
    ]


def long_with_preamble():
    rows = [["Match", "Friday night"], ["Total rounds", 5], []]
    rows.append(["Round", "Player", "Bid", "Tricks won", "Round score", "Cumulative score"])
    running = dict.fromkeys(NAMES, 0)
    for number, name, call, won in long()[1:]:
        running[name] += tenths(call, won)
        rows.append([number, name, call, won, points(call, won), f"{running[name] / 10:.1f}"])
    standings = [[name, place, TOTALS[name]] for place, name in enumerate(NAMES[::-1], 1)]
    return [*rows, [], ["Final standings", "Rank", "Score"], *standings]


def wide():
    rows = [["Round", *(f"{name} {part}" for name in NAMES for part in ("bid", "tricks", "score"))]]
    for number, round in enumerate(ROUNDS, 1):
        rows.append([number, *(cell for pair in round for cell in (*pair, points(*pair)))])
    return [*rows, ["Total", *(cell for name in NAMES for cell in ("", "", TOTALS[name]))]]


def two_row_header():
    rows = [["", *(cell for name in NAMES for cell in (name, ""))], ["Round", *["Call", "Won"] * 4]]
    return rows + [
        [number, *(cell for pair in round for cell in pair)]
        for number, round in enumerate(ROUNDS, 1)
    ]


def scores_only():
    return [["Round", *NAMES]] + [
        [number, *(points(*pair) for pair in round)] for number, round in enumerate(ROUNDS, 1)
    ]


LAYOUTS = (long, long_with_preamble, wide, two_row_header, scores_only)


def each_cell(rows, change):
    return [[change(str(cell)) for cell in row] for row in rows]


def renamed(rows, name):
    return each_cell(rows, lambda cell: cell.replace("Asha", name))


def with_column(rows, heading, value):
    return [[*rows[0], heading], *([*row, value] for row in rows[1:])]


def as_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book, target = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(target)
    return target.getvalue()


def _bytes(file):
    text = as_text(file) if isinstance(file, list) else file
    return text.encode() if isinstance(text, str) else text


def _read(file, flags="", **choices):
    """`file` is rows, text or bytes. `flags` are as on the command line."""
    words = shlex.split(flags)
    settings = [(flag[2:], value) for flag, value in zip(words[::2], words[1::2], strict=True)]
    for name, flag in (("columns", "column"), ("names", "name")):
        settings += [(flag, f"{key}={value}") for key, value in choices.pop(name, {}).items()]
    options = ImportOptions(**{name: value for name, value in choices.items() if value})
    reader = FileReader(_bytes(file), options.with_settings(settings))
    list(reader.scan())
    return reader, [found.card for found in reader.games()]


def cards(file, flags="", **choices):
    return _read(file, flags, **choices)[1]


def card(file, flags="", **choices):
    (only,) = cards(file, flags, **choices)
    return only


def notes(file, flags="", **choices):
    return list(_read(file, flags, **choices)[0].dialogue.notes)


def question(file, flags="", **choices):
    asked = refusal(file, flags, **choices)
    assert isinstance(asked, Question), asked
    return asked


def as_flags(answer):
    return " ".join(f"--{flag} {shlex.quote(value)}" for flag, value in answer.settings)


def by_answer(file, flags="", **choices):
    """The totals that each answer to the file's question gives, by the answer's flags."""
    answers = map(as_flags, question(file, flags, **choices).answers)
    return {each: totals(file, f"{flags} {each}", **choices) for each in answers}


def refusal(file, flags="", **choices):
    with pytest.raises(Refusal) as caught:
        cards(file, flags, **choices)
    return caught.value


def totals(file, flags="", **choices):
    """Each game's totals in points, by name."""
    sheets = (each.sheet for each in cards(file, flags, **choices))
    return [
        {name: total / 10 for name, total in zip(sheet.players, sheet.totals, strict=True)}
        for sheet in sheets
    ]


def is_the_sample(file, flags="", **choices):
    sheet = card(file, flags, **choices).sheet
    return (sheet.players, sheet.totals, sheet.status) == (NAMES, TENTHS, "finished")


def as_scorecard(sheet=PLAYED, title="", note="", number=0):
    return Scorecard(game_uid(str(number)), "2026-03-04", title, note, sheet)


def export_csv(rows):
    return b"".join(csv_chunks(rows))


def export_workbook(rows):
    target = io.BytesIO()
    target.writelines(workbook_chunks({"Scores": rows}))
    return target.getvalue()
