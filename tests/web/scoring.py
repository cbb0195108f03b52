"""What a game's script would send to /sync, for tests that have no browser.

Totals and questions are read from the server's own sheet. tests/browser/test_parity.py checks
that the script shows the same.
"""

import re
import secrets
from datetime import date

from scorebook.rules.ids import game_uid, read_key
from scorebook.rules.numbers import read_number
from scorebook.store import books, games
from scorebook.web.game.next_game import rematch, staying
from scorebook.web.sync.state import deal_name, write_record
from tests import samples, unsent


class Scoring:
    """It needs a `client`, the `url` of a game or of the watch page, and `open`."""

    @property
    def stored(self):
        key, uid = re.search(r"/[bw]/([^/]+)(?:/g/(\w+))?", self.url).groups()
        with self.client.application.extensions["scorebook"].store.read() as db:
            book = books.find(db, read_key(key)).id
            return games.load(db, games.find(db, book, uid) if uid else games.current(db, book))

    @property
    def totals(self):
        sheet = self.stored.sheet
        return dict(zip(sheet.players, map(sheet.format_score, sheet.totals), strict=True))

    @property
    def asked(self):
        if line := self.stored.sheet.playing:
            question = line.unanswered[0]
            return question.entry.name, line.player_name(question) or None

    def _post(self, address, body):
        """Without a token the first try is refused, and the refusal brings one."""
        headers = {"Accept": "application/json", **getattr(self, "headers", {})}
        address = re.search(r"/b/[^/]+", self.url)[0] + address
        headers["X-CSRFToken"] = self.client.post(address, headers=headers).json["token"]
        return self.client.post(address, json=body, headers=headers).json

    def sync(self, *changes, uid=None, start=None):
        body = unsent.request(uid or self.stored.row.uid, list(changes), start)
        [told] = self._post("/sync", body)["games"]
        assert not told["refusal"], told["refusal"]
        return self.open(f"{self.url.partition('/g/')[0]}/g/{told['state']['uid']}")

    def _change(self, kind, round, **fields):
        game = self.stored
        deal = deal_name(game.log, game.sheet.record, round)
        return unsent.stamped(kind, round=round, deal=deal, **fields)

    def tap(self, *labels):
        """Press the keys of these names, or give these scores, for whatever is asked next."""
        game, changes = self.stored, []
        sheet = game.sheet
        for label in map(str, labels):
            number, question = sheet.playing.number, sheet.playing.unanswered[0]
            value = {str(key.label): key.value for key in question.keys.values()}.get(label, label)
            deal = deal_name(game.log, sheet.record, number)
            changes.append(unsent.answer(number, question.id, value, deal=deal))
            sheet = samples.tap(sheet, value)
        return self.sync(*changes)

    def correct(self, round, values):
        answer = samples.answer(self.stored.sheet, round, values)
        return self.sync(self._change("answer", round, values=answer.values, saw=answer.saw))

    def undo(self):
        return self.sync(unsent.stamped("undo", change=self.stored.steps[-1].logged.id))

    def deal_again(self):
        line = self.stored.sheet.playing
        return self.sync(self._change("replay", line.number, saw=line.round.answers, reseats=True))

    def adjust(self, round, seat, points, note=""):
        """`points` and `note` are the whole of that player's adjustment in the round."""
        saw = self.stored.sheet.record.round(round).adjustment(seat).points
        tenths = read_number(str(points), 1)
        return self.sync(
            self._change("adjust", round, seat=seat, points=tenths, note=note, saw=saw)
        )

    def end(self, unpaid=False):
        return self.sync(
            unsent.stamped("end", round=self.stored.sheet.playing.number, unpaid=unpaid)
        )

    def play_on(self):
        sheet = self.stored.sheet
        round = len(sheet.scored_lines) + 1 if sheet.ended_by_rules else 0
        return self.sync(unsent.stamped("reopen", round=round))

    def play_again(self):
        game = self.stored
        start = unsent.start(date=date.today().isoformat(), gameName=game.row.game_name)
        start["record"] = write_record(game.log, rematch(game.sheet, staying(game.sheet)))
        start |= {"follows": game.row.uid, "seen": game.row.version}
        return self.sync(uid=game_uid(secrets.token_hex()), start=start)

    def delete(self):
        return self.open(self._post(f"/g/{self.stored.row.uid}/delete", {})["next"])

    def bring_back(self):
        return self.sync(unsent.stamped("restore"))
