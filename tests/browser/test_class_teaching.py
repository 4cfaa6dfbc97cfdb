"""A lesson taught with Next alone, by real pages."""

import csv
import re
from collections import Counter
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import (
    button,
    by_keyboard,
    by_mouse,
    by_touch,
    make_move,
    settle,
    tab_to_and_press,
    tap,
)
from tests.browser.rule_cards import pick_cards
from tests.browser.test_projector import UNREADABLE
from tests.classroom.driver import ok
from tests.tiles.studio import Studio
from waterbug import Match
from waterbug.games import make_game
from waterbug.lessons.topics import every_topic

pytestmark = pytest.mark.server_only("A class")

PHONE, LAPTOP, PROJECTOR = (390, 660), (1366, 620), (1024, 640)
WINS, LOSES = 0, 1


def loses(counters):
    return counters % 3 == 1


def row(counters):
    return Match(make_game("row-nim", {"counters": str(counters)}))


class Room(LiveClass):
    """The teacher's phone, the projector, and a page for each child."""

    def __init__(self, server, new_page, sizes):
        super().__init__(server, new_page(PHONE), len(sizes))
        self.projector = new_page(PROJECTOR)
        self.share_cookies(self.teacher, self.projector)
        self.projector.goto(f"/teach/{self.code}/projector")
        self.children = {n: new_page(size) for n, size in enumerate(sizes, 1)}
        for number, child in self.children.items():
            self.share_cookies(self.pupils[number], child)
            child.goto(f"/class/{self.code}")

    def next(self, words):
        """Until the projector says so."""
        while words not in (now := self.get("/lesson"))["text"]:
            tap(button(self.page, "Next"))
            self.page.wait_for_selector(f'[data-slide$=" {now["slide"] + 1}"]')
        expect(self.projector.locator("main")).to_contain_text(words)

    def seated(self):
        """The two children's numbers, in order of play, once both have their board."""
        for number, child in self.children.items():
            child.wait_for_url(f"**/match/{self.me(number)['match']}")
            settle(child)
        return self.seats(1)

    def move(self, number, move):
        child = self.children[number]
        expect(child.locator("#headline")).to_have_text("Your turn!")
        settle(child)
        make_move(child, move, by_touch if number == 1 else by_keyboard)

    def vote(self, moves, counters, page):
        for child, move in zip(self.children.values(), moves, strict=True):
            child.wait_for_url(f"**/{page}")
            expect(child.locator("#headline")).to_have_text("Vote for a move!")
            settle(child)
            make_move(child, move, by_mouse, row(counters))


