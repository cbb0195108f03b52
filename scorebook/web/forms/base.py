"""The base class of every form, and the handling of a page that has one."""

from collections.abc import Callable, Sequence
from typing import Any

from flask import g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import IntegerField, StringField
from wtforms.validators import AnyOf, InputRequired, NumberRange

from scorebook.files.dates import read_date
from scorebook.rules.names import clean_players
from scorebook.rules.phrase import Phrase, Refusal
from scorebook.store import players
from scorebook.store.connection import Db
from scorebook.web.core import access
from scorebook.web.core.calendar import is_near_today, today

_UNREADABLE = Phrase("Part of the form is missing or out of date. Open the page again.")


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False  # CSRFProtect has checked the token before any form is read.

    def check(self) -> None:
        """The fields that have validators are hidden ones and menus, which nobody types in."""
        if not self.validate():
            field = next(each for each in self if each.errors)
            raise Refusal("form", _UNREADABLE, field=field.name)


def count_field(low: int = 0) -> IntegerField:
    return IntegerField(validators=[InputRequired(), NumberRange(low, 2**53)])


def choice_field(*choices: str, default: str | None = None) -> StringField:
    return StringField(validators=[AnyOf(choices)], default=default)


def table_date(sent: str | None) -> str:
    """The phone's date. Without JavaScript, or with a wild clock, the server's has to do."""
    try:
        day = read_date(sent or "")
    except Refusal:
        return today()
    return day if is_near_today(day) else today()


def past_date(typed: str) -> str:
    if (day := read_date(typed)) > today():
        raise Refusal("date", "That date has not come yet.")
    return day


def names_as_of() -> int:
    """How the book's names stood when a form was first drawn."""
    return request.form.get("names_as_of", access.book().names_as_of, type=int) % 2**62


def people_named(db: Db, typed: Sequence[str]) -> tuple[str, ...]:
    """The people that a form names, even if they were renamed or merged while it was open."""
    people = clean_players(typed)
    if "book" not in g:
        return people
    return tuple(players.called_today(db, access.book().id, people, names_as_of()))


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), 1_000_000)


def form_page(
    template: str, submit: Callable[[], str | None], **context: Any
) -> ResponseReturnValue:
    """Show a form. On POST, call `submit` and redirect to the address that it returns.

    If it returns None or raises a Refusal, the form is shown again as it was typed.
    """
    # A script posts `refresh` to have the form drawn again in another language.
    if request.method == "POST" and "refresh" not in request.form:
        try:
            if destination := submit():
                return redirect(destination, 303)
        except Refusal as refusal:
            return render_template(template, error=refusal.phrase, refusal=refusal, **context), 422
    return render_template(template, **context)
