"""Games of which a file has only each player's total."""

from collections.abc import Sequence

from scorebook.files.importing.questions import LEAVE_OUT, Dialogue, Question, choice
from scorebook.files.importing.reading import evidence
from scorebook.files.importing.reading.model import GameReading, GameRows, identity
from scorebook.files.importing.reading.scores import RUNNING, WHAT_ARE_THEY, which_game
from scorebook.files.importing.reading.seat_players import name_of_game
from scorebook.files.importing.reading.vocabulary import tenths
from scorebook.rules.numbers import Tenths, read_number, write_score
from scorebook.rules.phrase import Phrase
from scorebook.rules.sheet import Sheet


class FinalTotals:
    """What they mean shows only across a file's games."""

    def __init__(self, games: Sequence[GameRows], dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._before: dict[str, Tenths] = {}  # Each player's latest total, by identity.
        unsure = (game for game in games if game.is_final_totals and not game.is_our_report)
        totals = list(map(_totals, unsure))
        self._have_tenths = any(total % 10 for each in totals for total in each.values())
        self._keep_rising = len(totals) > 2 and evidence.keep_rising(totals)

    def has_no_scores(self, game: GameRows) -> bool:
        """A log of plays also lists those that nobody scored."""
        written = (c.values.get(role) for c in game.cells for role in ("score", "total"))
        if not game.is_final_totals or any(written):
            return False
        self._dialogue.note(Phrase("This game has no scores, and was left out."), game.place)
        return True

    def settle(self, reading: GameReading) -> None:
        options = self._dialogue.options
        if not reading.source.is_final_totals or options.scores == "unchecked":
            return
        # A whole game of Call Break hardly ever ends without tenths.
        is_plain = self._have_tenths or options.scores == "times-ten"
        if not (is_plain or name_of_game(reading.details, options.game)):
            raise which_game(reading)
        if options.scores == "check" and (self._keep_rising or reading.source.title_says_running):
            answers = [choice(Phrase("Each game’s totals"), scores="rounds"), RUNNING]
            why = Phrase("These could be each game’s totals, or running totals of all the games.")
            raise Question("running", reading.place(), why, WHAT_ARE_THEY, answers)
        for name, own in zip(reading.players, reading.rounds[0], strict=True):
            if options.scores == "running" and (total := tenths(own.get("score", ""))) is not None:
                own["score"] = write_score(total - self._before.get(identity(name), 0))
                self._before[identity(name)] = total

    def takes_report(self, sheet: Sheet, reading: GameReading) -> bool:
        """Totals cannot say that someone left, or won outright."""
        self._dialogue.note(Phrase("These are results alone. Rounds and money are not carried."))
        written = [read_number(own.get("place", "")) or 0 for own in reading.rounds[0]]
        if written == list(sheet.places) or not reading.has("place"):
            return True
        why = Phrase("This game’s places are not those that its totals give.")
        labels = {"totals": Phrase("Go by the totals"), "skip": LEAVE_OUT}
        text = Phrase("What should be done with it?")
        return self._dialogue.ask("places", reading.place(), why, text, labels) != "skip"


def _totals(game: GameRows) -> dict[str, Tenths]:
    written = ((c.player, c.values.get("score") or c.values.get("total", "")) for c in game.cells)
    return {identity(name): total for name, text in written if (total := tenths(text)) is not None}
