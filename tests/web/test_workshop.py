"""The workshop's routes, for every kind of invention."""

import html
import json
import re
from random import Random

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.match_routes import create, play
from tests.web.test_slow_requests import ASYNC, follow
from waterbug.core.workshop import workshop_of
from waterbug.games import invention_classes, make_game
from waterbug.web import slow_requests

KINDS = [rules.about.id for rules in invention_classes()]
NONSENSE = ["", "0", "-1", "9" * 300, "1,,2", "a:b:c", "<b>", "{x}", "²", "none"]
# Taking 1, 2 or 3, the multiples of 4 lose. From 21 the winner takes 1, and then five pairs follow.
RACE = {"game": "own-take", "options": {"piles": "21", "take": "1,2,3"}}
HUGE = {"game": "own-take", "options": {"piles": "12,12", "split": "any", "rule": "adjacent"}}


def ask(client, route, **body):
    return client.post(f"/api/workshop/{route}", json=body)


def options_at(client, address):
    page = client.get(address).text
    return json.loads(html.unescape(re.search(r"data-options='(.*?)'", page)[1]))


def offered_edits(view):
    """What a child could tap, by kind."""
    cards, drawing = view["cards"], view["drawing"]
    gaps = [(it["key"], gap) for it in cards for gap in it["parts"] if isinstance(gap, dict)]
    return {
        "fill": [
            {"card": card, "blank": gap["key"], "value": value}
            for card, gap in gaps
            for value in [it["value"] for it in gap["choices"]] or [str(gap["numbers"]["least"])]
        ],
        "add": [{"card": it["key"]} for it in view["spare_cards"]],
        "remove": [{"card": it["key"]} for it in cards if it["removable"]],
        "touch": [{"value": it["pick"]} for it in drawing["targets"] if "pick" in it],
    }


@pytest.mark.parametrize("kind", KINDS)
def test_any_edit_gives_a_reason_or_a_draft_that_its_address_brings_back(client, kind):
    rng, view, drafts = Random(1), ok(ask(client, "draft", game=kind)), set()
    for turn in range(40):
        action, edits = rng.choice([it for it in offered_edits(view).items() if it[1]])
        edit = {"action": action, **rng.choice(edits)}
        if turn % 3 == 0:
            edit[rng.choice([key for key in edit if key != "action"])] = rng.choice(NONSENSE)
        picked = rng.choice(NONSENSE) if turn % 7 == 0 else view["picked"]
        answer = ask(client, "draft", game=kind, options=view["options"], edit=edit, picked=picked)
        if answer.status_code != 200:
            assert (answer.status_code, bool(answer.json()["detail"])) == (400, True), edit
            continue
        view = answer.json()
        drafts.add(view["address"])
        started = client.post("/api/games/check", json={"game": kind, "options": view["options"]})
        assert view["playable"] == started.is_success == bool(view["links"])
        assert view["remarks"][0]["good"] == view["playable"]
    assert len(drafts) > 5
    assert options_at(client, view["address"]) == view["options"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_starting_point_is_offered(client, kind):
    links = re.findall(rf'href="(/invent/{kind}[^"]*)"', client.get("/invent").text)
    game = make_game(kind)
    starts = [game.draft(it.options) for it in workshop_of(game).starts]
    assert [options_at(client, html.unescape(it)) for it in links] == [it.options for it in starts]


def test_a_game_with_no_move_gets_its_reason_and_nothing_to_ask(client):
    view = ok(ask(client, "draft", game="own-take", edit={"action": "remove", "card": "take"}))
    assert (view["playable"], view["questions"], view["links"]) == (False, [], {})
    assert "Nobody can do anything yet" in view["remarks"][0]["text"]
    assert "data-playable" not in client.get(view["address"]).text
    guess = {"options": view["options"], "question": "winner", "guess": "first"}
    assert ask(client, "answer", game="own-take", **guess).status_code == 400


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/invent/chess", 404, "no game called"),
        ("/invent/nim", 404, "ready-made"),
        ("/invent/own-take?piles=<b>", 400, "piles cannot be “&lt;b&gt;”"),
        ("/invent/own-take?name=rude-word", 400, "Give two words"),
        ("/invent/own-take?colour=red", 400, "no option “colour”"),
        ("/invent/own-take?challenge=nap", 400, "no challenge called"),
    ],
)
def test_a_bad_link_names_its_cause(client, path, status, cause):
    answer = client.get(path)
    assert (answer.status_code, cause in answer.text) == (status, True)


