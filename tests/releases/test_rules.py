"""A program that scores games by the release's names for games, presets, options and columns."""

from decimal import Decimal

import pytest

from scorebook.rules import Refusal, Standing, score
from tests.releases.pinned import rows, run, table

PLAYERS = ["Asha", "Ravi", "Meena", "Kabir"]
COLUMNS = (
    "game_id,date,title,note,game,rules,status,round,seat,player,dealer,counted,call,tricks,trump,"
    "adjustment,adjustment_note,hearts,queen,jack,tens,score,total,place,money,min_rounds,awarded"
)

# Every named value, and samples of those that are numbers. The first is the default.
SHARED = {
    "direction": "anticlockwise clockwise",
    "tie": "share play_on",
    "hide_totals": "no yes",
    "stake": "0 5 0.25",
    "double_below_zero": "no yes",
    "double_at": "off 20",
}
WESTERN = SHARED | {"direction": "clockwise anticlockwise", "tie": "play_on share"}
OPTIONS = {
    "callbreak": SHARED
    | {
        "rounds": "5 1 100 open",
        "target": "off 20",
        "min_call": "1 2",
        "max_call": "8 13",
        "overtrick": "0.1 0 1 -1",
        "miss": "call shortfall",
        "bust": "never 2 3 4 double",
        "big_call": "normal 13 16 wins",
        "min_total": "off 9",
        "low_total": "redeal award",
        "trump": "spades drawn",
        "must_beat": "yes no",
        "redeal": "yes no",
    },
    "judgement": SHARED
    | {
        "max_cards": "10 1 13",
        "hands": "down up down-up up-down 7,5,3,1",
        "trump": "rotate rotate-none drawn spades",
        "hook": "yes no",
        "made": "ten-plus-call ten-times-call ten-plus-square five-plus-call",
        "miss": "zero tricks minus-error minus-ten-error minus-square",
    },
    "spades": WESTERN
    | {
        "target": "500 300",
        "lose_at": "off -200",
        "nil": "100 50",
        "bag_limit": "10 5 off",
        "failed_nil": "bags helps ignored",
    },
    "hearts": WESTERN | {"target": "100 50", "moon": "add subtract off", "jack": "no yes"},
    "mendicot": SHARED | {"target": "5 7", "mendicot": "1 2", "whitewash": "1 3"},
}
PRESETS = [
    *((game, "standard", "") for game in OPTIONS),
    (
        "callbreak",
        "drawn-trump",
        "min_call=2 max_call=9 trump=drawn direction=clockwise must_beat=no redeal=no",
    ),
    (
        "callbreak",
        "call-bridge",
        "min_call=2 max_call=12 overtrick=0 bust=2 big_call=13 rounds=open",
    ),
]


def calls(*pairs):
    return [{"call": call, "tricks": tricks} for call, tricks in pairs]


def hearts(*taken, **cards):
    """`cards` gives the seat that took each."""
    return [
        {"hearts": count} | {card: "yes" for card, taker in cards.items() if taker == seat}
        for seat, count in enumerate(taken)
    ]


def tens(count, tricks):
    return [{"tens": count, "tricks": tricks}, {"tens": 4 - count, "tricks": 13 - tricks}] * 2


ROUNDS = {
    "callbreak": [
        calls((2, 6), (5, 3), (2, 2), (2, 2)),
        calls((2, 4), (4, 7), (3, 1), (1, 1)),
        calls((1, 2), (2, 1), (8, 9), (2, 1)),
    ],
    "judgement": [calls((3, 3), (0, 0), (2, 5), (4, 2))],
    "spades": [
        calls((4, 3), (2, 8), ("nil", 2), ("blind", 0)),
        calls((2, 2), (2, 4), (2, 2), (2, 5)),
    ],
    "hearts": [hearts(3, 4, 6, 0, queen=1), hearts(0, 0, 13, 0, queen=2)],
    "mendicot": [tens(2, 7), tens(0, 3), tens(4, 13)],
}
# What the release made of those rounds under each rule that changes a score.
TOTALS = [
    ("callbreak", "", "5.7 -2.7 7.1 1.0"),
    ("callbreak", "overtrick=0", "5 -3 7 1"),
    ("callbreak", "overtrick=1", "12 0 8 1"),
    ("callbreak", "overtrick=-1", "-2 -6 6 1"),
    ("callbreak", "miss=shortfall", "5.7 1.3 8.1 2.0"),
    ("callbreak", "bust=2", "-2.9 -11.0 7.1 1.0"),
    ("callbreak", "bust=3", "1.3 -11.0 7.1 1.0"),
    ("callbreak", "bust=4", "1.3 -2.7 7.1 1.0"),
    ("callbreak", "bust=double", "-5.0 -2.7 7.1 1.0"),
    ("callbreak", "big_call=13", "5.7 -2.7 12.0 1.0"),
    ("callbreak", "big_call=16", "5.7 -2.7 15.0 1.0"),
    ("judgement", "", "13 10 0 0"),
    ("judgement", "made=ten-times-call", "30 10 0 0"),
    ("judgement", "made=ten-plus-square", "19 10 0 0"),
    ("judgement", "made=five-plus-call", "8 5 0 0"),
    ("judgement", "miss=tricks", "13 10 5 2"),
    ("judgement", "miss=minus-error", "13 10 -3 -2"),
    ("judgement", "miss=minus-ten-error", "13 10 -30 -20"),
    ("judgement", "miss=minus-square", "13 10 -9 -4"),
    ("spades", "", "-98 171 -98 171"),
    ("spades", "nil=50", "-48 71 -48 71"),
    ("spades", "bag_limit=off", "-98 271 -98 271"),
    ("spades", "failed_nil=helps", "-19 171 -19 171"),
    ("spades", "failed_nil=ignored", "-100 171 -100 171"),
    ("hearts", "", "29 43 6 26"),
    ("hearts", "moon=subtract", "3 17 -20 0"),
    ("hearts", "moon=off", "3 17 32 0"),
    ("mendicot", "", "2 1 2 1"),
    ("mendicot", "mendicot=2", "3 2 3 2"),
    ("mendicot", "whitewash=3", "4 1 4 1"),
]


