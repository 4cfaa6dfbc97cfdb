"""When a game's clock runs."""

from tests.classroom.driver import ok
from tests.match_routes import until


def test_a_game_by_link_starts_its_clock_when_the_last_seat_is_taken(new_browser):
    host, friend = new_browser(), new_browser()
    timed = {"game": "bizz-buzz", "options": {"seconds": "1"}}
    by_link = ok(host.post("/api/invitations", json=timed | {"seat": 1}))
    # A game begun later, with nobody to wait for, shows that the time has gone by.
    at_once = ok(host.post("/api/matches", json=timed | {"players": ["human", "human"]}))
    until(host, at_once, lambda match: match["over"])
    assert ok(friend.post(f"/api/matches/{by_link['id']}/seats"))["moves"] == []
    assert until(host, by_link, lambda match: match["over"])["moves"] == ["timeout"]
