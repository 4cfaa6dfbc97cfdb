"""Which language a visitor is answered in."""

import pytest

from tests.match_routes import play, read


@pytest.fixture
def browser(new_browser):
    def make(accepts):
        client = new_browser()
        client.headers["Accept-Language"] = accepts
        return client

    return make


@pytest.mark.parametrize(
    ("accepts", "code"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("en-US,en;q=0.9,es;q=0.8", "en"),
        ("fr, en;q=0.2, ES-419;q=0.5", "es"),
        ("es;q=0, fr", "en"),
        ("es;q=nan,;;,../../x", "en"),
        ("", "en"),
    ],
)
def test_a_page_follows_the_browsers_language(browser, accepts, code):
    answer = browser(accepts).get("/lessons")
    assert f'<html lang="{code}' in answer.text
    assert ("Lecciones" in answer.text) == (code == "es")
    assert answer.headers["content-language"] == code


def test_the_switch_outranks_the_browser_and_returns_to_the_page(browser):
    child, neighbour = browser("en"), browser("en")
    answer = child.get("/language/es", headers={"Referer": "http://testserver/lessons/nim?a=1"})
    assert answer.url == "http://testserver/lessons/nim?a=1"
    assert 'href="/language/en"' in answer.text
    assert "Lecciones" in child.get("/lessons").text
    assert "Lecciones" not in neighbour.get("/lessons").text


@pytest.mark.parametrize(
    "referer", ["", "http://a.test//b.test/", "http://a.test/\\b.test", "http://["]
)
def test_the_switch_never_leads_to_another_site(browser, referer):
    answer = browser("en").get("/language/es", headers={"Referer": referer}, follow_redirects=False)
    assert answer.headers["location"] == "/"


def test_an_unknown_language_is_refused_and_changes_nothing(browser):
    child = browser("es")
    assert child.get("/language/xx").status_code == 404
    assert "language" not in child.cookies


def test_refusals_are_in_the_visitors_language(browser):
    child = browser("es")
    match = child.post("/api/matches", json={"game": "nim"}).json()
    move = {"move": "1:9", "version": match["version"]}
    assert "piedras" in child.post(f"/api/matches/{match['id']}/moves", json=move).json()["detail"]
    foreign = child.post("/api/matches", json={}, headers={"Origin": "http://elsewhere.test"})
    assert "otro sitio" in foreign.json()["detail"]


def test_a_hint_made_in_another_process_is_in_the_askers_language(browser):
    for accepts, words in (("es", "piedras del montón"), ("en", "stones from pile")):
        assert words in browser(accepts).post("/api/study/hint", json={"game": "nim"}).text


def test_two_children_in_one_match_each_have_their_own_language(browser):
    teacher, children = browser("en"), {"Montón 1": browser("es"), "Pile 1": browser("en")}
    code = teacher.post("/api/classes", json={"name": "Newts"}).json()["code"]
    for child in children.values():
        child.post(f"/api/classes/{code}/join")
    teacher.post(f"/api/classes/{code}/rounds", json={"game": "nim"})
    match = children["Pile 1"].get(f"/api/classes/{code}/me").json()["match"]
    for label, child in children.items():
        with child.websocket_connect(f"/api/matches/{match}/live?tall=false") as socket:
            socket.receive_json()
            views = [(it, read(it, {"id": match})) for it in children.values()]
            play(*next(it for it in views if it[1]["to_move"] in it[1]["my_seats"]), "3:1")
            seen = str(socket.receive_json())
        assert [it for it in children if it in seen] == [label]