def test_nim_in_a_row_from_start_to_finish_with_next_alone(server, new_page, check_axe):
    with closing(Room(server, new_page, [PHONE, LAPTOP])) as room:
        teacher, projector, (one, two) = room.page, room.projector, room.children.values()
        teacher.goto("/lessons/row-nim")
        tap(teacher.get_by_role("link", name="Teach this lesson"))
        expect(projector.locator(".slide")).to_contain_text("smallest member of the Nim family")
        room.next("Whoever picks up the last counter loses.")
        expect(projector.locator(".slide .board svg")).to_be_visible()
        check_axe(projector)

        # Play. The class takes 2 of 15, and Heron, who is then lost, makes the game last.
        room.next("Can we beat Heron together?")
        room.vote("22", 15, "team")
        expect(projector.locator(".team")).to_contain_text("Heron took")
        room.next("Play with your partner.")
        expect(teacher.locator(".pace")).to_contain_text("min left")
        room.seated()

        # Notice. The first player is lost from 7, and the second keeps it so.
        room.next("Stop as soon as you know who will win.")
        expect(one.locator("#task-bar")).to_contain_text("Play from 7 counters.")
        first, second = room.seated()
        room.move(first, "1")
        room.move(second, "2")
        assert one.evaluate("document.documentElement.scrollHeight") <= PHONE[1]
        tap(button(one, "I know who will win!"))
        expect(two.locator("#task-bar")).to_contain_text("Who will win?")
        check_axe(two)
        stopped = two.url
        tap(button(one, "I will"))
        expect(one.locator("#task-bar")).to_contain_text("How many counters are left?")
        for _counter in range(4):
            tap(button(one, "One more"))
        tap(button(one, "OK"))
        tab_to_and_press(two, f"#task-choices button:nth-child({(first, second).index(2) + 1})")
        two.locator("#task-number input").fill("4")
        two.keyboard.press("Enter")
        expect(two).not_to_have_url(stopped)
        teacher.reload()
        expect(teacher.locator(".steps [aria-current]")).to_contain_text("Notice")
        expect(teacher.locator("#written li")).to_contain_text(["2 say so"])
        check_axe(teacher)
        room.next("Which numbers do you hate to see on your turn?")
        expect(projector.locator(".answers li")).to_have_text([re.compile(r"4\s+2 say so")])

        # Guess. They agree about 4, and differ about 7.
        room.next("Guess for each number")
        guesses = {1: {4: LOSES, 7: LOSES, 8: WINS}, 2: {4: LOSES, 7: WINS}}
        for number, child in room.children.items():
            child.wait_for_url("**/patterns/row-nim")
            expect(child.locator("#check")).to_be_hidden()
            for counters, guess in guesses[number].items():
                child.locator(".brush").nth(guess).dispatch_event("click")
                child.locator(".cell").nth(counters - 1).dispatch_event("click")
        expect(teacher.locator("#thinking li")).to_have_count(2)
        room.next("Where do we disagree?")
        expect(projector.locator("#point-words")).to_contain_text(
            "1 says that 7 loses; 1 says that it wins."
        )
        room.next("Say your rule in one sentence.")
        pick_cards(one, "remainder", 1, 3)
        pick_cards(two, "odd")
        room.next("Which case would tell them apart?")
        rules = [re.compile("is 1 more than a multiple of 3"), re.compile("is odd")]
        expect(projector.locator(".rule-words")).to_have_text(rules)
        expect(projector.locator(".talking-point")).to_contain_text("Try 3 to tell them apart.")
        for number in room.children:
            expect(projector.locator("main")).not_to_contain_text(room.me(number)["nickname"])
            expect(teacher.locator("#rule-groups")).to_contain_text(room.me(number)["nickname"])
        expect(teacher.locator("#visit")).to_contain_text("Has a rule that breaks at 3.")

        # Test.
        room.next("mend your rule if it breaks")
        expect(one.locator("#test-rule")).to_be_visible()
        while not room.me(1)["task"]["finished"]:
            one.wait_for_timeout(100)
        expect(one.locator("#task-challenge")).to_be_hidden()
        for child, verdict in ((one, "agree with you"), (two, "You say that 3 loses.")):
            child.locator("#test-rule").click()
            expect(child.locator("#answer-words")).to_contain_text(verdict)
        expect(button(one, "Finished? Next challenge")).to_be_visible()
        expect(two.locator("#task-challenge")).to_be_hidden()
        room.next("There are 20 counters.")
        room.vote("12", 20, "poll")
        expect(teacher.locator("#poll-moves .chips")).to_have_text(["1", "2"])
        room.next("Can the class beat Heron from here?")
        expect(projector.locator(".team")).to_contain_text("Heron took")

        # Explain.
        room.next("Tell a plan that a younger child could follow.")
        expect(one.locator("#task-picture svg")).to_be_visible()
        check_axe(one)
        tap(button(one, "No"))
        button(two, "Yes").click()
        expect(teacher.locator("#written .chips")).to_have_text(["2", "1"])
        room.next("on these puzzles")
        one.wait_for_url("**/puzzles/**")
        expect(one.locator("#numbers button")).to_have_count(10)
        settle(one)
        puzzles = {"game": "row-nim", "seed": int(one.url.rpartition("=")[2])}
        left = int(ok(room.teacher.post("/api/puzzles", json=puzzles))[0]["position"].split()[0])
        make_move(one, str((left - 1) % 3), by_touch, Match(make_game("row-nim"), str(left)))
        expect(teacher.get_by_role("img", name="Puzzle 1: First try")).to_have_count(1)
        room.next("What did you find out today?")
        tap(button(teacher, "Finish"))
        expect(teacher.locator("#runner")).to_be_hidden()

        table = csv.DictReader(room.do("GET /work.csv").content.decode("utf-8-sig").splitlines())
        found = Counter((int(it["number"]), it["activity"], it["right"]) for it in table)
        guessed = Counter(
            (number, "pattern", "yes" if loses(counters) == (guess == LOSES) else "no")
            for number, own in guesses.items()
            for counters, guess in own.items()
        )
        assert found == guessed + Counter(
            {
                (first, "move", ""): 1,
                (second, "move", "yes"): 1,
                (first, "prediction", "no"): 1,
                (second, "prediction", "yes"): 1,
                (1, "poll", "yes"): 2,
                (2, "poll", "yes"): 1,
                (2, "poll", "no"): 1,
                (1, "answer", "yes"): 2,
                (2, "answer", "yes"): 1,
                (2, "answer", "no"): 1,
                (1, "rule", "yes"): 1,
                (2, "rule", "no"): 1,
                (1, "puzzle", "yes"): 1,
            }
        )
        tap(teacher.locator(f'#register [data-pupil="{second}"]'))
        expect(teacher.locator("#pupil-work")).to_contain_text("Found 1 of 1 winning move.")
        expect(teacher.locator("#pupil-work")).to_contain_text(rules[second - 1])


