import html
import json
import re

import pytest

from tests.every_game import PRESETS, READY_MADE
from tests.match_routes import create, play, read
from tests.playing import random_play
from waterbug import Match
from waterbug.api.links import link
from waterbug.games import make_game


def test_the_home_page_links_to_every_game(client):
    links = re.findall(r'href="/play/([a-z-]+)"', client.get("/").text)
    assert links == [game.id for game in READY_MADE]


@pytest.mark.parametrize("game", PRESETS)
def test_a_link_restores_the_options_and_the_position(client, game):
    history = [match.copy() for match in random_play(game, 0)]
    match = history[len(history) // 2]
    page = client.get(link(match)).text
    opening = json.loads(html.unescape(re.search(r"data-page='(.*?)'", page)[1]))
    opened = Match(make_game(opening["game"], opening["options"]), opening["position"])
    assert (opened.game, opened.state) == (game, match.state)


def test_a_games_own_address_resumes_it_until_it_is_over(client):
    match = play(client, create(client, "nim", ["human", "human"], position="1,1"), "1:1")
    assert client.get("/play/nim?utm_source=mail").url.path == f"/match/{match['id']}"
    assert client.get("/play/nim?rule=end").url.path == "/play/nim"
    assert read(client, play(client, match, "2:1"))["over"]
    assert client.get("/play/nim").url.path == "/play/nim"


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/play/chess", 404, "no game called"),
        ("/play/nim?piles=<b>", 400, "piles cannot be “&lt;b&gt;”"),
        ("/play/nim?piles=1&piles=2", 400, "given twice"),
        ("/play/span?position=o./..", 400, "would have ended"),
        ("/match/0123", 404, "Check that it is complete"),
        ("/nowhere", 404, "nothing at this address"),
    ],
)
def test_a_bad_link_gets_a_page_that_names_the_cause(client, path, status, cause):
    answer = client.get(path)
    assert answer.status_code == status
    assert cause in answer.text
    assert 'href="/"' in answer.text


def test_another_site_cannot_act_through_a_visitors_browser(client):
    body = {"game": "nim"}
    assert client.post("/api/matches", json=body, headers={"origin": "null"}).status_code == 403
    own = {"origin": str(client.base_url)}
    assert client.post("/api/matches", json=body, headers=own).status_code == 200


def test_the_first_request_sets_a_cookie_that_works_over_plain_http(client):
    cookie = client.get("/api/games").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "Secure" not in cookie


@pytest.mark.parametrize(
    ("picks", "winner"),
    [
        ("rock scissors", 1),
        ("scissors paper", 1),
        ("paper rock", 1),
        ("scissors rock", 2),
        ("paper scissors", 2),
        ("rock paper", 2),
        ("paper paper", None),
    ],
)
def test_rock_paper_scissors(client, picks, winner):
    answer = client.post("/api/tosses/signs", json={"picks": picks.split()}).json()
    assert answer["winner"] == winner


def test_the_highest_throw_starts_and_those_tied_throw_again(client):
    body = {"game": "pig", "options": {"players": "8"}}
    for _toss in range(10):
        answer = client.post("/api/tosses/throws", json=body).json()
        throws = [(shown["badge"], int(shown["text"].split()[0])) for shown in answer["shown"]]
        contenders = list(range(1, 9))
        while throws:
            latest, throws = dict(throws[: len(contenders)]), throws[len(contenders) :]
            assert list(latest) == contenders
            contenders = [badge for badge in latest if latest[badge] == max(latest.values())]
        assert contenders == [answer["winner"]]
