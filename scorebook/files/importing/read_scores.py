"""Finding how scores with no entries are meant, by which rounds the game can have."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import pvariance

from scorebook.files.importing.notices import Notices
from scorebook.files.importing.options import ScoreMode
from scorebook.files.importing.seat_players import SeatedGame
from scorebook.files.importing.table import in_row
from scorebook.files.importing.unchecked_game import identity
from scorebook.files.importing.vocabulary import tenths
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.numbers import Tenths, write_score
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Phrase, Refusal

Scores = dict[int, Tenths]  # One round's, by side.

# Round scores go up about as often as down, so this many rises with hardly a fall are a sign.
_RISES_OF_RUNNING_TOTALS = 6


class ScoreReader:
    """It rewrites the seated game's cells, so that `score` is each round's own."""

    def __init__(self, game: GameType, rules: Rules, seated: SeatedGame, notices: Notices) -> None:
        self._game, self._rules, self._seated, self._notices = game, rules, seated, notices
        # A `total` column with no `score` beside it has to give the scores.
        self._has_only_totals = not (seated.has("score") or seated.has_entries)
        self._column = "total" if self._has_only_totals else "score"
        self._scale = 1
        self.are_most_impossible = False

    def read(self, mode: ScoreMode, table_is_running: Callable[[], bool]) -> None:
        seated = self._seated
        if mode is ScoreMode.RUNNING or (self._has_only_totals and mode is not ScoreMode.CHECK):
            seated.take_as_running(self._column)
        elif mode is ScoreMode.CHECK and not (seated.has_entries or seated.is_our_export):
            self._choose_reading(table_is_running)
        if mode is not ScoreMode.UNCHECKED and not seated.is_our_export:
            self._column, self._scale = "score", 10 if mode is ScoreMode.TIMES_TEN else 1
            self._check_rounds()

    def lead_of_running_totals(self) -> int:
        """How much better the cells fit the game as running totals than as rounds' scores."""
        written = list(self._rounds().values())
        return self._misfit(written) - self._misfit(_differences(written))

    def _choose_reading(self, table_is_running: Callable[[], bool]) -> None:
        seated, lead = self._seated, self.lead_of_running_totals()
        if self._has_only_totals and lead < -1:
            seated.take_as_scores("total")
            self._notices.warn(Phrase("The totals cannot be running totals, so each is a round's."))
        elif self._has_only_totals:
            if lead <= 0 and seated.length > 1 and not self._is_said_to_be_running():
                text = Phrase("The scores fit the game as running totals, so they were read so.")
                self._notices.warn(in_row(seated.row_of(1), text, seated.written.table), "totals")
            seated.take_as_running("total")
        elif not seated.has("total") and self._are_running(lead, table_is_running):
            seated.take_as_running("score")
            text = Phrase("The scores fit the game as running totals, so they were read so.")
            self._notices.warn(in_row(seated.row_of(1), text, seated.written.table), "running")

    def _is_said_to_be_running(self) -> bool:
        """`Total` alone may just as well head what each round came to."""
        header = self._seated.written.layout.header
        return bool(re.search(r"(?i)running|cum|so far", " ".join(header.row.cells)))

    def _are_running(self, lead: int, table_is_running: Callable[[], bool]) -> bool:
        written = list(self._rounds().values())
        if len(written) < 2:
            return False
        if (by_totals := self._what_totals_say(written)) is not None and (by_totals or lead <= 0):
            return by_totals
        running = _differences(written)
        fits = sum(map(self._is_possible, running[1:])) >= len(running[1:]) / 2
        if lead > 1 and fits:
            return True
        if lead >= 0 and table_is_running():
            return True
        if lead >= 0 and not fits and self._game_that_fits(written):
            return False  # The question is then which game it is.
        # In a game that takes any score, the way that the cells go is the only sign there is.
        goes_one_way = self._game.asks_for_scores and _never_turn_back(written)
        if (lead > 0 and fits) or (lead >= 0 and (_keep_rising(written) or goes_one_way)):
            raise _rounds_or_running()
        if self._game.asks_for_scores:
            self._tell_of_round_scores(written)
        return False

    def _tell_of_round_scores(self, written: Sequence[Scores]) -> None:
        """Any numbers fit both readings, so the one that was taken is always told."""
        text = Phrase("The cells were read as each round’s scores, not as running totals.")
        if _stay_close(written):
            self._notices.warn(
                in_row(self._seated.row_of(1), text, self._seated.written.table), "running"
            )
        else:
            self._notices.note(text)

    def _what_totals_say(self, written: Sequence[Scores]) -> bool | None:
        """A row of totals repeats the last of the running totals, and adds up rounds' scores."""
        seated, final = self._seated, {}
        for total in seated.written.totals:
            if (seat := seated.seats.get(identity(total.player))) is not None:
                final[self._game.side_of(seat)] = tenths(total.value)
        sums = {side: sum(scores.get(side, 0) for scores in written) for side in written[0]}
        if len(final) < 2 or sums == written[-1]:
            return None
        says = (final.items() <= each.items() for each in (written[-1], sums))
        return next(
            (answer for answer, agrees in zip((True, False), says, strict=True) if agrees), None
        )

    def _rounds(self) -> dict[int, Scores]:
        """The rounds in which everyone who plays has a score, and nothing else."""
        rounds = {}
        for number in range(1, self._seated.length + 1):
            rows = self._seated.rows(number)
            if self._seated.round_has_entries(number) or any(row.get("adjustment") for row in rows):
                continue
            playing = [
                seat for seat, row in enumerate(self._seated.lineup_rows(number)) if not row["out"]
            ]
            scores = {
                self._game.side_of(seat): score // self._scale
                for seat in playing
                if (score := tenths(rows[seat].get(self._column, ""))) is not None
                and score % self._scale == 0
            }
            sides = {self._game.side_of(seat) for seat in playing}
            if len(scores) == len(sides) and len(playing) in self._game.seats:
                rounds[number] = dict(sorted(scores.items()))
        return rounds

    def _is_possible(self, scores: Scores) -> bool:
        written = list(scores.values())
        return self._game.can_score(self._rules, written) or bool(
            self._game.scores_meant(self._rules, written)
        )

    def _odd_scores(self, scores: Scores) -> list[tuple[int, Tenths]]:
        """The sides with a score that no round gives anyone."""
        possible = self._game.possible_scores(self._rules, len(scores))
        return [each for each in scores.items() if possible and each[1] not in possible]

    def _misfit(self, rounds: Sequence[Scores]) -> int:
        """A round that cannot happen counts once, and twice if one of its scores alone shows it."""
        return sum((not self._is_possible(each)) + bool(self._odd_scores(each)) for each in rounds)

    def _check_rounds(self) -> None:
        rounds, seated = self._rounds(), self._seated
        if seated.has_entry_columns:
            # A spreadsheet's formulas give 0 for a round not yet played.
            rounds = {number: each for number, each in rounds.items() if any(each.values())}
        impossible = {n: each for n, each in rounds.items() if not self._is_possible(each)}
        self.are_most_impossible = len(impossible) > len(rounds) / 2
        if sum(bool(self._odd_scores(each)) for each in rounds.values()) > len(rounds) / 2:
            raise self._times_ten(rounds) or self.refuse_as_impossible()
        if self.are_most_impossible:
            self._notices.warn(self.refuse_as_impossible().reason, "impossible")
        for number, scores in rounds.items():
            written = list(scores.values())
            shown = ", ".join(write_score(score) for score in written)
            if number in impossible:
                text = Phrase("No round of %(game)s gives %(scores)s. It is scored as written.")
                self._warn(number, text.with_values(game=self._game.title, scores=shown))
            elif not self._game.can_score(self._rules, written):
                self._take_as_meant(number, scores, shown)

    def _take_as_meant(self, number: int, scores: Scores, shown: str) -> None:
        found = self._game.scores_meant(self._rules, list(scores.values()))
        assert found is not None
        meant, what = found
        for side, score in zip(scores, meant, strict=True):
            self._seated.rows(number)[side]["score"] = write_score(score * self._scale)
        self._seated.forget_totals()  # They may add up what was written.
        text = Phrase("%(scores)s was read as %(what)s. It is scored %(meant)s.")
        shown_meant = ", ".join(write_score(score) for score in meant)
        self._warn(number, text.with_values(scores=shown, what=what, meant=shown_meant), "meant")

    def _warn(self, number: int, text: Phrase, code: str = "") -> None:
        where = Phrase("Round %(round)s: %(reason)s", round=number, reason=text)
        row = self._seated.row_of(number)
        self._notices.warn(in_row(row, where, self._seated.written.table), code)

    def _times_ten(self, rounds: dict[int, Scores]) -> Refusal | None:
        scaled = [
            (number, side, score)
            for number, scores in rounds.items()
            for side, score in self._odd_scores(scores)
            if score % 10 == 0
            and score // 10 in (self._game.possible_scores(self._rules, len(scores)) or ())
        ]
        if len(scaled) <= sum(map(len, rounds.values())) / 2:
            return None
        number, side, score = scaled[0]
        return times_ten(score).at(number, self._seated.players[side])

    def refuse_as_impossible(self) -> Refusal:
        """Other rules are named last, since they could cover a sheet that is read wrongly."""
        rounds = self._rounds()
        number = next(n for n, scores in rounds.items() if not self._is_possible(scores))
        if other := self._game_that_fits(list(rounds.values())):
            reason = Phrase(
                "These rounds cannot happen in %(game)s, but fit %(other)s. Say which game it is."
            )
            return Refusal("which-game", reason, game=self._game.title, other=other.title).at(
                number
            )
        return Refusal(
            "impossible",
            "Most of these rounds cannot happen in %(game)s, such as %(scores)s. It may be another "
            "game, each row may be a whole game, or the house rules may differ.",
            game=self._game.title,
            scores=", ".join(map(write_score, rounds[number].values())),
        ).at(number)

    def explain_past_end(self, refusal: Refusal, mode: ScoreMode) -> Refusal:
        """A misreading also takes a game past its end, and a longer game would only cover it."""
        if self.are_most_impossible:
            return self.refuse_as_impossible()
        could_be_running = mode is ScoreMode.CHECK and not self._seated.has("total")
        has_no_length = self._game.length(self._rules, len(self._seated.players)) is None
        if could_be_running and has_no_length and self.lead_of_running_totals() >= 0:
            return _rounds_or_running()
        return refusal

    def _game_that_fits(self, written: Sequence[Scores]) -> GameType | None:
        players = self._seated.first_table_size
        for game in GAMES.values():
            if game.asks_for_scores or game.partners or players not in game.seats:
                continue
            other = ScoreReader(game, game.rules(players), self._seated, self._notices)
            for rounds in (written, _differences(written)):
                fitting = sum(map(other._is_possible, rounds))
                if game is not self._game and fitting > len(rounds) * 0.7:
                    return game
        return None


