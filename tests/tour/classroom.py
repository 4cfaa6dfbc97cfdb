"""A class of twelve, as its teacher, its projector and one child see it."""

from contextlib import closing
from random import Random

from tests.api import play
from tests.browser.live_class import LiveClass
from tests.browser.page_actions import local_match
from tests.classroom.lesson import ok
from tests.playing import lasting_move
from tests.tiles.studio import Studio


class Class(LiveClass):
    def __init__(self, camera):
        super().__init__(camera.server, camera.page(), children=12)
        self.camera, self.child, self.projector = camera, camera.page(), camera.page()
        self.share_cookies(self.pupils[1], self.child)
        self.share_cookies(self.teacher, self.projector)
        self.child.goto(f"/class/{self.code}")
        self.projector.goto(f"/teach/{self.code}/projector")
        self.open()

    def open(self, tab=""):
        self.page.goto(f"/teach/{self.code}{tab}")

    def play_all(self, turns):
        rng = Random(1)
        for number in [*self.pupils] * turns:
            now = self.match(number)
            if now["to_move"] in now["my_seats"]:
                play(self.pupils[number], now, lasting_move(local_match(now), rng))

    def shoot(self, name, **once):
        """The `teacher`, `projector` or `child`, each once something can be seen."""
        pages = {"teacher": self.page, "projector": self.projector, "child": self.child}
        for who, selector in once.items():
            self.camera.shoot(pages[who], f"{name}, {who}", selector)


def getting_in(camera):
    page = camera.page("/teach")
    camera.shoot(page, "teach")
    with closing(Class(camera)) as lesson:
        lesson.shoot(
            "waiting", teacher="#register li", projector=".arrivals li", child=".numbers b"
        )
        page.goto("/join")
        page.locator("#code").fill("NOSUCH")
        camera.press(page, "#join .go")
        camera.shoot(page, "join refused", "#problem:not(:empty)")
        page.goto(f"/j/{lesson.code}/test")
        camera.shoot(page, "device test", "#result:not(:empty)")
        page.goto(f"/j/{lesson.code}")
        camera.press(page, "#have-number")
        page.locator("#number").fill("3")
        camera.press(page, "#join .go")
        camera.shoot(page, "asking for a number", "[data-class-asking]")
        lesson.shoot("a device asks", teacher=".ask")
        camera.press(lesson.page, "[data-open=chooser]")
        lesson.shoot("chooser", teacher="#chooser")
        lesson.open()
        camera.press(lesson.page, "#register button", "#pupil .danger")
        lesson.shoot("removing", teacher="#confirm")
        camera.press(lesson.page, "#confirm .go")
        lesson.shoot("removed", child="#notice")
        for tab in ("settings", "it-note"):
            lesson.open(f"/{tab}")
            lesson.shoot(tab, teacher="main")


def a_round(camera):
    with closing(Class(camera)) as lesson:
        lesson.round("span", seconds=600)
        lesson.play_all(1)
        lesson.shoot("round", teacher=".tile", projector=".tile", child="#drawing svg")
        ok(lesson.do("PATCH", paused=True))
        lesson.shoot("paused", child="#class-paused")
        ok(lesson.do("PATCH", paused=False))
        lesson.play_all(4)
        ok(lesson.do("PUT /projector", showing="review", subject=lesson.me(1)["match"]))
        lesson.projector.frame_locator("iframe").locator("#graph svg").wait_for()
        lesson.shoot("review", projector="iframe")
        ok(lesson.do("DELETE /activity"))
        lesson.open("/results")
        lesson.shoot("chart", teacher="[data-paper]", projector=".chart")
        lesson.wake()
        lesson.round("bizz-buzz")
        lesson.play_all(1)
        lesson.shoot("counting round", projector=".tile", child=".keypad svg")


def from_the_front(camera):
    with closing(Class(camera)) as lesson:
        lesson.poll("lady-luck", position="3,7,9 2 -")
        lesson.shoot("poll", child=".ballot #drawing svg")
        ok(lesson.do("POST /poll/reveal", stage="values"))
        lesson.shoot("poll", teacher=".worth", projector=".worth")
        lesson.wake()
        ok(lesson.do("POST /spoken", game="bizz-buzz", options={"seconds": 60}))
        camera.press(lesson.page, ".judging .right")
        lesson.page.wait_for_timeout(500)
        camera.press(lesson.page, ".judging .go")
        lesson.shoot("counting aloud", teacher=".judging", projector=".duo")
        ok(lesson.do("POST /front", game="wythoff", opponent="bot:3"))
        lesson.shoot("in front", teacher="a[href^='/match']", projector=".duo")


def a_gallery(camera):
    with closing(Class(camera)) as lesson:
        ok(lesson.do("POST /tiles", place="/make/fish"))
        lesson.child.wait_for_url("**/tiles/**")
        Studio(lesson.child, "/tiles/make/fish")
        lesson.shoot("studio", child=".class-tag a")
        camera.press(lesson.child, ".class-tag a", "#own button")
        lesson.open("/gallery")
        camera.press(lesson.page, "#designs button")
        lesson.shoot("gallery", projector=".designs img", teacher="#designs img", child="#own img")


SCENES = [getting_in, a_round, from_the_front, a_gallery]
