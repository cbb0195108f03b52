"""Random games in random layouts give the right totals or a question, and never other totals."""

import random
from itertools import accumulate

from scorebook.files.importing.questions import Question
from scorebook.rules.numbers import write_score
from scorebook.rules.phrase import Refusal
from tests.files.helpers import as_flags, cards
from tests.sweeps import sweep

PEOPLE = ["Asha", "Ravi Rao", "Meena", "Kabir", "सीता", "Player 1", "May", "Don"]
HEADING_WORDS = [
    "Jack",
    "Queen",
    "Win",
    "Day",
    "Won",
    "Bid",
    "Call",
    "Score",
    "Points",
    "Total",
    "Sum",
    "Final",
    "Round",
    "Hand",
    "Deal",
    "Game",
    "Match",
    "Date",
    "Name",
    "Player",
    "Cards",
    "Tricks",
    "Hearts",
    "Note",
    "Place",
    "Rank",
    "Money",
    "Out",
    "Blind",
    "Seat",
    "Dealer",
    "No",
    "Trump",
    "Rules",
]
SPELLINGS = {
    "round": ["Round", "round_id", "Hand Number", "handNo", "Deal #", "#"],
    "player": ["Player", "Name", "player_name", "Name of Player"],
    "call": ["Bid", "call", "Tricks Bid"],
    "tricks": ["Won", "tricks", "Tricks Taken"],
    "score": ["Score", "points", "score_per_round", "Deal Points"],
    "total": ["Total", "running_score", "Cumulative Points"],
    "date": ["Date", "Game Date", "played_on"],
}


def share_out(rng, count, players):
    takers = [rng.randrange(players) for _ in range(count)]
    return [takers.count(seat) for seat in range(players)]


