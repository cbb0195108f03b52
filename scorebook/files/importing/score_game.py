"""Reading a seated game's cells as entries, and scoring it under the rules."""

from dataclasses import replace
from functools import lru_cache

from scorebook.files.entry_columns import ENTRY_COLUMNS
from scorebook.files.importing import vocabulary
from scorebook.files.importing.options import ImportOptions, ScoreMode
from scorebook.files.importing.seat_players import SeatedGame
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.names import MAX_TITLE, clean_text
from scorebook.rules.numbers import Tenths, read_number, write_score
from scorebook.rules.options import Rules, read_rules
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.questions import SCORE, TRUMP, Entry, Scope, read_points
from scorebook.rules.read_round import not_asked, read_answers, read_lineup
from scorebook.rules.record import MAX_ROUNDS, Adjustment, Record, Round, final_totals
from scorebook.rules.sheet import Sheet, Status
from scorebook.rules.tally import dealers_to_store, tally

_Options = tuple[tuple[str, str], ...]


def score_game(game: GameType, rules: Rules, seated: SeatedGame, options: ImportOptions) -> Sheet:
    details, players = seated.details, seated.players
    status = _status(details.get("status", ""))
    least = read_number(details.get("min_rounds", "0"))
    if least is None or not 0 <= least <= MAX_ROUNDS:
        raise Refusal("round", "The round must be from 1 to %(limit)s.", limit=MAX_ROUNDS)
    record = Record(
        game,
        rules,
        players,
        ended=status is Status.ENDED,
        min_rounds=least,
        newcomers=seated.newcomers,
    )
    numbers = range(1, seated.length + 1)
    has_changes_of_people = seated.has("out") or seated.has("played_by")
    for number in numbers:
        if has_changes_of_people or number == 1:
            record = read_lineup(record, number, seated.lineup_rows(number))
        record = _read_round(record, seated, number, options.scores)
    sheet = tally(record)
    dealers = dealers_to_store(sheet, [seated.dealer(number) for number in numbers])
    if any(dealer is not None for dealer in dealers):
        sheet = tally(sheet.record.with_dealers(dealers))
    if status is Status.FINISHED and sheet.playing:
        # The table may have stopped an open game, or one that had run past its due end.
        stopped = tally(replace(sheet.record, ended=True))
        is_short = not seated.is_our_export and not sheet.playing.deal.answers
        sheet = stopped if stopped.status is Status.FINISHED or is_short else sheet
    _check_end(sheet, seated, None if options.changes_rules else status)
    return sheet


def score_final_totals(
    game: GameType, rules: Rules, seated: SeatedGame, scores: ScoreMode
) -> Sheet:
    written = [row.get("score") or row.get("total", "") for row in seated.rows(1)]
    totals = []
    for seats in game.sides(len(written)):
        try:
            given = {read_score(written[seat], scores) for seat in seats if written[seat]}
            if len(given) != 1:
                reason = Phrase("Partners have one total.") if given else SCORE.if_missing
                raise Refusal("missing", reason)
        except Refusal as refusal:
            raise refusal.at(1, seated.players[seats[0]]) from None
        totals.append(given.pop())
    return tally(final_totals(game, rules, seated.players, totals))


def read_score(text: str, scores: ScoreMode) -> Tenths:
    points = read_points(text)
    if scores is not ScoreMode.TIMES_TEN:
        return points
    if points % 10:
        raise Refusal("not-times-ten", "%(value)s is not a score written times ten.", value=text)
    return points // 10


def stated_rules(game: GameType, seated: SeatedGame) -> dict[str, str]:
    details = seated.details
    words = details.get("rules", "").lower()
    apart = {each.name: details[each.name] for each in game.options if each.name in details}
    if "hands" in game.defaults and (sizes := _hand_sizes(seated)):
        apart["hands"] = sizes
    return apart | dict(game.preset(words) if words in game.presets else read_rules(words))


def table_rules(game: GameType, seated: SeatedGame, options: ImportOptions) -> Rules:
    base = game.preset(options.preset) if options.preset else stated_rules(game, seated)
    players = seated.first_table_size
    may_resize = seated.is_our_export and players in game.seats and not options.changes_rules
    stated, chosen = tuple(base.items()), tuple(options.rules.items())
    return Rules(_checked_rules(game, players, may_resize, stated, chosen))


@lru_cache(maxsize=32)  # Most of a file's games have the same rules.
def _checked_rules(
    game: GameType, players: int, may_resize: bool, stated: _Options, chosen: _Options
) -> Rules:
    if may_resize:
        players = game.table_size_for(dict(stated), players)
    return game.rules(players, dict(chosen), dict(stated))


def _hand_sizes(seated: SeatedGame) -> str:
    """The `cards` column, as the option `hands` lists them."""
    sizes = []
    for number in range(1, seated.length + 1):
        size = next(filter(None, (row.get("cards") for row in seated.rows(number))), "")
        if read_number(size) is None:
            break
        sizes.append(str(read_number(size)))
    return ",".join(sizes)


def _status(text: str) -> Status | None:
    if text and not vocabulary.status(text):
        raise Refusal(
            "status", "The status “%(value)s” is not playing, finished or ended.", value=text[:40]
        )
    return vocabulary.status(text)


