"""The site answers a page as the server does."""

import asyncio
import json
import re

import pytest

from tests.site.driving import Browser
from waterbug.core.i18n import use_language
from waterbug.games import game_classes
from waterbug.lessons.topics import every_topic
from waterbug.tiles.starts import pattern_from

DESIGN = pattern_from("square-slide").to_json()
NIM = {"game": "nim", "position": "1,2"}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("method", "address", "body"),
    [
        ("GET", "/api/games", None),
        ("POST", "/api/games/check", {"game": "nim", "options": {"piles": "1, 2"}}),
        ("POST", "/api/study/values", NIM),
        ("POST", "/api/tosses/signs", {"picks": ["rock", "paper"]}),
        ("GET", "/api/progress?topic=a+%C3%B1&pupil=", None),
        ("GET", "/api/tiles/types/41", None),
        ("POST", "/api/tiles/surprise?seed=3", DESIGN),
        ("POST", "/api/tiles/check", DESIGN),
        ("GET", "/api/nothing", None),
        ("GET", "/api/progress?topic=", None),
        ("GET", "/api/progress", None),
        ("GET", "/api/tiles/types/many", None),
        ("GET", "/api/tiles/designs/none", None),
        ("POST", "/api/tiles/surprise", DESIGN),
        ("POST", "/api/tiles/export/pdf?paper=a3", DESIGN),
        ("POST", "/api/tiles/check", {"format": "other"}),
        ("POST", "/api/matches", {"game": "chess"}),
        ("POST", "/api/matches", {"game": "nim", "colour": "red"}),
        ("POST", "/api/matches", {"game": "nim", "badges": ["1"]}),
        ("POST", "/api/matches", ["nim"]),
        ("POST", "/api/study/values", {"moves": []}),
    ],
)
def test_a_reply_or_refusal_is_the_servers(client, language, method, address, body):
    expected = client.request(method, address, json=body, headers={"Accept-Language": language})
    with use_language(language):
        answer = Browser().send(method, address, b"" if body is None else body)
    assert (answer.status, json.loads(answer.body)) == (expected.status_code, expected.json())


@pytest.mark.parametrize("address", ["/match/abc", "/review/abc"])
def test_a_link_to_a_game_in_another_browser_says_how_to_share_one(address):
    answer = Browser().send("GET", address)
    assert (answer.status, b"press Menu, then Share" in answer.body) == (404, True)


@pytest.mark.parametrize(
    "address", ["/play/chess", "/play/nim?piles=x", "/puzzles/nim?seed=-1", "/<b>"]
)
def test_a_bad_link_gets_the_servers_page(client, address):
    def said(html):
        return re.search(r"<h1>.*?</p>", html, re.DOTALL)[0]

    expected, answer = client.get(address), Browser().send("GET", address)
    assert (answer.status, said(answer.body.decode())) == (
        expected.status_code,
        said(expected.text),
    )


def test_no_link_leads_to_what_needs_a_server():
    games = (rules.about.id for rules in game_classes())
    lessons = (f"/lessons/{topic.about.id}" for topic in every_topic())
    browser, links = Browser(), set()
    for address in (
        "/",
        "/lessons",
        "/tiles",
        "/homework",
        *lessons,
        *(f"/play/{it}" for it in games),
    ):
        answer = browser.send("GET", address)
        assert answer.status == 200, address
        links |= set(re.findall(r'href="/([a-z]*)', answer.body.decode()))
    assert {"work", "lessons", "play"} <= links
    assert not links & {"teach", "join"}
    assert b"classroom server" in browser.send("GET", "/teach").body


def test_a_tab_catches_up_with_a_move_in_another():
    one = Browser()
    other, path = Browser(one.store), one.begin()
    other.play(path, "1:1")
    assert one.json("GET", path)["moves"] == []
    asyncio.run(one.app.backend.matches.reload(path.rpartition("/")[2]))
    assert one.json("GET", path)["moves"] == ["1:1"]
