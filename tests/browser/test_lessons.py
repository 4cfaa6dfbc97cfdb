"""Lessons in a real browser: their buttons, their packs and their languages."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import HOST, fetch_json, settle, state
from waterbug import Match
from waterbug.core.lesson import GameLesson
from waterbug.games import make_game
from waterbug.lessons.topics import every_topic, topic_named

NAMES = [it.about.id for it in every_topic() if type(it) is not GameLesson and not it.own_options]
_READY = {
    "patterns": "main button",
    "experiments": "#plans select",
    "puzzles": "[data-target]",
    "explore": "[data-target]",
    "tiles": "main svg",
    "invent": "main svg",
}


def buttons(page, name, words):
    """Each step that has a button with some words on it, after that button's address."""
    addresses = page.evaluate(
        """async ([name, words]) => {
            const html = await (await HOST.fetch(`/lessons/${name}`)).text();
            const lesson = new DOMParser().parseFromString(html, "text/html");
            return [...lesson.querySelectorAll(".plan .starts, .path .starts")].map((row) =>
                [...row.children].find((a) => a.textContent.includes(words)).getAttribute("href"));
        }""".replace("HOST", HOST),
        [name, words],
    )
    lesson = topic_named(name).lesson()
    steps = zip(addresses, [*lesson.plan, lesson.easier, lesson.harder], strict=True)
    # Those with the most to carry come last: a position, or else options.
    return sorted(steps, key=lambda it: (bool(it[1].match and it[1].match.steps), len(it[0])))


def test_each_lessons_buttons_open_that_very_activity_for_one_child(new_page):
    """A game from every lesson, and each other kind of page once. `tests/web` fetches them all."""
    page, waiting = new_page(classroom=True), dict(_READY)
    page.goto("/lessons")
    for name in NAMES:
        offered = buttons(page, name, "one child")
        for address, step in offered:
            if ready := waiting.pop(step.activity, None):
                page.goto(address)
                assert urlsplit(page.url).path.startswith(f"/{step.activity}")
                page.wait_for_selector(ready, state="attached")
        for address, step in [it for it in offered if it[1].activity in ("play", "vote")][-1:]:
            page.goto(address)
            page.wait_for_url("**/match/*")
            settle(page)
            match = state(page)
            started = Match(make_game(match["game"], match["options"]), match["start"])
            assert (started.game, started.state) == (step.match.game, step.match.state)
            assert page.locator("[data-target]").count()
    assert waiting == {}


@pytest.mark.server_only("A class")
def test_each_lesson_starts_a_class_on_its_own_position(new_page):
    teacher, pupil = new_page(), new_page().request
    teacher.goto("/lessons")
    code = fetch_json(teacher, "/api/classes", {"name": "Newts"})["code"]
    pupil.post(f"/api/classes/{code}/join")
    offered = [buttons(teacher, name, "the class") for name in NAMES]
    # The step of each lesson that has the most to carry, and one of each other kind.
    chosen = [steps[-1] for steps in offered]
    kinds = {step.activity: (address, step) for steps in offered for address, step in steps}
    chosen += [
        it for kind, it in kinds.items() if kind not in {step.activity for _to, step in chosen}
    ]
    for address, step in chosen:
        teacher.goto(address)
        pupil.get(f"/api/classes/{code}/me")
        kind = dict(parse_qsl(urlsplit(address).query))["activity"]
        with teacher.expect_response(lambda it: it.request.method == "POST") as started:
            teacher.locator("#chooser .go").click()
        assert started.value.ok, started.value.text()
        assert kind in started.value.url
        if step.match:
            sent = started.value.request.post_data_json
            begun = Match(make_game(sent["game"], sent["options"]), sent["position"])
            assert (type(begun.game), begun.state) == (type(step.match.game), step.match.state)
            assert sent.get("sheet", 0) == int(step.place or 0)


@pytest.mark.parametrize("address", ["/lessons", "/lessons/nim?rule=end"])
def test_a_lesson_fits_a_phone_is_accessible_and_switches_language(new_page, check_axe, address):
    page = new_page((390, 660), locale="es-MX")
    page.goto(address)
    page.evaluate("document.querySelector('details')?.toggleAttribute('open')")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    check_axe(page)
    expect(page.locator("html")).to_have_attribute("lang", "es-419")
    page.get_by_role("link", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.url.endswith(address)


def test_the_spoiler_unfolds_and_the_form_downloads_a_pack(page):
    page.goto("/lessons/nim")
    proof = page.get_by_text("Bouton’s proof")
    expect(proof).to_be_hidden()
    page.get_by_text("The mathematics").click()
    expect(proof).to_be_visible()
    page.select_option("[name=paper]", "a4")
    page.select_option("[name=lang]", "es")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "waterbug-nim-es-a4.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
