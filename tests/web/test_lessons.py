"""The lesson pages and their packs."""

import html
import re
import subprocess
import sys

import pytest

from waterbug.lessons.topics import every_topic


def pages_in(answer):
    assert answer.headers["content-type"] == "application/pdf", answer.text
    return answer.content.count(b"/Type /Page\n")


NAMES = dict.fromkeys(topic.about.id for topic in every_topic())
VARIATIONS = [f"nim?rule={rule}" for rule in ("end", "adjacent", "large", "small")]


@pytest.mark.parametrize("name", [*NAMES, *VARIATIONS])
def test_every_topic_has_a_lesson_with_working_buttons_and_a_folded_spoiler(client, name):
    assert f'href="/lessons/{name}"' in client.get("/lessons").text
    text = client.get(f"/lessons/{name}").text
    assert '<details class="card spoiler">' in text
    assert text.count('class="button go"') == 7
    for address in set(re.findall(r'href="(/[^"]+)" aria-describedby', text)):
        assert client.get(html.unescape(address)).status_code == 200, address
    assert "not endorsed" in text


def test_a_variations_lesson_is_its_own_and_is_reached_from_nim_and_from_its_game(client):
    text = client.get("/lessons/nim?rule=END&piles=1000&utm_source=mail").text
    assert "<h1>End Nim</h1>" in text
    assert "Bouton" not in text
    assert re.search(r"selected>\s*End Nim", text)
    steps = re.findall(r'href="(/[^"]+)" aria-describedby', text)
    assert [address for address in steps if "rule=end" not in address] == []
    usual = client.get("/lessons/nim").text
    assert [name for name in VARIATIONS if f'href="/lessons/{name}"' not in usual] == []
    match = client.post("/api/matches", json={"game": "nim", "options": {"rule": "end"}}).json()
    assert 'href="/lessons/nim?rule=end"' in client.get(f"/match/{match['id']}").text


def test_a_game_that_the_product_has_never_heard_of_gets_a_pack(client):
    assert 'action="/lessons/hop.pdf"' in client.get("/lessons/hop").text
    # Rules, board, pieces, chart, pattern and key. Every move in Hop is as good, so no puzzles.
    assert pages_in(client.get("/lessons/hop.pdf?pads=10")) == 6


def test_a_form_and_a_link_give_the_same_pack(client):
    by_form = client.get("/lessons/row-nim.pdf", params={"rules": "counters=21 take=1,2,3"})
    by_link = client.get("/lessons/row-nim.pdf?counters=21&take=1,2,3")
    assert pages_in(by_form) == 12
    assert by_form.content == by_link.content != client.get("/lessons/row-nim.pdf").content
    assert pages_in(client.get("/lessons/row-nim.pdf?key=no")) == 8


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("/lessons/%3Cb%3Echess", 404, "“&lt;b&gt;chess”"),
        ("/lessons/nim?rule=middle", 400, "rule"),
        ("/lessons/chess.pdf", 404, "no lesson called"),
        ("/lessons/nim.pdf?paper=a3", 400, "paper"),
        ("/lessons/nim.pdf?seed=-1", 400, "seed"),
        ("/lessons/nim.pdf?lang=xx", 404, "does not speak"),
        ("/lessons/nim.pdf?colour=red", 400, "no option"),
        ("/lessons/tiles.pdf?size=4", 400, "no options"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(client, address, status, cause):
    answer = client.get(address)
    assert answer.status_code == status
    assert cause in answer.text


def test_a_teachers_switch_keeps_the_spoiler_and_the_key_from_pupils(new_browser):
    teacher, pupil = new_browser(), new_browser()
    code = teacher.post("/api/classes", json={"name": "Otters"}).json()["code"]
    assert pupil.post(f"/api/classes/{code}/join").status_code == 200
    for allowed in (False, True):
        switched = teacher.patch(f"/api/classes/{code}", json={"analysis": allowed})
        assert switched.status_code == 200, switched.text
        assert ("Bouton’s proof" in pupil.get("/lessons/nim").text) == allowed
        assert pages_in(pupil.get("/lessons/nim.pdf?key=yes")) == 8 + 4 * allowed
        assert "Bouton’s proof" in teacher.get("/lessons/nim").text


def test_showing_lessons_loads_nothing_heavy():
    program = """if True:
        import sys, waterbug.pages.routes.lessons as routes
        for topic in routes.every_topic():
            topic.lesson(), topic.rules(), topic.cover()
        print([name for name in ("numpy", "numba", "reportlab") if name in sys.modules])"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
