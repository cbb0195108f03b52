"""Entering a payment or a debt by hand, the list of them, and one person's statement."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from scorebook.rules import names
from scorebook.rules.games.catalogue import GAMES
from scorebook.rules.money import PaymentRecord, check_two_people, read_typed_amount
from scorebook.rules.phrase import Refusal
from scorebook.store import balances, money_edits, payments, players
from scorebook.store.connection import Db
from scorebook.store.money_edits import MoneyEdit
from scorebook.store.payments import StoredPayment
from scorebook.web.core import access
from scorebook.web.core.language import say
from scorebook.web.core.services import store
from scorebook.web.forms.base import Form, count_field, form_page, page_number, table_date
from scorebook.web.forms.chosen_player import find_player
from scorebook.web.forms.once import submit_once

blueprint = Blueprint("payments", __name__)


@blueprint.app_template_filter()
def game_title(kind: str) -> str:
    return say(GAMES[kind].title)


class PaymentForm(Form):
    today = HiddenField()
    seen = count_field()  # The id of the latest payment when the page was drawn.
    payer = StringField()
    payee = StringField()
    amount = StringField()
    note = StringField()


class LedgerLine(NamedTuple):
    date: str
    order: tuple[int, bool]  # Within its day. An edit comes just after some payment.
    payment: StoredPayment | None = None
    edit: MoneyEdit | None = None
    together: Sequence[StoredPayment] = ()  # The last of those that one tap recorded has them all.


def ledger(db: Db, number: int) -> tuple[list[LedgerLine], bool]:
    """A page of payments, with the edits of the same days, and whether another page follows."""
    book = access.book().id
    listed, more = payments.page(db, book, number)
    newer = payments.page(db, book, number - 1)[0] if number > 1 else []
    since = listed[-1].record.date if more else ""
    until = newer[-1].record.date if newer else "9" if number == 1 else ""
    lines = [
        LedgerLine(each.date, (each.after_payment, True), edit=each)
        for each in money_edits.between(db, book, since, until)
    ]
    for each in listed:
        together = payments.together(db, book, each)
        together = together if together[-1] == each else []
        lines.append(LedgerLine(each.record.date, (each.id, False), each, together=together))
    return sorted(lines, key=lambda line: (line.date, line.order), reverse=True), more


@blueprint.route("/payments", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    """A POST takes payments back, or puts them back."""
    if request.method == "POST":
        return redirect(submit_once(_take_back), 303)
    number = page_number()
    with store().read() as db:
        lines, more = ledger(db, number)
    return render_template("money/payments.html", lines=lines, page=number, more=more)


def _take_back(db: Db) -> str:
    book, listed = access.book().id, request.form.get("payment", "")
    is_undo = "restore" in request.form
    ids = [int(each) for each in re.findall(r"[0-9]{1,15}", listed)]
    if not (ids and all(payments.set_taken_back(db, book, id, not is_undo) for id in ids)):
        abort(404)
    if not is_undo:
        return url_for(".index", taken_back=listed, seen=payments.latest_id(db, book))
    seen = request.form.get("seen", 0, type=int) % 2**53
    since = {each[1:4] for each in payments.recorded_after(db, book, max(seen, *ids))}
    restored = filter(None, (payments.find(db, book, id) for id in ids))
    if any(each[1:4] in since for each in restored):
        raise Refusal(
            "repeat", "That payment has been recorded again since, so it was not brought back."
        )
    return url_for(".index")


@blueprint.route("/payments/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    book, is_debt = access.book(), "debt" in request.args
    with store().read() as db:
        owed = balances.in_book(db, book.id)
        seen = payments.latest_id(db, book.id)
    # A part payment is most often from whoever owes most to whoever is owed most.
    ends = list(owed) if any(owed.values()) and not is_debt else [""]
    form = PaymentForm(seen=seen, payer=ends[-1], payee=ends[0])

    def save(db: Db) -> str:
        form.check()
        known = [each.name for each in players.in_book(db, book.id)]
        payer, payee = form.payer.data or "", form.payee.data or ""
        if payer not in known or payee not in known:
            raise Refusal("player", "Choose a player.")
        check_two_people(payer, payee)
        amount = read_typed_amount(form.amount.data or "", book.currency)
        note = names.clean_text(form.note.data or "", names.MAX_TITLE)
        record = PaymentRecord(
            table_date(form.today.data), payer, payee, -amount if is_debt else amount, note
        )
        since = payments.recorded_after(db, book.id, form.seen.data or 0)
        if any(each[1:4] == record[1:4] for each in since):
            form.seen.raw_data = [str(payments.latest_id(db, book.id))]
            raise Refusal(
                "repeat",
                "The same amount between these two was recorded a moment ago. "
                "If this is another, save it again.",
            )
        payments.add(db, book.id, [record])
        return url_for("money.index")

    return form_page(
        "money/new_payment.html",
        lambda: submit_once(save),
        form=form,
        is_debt=is_debt,
        people=sorted(owed),
    )


@blueprint.get("/settle/<int:id>")
def statement(id: int) -> str:
    book, number = access.book().id, page_number()
    with store().read() as db:
        person = find_player(db, id)
        lines, more = balances.statement(db, book, id, number)
        sums = balances.sums(db, book, id)
    return render_template(
        "money/statement.html", player=person, lines=lines, sums=sums, page=number, more=more
    )
