"""Every route, asked by a stranger, a player, a pupil and a teacher."""

import gc
import json
import logging
from random import Random
from urllib.parse import quote, urlencode

import pytest

from tests.fuzz import mutate
from tests.fuzz.runner import CUT_SHORT, SearchCutShortError, check_readable, must_succeed
from tests.fuzz.scenario import SOCKET, Scenario, every_route
from tests.fuzz.server import InProcessServer
from waterbug import Match
from waterbug.classroom import controls
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import languages
from waterbug.games import make_game
from waterbug.play.live import LiveMatch
from waterbug.web.static_files import STATIC

CASES_PER_SCENARIO = 25
HEADERS = {
    "accept-language": "es-MX, es;q=0.9, en;q=0.8, *;q=0",
    "cookie": 'language=es; waterbug=0123456789abcdef0123456789abcdef; a="b\\073"',
    "host": "[::1]:8642",
    "origin": "http://localhost",
    "referer": "http://localhost/play/nim?piles=3",
    "content-type": "application/json; charset=utf-8",
    "range": "bytes=0-9,20-",
    "if-none-match": '"abc"',
    "if-modified-since": "Wed, 21 Oct 2015 07:28:00 GMT",
    "accept-encoding": "identity;q=1",
}


@pytest.fixture
def server(storage, fuzzer, monkeypatch, caplog):
    """Ask for it before the fuzzer, under which PostgreSQL could not be started."""
    gc.collect()  # An earlier test's abandoned task logs an error whenever it is collected.
    with InProcessServer(storage.open(), monkeypatch, Random(0)) as running:
        yield running
    assert not [line for line in caplog.get_records("call") if line.levelno >= logging.ERROR]


def test_every_route(server, fuzzer):
    routes, schemas = every_route()
    reached, cases = set(), len(fuzzer.rounds(10))
    for route in routes:
        for done in range(0, cases, CASES_PER_SCENARIO):
            fuzzer.rng.seed(f"{route[:2]} {done} {cases}")  # A new route changes no other's cases.
            if try_route(fuzzer, server, schemas, route, min(cases - done, CASES_PER_SCENARIO)):
                reached.add(route[:2])
    fuzzer.assert_passed()
    never = [route[:2] for route in routes if route[:2] not in reached]
    print(f"Of {len(routes)} routes, never answered: {never}")
    assert len(never) < len(routes) / 5, "The fuzzer no longer gets past the first checks."


def test_headers_and_addresses(server, fuzzer):
    rng, paths = (
        fuzzer.rng,
        ["/join", "/language/es", f"{STATIC}/bug.svg", "/api/classes/x", f"{STATIC}/fonts/"],
    )
    for _round in fuzzer.rounds(150):
        path, headers = rng.choice(paths), {}
        if rng.random() < 0.3:
            path = "/" + _quoted(mutate.text(rng, path[1:]), "/")
        for name in rng.sample(list(HEADERS), 2):
            headers[name] = _header(mutate.text(rng, HEADERS[name]))
        with fuzzer.case(path, headers):
            ask(
                server,
                "",
                rng.choice(("GET",) * 5 + ("HEAD", "POST", "PUT")),
                path,
                "",
                b"",
                headers,
            )
    fuzzer.assert_passed()


def try_route(fuzzer, server, schemas, route, cases):
    """Good requests find a role that is let in, which is returned. Most bad ones come from it."""
    rng, allowed_role = fuzzer.rng, None
    scenario = Scenario(server, rng, schemas, route.path)
    roles = rng.sample(list(scenario.people), len(scenario.people))
    for number in range(cases):
        role = allowed_role if allowed_role and rng.random() < 0.8 else roles[number % len(roles)]
        request = make_request(rng, scenario, route, mutated=allowed_role or number >= len(roles))
        with fuzzer.case(route.method, role, *request):
            try:
                ask(server, scenario.people[role], route.method, *request)
            except SearchCutShortError:
                allowed_role = allowed_role or role
                raise
            allowed_role = allowed_role or role
        if scenario.classroom.deleted:
            scenario = Scenario(server, rng, schemas, route.path)
    if route.method != "GET":
        with fuzzer.case(route[:2], "the class afterwards"), must_succeed():
            server.run(scenario.classroom.change(controls.tick))
            view = f"{scenario.home}/views/{rng.choice(('lesson', 'projector', 'results'))}"
            ask(server, scenario.people["teacher"], "GET", view, "", b"", {})
    return allowed_role


