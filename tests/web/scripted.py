"""A phone with scripts, as the server meets it."""

import json

from tests import unsent

JSON = {"Accept": "application/json"}


class Scripted:
    def __init__(self, visitor):
        self.client, self.book, self.uid = visitor.client, visitor.book, visitor.game[-14:]
        self.headers = JSON | {"X-CSRFToken": visitor.token}

    def post(self, body):
        headers = self.headers | {"Content-Type": "application/json"}
        return self.client.post(f"{self.book}/sync", data=json.dumps(body), headers=headers)

    def send(self, *changes, uid=None, start=None):
        """What the server says of the one game."""
        reply = self.post(unsent.request(uid or self.uid, list(changes), start))
        assert reply.status_code == 200
        return reply.json["games"][0]

    def state(self, uid=None):
        return self.client.get(f"{self.book}/live?have={uid or self.uid}", headers=JSON).json