def _read_round(record: Record, seated: SeatedGame, number: int, scores: ScoreMode) -> Record:
    game, rows, adjustments = record.game, [], {}
    for seat, values in enumerate(seated.rows(number)):
        try:
            rows.append(_entries(record, number, values))
            points = read_score(values["adjustment"], scores) if values.get("adjustment") else 0
            note = clean_text(values.get("adjustment_note", ""), MAX_TITLE)
        except Refusal as refusal:
            raise refusal.at(number, record.players[seat]) from None
        if points or note:
            adjustments[seat] = Adjustment(points, note)
    round = replace(
        record.round(number), adjustments=adjustments, played=_was_played(seated, number)
    )
    if game.asks_for_scores:
        written = _written_scores(record, seated, number, round, scores)
        rows = [row | score for row, score in zip(rows, written, strict=True)]
    elif not any(value for row in rows for value in row.values()) or _has_only_trump(
        seated, number
    ):
        rows = _copied_round(record, seated, number, round, scores)
    return read_answers(record, number, rows, round)


def _has_only_trump(seated: SeatedGame, number: int) -> bool:
    """Beside a round's scores alone, a note of its trump is no entry."""
    has_score = any(row.get("score") for row in seated.rows(number))
    return has_score and not (seated.has_entries or seated.is_our_export)


def _was_played(seated: SeatedGame, number: int) -> bool:
    """Our own exports give scores to a played round, even if new rules have left an entry open."""
    return seated.is_our_export and all(
        row.get("score") or row.get("out") for row in seated.rows(number)
    )


def _entries(record: Record, number: int, values: dict[str, str]) -> dict[str, str]:
    """One player's entries, spelled as the pad spells them."""
    game = record.game
    row = {
        entry.name: cell and _pad_value(entry, cell)
        for entry in game.entries
        if entry.name in ENTRY_COLUMNS and (cell := values.get(entry.name)) is not None
    }
    # A trump that the rules fix is not an entry, but the file may well mention it.
    if row.get(TRUMP.name):
        fixed = game.trump(record.plain_deal(number, record.lineup(number)))
        if vocabulary.answer(row[TRUMP.name]).lower() == fixed:
            row[TRUMP.name] = ""
    for name in ENTRY_COLUMNS:
        if name not in row and values.get(name):
            _refuse_other_games_entry(name, values[name])
    return row


@lru_cache(maxsize=256)
def _pad_value(entry: Entry, cell: str) -> str:
    if entry.scope is Scope.WHO or entry.file_default or entry.is_flag:
        cell = vocabulary.yes_or_no(cell)
        if cell == "no":
            return ""
    return vocabulary.answer(cell)


def _refuse_other_games_entry(name: str, cell: str) -> None:
    """A cell that only says no, as under “queen” in a game of Spades, does no harm."""
    entry = next(each for game in GAMES.values() for each in game.entries if each.name == name)
    if _pad_value(entry, cell):
        raise not_asked(entry)


def _written_scores(
    record: Record, seated: SeatedGame, number: int, round: Round, scores: ScoreMode
) -> list[dict[str, str]]:
    """Each player's score in the file, less the adjustments that it includes."""
    rows: list[dict[str, str]] = []
    playing = record.lineup(number).playing
    for seat, values in enumerate(seated.rows(number)):
        if not values.get("score") or seat not in playing:
            rows.append({})
            continue
        try:
            score = read_score(values["score"], scores) - round.side_adjustment(record.game, seat)
        except Refusal as refusal:
            raise refusal.at(number, record.players[seat]) from None
        rows.append({SCORE.name: write_score(score)})
    return rows


def _copied_round(
    record: Record, seated: SeatedGame, number: int, round: Round, scores: ScoreMode
) -> list[dict[str, str]]:
    """A round with scores and no entries was copied from paper."""
    written = seated.rows(number)
    all_zero = all(read_number(values.get("score") or "0", 1) == 0 for values in written)
    if all_zero and seated.has_entry_columns and not seated.is_our_export:
        return [{} for _ in written]  # A spreadsheet's formulas give 0 for a round not yet played.
    rows = _written_scores(record, seated, number, round, scores)
    scored = {record.game.side_of(seat) for seat, row in enumerate(rows) if row}
    blank = [
        seat for seat in record.lineup(number).playing if record.game.side_of(seat) not in scored
    ]
    if scored and blank:
        # The pad has no way to finish such a round, and a blank is never a zero.
        raise Refusal("missing", SCORE.if_missing).at(number, record.players[blank[0]])
    return rows


def _check_end(sheet: Sheet, seated: SeatedGame, status: Status | None) -> None:
    for line in sheet.lines:
        rows = seated.rows(line.number)
        marked = any(vocabulary.yes_or_no(values.get("counted", "")) == "no" for values in rows)
        if not (line.counted or marked) and (line.result or not sheet.record.ended):
            raise sheet.refuse_past_end()
        if marked and line.totals and (status or "status" not in seated.details):
            reason = Refusal("counted", "It is marked as not counted, but these rules count it.")
            raise reason.at(line.number)
    if status is Status.FINISHED and sheet.playing:
        reason = Refusal("missing", "The game is marked as finished, but this round is not whole.")
        missing = sheet.playing.first_missing
        raise reason.at(sheet.playing.number, missing and sheet.playing.player_name(missing))