def make_request(rng, scenario, route, mutated):
    """A path, a query, a body and headers. If `mutated`, one of them is corrupted."""
    parts = {"path": {}, "query": {}}
    for it in route.parameters:
        if it["in"] == "path" or (
            it["in"] == "query" and (it.get("required") or rng.random() < 0.4)
        ):
            parts[it["in"]][it["name"]] = scenario.good(it["name"], it["schema"], route.path)
    if route.method == "GET" and not route.path.startswith("/api/") and rng.random() < 0.6:
        # Pages read a game's options from their address without declaring them.
        position = {"position": scenario.good("position", {}, "")} if rng.random() < 0.3 else {}
        parts["query"] |= scenario.rules["options"] | position
    body = None
    if route.body:
        body = scenario.good("", route.body, route.path)
    elif route.method in ("POST", "PUT") and "/tiles/" in route.path:
        body = scenario.design
    content = b"" if body is None else json.dumps(body).encode()
    if route.method == SOCKET:
        content = [scenario.good("match_id", {}, route.path) for _message in range(2)]
    places = ["body"] * 8 * bool(content) + ["query"] * 3 * bool(parts["query"]) + [*parts["path"]]
    place = rng.choice([*places, "query"]) if mutated else None
    if place == "body" and route.method == SOCKET:
        said = mutate.text(rng, content[1])
        content[1] = rng.choice((said.encode(errors="replace").decode(), mutate.encoded(said)))
    elif place == "body":
        content = mutate.document(rng, body) if rng.random() < 0.97 else None
    elif place == "query":
        key = rng.choice([*parts["query"], rng.choice(("game", "position", *mutate.ODD_STRINGS))])
        parts["query"][key] = mutate.value(rng, parts["query"].get(key, "1"))
    elif place:
        parts["path"][place] = mutate.value(rng, parts["path"][place])
    path = route.path.format(**{key: _quoted(str(it)) for key, it in parts["path"].items()})
    query = urlencode(
        [tuple(mutate.encoded(str(it)) for it in pair) for pair in parts["query"].items()]
    )
    return path, query, content, {"accept-language": rng.choice(languages()).encode()}


def ask(server, who, method, path, query, content, headers):
    """Send a request and judge the answer. A refusal is raised, once it has passed."""
    before = server.state()
    if method == SOCKET:
        received = server.websocket(who, path, query, content, headers)
        assert server.state() == before
        for message in received:
            json.loads(message.get("text") or "null")
        if received[0]["type"] != "websocket.accept":
            raise WaterbugError("The socket was closed.")
        return
    answer = server.request(who, method, path, query, content, headers)
    kind = answer.headers.get(b"content-type", b"").partition(b";")[0]
    assert answer.status < 500, answer
    language, requested = (
        answer.headers.get(b"content-language", b"en"),
        b" ".join(headers.values()),
    )
    assert language == b"en" or language in requested.lower() + query.lower().encode()
    assert not any(set(value) & set(b"\r\n\0") for value in answer.headers.values())
    assert not answer.headers.get(b"location", b"").startswith((b"//", b"/\\"))
    if kind in (b"text/html", b"image/svg+xml"):
        assert mutate.MARKUP_PROBE.encode() not in answer.body
    said = answer.json() if kind == b"application/json" and answer.body else None
    if answer.status >= 400:
        if CUT_SHORT.encode() in answer.body:
            raise SearchCutShortError
        assert server.state() == before, answer
        detail = said["detail"] if said else "The page says why."
        check_readable(detail)
        raise WaterbugError(detail)
    if isinstance(said, dict):
        assert mutate.MARKUP_PROBE not in json.dumps([said.get("parts"), said.get("frames")])
        if {"record", "game", "full_position"} <= said.keys():
            check_match(server, said)


def check_match(server, said):
    """Its record loads it again, and so does what was stored."""
    with must_succeed():
        again = Match.load(make_game(said["game"]), said["record"])
        if again.game.passes_go_unwritten and said["moves"][-1:] == ["pass"]:
            again.advance()
        assert again.summary()["full_position"] == said["full_position"]
        if "players" in said and "id" in said:
            live = LiveMatch.replayed(server.run(server.services.store.matches.load(said["id"])))
            assert (live.match.moves, live.version) == (said["moves"], said["version"])


def _quoted(text, safe=""):
    return quote(mutate.encoded(text[:9_000]), safe)


def _header(text):
    """As much of some text as an HTTP server would pass on."""
    return bytes(byte for byte in mutate.encoded(text[:9_000]) if byte >= 32).strip()
