"""From a child's idea to a round of it."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import by_touch, double_tap, make_move, settle, state, tap
from tests.classroom.driver import ok
from waterbug.lessons.slides import slide_show

pytestmark = pytest.mark.server_only("A class")


def start_inventing(live, child):
    """The first slides of the lesson's three tasks in the workshop."""
    live.share_cookies(live.pupils[1], child)
    child.goto(f"/class/{live.code}")
    ok(live.do("POST /lesson", lesson="invent"))
    slides = slide_show("invent", {}).slides
    return [it.first for it in slides if it.kind == "do" and it.task.kind == "invent"][:3]


@pytest.mark.parametrize("slow", ["**/invent/own-take?*", "**/follow.js"])
def test_a_child_whose_page_is_still_loading_follows_the_next_slide(server, new_page, slow):
    with closing(LiveClass(server, new_page(), 1)) as live:
        changing, inventing, _guessing = start_inventing(live, child := new_page((390, 660)))
        ok(live.do("PATCH /lesson", slide=inventing))
        child.wait_for_url("**/invent")
        expect(child.locator("[data-class-card]").first).to_be_visible()
        held = []
        child.route(slow, lambda route: held.append(route), times=1)
        with child.expect_request(slow):
            ok(live.do("PATCH /lesson", slide=changing))
        with child.expect_response(lambda it: it.url.endswith("/invent")):
            ok(live.do("PATCH /lesson", slide=inventing))
            child.wait_for_timeout(500)
            held[0].continue_()
        child.wait_for_url("**/invent")


def test_a_lesson_brings_a_child_back_to_the_game_that_they_were_making(server, new_page):
    with closing(LiveClass(server, new_page(), 1)) as live:
        changing, inventing, guessing = start_inventing(live, child := new_page((390, 660)))
        for number, page in ((changing, "**/invent/own-take?*"), (inventing, "**/invent")):
            ok(live.do("PATCH /lesson", slide=number))
            child.wait_for_url(page)
        child.goto("/invent/own-take?piles=13")
        expect(child.locator("[data-class-card]").first).to_be_visible()
        for number, page in ((guessing - 1, "**/class/*"), (guessing, "**/own-take?piles=13")):
            ok(live.do("PATCH /lesson", slide=number))
            child.wait_for_url(page)


def test_a_tasks_challenge_stays_with_that_task(server, new_page):
    with closing(LiveClass(server, new_page(), 1)) as live:
        changing, *_others = start_inventing(live, child := new_page((390, 660)))
        slides = slide_show("invent", {}).slides
        challenge = [it.first for it in slides if it.kind == "do" and it.task.kind == "invent"][-1]

        def go(slide):
            with child.expect_navigation():
                ok(live.do("PATCH /lesson", slide=slide))
            child.wait_for_selector("#workshop:not([aria-busy])")

        go(challenge)
        tap(child.locator("#add-card"))
        tap(child.locator("#spare-cards button").first)
        child.wait_for_url(lambda url: "challenge" not in url)
        go(changing)
        assert child.locator("#goal").is_hidden()
        go(challenge)
        expect(child.locator("#goal")).to_contain_text("multiples of 5")


