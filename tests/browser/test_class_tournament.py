"""A small tournament, as a teacher, three children and a projector see it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import make_move, settle
from tests.classroom.driver import ok

pytestmark = pytest.mark.server_only("A class")

SMALLEST_WORDS = """() => Math.min(...[...document.querySelectorAll("#show .entrant")].map(
  (name) => parseFloat(getComputedStyle(name).fontSize)))"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(child, move):
    """There are two counters, and whoever takes the last one loses."""
    expect(child.locator("#headline")).to_have_text("Your turn!")
    settle(child)
    make_move(child, move)


def test_a_tournament_from_the_chooser_to_the_winners(server, new_page, check_axe):
    teacher, projector = new_page((390, 660)), new_page((1024, 640))
    with closing(LiveClass(server, teacher, 3)) as club:
        club.share_cookies(club.teacher, projector)
        projector.goto(f"/teach/{club.code}/projector")
        children = {number: new_page((390, 660)) for number in club.pupils}
        for number, page in children.items():
            club.share_cookies(club.pupils[number], page)
            page.goto(f"/class/{club.code}")
        teacher.goto(f"/teach/{club.code}?activity=tournament&game=row-nim&counters=2")
        teacher.get_by_label("Everybody (round robin)").check()
        teacher.get_by_role("radio", name="2", exact=True).check()
        check_axe(teacher)
        press(teacher, "Start")
        expect(projector.locator("#show header")).to_contain_text("Round 1 of 2")

        table = club.get("/tournament")
        assert table["system"] == "round-robin"
        bye, (first, second) = table["bye"], table["pairings"][0]["pupils"]
        expect(children[bye].get_by_role("link", name="Practise while you wait")).to_be_visible()
        check_axe(children[bye])
        play(children[first], "2")
        expect(projector.locator(".places li").first).to_contain_text(f"{second} ")
        play(children[second], "2")  # Nobody asked for this game.
        expect(projector.locator(".points")).to_have_text(["1", "1", "1"])
        expect(teacher.locator(".next-round.go")).to_be_in_viewport()
        check_axe(teacher)

        # A detour, from which the chooser leads back.
        ok(club.do("DELETE /activity"))
        press(teacher, "Choose an activity")
        press(teacher, "Carry it on")
        press(teacher, "Next round")
        expect(projector.locator("#show header")).to_contain_text("Round 2 of 2")
        table = club.get("/tournament")
        first, second = table["pairings"][0]["pupils"]
        assert bye in (first, second)
        play(children[first], "2")
        expect(projector.locator(".points")).to_have_text(["2", "1", "1"])
        play(children[second], "1")
        play(children[first], "1")
        expect(projector.locator(".step-1 .entrant b")).to_have_text([str(second)])
        expect(projector.locator(".step-1")).to_contain_text("3 points")
        check_axe(projector)


def test_thirty_children_fit_the_projector_in_words_that_can_be_read(server, new_page):
    projector = new_page((1024, 640), locale="es")
    with closing(LiveClass(server, projector)) as club:
        ok(club.do("POST /tournament", game="nim"))
        projector.goto(f"/teach/{club.code}/projector")
        for showing, rows in (("standings", 30), ("pairings", 15), ("ladder", 30)):
            ok(club.do("POST /tournament/resume", showing=showing))
            expect(projector.locator(".places li")).to_have_count(rows)
            expect(projector.locator(".places li").last).to_be_in_viewport(ratio=0.95)
            assert projector.evaluate(SMALLEST_WORDS) >= 18
