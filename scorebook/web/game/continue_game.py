"""Going on with a game that was left unfinished on an earlier day."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from scorebook.rules.changes import Redeal
from scorebook.rules.phrase import stale_refusal
from scorebook.rules.record import Round
from scorebook.store import games
from scorebook.store.changes import apply_change
from scorebook.store.connection import Db, now
from scorebook.web.core import access
from scorebook.web.forms.base import form_page, table_date
from scorebook.web.forms.once import submission_id, submit_once

blueprint = Blueprint("continue_game", __name__)


@blueprint.app_template_filter()
def answers_text(round: Round) -> str:
    return " ".join(f"{id}={value}" for id, value in sorted(round.answers.items()))


@blueprint.route("/g/<uid>/continue", methods=["GET", "POST"])
def offer(uid: str) -> ResponseReturnValue:
    def save(db: Db) -> str:
        game = access.cached_game(uid, db).game
        line = game.sheet.playing
        if line and "clear" in request.form:
            if request.form["clear"] != f"{line.number} {answers_text(line.round)}":
                raise stale_refusal().at(line.number)
            replay = Redeal(line.number, game.sheet.record.deal_id(line.number), reseats=True)
            apply_change(db, game, submission_id(), replay)
        if line:
            date = table_date(request.form.get("today")) if "redate" in request.form else None
            games.set_details(db, game.row, date=date)
            games.mark_played(db, game.row.book, game.row.id, now())
        return url_for("game.show", uid=uid)

    return form_page(
        "game/continue_game.html", lambda: submit_once(save), game=access.cached_game(uid).game
    )