def test_a_child_invents_a_game_and_with_one_tap_two_children_play_it(server, new_page, check_axe):
    teacher, inventor, friend = new_page((1366, 620)), new_page((390, 660)), new_page((390, 660))
    with closing(LiveClass(server, teacher, 2)) as live:
        for client, page in zip(live.pupils.values(), (inventor, friend), strict=True):
            live.share_cookies(client, page)
            page.goto(f"/class/{live.code}")
        teacher.goto(f"/teach/{live.code}")
        teacher.get_by_role("button", name="Choose an activity").click()
        teacher.get_by_role("radio", name="Invent a game").check()
        teacher.get_by_label("What to make").select_option("/own-take?challenge=second")
        teacher.locator("#begin").click()

        expect(inventor.locator("#goal")).to_contain_text("second player")
        usual = inventor.locator("#workshop").get_attribute("data-options")
        tap(inventor.locator("#add-card"))
        tap(inventor.locator("#spare-cards button").first)
        expect(inventor.locator("#workshop")).not_to_have_attribute("data-options", usual)
        inventor.keyboard.press("Escape")
        tap(inventor.get_by_role("button", name="Hand in"))
        for word in ("Otter", "Trap", "Done"):
            tap(inventor.locator("#naming").get_by_role("button", name=word))
        expect(inventor.locator("#hand-in-status")).to_have_text("Waiting for your teacher.")
        double_tap(inventor.get_by_role("button", name="Hand in"))

        card = teacher.locator("#games .invention")
        expect(card).to_contain_text("Otter Trap")
        card.locator("summary").click()
        expect(card).to_contain_text("player can always win")
        card.get_by_role("button", name="Approve").click()
        expect(inventor.locator("#hand-in-status")).to_contain_text("Approved")
        check_axe(teacher)
        check_axe(inventor)
        card.get_by_role("button", name="Play a round").click()

        for page in (inventor, friend):
            page.wait_for_url("**/match/*")
            expect(page).to_have_title(re.compile("Otter Trap"))
            tap(page.locator("#panel").get_by_role("button", name="Close"))
        (game,) = live.get("/games")
        assert state(friend)["options"] == game["options"]
        seats = [(inventor, friend)[number - 1] for number in live.seats(1)]
        while not (match := state(inventor))["over"]:
            mover = seats[match["to_move"] - 1]
            settle(mover)
            make_move(mover, match["legal_moves"][-1], by_touch)
        expect(teacher.locator("#wall .over")).to_have_count(1)

        teacher.get_by_role("button", name="Next activity").click()
        teacher.get_by_role("radio", name="Poll").check()
        expect(teacher.get_by_role("radio", name="Otter Trap")).to_be_checked()
        teacher.locator("#begin").click()
        friend.wait_for_url("**/poll")
        assert ok(live.do("GET /activity"))["options"] == game["options"]


def test_an_inventions_rules_open_once_and_its_clock_waits(server, new_page):
    with closing(LiveClass(server, new_page(), 2)) as live:
        live.share_cookies(live.pupils[1], child := new_page((390, 660)))
        live.round("own-count", options={"seconds": 600}, groups=[[1, 2]])
        child.goto(f"/class/{live.code}")
        rules = child.get_by_role("dialog", name="How to play")
        expect(rules).to_contain_text("when the number")
        assert child.locator("#clock div").evaluate("bar => bar.getAnimations().length") == 0
        child.reload()
        settle(child)
        expect(rules).to_be_hidden()
        for piles in ("8", "9"):
            ok(live.do("POST /poll", game="own-take", options={"piles": piles, "name": "ice-maze"}))
            expect(rules).to_contain_text("last stone")
            tap(rules.get_by_role("button", name="Close"))
        expect(child.locator("h1")).to_contain_text("Ice Maze")
        child.reload()
        settle(child)
        expect(rules).to_be_hidden()
        tap(child.get_by_role("button", name="Rules"))
        expect(rules).to_contain_text("last stone")


def test_a_name_that_is_taken_is_changed_on_the_way_to_handing_in(server, new_page):
    with closing(LiveClass(server, new_page(), 1)) as live:
        ok(live.do("POST /games", game="own-take", options={"name": "frog-race"}))
        live.share_cookies(live.pupils[1], child := new_page((390, 660)))
        child.goto("/invent/own-take?piles=3&take=5")
        tap(child.get_by_role("button", name="Hand in"))
        expect(child.locator("#hand-in-status")).to_contain_text("cannot be played yet")
        child.goto("/invent/own-take?piles=9&name=frog-race")
        tap(child.get_by_role("button", name="Hand in"))
        for words in (["Done"], ["Trap", "Done"]):
            expect(child.get_by_role("dialog")).to_contain_text("Choose another name")
            for word in words:
                tap(child.locator("#naming").get_by_role("button", name=word))
        expect(child.locator("#hand-in-status")).to_have_text("Waiting for your teacher.")
        expect(child.locator("#naming")).to_be_hidden()
        child.problems[:] = [it for it in child.problems if "409" not in it]
