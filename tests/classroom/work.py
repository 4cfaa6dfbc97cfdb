"""What a child's pages send while they mark a sheet or say a rule."""

import json

from tests.classroom.driver import ok
from waterbug.games import make_game


def save(browser, name, changes, game="row-nim", options=None):
    rules = {"game": game, "options": dict(sorted(make_game(game, options or {}).options.items()))}
    topic = json.dumps([name, rules], separators=(",", ":"))
    ok(browser.patch("/api/progress", json={"topic": topic, "changes": changes}))


def remainder_rule(number, base):
    return {"clauses": [{"of": "n", "test": "remainder", "number": number, "base": base}]}


def simple_rule(test, **more):
    return {"clauses": [{"of": "n", "test": test, **more}]}
