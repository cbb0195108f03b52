"""Step 6: checking a file's own scores and totals against what the rules give."""

from typing import NamedTuple

from scorebook.files.importing.options import ScoreMode
from scorebook.files.importing.step3_split_games import at_row, identity
from scorebook.files.importing.step4_seat_players import SeatedGame
from scorebook.files.importing.step5_score_game import read_score
from scorebook.rules.numbers import Tenths, read_number, write_score
from scorebook.rules.phrase import Refusal
from scorebook.rules.sheet import Sheet


class _CopiedScore(NamedTuple):
    round: int
    side: int
    score: Tenths
    players: int


def check_scores(sheet: Sheet, seated: SeatedGame, scores: ScoreMode) -> None:
    if scores is ScoreMode.UNCHECKED:
        return
    # Our own files may hold any copied score that a table corrected by hand.
    if "status" not in seated.details:
        _check_copied_scores(sheet)
    for line in sheet.lines:
        # A score in an incomplete round is a mistake, unless the game asks for scores.
        missing = None if sheet.game.asks_for_scores else line.first_missing
        for seat, values in enumerate(seated.rows(line.number)):
            score, total = values.get("score"), values.get("total")
            try:
                if score and line.scores:
                    _compare(sheet, score, scores, line.scores[seat])
                elif score and read_number(score, 1) != 0 and missing:
                    raise line.refuse_missing(missing)
                if total and line.totals:
                    _compare(sheet, total, scores, line.totals[seat], sheet.totals[seat])
            except Refusal as refusal:
                raise refusal.at(line.number, sheet.players[seat]) from None
    _check_totals(sheet, seated, scores)


def _check_totals(sheet: Sheet, seated: SeatedGame, scores: ScoreMode) -> None:
    for row, after, player, value in seated.written.totals:
        if (seat := seated.seats.get(identity(player))) is None:
            continue
        above = sheet.line(after)
        running = above.totals[seat : seat + 1] if above else ()
        try:
            _compare(sheet, value, scores, sheet.totals[seat], *running)
        except Refusal as refusal:
            reason = Refusal(
                refusal.code, "%(player)s’s total: %(why)s", player=player, why=refusal.phrase
            )
            raise at_row(row, reason, seated.written.table) from None


def _compare(sheet: Sheet, text: str, scores: ScoreMode, *right: Tenths) -> None:
    if scores is ScoreMode.CHECK and read_number(text, 1) in right:
        return  # We check this first, since a total may exceed any score that can be typed.
    given = read_score(text, scores)
    if given in right:
        return
    if given == 10 * right[0]:
        raise _times_ten(given)
    raise Refusal(
        "score-disagrees",
        "The file gives %(given)s where these rules give %(right)s. "
        "Other house rules may be meant.",
        given=write_score(given, sheet.has_tenths),
        right=write_score(right[0], sheet.has_tenths),
    )


def _times_ten(score: Tenths) -> Refusal:
    return Refusal(
        "times-ten",
        "These look like scores written times ten, %(given)s for %(right)s.",
        given=write_score(score),
        right=write_score(score // 10, tenths=True),
    )


def _check_copied_scores(sheet: Sheet) -> None:
    copied = [
        _CopiedScore(line.number, side, score, len(line.deal.players))
        for line in sheet.lines
        if line.round.copied and line.result
        for side, score in zip(line.deal.players, line.result.scores, strict=False)
    ]
    possible = {
        players: sheet.game.possible_scores(sheet.record.rules, players) or ()
        for players in {each.players for each in copied}
    }
    odd = [
        each
        for each in copied
        if possible[each.players] and each.score not in possible[each.players]
    ]
    if not odd:
        return
    scaled = [
        each for each in odd if each.score % 10 == 0 and each.score // 10 in possible[each.players]
    ]
    if len(scaled) > len(copied) / 2:
        number, side, score, _ = scaled[0]
        raise _times_ten(score).at(number, sheet.side_name(side))
    number, side, score, _ = odd[0]
    raise Refusal(
        "score-disagrees",
        "No round can score %(given)s under these rules. Other house rules may be meant.",
        given=write_score(score),
    ).at(number, sheet.side_name(side))