@pytest.mark.parametrize(
    ("question", "guess", "right"),
    [
        ("winner", "first", True),
        ("winner", "second", False),
        ("length", " 011 ", True),
        ("length", "12", False),
        ("opening", "yes", True),
    ],
)
def test_a_guess_is_marked(client, question, guess, right):
    assert ok(ask(client, "answer", **RACE, question=question, guess=guess))["right"] is right


@pytest.mark.parametrize(
    ("question", "guess"), [("winner", ""), ("winner", "1"), ("length", "many"), ("why", "1")]
)
def test_there_is_no_answer_without_a_guess(client, question, guess):
    assert ask(client, "answer", **RACE, question=question, guess=guess).status_code == 400


@pytest.mark.parametrize(("take", "met"), [("1,2,3,4", True), ("1,2,3", False)])
def test_a_challenge_is_judged(client, take, met):
    body = {"game": "own-take", "options": {"piles": "21", "take": take}, "challenge": "fives"}
    assert ok(ask(client, "challenge", **body))["good"] is met


def test_editing_never_waits_for_slow_work_and_an_answer_takes_its_turn(client, busy, monkeypatch):
    monkeypatch.setattr(slow_requests, "REPLY_SECONDS", 0.02)
    huge = ok(ask(client, "draft", **HUGE))
    assert (huge["playable"], huge["questions"]) == (True, [])
    assert "too big" in huge["no_questions"]
    body = {
        "game": "own-take",
        "options": {"piles": "4,4"},
        "question": "winner",
        "guess": "second",
    }
    waiting = client.post("/api/workshop/answer", json=body, headers=ASYNC)
    waiting = follow(client, waiting, lambda progress: progress["place"] == 3)
    assert waiting.status_code == 202
    busy.finish()
    assert follow(client, waiting).json()["right"]
    assert "too big" in ok(ask(client, "challenge", **HUGE, challenge="second"))["text"]


def test_a_teachers_switches_hold_in_the_workshop(new_browser):
    driver = ClassDriver(new_browser, 1)

    def allowed():
        pupil = driver.pupils[1]
        return [
            bool(ok(ask(pupil, "draft", **RACE))["questions"]),
            ask(pupil, "answer", **RACE, question="winner", guess="first").is_success,
            ask(pupil, "challenge", **RACE, challenge="fives").is_success,
        ]

    for analysis, checking in ((False, False), (False, True), (True, True)):
        ok(driver.do("PATCH", analysis=analysis, checking=checking))
        assert allowed() == [analysis, analysis, checking]


def test_a_saved_game_that_cannot_be_read_hides_no_other(client):
    drafts = [{"piles": "x"}, 7, {"name": "frog-race"}, {"take": "none"}]
    bad, worse, named, unplayable = ok(ask(client, "shelf", game="own-take", drafts=drafts))
    assert (bad, worse, named["name"], unplayable["play"]) == (None, None, "Frog Race", None)
    assert named["address"] == "/invent/own-take?name=frog-race"


@pytest.mark.parametrize("page", ["play", "explore", "patterns", "puzzles"])
def test_an_inventions_pages_lead_back_to_it_and_show_no_raw_option(client, page):
    text = client.get(f"/{page}/own-take?piles=21&take=1,2,3").text
    way_back = html.unescape(re.search(r'id="to-workshop"[^>]* href="(.*?)"', text)[1])
    assert options_at(client, way_back) == make_game(*RACE.values()).options
    assert '<input name="take"' not in text
    assert "to-workshop" not in client.get(f"/{page}/nim").text


def test_no_link_of_one_invention_resumes_another(client):
    play(client, create(client, "own-take", ["human"] * 2, options={"piles": "4,4"}), "1:1")
    links = ok(ask(client, "draft", game="own-take"))["links"]
    tab = re.search(r'id="new-game"[^>]* href="(.*?)"', client.get(links["puzzles"]).text)[1]
    for address in (links["share"], links["human"], html.unescape(tab)):
        assert client.get(address).url.path == "/play/own-take"


@pytest.mark.parametrize("game", ["shisima", "tapatan", "nim"])
def test_a_ready_made_game_opens_in_the_workshop_by_its_name(client, game):
    address = re.search(r'href="(/invent/(own-[a-z]+)[^"]*)"', client.get(f"/play/{game}").text)
    own = make_game(address[2], options_at(client, html.unescape(address[1])))
    ready_made = make_game(game)
    assert len([*own.moves(own.start())]) == len([*ready_made.moves(ready_made.start())])
