"""Which flag settles a refusal or a warning. The import page has controls for the same."""

from scorebook.rules.phrase import Phrase

_COLUMN = 'Use --column "HEADING=ROLE", with a role such as round, player, score or ignore.'
_HINTS = {
    "times-ten": "To read them so, add --scores times-ten.",
    "score-disagrees": "Name them with --preset or --rule, or add --scores unchecked.",
    "running": "--scores running reads running totals, and --scores unchecked each round's scores.",
    "totals": 'If each is one round\'s score, use --column "HEADING=score".',
    "meant": "To score it as written, add --scores unchecked.",
    "impossible": "See --game, --rows games, --scores and --rule.",
    "which-game": "Add --game.",
    "unknown-game": "See --game, and --rule wins=lowest.",
    "players": "See --game and --column.",
    "column": 'Use --column "HEADING=player-score", "HEADING=ignore" or another role.',
    "no-column": f"{_COLUMN} --rows says what a row is.",
    "status": _COLUMN,
    "round": f"Correct the file, unless a column was misread. {_COLUMN}",
    "rows": "Add --rows rounds or --rows games.",
    "games-or-rounds": "If the rows are rounds, add --rows rounds.",
    "totals-or-round": "To count it as a round, add --rows rounds.",
    "sides": "Head each side's column like “Asha & Meena”, or use the import page.",
    "ended": "To keep such games in play, add --unfinished.",
    "ambiguous-date": "Add --dates dmy or --dates mdy.",
    "encoding": "You can name the encoding with --encoding.",
    "past-end": "Use --rule.",
}


def with_hint(message: Phrase, code: str) -> str:
    return f"{message} {_HINTS.get(code, '')}".strip()
