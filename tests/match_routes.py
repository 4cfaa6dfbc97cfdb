"""Playing a match through the routes."""

import time


def create(client, game, players=None, **body):
    answer = client.post("/api/matches", json={"game": game, "players": players, **body})
    assert answer.status_code == 200, answer.text
    return answer.json()


def send(client, match, move):
    body = {"move": move, "version": match["version"]}
    return client.post(f"/api/matches/{match['id']}/moves", json=body)


def play(client, match, moves):
    for move in moves.split():
        answer = send(client, match, move)
        assert answer.status_code == 200, answer.text
        match = answer.json()
    return match


def act(client, match, action):
    return client.post(f"/api/matches/{match['id']}/{action}", json={"version": match["version"]})


def read(client, match, part="", **query):
    return client.get(f"/api/matches/{match['id']}{part}", params=query).json()


def until(client, match, condition, seconds=60):
    """The match, once the server's own moves have made a condition true."""
    deadline = time.monotonic() + seconds
    while not condition(match := read(client, match)):
        assert time.monotonic() < deadline, match
        time.sleep(0.01)
    return match
