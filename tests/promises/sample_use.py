"""Use of a server that leaves something of every kind in its database."""

import re
import time
from random import Random

from tests.promises.json_fields import fields
from waterbug.games import game_classes

_WHOLE_GAME = 400
# Ids of matches, designs and charts; class codes; numbers.
_VARIABLE = re.compile(r"(?<=/)([0-9a-f]{8,}|[A-Z0-9]{6}|[0-9]+)(?=/|$)")


class User:
    """One person, known again on any server by its number."""

    def __init__(self, client, number, seen=None):
        self.client, self.number, self.seen = client, number, {} if seen is None else seen
        client.cookies.set("waterbug", f"{number:032x}")

    def request(self, line, body=None, **named):
        """The answer to a request such as `GET /api/games`. Its fields are noted in `seen`."""
        method, path = line.split()
        answer = self.client.request(method, path, json=body or named or None)
        assert answer.is_success, f"{line}: {answer.text}"
        if answer.headers.get("content-type") != "application/json" or not answer.content:
            return answer.content
        route = _VARIABLE.sub("{}", line.partition("?")[0])
        fields(answer.json(), self.seen.setdefault(route, {}))
        return answer.json()

    def new_match(self, game, **body):
        """A new match in which this user plays both sides."""
        return self.request("POST /api/matches", game=game, players=["human", "human"], **body)

    def act(self, match, action, **body):
        path = f"/api/matches/{match['id']}/{action}"
        return self.request(f"POST {path}", version=match["version"], **body)

    def wait_for_turn(self, match):
        """The match, once it is over or this user's turn."""
        deadline = time.monotonic() + 120
        while not (match["over"] or match["to_move"] in match["my_seats"]):
            assert time.monotonic() < deadline, match
            time.sleep(0.02)
            match = self.request(f"GET /api/matches/{match['id']}")
        return match


