"""A table with seats, as programs use it."""

from itertools import count

from fracas.web.app import app_for
from fracas.web.guard import Guard, Keys
from tests.web.support import API

KEYS = Keys(gm="for-the-gm", players="for-the-players")

_ids = count()


class Caller:
    def __init__(self, table, key):
        self.table, self.key = table, key

    def open(self, address, method="GET", **more):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return self.table.app.test_client().open(address, method=method, headers=headers, **more)

    def post(self, address, **fields):
        return self.open(address, "POST", json=fields)


class Player(Caller):
    def __init__(self, table, given):
        super().__init__(table, given["key"])
        self.number, self.page = given["seat"], f"/seat/{given['seat']}"

    @property
    def news(self):
        return self.open("/api/seat").json

    def send(self, action, **fields):
        return self.post("/api/seat/actions", **{"id": f"request-{next(_ids)}", "action": action, **fields})

    def act(self, action, **fields):
        """Gives its receipt."""
        reply = self.send(action, **fields)
        assert reply.status_code == 200, reply.json
        return reply.json["receipt"]

    def do(self, maneuver, actor, *targets, **fields):
        return self.act("do", maneuver=maneuver, actor=actor, targets=targets, **fields)

    def answer(self, answer=None, **more):
        return self.post("/api/seat/answer", question=self.news["question"]["id"], answer=answer, **more)


class Table(Caller):
    """It is the GM too."""

    def __init__(self, folder):
        super().__init__(self, KEYS.gm)
        self.folder = folder
        self.restart()

    def restart(self):
        self.app = app_for(self.folder, Guard(KEYS))

    def seat(self, player, *combatants):
        return Player(self, self.seats("give", player=player, combatants=combatants).json["seats"][-1])

    def seats(self, action, **fields):
        return self.post(f"{API}/seats", action=action, **fields)

    def see_to(self, action, **fields):
        return self.post(f"{API}/waiting", action=action, **fields)

    @property
    def waiting(self):
        return self.open(f"{API}/waiting").json["actions"]

    @property
    def question(self):
        return next((each["question"] for each in self.waiting if each["question"]), None)

    def answer(self, answer=None, **more):
        return self.see_to("answer", question=self.question["id"], answer=answer, **more)

    def finish(self):
        while self.question:
            assert self.answer().status_code == 200
