"""Who would win under each answer to an import's question."""

from contextlib import suppress
from dataclasses import replace

from scorebook.files.importing.questions import Answer, Question
from scorebook.files.importing.reader import FileReader, FoundGame
from scorebook.import_plan import BOOK_QUESTIONS
from scorebook.rules.phrase import Phrase, Refusal, joined, verbatim
from scorebook.web.transfer import uploads

# The file is read again for each answer, which must not keep anyone waiting.
_MOST_ROWS = 10_000
_MOST_FURTHER_QUESTIONS = 6


def outcome(token: str, asked: FileReader, question: Question, answer: Answer) -> Phrase | None:
    """Any further question is given its first answer, for this purpose only."""
    is_about_the_book = question.code in (*BOOK_QUESTIONS, "undated")
    if is_about_the_book or asked.reading.rows > _MOST_ROWS:
        return None
    data, options = uploads.fetch(token), asked.options.with_settings(answer.settings)
    with suppress(Refusal):
        for _ in range(_MOST_FURTHER_QUESTIONS):
            try:
                return _read(FileReader(data, replace(options, needs_names=False)), question)
            except Question as further:
                if not further.answers:
                    break
                options = options.with_settings(further.answers[0].settings)
    return None


def _read(reader: FileReader, question: Question) -> Phrase | None:
    if any(rows > _MOST_ROWS for rows in reader.scan()):
        return None
    games = list(reader.games())
    if not games:
        return None
    place = question.place
    above = [
        each for each in games if place and place.table == each.place.table and each.place <= place
    ]
    parts = [Phrase("Games: %(count)s.", count=len(games))] if games[1:] else []
    game = above[-1] if above else games[0]
    if question.code == "ambiguous-date":
        return verbatim(", ".join(dict.fromkeys(each.card.date for each in games[:3])))
    return joined([*parts, _winner(game)])


def _winner(game: FoundGame) -> Phrase:
    sheet = game.card.sheet
    sides = [
        (sheet.side_name(side), sheet.format_score(sheet.totals[side]))
        for side in sheet.standings()
    ]
    first = [name for name, _ in sides[: sheet.places[: len(sheet.sides)].count(1)]]
    text = (
        Phrase("%(names)s win: %(totals)s") if first[1:] else Phrase("%(names)s wins: %(totals)s")
    )
    others = (f"{name} {total}" for name, total in sides[len(first) :])
    return text.with_values(names=", ".join(first), totals=", ".join([sides[0][1], *others]))
