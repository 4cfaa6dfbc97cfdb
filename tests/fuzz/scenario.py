"""A server with things going on in it, and what a good request to each route would say."""

import importlib
import json
import pkgutil
import re
from typing import NamedTuple

from fastapi import FastAPI

from tests.every_game import random_invention
from tests.fuzz.mutate import MARKUP_PROBE
from tests.fuzz.samples import some_design, some_edit, some_game, some_match, some_rule
from waterbug import Match
from waterbug.api.homework.assignment import Assignment, read_items
from waterbug.api.homework.codes import Codes, HandIn
from waterbug.api.homework.items import Result
from waterbug.classroom import charts
from waterbug.classroom.activities.invent import workshop_places
from waterbug.classroom.jobs import title_and_thumbnail
from waterbug.classroom.seats import counts_alone
from waterbug.coach.claims import claims_of
from waterbug.coach.experiments import plans_for
from waterbug.coach.patterns import sheet
from waterbug.core.ladder import ladder_of
from waterbug.core.tutor import tutor_of
from waterbug.core.workshop import workshop_of
from waterbug.games import game_classes, invention_classes
from waterbug.web import routes

SOCKET = "SOCKET"


class Route(NamedTuple):
    method: str
    path: str
    parameters: list[dict]
    body: dict | None
    """Its JSON schema."""


def every_route():
    """Each route in `web/routes/`, and the schemas to which they refer."""
    app, found = FastAPI(), []
    for module in pkgutil.iter_modules(routes.__path__):
        router = importlib.import_module(f"{routes.__name__}.{module.name}").router
        app.include_router(router)
        for route in router.routes:
            if not hasattr(route, "methods"):  # OpenAPI leaves WebSockets out.
                names = re.findall(r"{(\w+)", route.path)
                asked = [{"name": name, "in": "path", "schema": {}} for name in names]
                tall = {"name": "tall", "in": "query", "schema": {"type": "boolean"}}
                found.append(Route(SOCKET, route.path, [*asked, tall], None))
    described = app.openapi()
    for path, methods in described["paths"].items():
        for method, it in methods.items():
            body = it.get("requestBody", {}).get("content", {}).get("application/json", {})
            found.append(Route(method.upper(), path, it.get("parameters", []), body.get("schema")))
    return found, described["components"]["schemas"]


