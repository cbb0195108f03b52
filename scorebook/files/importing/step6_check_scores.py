"""Checking a file's own scores and totals against what the rules give."""

from scorebook.files.importing.options import Scores
from scorebook.files.importing.step3_split_games import identity, in_row
from scorebook.files.importing.step4_seat_players import Arranged
from scorebook.files.importing.step5_score_game import read_score
from scorebook.rules.numbers import Tenths, read_number, write_score
from scorebook.rules.phrase import Refusal
from scorebook.rules.sheet import Sheet


def audit(sheet: Sheet, arranged: Arranged, scores: Scores) -> None:
    if scores is Scores.UNCHECKED:
        return
    # Our own files may hold any copied score that a table corrected by hand.
    if "status" not in arranged.label:
        _check_copies(sheet)
    for line in sheet.lines:
        for seat, values in enumerate(arranged.rows(line.number)):
            score, total = values.get("score"), values.get("total")
            try:
                if score and line.scores:
                    _compare(sheet, score, scores, line.scores[seat])
                elif score and read_number(score, 1) != 0 and line.missing:
                    raise line.refuse_missing(line.missing)
                if total and line.totals:
                    _compare(sheet, total, scores, line.totals[seat], sheet.totals[seat])
            except Refusal as refusal:
                raise refusal.at(line.number, sheet.players[seat]) from None
    _check_totals(sheet, arranged, scores)


def _check_totals(sheet: Sheet, arranged: Arranged, scores: Scores) -> None:
    for row, after, player, value in arranged.written.totals:
        if (seat := arranged.seats.get(identity(player))) is None:
            continue
        above = sheet.line(after)
        running = above.totals[seat : seat + 1] if above else ()
        try:
            _compare(sheet, value, scores, sheet.totals[seat], *running)
        except Refusal as refusal:
            reason = Refusal(
                refusal.code, "%(player)s’s total: %(why)s", player=player, why=refusal.phrase
            )
            raise in_row(row, reason, arranged.written.table) from None


def _compare(sheet: Sheet, text: str, scores: Scores, *right: Tenths) -> None:
    if scores is Scores.CHECK and read_number(text, 1) in right:
        return  # a total may be larger than any score that can be typed
    given = read_score(text, scores)
    if given in right:
        return
    if given == 10 * right[0]:
        raise _times_ten(given)
    raise Refusal(
        "score-disagrees",
        "The file gives %(given)s where these rules give %(right)s. "
        "Other house rules may be meant.",
        given=write_score(given, sheet.tenths),
        right=write_score(right[0], sheet.tenths),
    )


def _times_ten(score: Tenths) -> Refusal:
    return Refusal(
        "times-ten",
        "These look like scores written times ten, %(given)s for %(right)s.",
        given=write_score(score),
        right=write_score(score // 10, tenths=True),
    )


def _check_copies(sheet: Sheet) -> None:
    copied = [
        (line.number, side, score)
        for line in sheet.lines
        if line.round.copied and line.result
        for side, score in enumerate(line.result.scores)
    ]
    possible = copied and sheet.game.possible_scores(sheet.record.rules, len(sheet.players))
    odd = [each for each in copied if possible and each[2] not in possible]
    if not (possible and odd):
        return
    scaled = [each for each in odd if each[2] % 10 == 0 and each[2] // 10 in possible]
    if len(scaled) > len(copied) / 2:
        number, side, score = scaled[0]
        raise _times_ten(score).at(number, sheet.name(side))
    number, side, score = odd[0]
    raise Refusal(
        "score-disagrees",
        "No round can score %(given)s under these rules. Other house rules may be meant.",
        given=write_score(score),
    ).at(number, sheet.name(side))
