"""Two classes go on, each request to either server, while servers and the database are killed.

`WATERBUG_FAILURES=40` makes it forty failures.
"""

import os
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Event

import httpx
import psycopg

from tests.classroom.driver import ok
from tests.commands import eventually
from tests.district.servers import KEY, browser, servers
from tests.postgres import PASSWORD, Cluster

FAILURES = int(os.environ.get("WATERBUG_FAILURES", 6))
LONG_GAME = {"game": "nim", "options": {"piles": ",".join(["100"] * 10), "take": "1"}}
POLL = {"game": "nim", "options": {"piles": "1,2"}}
CHOICES = ["1:1", "2:1", "2:2"]


class Person:
    """They ask again, at either server, until they are answered."""

    def __init__(self, client, urls, rng, troubles):
        self._client, self._urls, self._rng, self._troubles = client, urls, rng, troubles
        self._cookie = {"cookie": f"waterbug={secrets.token_hex(16)}"}
        self.tried_again = False

    def ask(self, method, path, **body):
        self.tried_again, deadline = False, time.monotonic() + 120
        while time.monotonic() < deadline:
            url = self._rng.choice(self._urls) + path
            try:
                answer = self._client.request(method, url, json=body or None, headers=self._cookie)
            except httpx.TransportError as error:
                self._troubles.append(type(error).__name__)
            else:
                if answer.status_code != 507:
                    return answer
                self._troubles.append(answer.json()["detail"])
            self.tried_again = True
            time.sleep(0.05)
        raise TimeoutError(path)


def keep_playing(seats, match_id, rng, made, stop):
    """Each move is made from the last answer, so a server that is behind would refuse it."""
    path = f"/api/matches/{match_id}"
    match = ok(seats[0].ask("GET", path))
    while not stop.wait(0.1):
        mover, move = seats[match["to_move"] - 1], rng.choice(match["legal_moves"])
        answer = mover.ask("POST", f"{path}/moves", move=move, version=match["version"])
        if not (answer.status_code == 409 and mover.tried_again):  # Only its answer was lost.
            ok(answer)
        made.append(move)
        match = ok(rng.choice(seats).ask("GET", path))
        assert match["moves"] == made
        if match["over"]:
            return


def keep_voting(new_person, path, version, most, rng, votes, voted, stop):
    """Children join one after another, and change their minds."""
    children = {}
    while not stop.wait(0.1):
        if len(children) < most():
            child = new_person()
            number = ok(child.ask("POST", f"{path}/join"))["number"]
            assert number not in votes
            children[number] = child
        else:
            number = rng.choice(sorted(children))
        move = rng.choice(CHOICES)
        vote = {"move": move, "version": version, "number": number}
        ok(children[number].ask("POST", f"{path}/poll/moves", **vote))
        votes[number] = move
        voted.append(number)


def test_nothing_that_was_acknowledged_is_lost_or_doubled(postgres, tmp_path):
    rng, stop, troubles, failures = Random(0), Event(), [], []
    with ExitStack() as held:
        cluster = held.enter_context(Cluster())  # The shared one must stay up.
        url = cluster.new_database()
        both = held.enter_context(servers(2, url, tmp_path))
        client = held.enter_context(browser(""))

        def new_person():
            return Person(client, [it.url for it in both], Random(rng.random()), troubles)

        teacher = new_person()
        playing, voting = (
            "/api/classes/" + ok(teacher.ask("POST", "/api/classes", key=KEY))["code"]
            for _class in range(2)
        )
        players = {}
        for child in [new_person() for _child in range(6)]:
            players[ok(child.ask("POST", f"{playing}/join"))["number"]] = child
        matches = ok(teacher.ask("POST", f"{playing}/rounds", **LONG_GAME))["matches"]
        assert sorted(number for it in matches for number in it["pupils"]) == sorted(players)
        version = ok(teacher.ask("POST", f"{voting}/poll", **POLL))["version"]

        made, votes, voted = {it["id"]: [] for it in matches}, {}, []
        threads = held.enter_context(ThreadPoolExecutor(5))
        held.callback(stop.set)
        running = [
            threads.submit(
                keep_playing,
                *([players[number] for number in it["pupils"]], it["id"], Random(rng.random())),
                *(made[it["id"]], stop),
            )
            for it in matches
        ] + [
            threads.submit(
                keep_voting,
                *(new_person, voting, version, lambda: 1 + len(failures) * 2, Random(seed)),
                *(votes, voted, stop),
            )
            for seed in range(2)
        ]

        def go_on():
            """Until every game has moved and some more votes are in."""
            lists = [*made.values(), voted]
            goals = [len(it) + rng.randrange(2, 6) for it in lists]

            def reached():
                for finished in filter(lambda it: it.done(), running):
                    finished.result()
                return all(len(it) >= goal for it, goal in zip(lists, goals, strict=True))

            eventually(reached)

        kinds = Random(1)
        for number in range(FAILURES):
            go_on()
            if number % 2:
                told = len(troubles)
                kinds.choice([cluster.kill, cluster.kill, cluster.stop])()
                eventually(lambda told=told: any("saved" in it for it in troubles[told:]))
                cluster.start()
            else:
                (victim := both[number // 2 % 2]).kill()
                go_on()
                victim.start().wait_until_ready()
            failures.append(number)
        go_on()
        stop.set()
        for finished in running:
            finished.result()

        with psycopg.connect(url) as database:
            for match_id, moves in made.items():
                query = "SELECT value FROM log WHERE match_id = %s ORDER BY number"
                assert [move for (move,) in database.execute(query, [match_id])] == moves
            code = [voting.rpartition("/")[2]]
            pupils = database.execute("SELECT number FROM pupils WHERE code = %s", code).fetchall()
            assert sorted(number for (number,) in pupils) == sorted(votes)
            stored = database.execute("SELECT pupil, answer FROM acts WHERE code = %s", code)
            assert sorted(stored) == sorted(votes.items())
        for server in both:
            teacher._urls = [server.url]
            assert ok(teacher.ask("GET", f"{voting}/poll"))["votes"] == Counter(votes.values())
            assert PASSWORD not in server.log
            assert "Traceback" not in server.log