class Scenario:
    """A player with three matches, and a teacher whose pupils are doing what `path` needs."""

    def __init__(self, server, rng, schemas, path):
        self.server, self.rng, self.schemas = server, rng, schemas
        self.people = {role: rng.randbytes(16).hex() for role in ("teacher", "pupil", "player")}
        self.game, self.design, self._ids = _playable(rng, path), some_design(rng), {}
        self.rules = {"game": self.game.about.id, "options": dict(self.game.options)}
        self.sample = some_match(rng, self.game)
        self.seats = ["human"] * self.game.seats
        classes = server.services.classes
        for old in classes.in_session()[:-200]:  # A server holds only so many.
            server.run(classes.delete(old))
        self.code = self._request("teacher", "/api/classes", {"name": MARKUP_PROBE})["code"]
        self.classroom, self.home = server.run(classes.find(self.code)), f"/api/classes/{self.code}"
        self.people |= {"other pupil": rng.randbytes(16).hex(), "stranger": ""}
        for pupil in ("pupil", "other pupil"):
            self._request(pupil, f"{self.home}/join", {})
        usual = rng.choice(["rounds"] * 5 + ["front", "poll", "paper", "puzzles"])
        needs = {"poll": "poll", "spoken": "spoken", "chart": "paper", "bot": "rounds"}
        needs["result_id"] = "paper"
        activity = next((needs[word] for word in needs if word in path), usual)
        if activity == usual == "rounds" and rng.random() < 0.4:
            self._finish_a_round()
        else:
            begun = self._request("teacher", f"{self.home}/{activity}", self.rules)
            self._ids["chart_id"] = begun.get("chart")
        self._prepare_for(path)

    def _finish_a_round(self):
        """So that there are results to show."""
        for last in some_match(self.rng, self.game, whole=True).steps[-1:]:
            start = {"position": self.game.text(last.before, full=True)}
            self._request("teacher", f"{self.home}/rounds", self.rules | start)
            for key in self.classroom.matches:
                for pupil in ("pupil", "other pupil"):
                    self._request(
                        pupil, f"/api/matches/{key}/moves", {"move": last.move, "version": 0}
                    )

    def _prepare_for(self, path):
        """Do what must come before a route that answers something, or takes something back."""
        if path.endswith("{number}/approval"):
            self._request("player", f"{self.home}/join", {"number": 1})
        elif path.endswith(("{chart_id}/paper", "{result_id}")):
            self._request(
                "teacher", f"{self.home}/charts/{self._ids['chart_id']}/paper", {"winner": 1}
            )
            for outcome in self.server.run(charts.outcomes(self.classroom)):
                self._ids["result_id"] = outcome.id
        elif path.endswith("/gallery.pdf"):
            self._request(
                "teacher", f"{self.home}/gallery/{self._hand_in()}/approval", {"approved": True}
            )
        elif path.endswith("/redo"):
            live = self._live(path)
            self._request(
                "player", f"/api/matches/{live.record.id}/undo", {"version": live.version}
            )

    def good(self, name, schema, path):
        """A value that should be accepted for a field: by its name, or else by its schema."""
        rng = self.rng
        if name == "rule":
            return some_rule(rng, sheet(self.game, 0).topic, rng.choice((1, 2, 16)))
        if name == "edit":
            return some_edit(rng, self.game)
        if "$ref" in schema:
            schema = self.schemas[schema["$ref"].rpartition("/")[2]]
        if "anyOf" in schema:
            return self.good(name, schema["anyOf"][0], path)
        if "enum" in schema:
            return rng.choice(schema["enum"])
        if "properties" in schema:
            needed = [*schema.get("required", ()), "options"]
            fields = schema["properties"].items()
            chosen = ((key, it) for key, it in fields if key in needed or rng.random() < 0.3)
            return {key: self.good(key, it, path) for key, it in chosen}
        known, kind = self._known(name, path), schema.get("type", "string")
        if isinstance(known, {"string": str, "integer": int}.get(kind, list | dict)):
            return known
        if kind == "integer":
            return int(schema.get("minimum", 0)) + rng.choice((0, 1, 1, 2))
        return {"boolean": rng.random() < 0.6, "array": [], "object": {}}.get(kind, MARKUP_PROBE)

    def _known(self, name, path):
        rng, game = self.rng, self.game
        if name == "homework" or "homework" in path:
            link, code = _homework(game)
            said = {"homework": link, "link": link, "url": f"https://a.example/#/homework/{link}"}
            said |= dict.fromkeys(("items", "chosen"), link.partition(".")[2])
            said["code" if "/done/" in path else "text"] = code
            if name in said:
                return said[name]
        match name:
            case "game" | "game_id":
                return game.about.id
            case "name" if "{name}" in path:
                return (
                    rng.choice(["lesson", "projector", "our-games"])
                    if "/views/" in path
                    else game.about.id
                )
            case "options":
                return self.rules["options"]
            case "stage" | "stage_name":
                return rng.choice(ladder_of(game).stages).name
            case "challenge" if _in_workshop(path):
                return rng.choice(workshop_of(game).challenges()).key
            case "question" | "guess" if _in_workshop(path):
                asked = workshop_of(game).questions()[0]
                return asked.key if name == "question" else rng.choice([*asked.choices] or ["3"])
            case "drafts":
                return [self.rules["options"]]
            case "claim":
                return rng.choice(claims_of(game)).key
            case "version" if "/ladders/" in path:
                return 0
            case "position":
                return game.text(rng.choice((game.start(), self.sample.state)), full=True)
            case "record":
                return self.sample.record
            case "moves" | "line":
                moves = self.sample.moves[: rng.choice((1, 3, 70))]
                return moves if name == "moves" else " ".join(moves)
            case "players":
                return rng.choices(["human", "human", "bot:1", "bot:5"], k=game.seats)
            case "badges":
                return rng.sample(range(1, game.seats + 1), game.seats)
            case "match_id" | "subject":
                self._ids["latest"] = self._match(path)
                return self._ids["latest"]
            case "version" if "/poll" in path:
                return self.classroom.state.serial
            case "version":
                return self._live(path).version
            case "move" | "picked":
                match = Match(game) if "/poll" in path else self._live(path).match
                move = rng.choice(match.legal_moves or ["keep:all"])
                return move if name == "move" else move[: rng.randint(0, 3)]
            case "key" if "/games/" in path:
                listed = self._request("pupil", f"{self.home}/games", self.rules)
                return listed[0]["id"] if listed else "none"
            case "place" if path.endswith("/invent"):
                return rng.choice([*workshop_places()])
            case "key" | "design" if "{key}" in path or name == "design":
                return self._hand_in() if "/gallery/" in path else self._saved_design()
            case "values":
                dials = tutor_of(game).dials(game.start())
                return [rng.randint(dial.least, dial.most) for dial in dials]
            case "plan":
                return rng.choice([plan.key for plan in plans_for(game)] or ["best"])
            case "secret":
                return self._request("teacher", f"{self.home}/links", {}).get("link", "")[-32:]
            case "code":
                return "es" if path.startswith("/language") else self.code
            case "number" if "/tiles/" in path:
                return 41
            case "number" if "/classes/" in path:
                return rng.choice([1, *self.classroom.state.pupils])
        pick = rng.choice
        return {
            **{"picks": ["rock", None], "opponent": "bot:2", "groups": [[2, 1]], "revision": 1},
            **{"start": pick(("ghosts", "41")), "ending": pick(("svg", "json", "png", "pdf"))},
            **{"challenge": "4.8.8", "place": "/cover", "lang": "es", "rules": "", "known": "a.b"},
            **{"scope": "", "child": 1},
            **{"statistics": {statistic.key: 3 for statistic in game.statistics}, **self._ids},
        }.get(name)

    def _match(self, path):
        """The id of a pupil's match, or of one of the player's: going on, over, or shared."""
        wanted = {"review": "over", "link": "shared", "seats": "shared", "classes": "class"}
        wanted |= dict.fromkeys(("redo", "hint"), self.rng.choice(["going"] * 4 + ["class"]))
        usual = self.rng.choice(["going", "going", "class", "class", "over", "shared"])
        kind = next((wanted[word] for word in wanted if word in path), usual)
        if kind == "class":
            if self.classroom.matches:
                return next(iter(self.classroom.matches))
            kind = "going"
        if kind not in self._ids:
            body = self.rules | {"players": self.seats, "record": self.sample.record}
            if kind == "over":
                body["record"] = some_match(self.rng, self.game, whole=True).record
            to = ("/api/invitations", self.rules) if kind == "shared" else ("/api/matches", body)
            made = self._request("player", *to) or self._request(
                "player", "/api/matches", self.rules
            )
            self._ids[kind] = made["id"]
        return self._ids[kind]

    def _live(self, path):
        key = self._ids.get("latest") if "{match_id}" in path else None
        return self.server.run(self.server.services.matches.open(key or self._match(path))).live

    def _saved_design(self):
        if "saved" not in self._ids:
            self._ids["saved"] = self._request("pupil", "/api/tiles/designs", self.design)["id"]
        return self._ids["saved"]

    def _hand_in(self):
        if "handed" not in self._ids:
            self.server.jobs_done.pop(title_and_thumbnail, None)
            self._request("pupil", f"{self.home}/gallery", {"design": self._saved_design()})
            listed = self._request("teacher", f"{self.home}/gallery", None) or [{"id": "none"}]
            self._ids["handed"] = listed[0]["id"]
        return self._ids["handed"]

    def _request(self, role, path, body):
        """The JSON of a good request's answer; nothing if these rules do not allow it."""
        method, content = ("GET", b"") if body is None else ("POST", json.dumps(body).encode())
        answer = self.server.request(self.people[role], method, path, body=content)
        return answer.json() if answer.status < 300 and answer.body else {}


def _homework(game):
    """A link, and the code of the first pupil."""
    assignment = Assignment("k7", read_items(f"{game.about.id}.p1.s0"))
    return assignment.link, Codes(assignment).write(HandIn(1, [Result(4), Result(1)]))


def _in_workshop(path):
    return path.startswith(("/invent", "/api/workshop"))


def _playable(rng, path):
    if "{code}/games" in path:
        return rng.choice(invention_classes())({"name": "frog-race"})
    if _in_workshop(path):
        return random_invention(rng.choice(invention_classes()), rng.random())
    needs = {"spoken": counts_alone, "experiment": plans_for}
    needs["conjectures"] = lambda game: sheet(game, 0).topic
    needs |= {"claims": claims_of, "ladder": lambda game: ladder_of(game).stages}
    needs["throws"] = lambda game: game.opening_throw(rng)
    suits = next((needs[word] for word in needs if word in path), bool)
    return some_game(rng, rng.choice([it for it in game_classes() if suits(it())]), on_screen=True)
