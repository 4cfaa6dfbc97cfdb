"""A whole lesson, as a teacher and five children would do it."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import BLANK, fetch_json, follow_link, make_move, settle, state
from waterbug import Match
from waterbug.games import make_game
from waterbug.tiles.starts import pattern_from

pytestmark = pytest.mark.server_only("A class")


@pytest.fixture
def device(new_page):
    """Makes pages on the classroom's plain HTTP. A `filtered` one cannot use WebSockets."""

    def make(size=(390, 660), filtered=False):
        page = new_page(size, classroom=True)
        if filtered:
            page.context.route_web_socket(re.compile("."), lambda socket: socket.close())
        return page

    return make


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def move(child, text):
    expect(child.locator("#headline")).to_have_text("Your turn!")
    settle(child)
    make_move(child, text)


def test_a_whole_lesson_in_which_half_the_devices_have_websockets_blocked(device, check_axe):
    teacher = device((1366, 620), filtered=True)
    teacher.goto("/teach")
    press(teacher, "Make a class")
    link = teacher.locator("[data-copy]").get_attribute("data-copy")
    code = link.rpartition("/")[2]
    # A window of its own: as a second tab it would put the teacher's to sleep.
    projector = device((1024, 700))
    projector.context.add_cookies(teacher.context.cookies())
    projector.goto(f"/teach/{code}/projector")

    one, two, three, four, five = children = [device(filtered=n % 2) for n in range(5)]
    for number, child in enumerate(children, 1):
        if number == 1:
            child.goto("/join")
            child.get_by_label("Class code").fill(code.lower())
        else:
            child.goto(link)
        press(child, "Join!")
        expect(child.locator("main .numbers b")).to_have_text(str(number))
    expect(teacher.locator("#head-count")).to_have_text("5 children are here")
    expect(projector.locator(".arrivals li")).to_have_count(5)

    # Three counters: whoever takes two first wins.
    teacher.goto("/teach?game=row-nim&counters=3&activity=round")
    teacher.get_by_label("Partners").select_option("hand")
    for number in "12345":
        teacher.locator("#unplaced").get_by_text(number, exact=True).click()
    press(teacher, "Start")
    expect(teacher.locator("#wall .tile")).to_have_count(3)
    move(one, "2")
    move(two, "1")
    expect(one.locator("#headline")).to_have_text("You win!")
    expect(teacher.locator("#wall .ending")).to_contain_text("wins!")
    expect(two.locator("#undo")).to_be_hidden()
    check_axe(two)
    press(two, "Play again")
    expect(two.locator("#headline")).to_have_text("Your turn!")
    expect(one).to_have_url(two.url)
    expect(one.locator("#headline")).to_contain_text("#2")

    # Four's tablet goes to sleep, misses a move, and wakes in the same seat.
    seat = four.url
    expect(four.locator("#headline")).to_contain_text("#3")
    four.goto(BLANK)
    move(three, "1")
    four.goto(link)
    four.click("#thats-me")
    expect(four).to_have_url(seat)
    # Then its battery dies, and the child comes back on another device.
    four.goto(BLANK)
    four = device((1024, 700), filtered=True)
    four.goto(link)
    press(four, "I already have a number")
    four.locator("#roll-numbers button").nth(3).click()
    expect(four.get_by_text("Waiting for your teacher")).to_be_visible()
    press(teacher, "Let them in")
    expect(four).to_have_url(seat)

    press(teacher, "Pause everyone")
    expect(four.get_by_text("Paused. Look at your teacher!")).to_be_visible()
    four.keyboard.press("Escape")
    expect(four.locator("#class-paused")).to_be_visible()
    check_axe(teacher)
    press(teacher, "Carry on")
    expect(four.locator("#class-paused")).to_be_hidden()
    move(four, "1")
    move(three, "1")
    move(five, "2")
    expect(five.locator("#headline")).to_have_text("You win!")
    assert state(five)["players"] == ["human", "bot:2"]

    three.goto(BLANK)
    press(teacher, "End the round")
    expect(two.get_by_text("Look up at the big screen!")).to_be_visible()
    expect(projector.locator(".games")).to_have_text("2 games")
    follow_link(teacher, "Results", exact=True)
    press(teacher, "Winner: First")
    expect(projector.locator("tfoot td")).to_have_text(["3", "2", "1", ""])
    press(teacher, "Reveal perfect play")
    expect(projector.locator(".verdict")).to_contain_text("the first player always wins")
    with teacher.expect_download() as download:
        teacher.get_by_text("Download for Excel").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        winners = [row["Winner’s turn"] for row in csv.DictReader(file)]
    assert winners == ["First", "Second", "First", "First"]

    teacher.goto("/teach?game=row-nim&position=6&activity=poll")
    press(teacher, "Start")
    for child, choice in ((one, "1"), (four, "2"), (five, "1")):
        expect(child.locator("#headline")).to_have_text("Vote for a move!")
        settle(child)
        make_move(child, choice, match=Match(make_game("row-nim"), "6"))
        expect(child.locator("#headline")).to_have_text("You have voted.")
    press(teacher, "Show the votes")
    expect(one.locator("#headline")).to_contain_text("Voting has closed")
    press(teacher, "Reveal the values")
    expect(projector.locator(".worth")).to_have_text(["Loses", "Wins"])
    expect(projector.locator(".count")).to_have_text(["2", "1"])
    assert projector.locator("button, a, input").count() == 0

    follow_link(teacher, "Settings")
    press(teacher, "End the lesson")
    for child in (one, four):
        expect(child.get_by_text("The lesson is over.")).to_be_visible()


