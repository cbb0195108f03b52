"""The phone and the server score a game each in their own way. They must agree.

Random games go through both, under every value of every option: taps, wrong keys, corrections,
undos, replays, adjustments and ends. Between those the server changes seats, people and rules.
"""

import json
import random
import unicodedata
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from scorebook import create_app
from scorebook.rules import names
from scorebook.rules.changes import Adjust, Answer, End, Redeal, Reopen, Rewrite, Undo
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.ids import game_uid
from scorebook.rules.money import payments, read_amount
from scorebook.rules.numbers import read_number
from scorebook.rules.phrase import Refusal
from scorebook.rules.record import MAX_ROUNDS, Record, Round
from scorebook.rules.scorecard import Scorecard
from scorebook.rules.stakes import net_by_player
from scorebook.rules.tally import tally
from scorebook.store import books, games
from scorebook.store.changes import apply_change
from scorebook.web.game.next_game import rematch, staying
from scorebook.web.sync.state import deal_name, game_state
from tests import unsent
from tests.samples import CROWD, answer
from tests.strategies import random_change, random_rules, values_to_try
from tests.sweeps import sweep

COMPARE = (Path(__file__).parent / "parity.js").read_text().rstrip(";\n")
NAMES = ("<Asha> & co", "कृष्णप्रसाद अधिकारी", *CROWD[2:])
STEPS = sweep(45, 200)


def start_with(rng, game, name, value):
    while True:
        count = rng.choice([*game.seats, game.seats[0]])
        with suppress(Refusal):
            rules = game.rules(count, random_rules(rng, game, count) | {name: value})
            scores = {f"score.{side}": str(side - 2) for side in range(len(game.sides(count)))}
            from_paper = (Round(scores, copied=True),) if rng.random() < 0.1 else ()
            return tally(Record(game, rules, NAMES[:count], from_paper))


def any_change(rng, game):
    """Besides what a table means to do, any key of any question, and a round written again."""
    sheet, roll = game.sheet, rng.random()
    if roll < 0.06 and len(game.steps) > 1:
        return Undo(game.steps[-1].logged.id)
    if roll > 0.16 or not sheet.lines:
        return random_change(rng, sheet)
    line = rng.choice(sheet.lines)
    question = rng.choice(list(line.questions.values()))
    keys = [key.value for key in question.keys.values() if not key.deals_again] or ["-1.5"]
    if question.only_deals_again:
        return random_change(rng, sheet)
    if roll < 0.14:
        return answer(sheet, line.number, {question.id: rng.choice(keys)})
    kept = {id: value for id, value in line.round.answers.items() if rng.random() < 0.9}
    deal = sheet.record.deal_id(line.number)
    return Rewrite(line.number, deal, kept | {question.id: rng.choice(keys)}, line.round.answers)


def as_sent(game, change):
    """The change as a phone writes it, or None if only the server can make it."""
    record, fields = game.sheet.record, dict(vars(change))
    if "deal" in fields:
        fields["deal"] = deal_name(game.log, record, change.round)
    is_redeal = isinstance(change, Answer) and "redeal" in change.values
    if isinstance(change, Redeal) or is_redeal:
        return fields | {"kind": "replay", "saw": record.round(change.round).answers}
    if isinstance(change, End):
        return fields | {"kind": "end", "round": len(game.sheet.scored_lines) + 1}
    if isinstance(change, Rewrite):
        return fields | {"kind": "rewrite"}
    return (
        fields | {"kind": change.kind}
        if isinstance(change, Answer | Adjust | Reopen | Undo)
        else None
    )


def as_scored(sheet):
    """What parity.js makes of the phone's sheet."""
    line, nets = sheet.playing, net_by_player(sheet)
    question = line and line.unanswered[0]
    keys = question.keys.values() if question else []
    return {
        "scores": [list(each.scores) for each in sheet.lines],
        "dealers": [each.deal.dealer for each in sheet.lines],
        "counted": [each.counted for each in sheet.lines],
        "totals": list(map(sheet.format_score, sheet.totals)),
        "places": list(sheet.places),
        "money": [nets.get(name, 0) for name in sheet.players],
        "payments": [[each.payer, each.payee, each.amount] for each in payments(nets)],
        "warnings": list(map(str, sheet.warnings)),
        "course": [sheet.status == "finished", sheet.length or 0, sheet.totals_hidden],
        "asks": question and [question.id, line.player_name(question)],
        "keys": [[str(key.label), str(line.why_disabled(question, key) or "")] for key in keys],
    }


