"""A class driven through its routes, by a teacher and pupils who each have a browser."""

from dataclasses import replace
from random import Random

from tests.match_routes import play, read
from waterbug.classroom import controls, presence

TWO_MOVES = {"game": "row-nim", "options": {"counters": "2"}}
"""Taking 1 wins for whoever starts, after the other's 1. Taking 2 loses at once."""


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


class ClassDriver:
    def __init__(self, new_browser, children=0, name="Year 5"):
        self.new_browser, self.teacher = new_browser, new_browser()
        self.code = ok(self.teacher.post("/api/classes", json={"name": name}))["code"]
        self.path = f"/api/classes/{self.code}"
        self.pupils = {}
        for _child in range(children):
            self.join()

    def join(self):
        browser = self.new_browser()
        self.pupils[ok(browser.post(f"{self.path}/join"))["number"]] = browser
        return browser

    def do(self, line, by=None, **body):
        method, _space, path = line.partition(" ")
        return (by or self.teacher).request(method, self.path + path, json=body or None)

    def get(self, path="", by=None):
        return ok(self.do(f"GET {path}", by))

    def round(self, game, **body):
        return ok(self.do("POST /rounds", game=game, **body))

    def me(self, number):
        return self.get("/me", self.pupils[number])

    def match(self, number):
        return read(self.pupils[number], {"id": self.me(number)["match"]})

    def seats(self, number):
        """The pupil in each seat of a pupil's match."""
        key = self.me(number)["match"]
        return next(it["pupils"] for it in self.get("/activity")["matches"] if it["id"] == key)

    def play(self, number, moves):
        """Moves in a pupil's match, each by whoever has the turn."""
        match, seats = self.match(number), self.seats(number)
        for move in moves.split():
            match = play(self.pupils[seats[match["to_move"] - 1]], match, move)
        return match

    def finish(self, number):
        rng = Random(0)
        while not (match := self.match(number))["over"]:
            if self.seats(number)[match["to_move"] - 1]:
                self.play(number, rng.choice(match["legal_moves"]))
        return match

    def again(self, number):
        return ok(self.pupils[number].post(f"/api/matches/{self.me(number)['match']}/rematch"))

    def view(self, name, by=None):
        return "".join(html for _holder, _digest, html in self.get(f"/views/{name}", by)["parts"])

    # What only a test in the server's own process can do.

    @property
    def services(self):
        return self.teacher.app.state.services

    @property
    def loaded(self):
        """The server's `OpenClass`."""
        return self.run(self.services.classes.find, self.code)

    def run(self, function, *arguments):
        return self.teacher.portal.call(function, *arguments)

    def overwrite(self, **fields):
        """Store other values for some fields of the class's state."""
        self.run(self.loaded.change, lambda it: it.save(replace(it.state, **fields)))

    def fall_silent(self, number, seconds=presence.LATELY_SECONDS):
        self.loaded.presence._heard[self.loaded.state.pupils[number].player] -= seconds

    def wait(self, seconds=0):
        """As if no match had changed for some more seconds. Then the class's clock ticks."""

        async def later(classroom):
            classroom.opened_at -= seconds
            for key in classroom.matches:
                classroom._changed_at[key] -= seconds
            await controls.tick(classroom)

        self.run(self.loaded.change, later)