def test_six_taps_lead_from_the_home_page_to_span_its_chart_and_its_pack(new_page):
    teacher, children = new_page(locale="en-GB"), [new_page().request for _child in range(2)]
    teacher.goto("/")
    follow_link(teacher, "Teach", exact=True)
    press(teacher, "Make a class")
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Open projector").click()
    projector = opened.value
    path = f"/api/classes/{projector.locator('.code').inner_text()}"
    for child in children:
        child.post(f"{path}/join")
    press(teacher, "Span")
    expect(projector.locator("#wall .tile")).to_have_count(1)
    match = f"/api/matches/{children[0].get(f'{path}/me').json()['match']}"
    for square in ("a1", "a2", "a3"):
        for child in children:
            if (now := child.get(match).json())["to_move"] in now["my_seats"]:
                child.post(f"{match}/moves", data={"move": square, "version": now["version"]})
                break
    press(teacher, "End the round")
    expect(projector.locator(".chart .games")).to_have_text("1 game")
    with teacher.expect_download(timeout=60_000) as download:
        teacher.get_by_role("link", name="Print the pack").click()
    assert download.value.suggested_filename == "waterbug-span-en-a4.pdf"


def test_a_private_link_leaves_the_address_bar_and_a_device_can_be_tested(new_page):
    laptop, tablet = new_page(classroom=True), new_page(classroom=True)
    laptop.goto("/teach")
    press(laptop, "Make a class")
    press(laptop, "Test one pupil’s device")
    tablet.goto("http://" + laptop.locator("#device-test .link").inner_text())
    expect(laptop.locator("#device-test .verdict")).to_contain_text("You are ready")
    lesson = laptop.url
    laptop.goto(f"{lesson}/settings")
    press(laptop, "Make a private link")
    expect(laptop.locator("#private-link")).to_be_visible()
    tablet.goto(laptop.locator("#private-link").input_value())
    expect(tablet).to_have_url(lesson)
    tablet.go_back()
    assert "#" not in tablet.url


def test_a_child_hands_in_a_design_and_sees_it_once_it_is_approved(device):
    teacher, child = device((1366, 620)), device()
    teacher.goto("/teach")
    press(teacher, "Make a class")
    child.goto(teacher.locator("[data-copy]").get_attribute("data-copy"))
    child.locator("#join .go").click()
    child.wait_for_url("**/class/*")
    fetch_json(child, "/api/tiles/designs", pattern_from("cats").to_json() | {"name": "Tabbies"})
    follow_link(teacher, "Gallery", exact=True)
    press(teacher, "Send everybody to the studio")
    child.wait_for_url("**/tiles")
    follow_link(child, "Hand in")
    press(child, "Hand in")
    expect(child.locator("#own")).to_contain_text("Your teacher will look at it.")
    expect(child.locator("#designs")).not_to_contain_text("Tabbies")
    press(teacher, "Approve")
    expect(child.locator("#designs")).to_contain_text("Tabbies")


def test_two_friends_play_by_link(new_page):
    host, friend = new_page(classroom=True), new_page((390, 660), classroom=True)
    host.goto("/play/row-nim?counters=2")
    press(host, "New game")
    press(host, "Play by link")
    expect(host.locator("#invitation")).to_be_visible()
    friend.goto(host.locator("#invitation-link").input_value())
    friend.locator("#welcome").get_by_text("Join the game").click()
    expect(host.locator("#invitation")).to_be_hidden()
    first, second = (host, friend) if state(host)["my_seats"] == [1] else (friend, host)
    move(first, "2")
    expect(second.locator("#headline")).to_have_text("You win!")