def read_rules(words):
    return dict(word.split("=") for word in words.split())


def exported(game, *flags):
    """A game with no entries yet, in the long layout."""
    blank = "round,player,score\n" + "".join(f"1,{player},\n" for player in PLAYERS)
    return run("score", "-", "--game", game, *flags, "--format", "csv", input=blank).stdout_bytes


def rules_of(game, *flags):
    return read_rules(rows(exported(game, *flags))[0]["rules"])


def test_the_csv_columns_keep_their_names_and_places():
    columns = COLUMNS.split(",")
    assert table(exported("callbreak"))[0][: len(columns)] == columns


@pytest.mark.parametrize(("game", "preset", "changes"), PRESETS)
def test_each_preset_gives_the_same_rules(game, preset, changes):
    defaults = {name: values.split()[0] for name, values in OPTIONS[game].items()}
    assert (defaults | read_rules(changes)).items() <= rules_of(game, "--preset", preset).items()


@pytest.mark.parametrize("game", OPTIONS)
def test_each_value_of_each_option_is_taken_and_written_back(game):
    for name, values in OPTIONS[game].items():
        for value in values.split():
            assert rules_of(game, "--rule", f"{name}={value}")[name] == value
            assert len(score(game, PLAYERS, [], rules={name: value})) == 4


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("callbreak", 3, {"max_call": 17}),
        ("callbreak", 5, {}),
        ("judgement", 2, {"max_cards": 26}),
        ("judgement", 10, {}),
        ("hearts", 3, {}),
        ("hearts", 5, {}),
    ],
)
def test_the_smallest_and_largest_tables_are_seated(game, players, rules):
    names = list("ABCDEFGHIJ"[:players])
    assert [each.player for each in score(game, names, [], rules=rules)] == names


@pytest.mark.parametrize(("game", "rules", "totals"), TOTALS)
def test_each_rule_scores_as_it_did(game, rules, totals):
    standings = score(game, PLAYERS, ROUNDS[game], rules=read_rules(rules))
    assert [each.total for each in standings] == list(map(Decimal, totals.split()))


def test_the_jack_is_entered_in_its_own_column():
    standings = score(
        "hearts", PLAYERS, [hearts(3, 4, 6, 0, queen=1, jack=0)], rules={"jack": "yes"}
    )
    assert [(each.total, each.place) for each in standings] == [(-7, 1), (17, 4), (6, 3), (0, 2)]


def test_score_takes_its_arguments_by_name_and_gives_standings_in_seat_order():
    first = [row | {"trump": "clubs"} for row in calls((3, 3), (3, 3), (2, 4), (5, 3))]
    standings = score(
        game="callbreak", players=PLAYERS, rounds=[first], preset="drawn-trump", rules={"rounds": 1}
    )
    assert standings == [
        Standing(player="Asha", total=Decimal("3.0"), place=1),
        Standing(player="Ravi", total=Decimal("3.0"), place=1),
        Standing(player="Meena", total=Decimal("2.2"), place=3),
        Standing(player="Kabir", total=Decimal("-5.0"), place=4),
    ]
    player, total, place = standings[2]
    assert (player, type(total), str(total), place) == ("Meena", Decimal, "2.2", 3)


FIRST = ROUNDS["callbreak"][0]


@pytest.mark.parametrize(
    ("arguments", "code", "values", "round", "player"),
    [
        ({"game": "poker"}, "unknown-game", {"name": "poker"}, None, None),
        ({"preset": "ours"}, "unknown-preset", {"name": "ours"}, None, None),
        ({"rules": {"jokers": 2}}, "unknown-option", {"name": "jokers"}, None, None),
        ({"rules": {"miss": "half"}}, "option", {"option": "miss"}, None, None),
        ({"players": PLAYERS[:2]}, "players", {"low": 3, "high": 5, "count": 2}, None, None),
        ({"players": [*PLAYERS, "Asha"]}, "two-seats", {"name": "Asha"}, None, None),
        ({"rounds": [FIRST[:3]]}, "rows", {}, 1, None),
        (
            {"rounds": [FIRST, [*FIRST[:3], *calls((9, 2))]]},
            "illegal",
            {"value": "9"},
            2,
            "Kabir",
        ),
        ({"rounds": [[*FIRST[:3], *calls((2, 3))]]}, "sum", {"sum": 14, "total": 13}, 1, None),
        ({"rounds": [[*FIRST[:3], {"call": 2}], FIRST]}, "missing", {}, 1, "Kabir"),
        ({"rounds": [FIRST, FIRST], "rules": {"rounds": 1}}, "past-end", {"last": 1}, 2, None),
    ],
)
def test_a_refusal_keeps_its_code_values_round_and_player(arguments, code, values, round, player):
    with pytest.raises(Refusal) as raised:
        score(**{"game": "callbreak", "players": PLAYERS, "rounds": []} | arguments)
    refusal = raised.value
    assert (refusal.code, refusal.round, refusal.player) == (code, round, player)
    assert values.items() <= dict(refusal.values).items()
    assert " " in str(refusal)  # a sentence, not the code
    assert (player or "") in str(refusal)