def times_ten(score: Tenths) -> Refusal:
    return Refusal(
        "times-ten",
        "These look like scores written times ten, %(given)s for %(right)s.",
        given=write_score(score),
        right=write_score(score // 10, tenths=True),
    )


def _rounds_or_running() -> Refusal:
    return Refusal("running", "These could be each round's scores, or running totals. Say which.")


def _differences(totals: Sequence[Scores]) -> list[Scores]:
    before: Scores = {}
    rounds = []
    for after in totals:
        rounds.append({side: total - before.get(side, 0) for side, total in after.items()})
        before |= after
    return rounds


def _steps(rounds: Sequence[Scores]) -> list[Tenths]:
    return [
        after[side] - before[side]
        for before, after in pairwise(rounds)
        for side in after.keys() & before
    ]


def _never_turn_back(rounds: Sequence[Scores]) -> bool:
    """As totals do when the points are all won, or all lost."""
    steps = _steps([dict.fromkeys(rounds[0], 0), *rounds])
    return len(rounds) > 2 and (min(steps) >= 0) != (max(steps) <= 0)


def _stay_close(rounds: Sequence[Scores]) -> bool:
    """A running total stays near the one before it, but a round's score is as likely anywhere."""
    columns = [[each[side] for each in rounds if side in each] for side in rounds[0]]
    spread = sum(len(column) * pvariance(column) for column in columns)
    # For unrelated scores the squared steps come to about twice the spread.
    return len(rounds) > 3 and sum(step**2 for step in _steps(rounds)) < 1.1 * spread


def _keep_rising(rounds: Sequence[Scores]) -> bool:
    steps = _steps(rounds)
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    return rises >= _RISES_OF_RUNNING_TOTALS * max(falls, 1)
