"""Checking a file's own scores and totals against what the rules give."""

from bisect import bisect

from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import ScoreMode
from scorebook.files.importing.read_scores import times_ten
from scorebook.files.importing.score_game import read_score
from scorebook.files.importing.seat_players import SeatedGame
from scorebook.files.importing.table import at_row
from scorebook.files.importing.unchecked_game import identity
from scorebook.rules.numbers import Tenths, read_number, write_score
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.sheet import Sheet


def check_scores(sheet: Sheet, seated: SeatedGame, scores: ScoreMode, notices: Notices) -> None:
    if scores is ScoreMode.UNCHECKED:
        return
    check = _Check(sheet, seated, scores, notices)
    for line in sheet.lines:
        # A score in an incomplete round is a mistake, unless the game asks for scores.
        missing = None if sheet.game.asks_for_scores else line.first_missing
        for seat, values in enumerate(seated.rows(line.number)):
            score, total = values.get("score"), values.get("total")
            try:
                if score and line.scores:
                    check.score(score, line.scores[seat])
                elif score and read_number(score, 1) != 0 and missing:
                    raise line.refuse_missing(missing)
                if total and line.totals:
                    row = seated.row_of(line.number, seat)
                    check.total(row, seat, total, line.totals[seat], sheet.totals[seat])
            except Refusal as refusal:
                raise refusal.at(line.number, sheet.players[seat]) from None
    rows = [seated.row_of(line.number) for line in sheet.lines]
    for row, player, value, _ in seated.written.totals:
        if identity(player) in seated.seats:
            seat = seated.seats[identity(player)]
            above = sheet.line(bisect(rows, row))
            so_far = above.totals[seat : seat + 1] if above else ()
            check.total(row, seat, value, sheet.totals[seat], *so_far)


class _Check:
    def __init__(
        self, sheet: Sheet, seated: SeatedGame, scores: ScoreMode, notices: Notices
    ) -> None:
        self._sheet, self._seated, self._scores, self._notices = sheet, seated, scores, notices
        self._slipped: set[int] = set()  # The seats whose totals have been found wrong.

    def score(self, text: str, *right: Tenths) -> None:
        if self._scores is not ScoreMode.TIMES_TEN and read_number(text, 1) in right:
            return  # We check this first, since a total may exceed any score that can be typed.
        given = read_score(text, self._scores)
        if given in right:
            return
        if given == 10 * right[0]:
            raise times_ten(given)
        reason = Phrase("The file gives %(given)s where the scores add up to %(right)s.")
        if self._seated.has_entries:
            reason = Phrase(
                "The file gives %(given)s where these rules give %(right)s. "
                "Other house rules may be meant."
            )
        given_text, right_text = (
            write_score(each, self._sheet.has_tenths) for each in (given, right[0])
        )
        raise Refusal("score-disagrees", reason, given=given_text, right=right_text)

    def total(self, row: int, seat: int, text: str, *right: Tenths) -> None:
        """Among scores alone a wrong total is a slip in the adding, which later ones carry on."""
        try:
            self.score(text, *right)
        except Refusal as refusal:
            player, table = self._sheet.players[seat], self._seated.written.table
            why = Phrase("%(player)s’s total: %(why)s", player=player, why=refusal.phrase)
            located = at_row(row, Refusal(refusal.code, why), table)
            if self._seated.has_entries or refusal.code != "score-disagrees":
                raise located from None
            if seat not in self._slipped:
                self._slipped.add(seat)
                self._notices.warn(located.phrase)