def script_for(rng, store, book, sheet, seen):
    with store.write() as db:
        uid = game_uid(str(rng.random()))
        games.start(db, book, Scorecard(uid, "2021-03-04", rng.choice(["", "Friday"]), "", sheet))
        game = games.load(db, games.get(db, book, uid))
        yield {"state": game_state(db, game)}
        for step in range(STEPS):
            change = End(rng.random() < 0.2) if step == STEPS - 1 else any_change(rng, game)
            sent, id, refusal = as_sent(game, change), f"change-{step:03}", None
            try:
                game = apply_change(db, game, id, change)
            except Refusal as error:
                refusal = error
            seen[sent and sent["kind"], bool(refusal)] += 1
            item = {"change": sent and sent | {"id": id}, "refusal": refusal and str(refusal)}
            if not sent or rng.random() < 0.05:
                item = {"state": game_state(db, game)}
            yield item | {"sheet": as_scored(game.sheet)}
        record = rematch(game.sheet, staying(game.sheet))
        yield {"rematch": [record.players, record.rules, record.round(1).dealer]}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_phone_and_the_server_agree_on_random_games(phone, tmp_path, game):
    app, seen = create_app({"DATA": tmp_path}), Counter()
    store = app.extensions["scorebook"].store
    page = phone.open(phone.start().book + "/offline").page
    for option in game.options:
        for value in values_to_try(option):
            rng = random.Random(f"{game.name} {option.name} {value}")
            with store.write() as db:
                book = books.create(db, "Parity")
            with app.test_request_context(f"/b/{book.key}/"):
                app.preprocess_request()
                sheet = start_with(rng, game, option.name, value)
                script = json.dumps(list(script_for(rng, store, book.id, sheet, seen)))
            difference = page.evaluate(f"(text) => ({COMPARE})(JSON.parse(text))", script)
            assert difference is None, (option.name, value)
    store.close()
    made = {kind for kind, refused in seen if not refused}
    assert made == {None, "answer", "rewrite", "undo", "replay", "adjust", "end", "reopen"}
    assert seen["answer", True] > 10


TYPED_NAMES = [
    ["Sıla", "Sila"],
    ["STRAUẞ", "Strauss"],
    ["İpek", "ipek"],
    ["ΟΔΟΣ", "οδος"],
    [" ", "A"],
]
TYPED_NAMES += [["Asha\u200b", " asha "], ["आशा", "आ\u200dशा"], ["ﬁona", "Fiona"], ["x" * 41, "A"]]
TYPED_AMOUNTS = ["Rs 50", "12,50", "1,250", "1,25,000", "1.250", "५०", "₹50/-", "50 tk", "रु. 5.5"]
TYPED_AMOUNTS += ["2k", "-5", "5.555", ".5", "5.", "+5", "1e3", "1 000", "５０", "0", "", "9999999"]
TYPED_SCORES = ["1.5", "1,5", "1,000", "-2", "−2", "- 2", "१.५", ".5", "1.55", "1.50", "1e2", "+3"]


def or_refused(read, text):
    try:
        return read(text)
    except Refusal:
        return None


def test_the_phone_and_the_server_read_typed_text_alike(phone):
    page = phone.open(phone.start().book + "/offline").page

    def on_phone(module, function, typed, *more):
        return page.evaluate(
            """async ([module, name, typed, more]) => {
              const [own, { Refusal }] = await Promise.all(
                [module, "rules/refusal"].map((each) => import(`/static/src/${each}.js`)));
              return typed.map((text) => {
                try { return own[name](text, ...more); }
                catch (error) { if (error instanceof Refusal) return null; throw error; }
              });
            }""",
            [module, function, typed, more],
        )

    seated = [
        or_refused(lambda each: list(names.clean_players(each)), each) for each in TYPED_NAMES
    ]
    assert on_phone("rules/names", "cleanPlayers", TYPED_NAMES) == seated
    amounts = [each for each in TYPED_AMOUNTS if each]
    assert on_phone("rules/money", "readAmount", amounts) == [
        or_refused(read_amount, each) for each in amounts
    ]
    tenths = [read_number(each, 1) for each in TYPED_SCORES]
    assert on_phone("core/numbers", "readNumber", TYPED_SCORES, 1) == tenths
    # Python may not know the letters that Unicode added last.
    letters = [chr(code) for code in range(0x20000) if unicodedata.category(chr(code))[0] in "LMNS"]
    keys = on_phone("rules/names", "identity", [f"a{each}a" for each in letters])
    ours = [names.identity(f"a{each}a") for each in letters]
    assert len(set(zip(keys, ours, strict=True))) == len(set(keys)) == len(set(ours))


def test_the_phone_refuses_the_round_that_the_server_would(phone):
    start = unsent.start(CROWD[:2], "points")
    start["record"]["rounds"] = [{"answers": {"score.0": "1", "score.1": "2"}}] * MAX_ROUNDS
    phone.start().sync("g0000000000001", start).open(f"{phone.book}/g/g0000000000001").ready()
    phone.offline().tap(1, "OK").sees("A game can have 500 rounds at most.")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_phone_and_the_server_refuse_the_same_rules(phone, game):
    rng, cases, expected = random.Random(game.name), [], []
    for _ in range(sweep(200, 2000)):
        rules = {each.name: rng.choice(values_to_try(each)) for each in game.options}
        rules |= rng.choice(
            [{}, {"hands": "14,2"}, {"max_cards": "12"}, {"max_call": "12"}, {"max_call": "1"}]
        )
        rules = {name: rules[name] for name in game.defaults}
        count, chosen = rng.choice(game.seats), rng.choice([{}, rules])
        cases.append([game.name, rules, count, list(chosen)])
        try:
            game.rules(count, chosen, base=rules)
            expected.append(None)
        except Refusal as refusal:
            expected.append([refusal.values["option"], str(refusal.values["why"])])
    seats, found = phone.open("/new").page.evaluate(
        """async (cases) => {
          const { findConflict } = await import("/static/src/rules/options.js");
          const { GAMES } = await import("/static/src/rules/games/catalogue.js");
          const { fewestPlayers, mostPlayers } = GAMES[cases[0][0]];
          return [[fewestPlayers, mostPlayers], cases.map((each) => findConflict(...each))];
        }""",
        cases,
    )
    assert (seats, found) == ([game.seats[0], game.seats[-1]], expected)
