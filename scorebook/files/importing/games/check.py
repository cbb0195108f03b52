"""Checking a file's own scores and totals against what the rules give."""

from bisect import bisect
from collections import Counter
from itertools import groupby

from scorebook.files.importing.cells.table import Place
from scorebook.files.importing.questions import Dialogue, Question, choice
from scorebook.files.importing.reading.model import GameReading, Total, identity
from scorebook.files.importing.reading.rows import ask_about_row
from scorebook.files.importing.reading.scores import TIMES_TEN
from scorebook.files.importing.reading.vocabulary import is_total, tenths
from scorebook.rules.numbers import Tenths, write_score
from scorebook.rules.phrase import Phrase, with_location
from scorebook.rules.questions import read_points
from scorebook.rules.sheet import Sheet


class Checker:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._is_checking = dialogue.options.scores != "unchecked"
        self._overall: Counter[str] = Counter()  # A last row may add up all the games.

    def check(self, sheet: Sheet, reading: GameReading) -> None:
        self._sheet, self._reading = sheet, reading
        self._overall.update(dict(zip(map(identity, sheet.players), sheet.totals, strict=True)))
        if reading.source.is_final_totals:
            return self._check_summaries()
        if self._is_checking:
            self._check_rounds()
        rows = [reading.place(line.number).row for line in sheet.lines] if reading.totals else []
        for total in reading.totals:
            if (seat := reading.seats.get(identity(total.player))) is not None:
                above = sheet.line(bisect(rows, total.row))
                self._check_total(total, seat, *(above.totals[seat : seat + 1] if above else ()))
        self._check_summaries()

    def _check_rounds(self) -> None:
        sheet, reading = self._sheet, self._reading
        scores = [
            (line, seat, own["score"])
            for line, round in zip(sheet.lines, reading.rounds, strict=False)
            for seat, own in enumerate(round)
            if own.get("score")
        ]
        # Beside calls and tricks, a column of scores may turn out to hold the totals so far.
        if not all(
            line.totals and tenths(text) == line.totals[seat] for line, seat, text in scores
        ):
            for line, seat, text in scores:
                if line.scores and tenths(text) != line.scores[seat]:
                    why = self._disagreement(text, line.scores[seat])
                    why = with_location(why, line.number, sheet.players[seat])
                    place = reading.place(line.number, seat)
                    raise self._other_rules(place, why, text, line.scores[seat])
                # A score in an incomplete round is a mistake, unless the game asks for scores.
                missing = None if line.scores or sheet.game.asks_for_scores else line.first_missing
                if missing and tenths(text) != 0:
                    raise line.refuse_missing(missing)
        for line, round in zip(sheet.lines, reading.rounds, strict=False):
            for seat, own in enumerate(round):
                if own.get("total") and line.totals and tenths(own["total"]) != line.totals[seat]:
                    total = Total(reading.place(line.number, seat).row, "Total", "", own["total"])
                    self._check_total(total, seat, line.totals[seat])

    def _check_total(self, total: Total, seat: int, *so_far: Tenths) -> None:
        sheet, name = self._sheet, self._sheet.players[seat]
        right = (*so_far, sheet.totals[seat], self._overall[identity(name)])
        is_marked = is_total(total.label) and total.label.lower() != "final"
        if tenths(total.value) in right or (is_marked and not self._is_checking):
            return
        place = Place(self._reading.source.table, total.row)
        why = self._disagreement(total.value, right[0])
        why = Phrase("%(player)s’s total: %(why)s", player=name, why=why)
        if not is_marked:
            ask_about_row(self._dialogue, place, total.label, why)
        elif self._reading.has_entries:
            raise self._other_rules(place, why, total.value, right[0])
        else:
            labels = {"rounds": Phrase("The rounds")}
            self._dialogue.ask("wrong-totals", place, why, Phrase("Which should count?"), labels)

    def _check_summaries(self) -> None:
        """Other rows with numbers are a summary if every player's total is among them."""
        sheet, figures = self._sheet, (each for each in self._reading.totals if not each.player)
        overall = [self._overall[identity(name)] for name in sheet.players]
        for label, own in groupby(figures, key=lambda each: each.label):
            summary = list(own)
            numbers = {tenths(each.value) for each in summary}
            if not (numbers.issuperset(sheet.totals) or numbers.issuperset(overall)):
                why = Phrase(
                    "The numbers under “%(cells)s” are not the players’ totals.", cells=label
                )
                place = Place(self._reading.source.table, summary[0].row)
                ask_about_row(self._dialogue, place, label, why, may_be_a_round=False)

    def _disagreement(self, text: str, right: Tenths) -> Phrase:
        why = Phrase("The file gives %(given)s where the scores add up to %(right)s.")
        if self._reading.has_entries:
            why = Phrase(
                "The file gives %(given)s where these rules give %(right)s. "
                "Other house rules may be meant."
            )
        given = read_points(text) if tenths(text) is None else tenths(text) or 0
        given_text, right_text = (write_score(n, self._sheet.has_tenths) for n in (given, right))
        return why.with_values(given=given_text, right=right_text)

    def _other_rules(self, place: Place, why: Phrase, text: str, right: Tenths) -> Question:
        answers = [TIMES_TEN] if tenths(text) == 10 * right else []
        answers.append(choice(Phrase("What these rules give"), scores="unchecked"))
        return Question("score-disagrees", place, why, Phrase("Which should count?"), answers)