class SampleUse:
    """`saved` gathers the addresses at which what was stored can be read, with who may read it."""

    def __init__(self, new_client, designs):
        self.new_client, self.designs, self.rng = new_client, designs, Random(0)
        self.seen, self.saved, self.people = {}, [], 0

    def new_user(self):
        self.people += 1
        return User(self.new_client(), self.people, self.seen)

    def save_for_reading(self, user, *paths):
        for path in paths:
            user.request(f"GET {path}")
            self.saved.append((user.number, path))

    def play(self, user, match, turns=_WHOLE_GAME):
        for _turn in range(turns):
            if (match := user.wait_for_turn(match))["over"]:
                break
            match = user.act(match, "moves", move=self.rng.choice(match["legal_moves"]))
        return user.wait_for_turn(match)

    def every_game(self):
        """Each game played to its end, and each variation left unfinished against a bot."""
        child = self.new_user()
        for rules in game_classes():
            match = self.play(child, child.new_match(rules.about.id))
            self.save_for_reading(
                child, f"/api/matches/{match['id']}", f"/api/matches/{match['id']}/tally"
            )
            for preset in rules.presets:
                game = rules(preset.options)
                players = ["human", *["bot:1"] * (game.seats - 1)]
                body = {"game": rules.about.id, "options": game.options, "players": players}
                match = self.play(child, child.request("POST /api/matches", body), 2)
                self.save_for_reading(child, f"/api/matches/{match['id']}")

    def at_home(self):
        child, friend = self.new_user(), self.new_user()
        child.request("GET /api/games")
        match = child.new_match("nim", position="2,5,7", badges=[2, 1])
        match = child.act(child.act(match, "moves", move="1:1"), "moves", move="3:2")
        match = child.act(child.act(child.act(match, "undo"), "undo"), "redo")
        child.request(f"POST /api/matches/{match['id']}/hint")
        self.save_for_reading(child, f"/api/matches/{match['id']}")
        match = child.new_match("reversi", options={"size": "4"})
        match = child.request(f"POST /api/matches/{self.play(child, match)['id']}/rematch")
        self.save_for_reading(child, f"/api/matches/{match['id']}")
        loaded = child.new_match("reversi", record="f5d6c3")
        self.save_for_reading(child, f"/api/matches/{child.act(loaded, 'undo')['id']}")
        match = child.request("POST /api/invitations", game="tapatan")
        joined = friend.request(f"POST /api/matches/{match['id']}/seats")
        (friend if joined["my_seats"] == [1] else child).act(joined, "moves", move="b2")
        for player in (child, friend):
            self.save_for_reading(player, f"/api/matches/{match['id']}")
        for design in self.designs:
            path = f"/api/tiles/designs/{child.request('POST /api/tiles/designs', design)['id']}"
            child.request(f"PUT {path}?revision=1", design | {"name": "Niño’s <b> & co"})
            self.save_for_reading(child, path)
        child.request("POST /api/tiles/check", self.designs[0])
        child.request("GET /api/tiles/types/41")
        self.save_for_reading(child, "/api/tiles/designs")

    def in_class(self):
        """Three classes, left in the middle of a round, a poll and a pattern."""
        teacher, path, pupils = self.new_class("5º B", 5)
        teacher.request(f"DELETE {path}/pupils/5")
        teacher.request(f"POST {path}/links")
        teacher.request(f"PATCH {path}", hints=True, undo=True, locked=True)
        teacher.request(f"POST {path}/tiles")
        for pupil, design in zip(pupils, self.designs[:2], strict=False):
            key = pupil.request("POST /api/tiles/designs", design)["id"]
            pupil.request(f"POST {path}/gallery", design=key)
        first = teacher.request(f"GET {path}/gallery")[0]["id"]
        teacher.request(f"POST {path}/gallery/{first}/approval", approved=True)
        chart = teacher.request(f"POST {path}/paper", game="span")["chart"]
        teacher.request(
            f"POST {path}/charts/{chart}/paper", winner=2, statistics={"counters_left": 3}
        )
        for game, moves in (("span", "a1 b1 c1"), ("pig", "")):
            teacher.request(f"POST {path}/rounds", game=game, groups=[[1, 2], [3, 4]])
            match_id = pupils[0].request(f"GET {path}/me")["match"]
            match = pupils[0].request(f"GET /api/matches/{match_id}")
            for move in moves.split() or ["roll"]:
                match = pupils[match["to_move"] - 1].act(match, "moves", move=move)
            self.save_for_reading(pupils[1], f"/api/matches/{match['id']}")
        teacher.request(f"PUT {path}/pupils/4/bot")
        teacher.request(f"PUT {path}/charts/{chart}/perfect-play")
        parts = ("", "/charts", "/results.csv", "/gallery", f"/gallery/{first}.png")
        self.save_for_reading(teacher, *(path + part for part in parts))
        for pupil in pupils[:4]:
            self.save_for_reading(pupil, f"{path}/me", f"{path}/gallery")

        teacher, path, pupils = self.new_class("Math circle", 2)
        version = teacher.request(f"POST {path}/poll", game="nim")["version"]
        for pupil, move in zip(pupils, ("1:2", "3:5"), strict=True):
            pupil.request(f"POST {path}/poll/moves", move=move, version=version)
        teacher.request(f"POST {path}/poll/hands", move="1:2")
        teacher.request(f"POST {path}/poll/reveal", stage="values")
        self.save_for_reading(teacher, path, f"{path}/poll")

        teacher, path, (pupil,) = self.new_class("Club", 1)
        teacher.request(f"POST {path}/study/patterns", game="wythoff", sheet=1)
        self.save_for_reading(pupil, f"{path}/me")

    def new_class(self, name, children):
        teacher, pupils = self.new_user(), [self.new_user() for _child in range(children)]
        path = f"/api/classes/{teacher.request('POST /api/classes', name=name)['code']}"
        for pupil in pupils:
            pupil.request(f"POST {path}/join")
        return teacher, path, pupils
