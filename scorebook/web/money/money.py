"""Everyone's balance, the payments that would clear them, and recording those in a tap."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.money import (
    MAX_CURRENCY,
    Payment,
    PaymentRecord,
    in_whole_units,
    payments,
    through_collector,
)
from scorebook.rules.numbers import Hundredths
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.rules.stakes import net_so_far
from scorebook.store import balances, books, games, history, players
from scorebook.store import payments as stored_payments
from scorebook.store.connection import Db
from scorebook.store.games import StoredGame
from scorebook.store.payments import StoredPayment
from scorebook.web.core import access
from scorebook.web.core.formatting import format_amount
from scorebook.web.core.language import say
from scorebook.web.core.services import services, store
from scorebook.web.forms import game_filter
from scorebook.web.forms.base import Form, choice_field, count_field, table_date
from scorebook.web.forms.once import submit_once
from scorebook.web.money.payments import ledger
from scorebook.web.money.settle import range_page

blueprint = Blueprint("money", __name__)
blueprint.add_app_template_filter(format_amount, "amount")

_LATEST_SHOWN = 5


class MoneyForm(Form):
    do = choice_field("paid", "old-paid", "old-owed", "currency")
    today = HiddenField()
    seen = count_field()  # The id of the latest payment when the page was drawn.
    paying = HiddenField()  # The suggested payments that the button stood for.
    currency = StringField()


@blueprint.app_template_global()
def has_money() -> bool:
    with store().read() as db:
        return balances.has_money(db, access.book().id)


@blueprint.app_template_filter("as_field")
def _as_field(paying: list[Payment]) -> str:
    """Names cannot hold a tab."""
    return "\t".join(str(part) for payment in paying for part in payment)


def _read_field(text: str) -> list[Payment]:
    parts = text.split("\t")
    triples = zip(parts[::3], parts[1::3], parts[2::3], strict=False)
    return [
        Payment(payer, payee, int(n))
        for payer, payee, n in triples
        if n.isdecimal() and len(n) < 18
    ]


def _suggested(db: Db, owed: dict[str, Hundredths]) -> list[Payment]:
    """The address says whether they go through one collector, and whether in whole units."""
    people = {str(each.id): each.name for each in players.in_book(db, access.book().id)}
    collector = people.get(request.args.get("collector", ""))
    nets = in_whole_units(owed) if request.args.get("whole") else owed
    return through_collector(nets, collector) if collector else payments(nets)


def _just_paid(db: Db, book: int) -> list[StoredPayment]:
    """The page after a tap on Paid says what that recorded, and can take it back."""
    after = request.args.get("paid", type=int)
    first = None if after is None else stored_payments.first_after(db, book, after % 2**53)
    return stored_payments.together(db, book, first) if first else []


def _in_play(db: Db, book: int) -> list[tuple[StoredGame, dict[str, Hundredths]]]:
    """The games for a stake with their money so far, and the table's new one to go back to."""
    rows, current = history.staked_games_in_play(db, book), games.current(db, book)
    rows += [current] if current and current.has_stake and current not in rows else []
    found = (services().games.get(db, row).game for row in reversed(rows) if not row.damaged)
    return [(game, net_so_far(game.sheet)) for game in found if game.sheet.playing]


def money_page(**more: Any) -> str:
    book = access.book().id
    with store().read() as db:
        owed = balances.in_book(db, book)
        return render_template(
            "money/index.html",
            balances=owed,
            suggested=_suggested(db, owed),
            ids={each.name: each.id for each in players.in_book(db, book)},
            recorded=_just_paid(db, book),
            seen=stored_payments.latest_id(db, book),
            latest=ledger(db, 1)[0][:_LATEST_SHOWN],
            has_old_games=bool(_old_games_owed(db)),
            in_play=_in_play(db, book),
            **more,
        )


@blueprint.route("/settle", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    if request.method != "POST":
        is_range = any(name in request.args for name in game_filter.NAMES)
        return range_page() if is_range else money_page()
    try:
        return redirect(submit_once(_save), 303)
    except Refusal as refusal:
        return money_page(error=refusal.phrase), 422


def _save(db: Db) -> str:
    book, form = access.book(), MoneyForm()
    form.check()
    date, paid = table_date(form.today.data), None
    if form.do.data == "currency":
        books.set_currency(db, book, names.clean_text(form.currency.data or "", MAX_CURRENCY))
    elif form.do.data == "paid":
        paid = _record(db, _read_field(form.paying.data or ""), form.seen.data or 0, date)
    elif form.do.data == "old-paid":
        _settle_old_games(db, form.seen.data or 0, date)
    else:
        balances.stop_asking_about_old_games(db, book.id)
    collector, whole = request.args.get("collector"), request.args.get("whole")
    row = request.form.get("row", type=int)
    return url_for(".index", collector=collector, whole=whole, paid=paid, row=row)


def _record(db: Db, paying: list[Payment], seen: int, date: str) -> int:
    """Two phones that tap Paid on one payment record it once. Returns the id of the one before."""
    book = access.book().id
    since = [Payment(*each[1:4]) for each in stored_payments.recorded_after(db, book, seen)]
    new = [each for each in paying if each not in since]
    owed = balances.in_book(db, book)
    suggested = _suggested(db, owed)
    for each in new:
        # Other payments can change the suggestions, and still leave this one due.
        is_due = (
            -owed.get(each.payer, 0) >= each.amount > 0 and owed.get(each.payee, 0) >= each.amount
        )
        if not (is_due or each in suggested):
            raise _balances_changed()
    before = stored_payments.latest_id(db, book) if new else seen
    stored_payments.add_together(db, book, [PaymentRecord(date, *each) for each in new])
    return before


def _old_games_owed(db: Db) -> list[Payment]:
    """Once a payment has been made, we can no longer tell what is left of the old games."""
    book = access.book().id
    return (
        []
        if stored_payments.any_made(db, book)
        else payments(balances.from_before_payments(db, book))
    )


def _settle_old_games(db: Db, seen: int, date: str) -> None:
    book, old = access.book().id, _old_games_owed(db)
    if not old:
        # If another phone has just said the same, there is nothing left to do or to tell.
        is_answered = not balances.from_before_payments(db, book)
        if is_answered and stored_payments.recorded_after(db, book, seen):
            return
        raise _balances_changed()
    note = say(Phrase("Settled before payments were kept"))
    stored_payments.add_together(db, book, [PaymentRecord(date, *each, note) for each in old])
    balances.stop_asking_about_old_games(db, book)


def _balances_changed() -> Refusal:
    return Refusal(
        "stale",
        "The balances changed after this page was opened, so nothing was recorded. "
        "These are the payments now.",
    )
