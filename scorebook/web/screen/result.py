"""How a game came out, in words."""

from scorebook.rules.numbers import write_number
from scorebook.rules.phrase import Phrase
from scorebook.rules.sheet import Sheet
from scorebook.rules.stakes import Payment, payments, settle
from scorebook.store.games import Stored
from scorebook.web.core.language import day, say


def verdict(sheet: Sheet) -> tuple[str, str]:
    """Who won, and by how much."""
    if not sheet.decided:
        return say(Phrase("No round was played")), ""
    first, second, *_ = order = sheet.standings()
    winners = [sheet.name(side) for side in order if sheet.places[side] == 1]
    if len(winners) > 1:
        return say(Phrase("%(names)s share the win", names=", ".join(winners))), ""
    wins = Phrase("%(names)s win") if sheet.game.partners else Phrase("%(names)s wins")
    lead = (sheet.totals[first] - sheet.totals[second]) * (-1 if sheet.game.lowest_wins else 1)
    margin = Phrase("by %(points)s", points=sheet.show(lead)) if lead > 0 else None
    return say(wins.given(names=winners[0])), say(margin)


def money(amount: int, signed: bool = False) -> str:
    text = write_number(amount, 2).removesuffix(".00").replace("-", "−")
    return f"+{text}" if signed and amount > 0 else text


def paying(payment: Payment) -> str:
    phrase = Phrase("%(payer)s pays %(payee)s %(amount)s")
    return say(phrase.given(payer=payment.payer, payee=payment.payee, amount=money(payment.amount)))


def result_title(game: Stored) -> str:
    parts = game.label.title, say(game.sheet.game.title), day(game.label.date)
    return " · ".join(filter(None, parts))


def result_text(game: Stored) -> str:
    """For a family chat."""
    sheet = game.sheet
    lines = [result_title(game), " ".join(verdict(sheet)).strip()]
    lines += [
        f"{sheet.places[side]}. {sheet.name(side)} {sheet.show(sheet.totals[side])}"
        for side in sheet.standings()
    ]
    return "\n".join([*lines, *payments_of(sheet)])


def payments_of(sheet: Sheet) -> list[str]:
    nets = {player: share.net for player, share in zip(sheet.players, settle(sheet), strict=False)}
    return [paying(payment) for payment in payments(nets)]
