"""Homework: choosing it, a child's list, the codes, and a class's record."""

from tests.browser.chromium import device
from tests.browser.ladder_actions import click, pass_stage, say_rule, touch
from tests.browser.page_actions import fetch_json
from waterbug.core.ladder import ladder_of
from waterbug.games import make_game

READY = "#work:not([aria-busy])"


def _go(camera, page, selector):
    with page.expect_navigation():
        camera.press(page, selector)


def _choose(camera):
    page = camera.page("/homework")
    camera.shoot(page, "homework games")
    _go(camera, page, "[href$='game=row-nim']")
    camera.press(page, "[data-item$='.last-one']", "[data-item$='.bad-numbers']")
    camera.shoot(page, "homework stages")
    camera.press(page, "[data-item$='.s0']")
    camera.shoot(page, "homework puzzles and patterns")
    _go(camera, page, "#another-game")
    _go(camera, page, "[href*='game=nim&chosen']")
    camera.press(page, "[data-item$='.p1']")
    camera.shoot(page, "homework of a second game")
    _go(camera, page, "#make")
    camera.shoot(page, "homework link", ".qr svg")
    return page


def _hand_in(camera, page, number):
    page.fill("#number", number)
    camera.press(page, "#get-code")
    page.wait_for_selector("#code span")
    return page.inner_text("#code")


def _do(camera, url):
    page = camera.page(url)
    camera.shoot(page, "homework not begun", READY)
    _go(camera, page, "#items .next")
    camera.shoot(page, "homework stage", "#hand")
    stage = ladder_of(make_game("row-nim")).stages[0]
    press = touch if device(camera.size) else click
    pass_stage(page, stage, press)
    camera.shoot(page, "homework stage passed", "#next-stage")
    _go(camera, page, "#next-stage")
    _go(camera, page, "#items li:nth-child(3) [href]")
    camera.press(page, ".cell >> nth=1", ".cell >> nth=2")
    camera.shoot(page, "homework pattern")
    _go(camera, page, "#to-homework")
    _go(camera, page, "#items li:nth-child(4) [href]")
    camera.shoot(page, "homework puzzles", "#numbers button")
    _go(camera, page, "#to-homework")
    _go(camera, page, "#items li:nth-child(3) [href]")
    camera.press(page, "#to-rule")
    say_rule(page, press, {"of": "n", "test": "remainder", "number": 1, "base": 3})
    page.wait_for_selector("#answer[data-holds=true]")
    camera.press(page, "#to-guesses")
    _go(camera, page, "#to-homework")
    camera.shoot(page, "homework begun", READY)
    page.goto("/")
    camera.shoot(page, "homework on the home page")
    _go(camera, page, "#my-homework a")
    page.wait_for_selector(READY)
    codes = [_hand_in(camera, page, "1")]
    camera.shoot(page, "homework code")
    camera.press(page, "#not-me")
    camera.shoot(page, "homework and who is here")
    camera.press(page, "[value=another]")
    camera.shoot(page, "homework of a second child", "#children button")
    return [*codes, _hand_in(camera, page, "2")]


def homework(camera):
    page = _choose(camera)
    url = page.input_value("#link")
    page.fill("#label", "4B week 1")
    with page.expect_response("**/api/homework/1*"):
        page.keyboard.press("Tab")
    page.goto(f"{url}/slips")
    camera.shoot(page, "homework slips", ".qr svg")
    first, second = _do(camera, url)
    page.goto(f"{url}/done/{first.replace(' ', '-')}")
    camera.shoot(page, "homework sent by link", "#marks tbody tr")
    page.fill("#codes", f"Hello,\n{second}\nK7XM-4PRT")
    camera.press(page, "#enter button")
    camera.shoot(page, "homework codes", "#refused p")
    page.reload()
    camera.shoot(page, "homework the next day", "#marks tbody tr")
    page.goto("/homework")
    camera.shoot(page, "homework that was set")

    code = fetch_json(page, "/api/classes", {"name": "4B"})["code"]
    page.goto(f"/teach/{code}/homework")
    camera.shoot(page, "homework for an empty class")
    for _child in range(3):
        fetch_json(camera.page("/"), f"/api/classes/{code}/join", {"number": None})
    page.goto(f"/teach/{code}/homework")
    camera.shoot(page, "homework for a class")
    _go(camera, page, ".shelf-card")
    camera.press(page, "#enter button")
    page.locator("#proposed select").last.select_option("3")
    camera.shoot(page, "homework codes to confirm")
    camera.press(page, "#whose .go")
    camera.shoot(page, "homework in a class", "#marks tbody tr")
    page.goto(f"/teach/{code}/children/1")
    camera.shoot(page, "homework in a record", ".record-ladders")


SCENES = [homework]
