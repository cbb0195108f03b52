"""How a game's scores are written. Afterwards each `score` is its round's own, in points."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate

from scorebook.files.importing.questions import Answer, Blank, Dialogue, Question, choice
from scorebook.files.importing.reading import evidence, headings
from scorebook.files.importing.reading.columns import column_question
from scorebook.files.importing.reading.evidence import Scores, can_happen, differences
from scorebook.files.importing.reading.model import COUNTED_ENTRIES, GameReading, Shape, identity
from scorebook.files.importing.reading.seat_players import name_of_game
from scorebook.files.importing.reading.split_games import rounds_or_games
from scorebook.files.importing.reading.vocabulary import is_round_label, names_a_game, tenths
from scorebook.rules.games.base import GameType
from scorebook.rules.games.catalogue import ANY_OTHER, GAMES
from scorebook.rules.numbers import write_score
from scorebook.rules.options import Rules
from scorebook.rules.phrase import Phrase, Refusal, with_location
from scorebook.rules.questions import read_points

RUNNING = choice(Phrase("Totals so far"), scores="running")
TIMES_TEN = choice(Phrase("Scores written times ten (41 is 4.1)"), scores="times-ten")
WHAT_ARE_THEY = Phrase("What are these numbers?")

_THOUSANDS = re.compile(r"[-−]?[1-9]\d{0,2}\.\d00")


def settle_scores(reading: GameReading, dialogue: Dialogue) -> None:
    mode = dialogue.options.scores
    if reading.is_our_export:
        return
    if "cards" in reading.source.header.shared and "hands" not in reading.rules:
        _ask_about_cards(reading, dialogue)
    if not reading.has("score", "total"):
        return
    dialogue.use("scores")
    if mode == "times-ten":
        _rewrite(reading, _a_tenth_of)
    if reading.game.asks_for_scores:
        _ask_about_thousands(reading, dialogue)
    has_only_totals = not (reading.has("score") or reading.has_entries)
    if has_only_totals:
        for own in reading.cells:
            own["score"] = own.pop("total", "")
    if reading.source.is_final_totals:
        return
    is_running = mode == "running" or (has_only_totals and mode != "rounds")
    if not reading.has_entries:
        _ask_what_the_rows_are(reading, dialogue)
        _ask_how_they_are_written(reading, dialogue, is_running, has_only_totals)
    if is_running:
        take_as_running(reading)
    elif reading.has("adjustment") and not (reading.has_entries or reading.has("total")):
        _ask_about_adjustments(reading, dialogue)
    if not reading.has_entries:
        _ask_about_blanks(reading, dialogue)
    if mode != "unchecked":
        _check_rounds(reading, dialogue)


def take_as_running(reading: GameReading) -> None:
    """Read `score` as the total so far. Where no entry gives a score, the step does."""
    before = [0] * len(reading.players)
    for round in reading.rounds:
        has_entries = any(own.get(name) for own in round for name in COUNTED_ENTRIES)
        for seat, own in enumerate(round):
            if text := own.pop("score", ""):
                own["total"], total = text, tenths(text)
                if not has_entries:
                    own["score"] = text if total is None else write_score(total - before[seat])
                before[seat] = total or 0


def written_rounds(reading: GameReading) -> dict[int, Scores]:
    """The rounds that have scores and nothing else, by their numbers."""
    rounds = {}
    for number, round in enumerate(reading.rounds, 1):
        if not any(own.get(name) for own in round for name in (*COUNTED_ENTRIES, "adjustment")):
            scores = (
                (seat, tenths(round[seat].get("score", ""))) for seat in reading.playing(number)
            )
            rounds[number] = {reading.game.side_of(seat): n for seat, n in scores if n is not None}
    # Beside blank calls and tricks, a spreadsheet's formulas give 0 for a round not yet played.
    is_played = (lambda scores: any(scores.values())) if reading.has_entry_columns else bool
    return {
        number: dict(sorted(each.items())) for number, each in rounds.items() if is_played(each)
    }


def _sides(reading: GameReading, number: int) -> int:
    return len({reading.game.side_of(seat) for seat in reading.playing(number)})


def _misfits(reading: GameReading, scores: Sequence[Scores]) -> int:
    """How many of the written rounds could not happen if these were their scores."""
    return sum(
        not can_happen(reading.game, reading.rules, each, _sides(reading, number))
        for number, each in zip(written_rounds(reading), scores, strict=True)
        if len(reading.playing(number)) in reading.game.seats
    )


def _mostly_fit(game: GameType, rules: Rules, rounds: Sequence[Scores], sides: int) -> bool:
    fitting = [
        each for each in rounds if len(each) == sides and can_happen(game, rules, each, sides)
    ]
    return len(fitting) > len(rounds) / 2


def _could_be_times_ten(reading: GameReading) -> bool:
    game, rules, written = reading.game, reading.rules, written_rounds(reading).values()
    if not game.has_tenths(rules) or any(n % 10 for each in written for n in each.values()):
        return False
    divided = [{side: score // 10 for side, score in each.items()} for each in written]
    return _mostly_fit(game, rules, divided, _sides(reading, 1))


def which_game(reading: GameReading) -> Question:
    """For scores that do not fit Call Break, in a file that does not name its game."""
    written, players = list(written_rounds(reading).values()), len(reading.playing(1))
    answers = []
    for game in GAMES.values():
        has_seats = players in game.seats and not (game.partners or game.telling_column)
        if game is reading.game and has_seats and _could_be_times_ten(reading):
            label = Phrase("%(game)s, written times ten (41 is 4.1)", game=game.title)
            answers.append(choice(label, game=game.name, scores="times-ten"))
        elif (has_seats or (game.partners and players == 2)) and not game.asks_for_scores:
            rules = game.rules(game.seats[-1] if game.partners else players)
            ways = (written, differences(written))
            fits = any(_mostly_fit(game, rules, each, players) for each in ways)
            if fits or game is reading.game or game.partners or reading.source.is_final_totals:
                answers.append(choice(game.title, game=game.name))
    answers += [
        choice(
            Phrase("Another game: highest total wins"), game=ANY_OTHER.name, rule="wins=highest"
        ),
        choice(Phrase("Another game: lowest total wins"), game=ANY_OTHER.name, rule="wins=lowest"),
    ]
    why = Phrase("These scores do not fit %(game)s as they stand.", game=reading.game.title)
    blank = Blank(Phrase("The other game’s name, if you like"), "game")
    return Question(
        "which-game", reading.place(), why, Phrase("Which game is this?"), answers, [blank]
    )


def _ask_how_they_are_written(
    reading: GameReading, dialogue: Dialogue, is_running: bool, is_headed_total: bool
) -> None:
    mode, written = dialogue.options.scores, list(written_rounds(reading).values())
    if mode == "unchecked" or not written:
        return
    as_rounds, as_running = _misfits(reading, written), _misfits(reading, differences(written))
    misfits = as_running if is_running else as_rounds
    if misfits and not name_of_game(reading.details, dialogue.options.game):
        raise which_game(reading)
    if mode != "check" or len(written) < 2:
        is_open = False
    elif is_headed_total:
        # `Total` alone may just as well head what each round came to.
        is_said = re.search("(?i)running|cum|so far", " ".join(reading.source.header.row.cells))
        is_open = as_rounds < as_running or (as_rounds == as_running and not is_said)
    else:
        is_open = _could_be_running(reading, written, as_rounds - as_running)
    if is_open:
        answers = [choice(Phrase("Each round’s score"), scores="rounds"), RUNNING]
        answers = answers[::-1] if as_running < as_rounds else answers
        why = Phrase("These could be each round’s scores, or running totals.")
        raise Question("running", reading.place(), why, WHAT_ARE_THEY, answers)
    # One round that does not add up is a miscount, unless it has a score that nobody can get.
    has_odd_score = not all(
        can_happen(reading.game, reading.rules, {0: n}, _sides(reading, 1))
        for n in written[0].values()
    )
    if misfits > len(written) / 2 and (misfits > 1 or has_odd_score):
        raise _impossible(reading, written, dialogue)


def _could_be_running(reading: GameReading, written: list[Scores], lead: int) -> bool:
    """`lead` is how many more of the rounds can happen if they are."""
    game, final = reading.game, {}
    for total in reading.totals:
        if (seat := reading.seats.get(identity(total.player))) is not None:
            final[game.side_of(seat)] = tenths(total.value)
    if reading.has("total") or (len(final) > 1 and final.items() <= evidence.sums(written).items()):
        return False  # The file's own totals settle it, or are checked later.
    is_last_row = len(final) > 1 and final.items() <= written[-1].items()
    if is_last_row or reading.source.title_says_running or lead != 0:
        return is_last_row or lead >= 0
    signs = (evidence.never_turn_back, evidence.stay_close, evidence.count_down)
    if game.asks_for_scores and any(sign(written) for sign in signs):
        return True
    so_far = accumulate(written[:-1], lambda before, scores: evidence.sums([before, scores]))
    ends_early = any(game.target_reached(reading.rules, list(each.values())) for each in so_far)
    return ends_early or evidence.keep_rising(written)


def _impossible(reading: GameReading, written: list[Scores], dialogue: Dialogue) -> Question:
    answers: list[Answer] = [TIMES_TEN] if _could_be_times_ten(reading) else []
    answers.append(choice(Phrase("Each round’s score, as written"), scores="unchecked"))
    if reading.source.header.shape is Shape.WIDE and not dialogue.options.rows:
        answers.append(choice(Phrase("Each row is a whole game’s totals"), rows="games"))
    why = Phrase(
        "Most of these rounds cannot happen in %(game)s, by these house rules.",
        game=reading.game.title,
    )
    return Question("impossible", reading.place(), why, WHAT_ARE_THEY, answers)


def _ask_what_the_rows_are(reading: GameReading, dialogue: Dialogue) -> None:
    """In the other games, a misreading shows as rounds that cannot happen."""
    header, at = reading.source.header, reading.source.header.shared.get("round")
    if not reading.game.asks_for_scores or len(reading.rounds) < 2:
        return
    labels = header.groups if header.shape is Shape.DOWN else header.cells(at)[:1] or ["1"]
    are_rounds = any(is_round_label(each) and not names_a_game(each) for each in labels)
    if header.shape is Shape.DOWN and not are_rounds:
        why = Phrase("Each column could be a round, or a whole game’s totals.")
        kinds = {"rounds": Phrase("A round"), "games": Phrase("A whole game")}
        dialogue.ask("columns", reading.place(), why, Phrase("What is each column?"), kinds)
    if header.shape is not Shape.WIDE or dialogue.options.rows:
        return
    if at is None:
        is_open = "date" in header.shared or header.columns[header.first_column].role is None
    else:
        says_round = headings.field(header.heading(at)) == "round"
        is_open = names_a_game(f"{header.heading(at)} 1") or not (are_rounds or says_round)
    if is_open:
        raise rounds_or_games(reading.place())


def _ask_about_cards(reading: GameReading, dialogue: Dialogue) -> None:
    """Only Judgement has a size for each hand, and someone may be called Cards."""
    header = reading.source.header
    if not reading.has_entries and "cards" not in dialogue.options.columns.values():
        why = Phrase("The column “%(name)s” holds numbers.")
        raise column_question(header, header.shared["cards"], reading.place(), why)


def _ask_about_thousands(reading: GameReading, dialogue: Dialogue) -> None:
    """In many countries 1.200 is twelve hundred."""
    for number, round in enumerate(reading.rounds, 1):
        cells = (own.get(role, "") for own in round for role in ("score", "total"))
        if text := next(filter(_THOUSANDS.fullmatch, cells), None):
            ways = {"thousands": text.replace(".", ""), "decimal": text.removesuffix("00")}
            labels = {way: choice(meant).label for way, meant in ways.items()}
            why = Phrase("The point in “%(value)s” could mark thousands.", value=text)
            asked = Phrase("What is “%(name)s”?", name=text)
            if dialogue.ask("points", reading.place(number), why, asked, labels) == "thousands":
                _rewrite(reading, lambda cell: re.sub(r"\.(?=\d{3}\b)", "", cell))
            return


def _ask_about_adjustments(reading: GameReading, dialogue: Dialogue) -> None:
    why = Phrase("There are penalties or bonuses beside the scores.")
    labels = {"included": Phrase("They are in the scores already"), "extra": Phrase("Add them on")}
    if (
        dialogue.ask("adjustments", reading.place(), why, Phrase("Are they counted?"), labels)
        == "extra"
    ):
        for own in reading.cells:
            if own.get("score") and own.get("adjustment"):
                own["score"] = write_score(
                    read_points(own["score"]) + read_points(own["adjustment"])
                )


def _ask_about_blanks(reading: GameReading, dialogue: Dialogue) -> None:
    side_of = reading.game.side_of
    for number, round in enumerate(reading.rounds, 1):
        scored = {side_of(seat) for seat, own in enumerate(round) if own.get("score")}
        blank = [seat for seat in reading.playing(number) if side_of(seat) not in scored]
        if not (scored and blank):
            continue
        labels = {"zero": Phrase("They scored 0")}
        if not reading.game.partners and len(scored) in reading.game.seats:
            labels["out"] = Phrase("They sat that round out")
        if number == len(reading.rounds) and reading.game.asks_for_scores:
            labels["unfinished"] = Phrase("The round was not finished")
        why = Phrase("There is a dash, or nothing, in place of a score.")
        why = with_location(why, number, reading.players[blank[0]])
        place, text = reading.place(number, blank[0]), Phrase("Is a dash or an empty cell 0?")
        meant = dialogue.ask("blanks", place, why, text, labels)
        for seat in blank:
            round[seat] |= {"zero": {"score": "0"}, "out": {"out": "yes"}}.get(meant, {})


def _check_rounds(reading: GameReading, dialogue: Dialogue) -> None:
    game, rules = reading.game, reading.rules
    for number, scores in written_rounds(reading).items():
        written, place = list(scores.values()), reading.place(number)
        is_whole = (
            len(written) == _sides(reading, number) and len(reading.playing(number)) in game.seats
        )
        if not is_whole or game.can_score(rules, written):
            continue
        shown = ", ".join(map(write_score, written))
        why = Phrase("No round of %(game)s gives %(scores)s.", game=game.title, scores=shown)
        why = with_location(why, number)
        if not (found := game.scores_meant(rules, written)):
            dialogue.note(Phrase("%(why)s It is scored as written.", why=why), place)
            continue
        labels = {"meant": found[1], "written": Phrase("Each round’s score, as written")}
        if dialogue.ask("moons", place, why, WHAT_ARE_THEY, labels) == "meant":
            for side, score in zip(scores, found[0], strict=True):
                reading.rounds[number - 1][side]["score"] = write_score(score)
            # The file's totals may add up what was written.
            reading.totals = [total for total in reading.totals if not total.player]
            for own in reading.cells:
                own.pop("total", "")


def _rewrite(reading: GameReading, change: Callable[[str], str]) -> None:
    for number, round in enumerate(reading.rounds, 1):
        for name, own in zip(reading.players, round, strict=True):
            try:
                own |= {r: change(own[r]) for r in ("score", "total", "adjustment") if own.get(r)}
            except Refusal as refusal:
                raise refusal.at(number, name) from None
    reading.totals = [t._replace(value=change(t.value)) if t.player else t for t in reading.totals]


def _a_tenth_of(text: str) -> str:
    if (points := read_points(text)) % 10:
        raise Refusal("not-times-ten", "%(value)s is not a score written times ten.", value=text)
    return write_score(points // 10)