def test_a_child_is_sent_on_the_easier_path_from_their_number(server, new_page):
    with closing(Room(server, new_page, [PHONE, PHONE])) as room:
        teacher, child = room.page, room.children[1]
        teacher.goto(f"/teach/{room.code}")
        tap(button(teacher, "Teach a lesson"))
        tap(teacher.locator("#lessons").get_by_role("button", name="Nim in a Row"))
        tap(teacher.locator(".steps").get_by_role("button", name="Notice"))
        expect(teacher.locator("#wall .tile")).to_have_count(1)
        room.seated()
        tap(teacher.locator('#register [data-pupil="1"]'))
        tap(teacher.get_by_role("button", name="An easier path Start with 5"))
        for counters in (5, 6):
            expect(child.locator("#targets button")).to_have_count(counters)
            expect(child.locator("#players")).to_contain_text("Level 2")
            tap(button(child, "Another start"))
        expect(child.locator("#targets button")).to_have_count(7)
        settle(child)
        game = child.url
        room.next("do you hate to see")
        child.wait_for_url(f"**/class/{room.code}")
        room.next("Guess for each number")
        expect(child).to_have_url(game)
        wanderer = room.children[2]
        wanderer.wait_for_url("**/patterns/row-nim")
        wanderer.goto("/puzzles/row-nim")
        tap(wanderer.locator("#task-bar").get_by_role("link", name="Back to the activity"))
        wanderer.wait_for_url("**/patterns/row-nim")


def test_with_the_projector_alone_the_teacher_moves_on_their_own_page(server, new_page):
    with closing(Room(server, new_page, [])) as room:
        ok(room.do("POST /lesson", lesson="row-nim"))
        room.page.goto(f"/teach/{room.code}")
        room.page.get_by_role("button", name="Notice").click()
        expect(room.page.locator(".said")).to_contain_text("Play from 7")
        board = room.page.frame_locator("#focus iframe")
        board.locator("#targets button").first.click()
        take = board.get_by_role("button", name="Take 1", exact=True)
        box, bar = take.bounding_box(), room.page.locator(".pace").bounding_box()
        assert box["y"] + box["height"] <= bar["y"]
        take.click()
        expect(room.projector.locator(".duo")).to_contain_text("took 1")
        room.page.locator(".said").click()
        room.page.keyboard.press("PageDown")
        expect(room.projector.locator("#task-banner")).to_contain_text("do you hate to see")


def test_back_brings_a_childs_tiling_back(server, new_page):
    with closing(Room(server, new_page, [LAPTOP])) as room:
        child = room.children[1]
        ok(room.do("POST /lesson", lesson="tiles"))
        room.page.goto(f"/teach/{room.code}")
        room.next("Cover the surface with any shapes you like.")
        child.wait_for_url("**/tiles/cover")
        studio = Studio(child, "/tiles/cover")
        studio.press("Square")
        studio.tap((0, 0))
        child.wait_for_url("**/tiles/designs/*")
        design = child.url
        room.next("Use only hexagons.")
        child.wait_for_url("**/tiles/cover?challenge=*")
        tap(button(room.page, "Back"))
        expect(child).to_have_url(design)


def test_a_link_on_another_site_only_offers_a_lesson(server, new_page):
    with closing(LiveClass(server, new_page(), 0)) as live:
        live.page.goto("/teach?lesson=nim&rule=end")
        expect(live.page.get_by_role("button", name="End Nim")).to_be_focused()
        assert live.do("GET /lesson").status_code == 409


def test_a_start_is_set_up_on_a_board(server, new_page):
    with closing(LiveClass(server, page := new_page(), 0)) as live:
        page.goto(f"/teach/{live.code}?game=row-nim&activity=poll")
        button(page, "Set up the start on a board").click()
        page.wait_for_url("**/explore/**")
        page.locator("#position-fields input").fill("13")
        page.locator("#position-editor .go").click()
        expect(page).to_have_url(re.compile("13"))
        page.get_by_role("link", name="Use this position").click()
        page.locator("#chooser[open] #begin").click()
        expect(page.locator("#poll-moves li")).to_have_count(2)
        assert live.get("/poll")["position"] == "13"


@pytest.mark.parametrize(
    ("topic", "language"),
    [(topic, ("es", "en")[n % 2]) for n, topic in enumerate(every_topic())],
    ids=lambda it: it if isinstance(it, str) else "-".join([it.about.id, *it.own_options.values()]),
)
def test_every_slide_can_be_read_from_the_back_of_the_room(server, pooled_page, topic, language):
    """With the projector alone, since the walls of a class with devices are checked elsewhere."""
    with closing(LiveClass(server, page := pooled_page(PROJECTOR, locale=language), 0)) as live:
        live.teacher.headers["Accept-Language"] = language
        lesson = ok(live.do("POST /lesson", lesson=topic.about.id, options=topic.own_options))
        page.goto(f"/teach/{live.code}/projector")
        for number in range(1, lesson["slides"]):
            if (slide := ok(live.do("PATCH /lesson", slide=number)))["kind"] == "watch":
                continue
            words = page.locator(".task-banner, .slide p").filter(has_text=slide["text"]).first
            words.wait_for()
            assert page.evaluate(UNREADABLE, 11) == [], slide
            assert words.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") >= 24, slide