def random_round(rng, game, players):
    """Each player's cells, worked out here so that the reader's own rules are not relied on."""
    if game == "points":
        return [{"score": 10 * rng.randint(-30, 60)} for _ in range(players)]
    if game == "hearts":
        queen, is_moon = rng.randrange(players), rng.random() < 0.15
        taken = [13 * (seat == queen) for seat in range(players)]
        hearts = taken if is_moon else share_out(rng, 13, players)
        taken = [10 * (a + b) for a, b in zip(taken, hearts, strict=True)]
        return [{"score": 260 - n if is_moon else n, "taken": n} for n in taken]
    rows = []
    for won in share_out(rng, 52 // players, players):
        call = min(max(won + rng.choice([-1, 0, 0, 1]), 1), 7)
        score = 10 * call + won - call if won >= call else -10 * call
        rows.append({"call": call, "tricks": won, "score": score})
    return rows


class Sheet:
    """A family's way of keeping scores, and some games kept in it."""

    def __init__(self, rng):
        self.rng = rng
        self.game = rng.choice(["callbreak", "callbreak", "hearts", "points"])
        pool = rng.sample(PEOPLE, 4) + rng.sample(HEADING_WORDS, rng.choice([0, 1, 1, 2]))
        self.names = rng.sample(pool, rng.choice([3, 4, 4]))
        self.words = {field: rng.choice(each) for field, each in SPELLINGS.items()}
        length = 3 if self.game == "hearts" else rng.randint(3, 5)
        self.games = self.random_games(rng.choice([1, 1, 2, 3]), length)
        has_entries = self.game == "callbreak" and rng.random() < 0.5
        self.fields = (
            ["call", "tricks", *["score"] * rng.randint(0, 1)] if has_entries else ["score"]
        )
        self.is_running = "score" in self.fields and rng.random() < 0.25
        self.moon_as_taken = self.game == "hearts" and rng.random() < 0.5
        self.choices = {"game": self.game}
        if self.is_running and self.game == "points":
            self.choices["scores"] = "running"  # Any number could be a round's score.

    def random_games(self, count, length):
        return [
            [random_round(self.rng, self.game, len(self.names)) for _ in range(length)]
            for _ in range(count)
        ]

    def right_totals(self):
        return [
            {
                name: sum(round[seat]["score"] for round in game)
                for seat, name in enumerate(self.names)
            }
            for game in self.games
        ]

    def cells(self, game):
        """For each player, the cells of each round and the total as they would add it up."""
        for seat in range(len(self.names)):
            own = [round[seat] for round in game]
            scores = [each["taken" if self.moon_as_taken else "score"] for each in own]
            written = list(accumulate(scores)) if self.is_running else scores
            yield (
                [
                    [
                        write_score(score) if field == "score" else each[field]
                        for field in self.fields
                    ]
                    for each, score in zip(own, written, strict=True)
                ],
                write_score(sum(scores)),
            )

    def in_blocks(self, header, rows_of):
        divider = self.rng.choice(["header", "date", "date and header"])
        rows = []
        for number, game in enumerate(self.games, 1):
            rows += [[], [f"Date: {number} March 2024"]] if "date" in divider else [[]]
            rows += header if number == 1 or "header" in divider else []
            rows += rows_of(game)
        return rows

    def long(self):
        rng, words = self.rng, self.words
        headed_total = self.is_running and rng.random() < 0.5
        own = [
            words["total" if field == "score" and headed_total else field] for field in self.fields
        ]
        header, rows = [words["round"], words["player"], *own], []
        key, by_player = rng.choice([None, "game_id", words["date"]]), rng.random() < 0.3
        for number, game in enumerate(self.games, 1):
            part = [
                [round, name, *cells, *([f"2024-03-0{number}"] if key else [])]
                for name, (rounds, _) in zip(self.names, self.cells(game), strict=True)
                for round, cells in enumerate(rounds, 1)
            ]
            rows += part if by_player else sorted(part, key=lambda row: row[0])
        rows = [header + ([key] if key else []), *rows]
        has_index = rng.random() < 0.3
        return [[n - 1 if n else "", *row] for n, row in enumerate(rows)] if has_index else rows

    def wide(self):
        rng, words, fields = self.rng, self.words, self.fields
        has_rounds, has_totals = rng.random() < 0.75, rng.random() < 0.4
        corner = [rng.choice([words["round"], ""])] if has_rounds else []
        form = rng.choice(["{name} {field}", "{field}_{name}", "{name} ({field})", "two rows"])
        if fields == ["score"] and rng.random() < 0.7:
            header = [corner + self.names]
        elif form == "two rows":
            top = [cell for name in self.names for cell in [name, *[""] * (len(fields) - 1)]]
            header = [
                [""] * len(corner) + top,
                corner + [words[f] for f in fields] * len(self.names),
            ]
        else:
            header = [
                corner + [form.format(name=n, field=words[f]) for n in self.names for f in fields]
            ]

        def rows_of(game):
            columns, totals = zip(*self.cells(game), strict=True)
            rows = [
                [number] * len(corner) + [cell for cells in round for cell in cells]
                for number, round in enumerate(zip(*columns, strict=True), 1)
            ]
            if has_totals and corner and "score" in fields:
                rows.append(["Total", *(c for t in totals for c in [*[""] * (len(fields) - 1), t])])
            return rows

        return self.in_blocks(header, rows_of)

    def down(self):
        rng, fields, length = self.rng, self.fields, len(self.games[0])
        label, has_totals = rng.choice(["R{}", "Round {}", "{}"]), rng.random() < 0.5
        ends = [""] if fields == ["score"] else [f" {self.words[field]}" for field in fields]
        rounds = [label.format(number) + end for number in range(1, length + 1) for end in ends]
        header = [rng.choice([self.words["player"], ""]), *rounds, *["Total"] * has_totals]

        def rows_of(game):
            return [
                [name, *(cell for cells in own for cell in cells), *[total] * has_totals]
                for name, (own, total) in zip(self.names, self.cells(game), strict=True)
            ]

        return self.in_blocks([header], rows_of)

    def a_game_a_row(self):
        self.games = self.random_games(3, 5)
        self.choices.pop("scores", None)
        return [[self.words["date"], *self.names]] + [
            [f"2024-03-0{number}", *map(write_score, totals.values())]
            for number, totals in enumerate(self.right_totals(), 1)
        ]


def outcome(seed):
    rng = random.Random(seed)
    sheet = Sheet(rng)
    rows = rng.choice([sheet.long, sheet.wide, sheet.wide, sheet.down, sheet.a_game_a_row])()
    return questions_on_the_way(rows, "", sheet, most=4)


def questions_on_the_way(rows, flags, sheet, most):
    """How many answers lead to the right totals, or None if no answers do."""
    try:
        found = [each.sheet for each in cards(rows, flags, **sheet.choices)]
    except Question as asked:
        answers = map(as_flags, asked.answers if most else ())
        rest = (questions_on_the_way(rows, f"{flags} {each}", sheet, most - 1) for each in answers)
        return next((count + 1 for count in rest if count is not None), None)
    except Refusal:
        return None
    totals = [dict(zip(each.players, each.totals, strict=True)) for each in found]
    return 0 if totals == sheet.right_totals() else None


def test_any_layout_gives_the_right_totals_at_once_or_by_some_answers():
    outcomes = {seed: outcome(seed) for seed in range(sweep(300, 3000))}
    assert [seed for seed, questions in outcomes.items() if questions is None] == []
    assert list(outcomes.values()).count(0) > 0.5 * len(outcomes)
