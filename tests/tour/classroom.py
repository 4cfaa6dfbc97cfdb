"""A class of twelve, as its teacher, its projector and one child see it."""

from contextlib import closing
from random import Random

from tests.browser.live_class import LiveClass
from tests.browser.page_actions import local_match
from tests.classroom.driver import ok
from tests.classroom.work import remainder_rule, save, simple_rule
from tests.match_routes import play
from tests.playing import lasting_move
from tests.tiles.studio import Studio
from waterbug.store.owners import Owners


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
    with closing(Class(camera)) as driver:
        driver.shoot(
            "waiting", teacher="#register li", projector=".arrivals li", child=".numbers b"
        )
        page.goto("/join")
        page.locator("#code").fill("NOSUCH")
        camera.press(page, "#join .go")
        camera.shoot(page, "join refused", "#problem:not(:empty)")
        page.goto(f"/j/{driver.code}/test")
        camera.shoot(page, "device test", "#result:not(:empty)")
        page.goto(f"/j/{driver.code}")
        camera.press(page, "#have-number", "#roll-numbers li:nth-child(3) button")
        camera.shoot(page, "asking for a number", "[data-class-asking]")
        driver.shoot("a device asks", teacher=".ask")
        camera.press(driver.page, "[data-open=chooser]")
        driver.shoot("chooser", teacher="#chooser")
        driver.open()
        camera.press(driver.page, "#register button", "#pupil .danger")
        driver.shoot("removing", teacher="#confirm")
        camera.press(driver.page, "#confirm .go")
        driver.shoot("removed", child="#come-back")
        camera.press(driver.page, "#removed summary")
        driver.page.locator("#removed button").scroll_into_view_if_needed()
        driver.shoot("putting back", teacher="#removed button")
        for tab in ("settings", "it-note"):
            driver.open(f"/{tab}")
            driver.shoot(tab, teacher="main")


def next_week(camera):
    with closing(Class(camera)) as driver:
        for _child in range(18):
            driver.join()
        ok(driver.do("PATCH", open=False))
        ok(driver.do("PATCH", open=True))
        driver.shoot("roll call", teacher="#roll-call .card", projector=".missing")
        page = camera.page(f"/j/{driver.code}")
        camera.shoot(page, "tapping a number", "#roll-numbers button")
        for number in (*range(2, 25), 7):
            ok(driver.do("POST /join", driver.new_browser(), number=number))
        camera.press(page, "#roll-numbers li:nth-child(9) button")
        camera.shoot(page, "two claims to a number", "[data-class-asking]")
        driver.shoot("claims", teacher=".ask + .ask + .ask", projector=".twice ~ .twice")
        camera.press(driver.page, "#roll-call-claims .go", "#roll-buttons a")
        driver.shoot("cards", teacher=".pupil-card")
        page.goto(f"/j/{driver.code}#CCCCCCCC")
        camera.shoot(page, "a wrong card", "#problem:not(:empty)")
        for path, name, once in (
            (f"/j/{driver.code}", "is this you", "#not-me"),
            ("/tiles", "whose gallery", ".whose-work"),
            ("/", "whose home page", ".whose-work"),
        ):
            driver.child.goto(path)
            driver.child.locator(once).scroll_into_view_if_needed()
            driver.shoot(name, child=once)
        ok(driver.do("POST /join", driver.pupils[1], sharing=True))
        camera.press(driver.child, "[data-class-card]")
        driver.shoot("two on a device", child="#class-work button")
        camera.press(driver.child, "#class-card [data-somebody-else]")
        driver.shoot("somebody else", child="#confirm")


def a_round(camera):
    with closing(Class(camera)) as driver:
        driver.round("span", seconds=600)
        driver.play_all(1)
        driver.shoot("round", teacher=".tile", projector=".tile", child="#drawing svg")
        ok(driver.do("PATCH", paused=True))
        driver.shoot("paused", child="#class-paused")
        ok(driver.do("PATCH", paused=False))
        driver.play_all(4)
        ok(driver.do("PUT /projector", showing="review", subject=driver.me(1)["match"]))
        driver.projector.frame_locator("iframe").locator("#graph svg").wait_for()
        driver.shoot("review", projector="iframe")
        ok(driver.do("DELETE /activity"))
        driver.open("/results")
        driver.shoot("chart", teacher="[data-paper]", projector=".chart")
        driver.wake()
        driver.round("bizz-buzz")
        driver.play_all(1)
        driver.shoot("counting round", projector=".tile", child=".keypad svg")


def from_the_front(camera):
    with closing(Class(camera)) as driver:
        driver.poll("lady-luck", position="3,7,9 2 -")
        driver.shoot("poll", child=".voting #drawing svg")
        ok(driver.do("POST /poll/reveal", stage="values"))
        driver.shoot("poll", teacher=".worth", projector=".worth")
        driver.wake()
        ok(driver.do("POST /spoken", game="bizz-buzz", options={"seconds": 60}))
        camera.press(driver.page, ".judging .right")
        driver.page.wait_for_timeout(500)
        camera.press(driver.page, ".judging .go")
        driver.shoot("counting aloud", teacher=".judging", projector=".duo")
        ok(driver.do("POST /front", game="wythoff", opponent="bot:3"))
        driver.shoot("in front", teacher="a[href^='/match']", projector=".duo")


def a_lesson(camera):
    with closing(Class(camera)) as driver:
        camera.press(driver.page, "[data-open=lessons]")
        driver.shoot("lessons", teacher="#lessons")
        ok(driver.do("POST /lesson", lesson="row-nim"))
        driver.open()
        driver.shoot("story", teacher=".pace", projector=".slide")

        def go_to(words):
            driver.wake()
            while words not in (now := driver.get("/lesson"))["text"]:
                ok(driver.do("PATCH /lesson", slide=now["slide"] + 1))

        go_to("beat Heron together")
        driver.child.wait_for_url("**/team")
        driver.shoot("team", teacher="#focus iframe", projector=".team", child=".voting svg")
        go_to("who will win")
        driver.child.wait_for_url(f"**/match/{driver.me(1)['match']}")
        driver.play_all(1)
        ok(driver.do("PUT /me/stop", driver.pupils[1], stopped=True))
        driver.shoot("stopped", child="#task-choices button")
        for number, pupil in driver.pupils.items():
            save(pupil, "pattern 0", {cell: int(not cell % (2 + number % 3)) for cell in range(9)})
            rule = remainder_rule(1, 3) if number % 3 else simple_rule("odd")
            save(pupil, "rule number", {"cards": rule})
        go_to("disagree?")
        driver.shoot("guesses", teacher="#point-words", projector="#point-words")
        go_to("tell them apart")
        driver.shoot("rules", teacher=".rule-letter", projector=".rule-letter")
        go_to("younger child")
        driver.child.wait_for_timeout(2000)  # It follows the class through several pages.
        driver.shoot("question", child="#task-choices button", projector=".options")
        camera.press(driver.page, "#register button")
        driver.shoot("one child", teacher="#pupil-work a")
        for tab, name in (("", "children"), ("/1", "a record"), ("/all", "every record")):
            driver.open(f"/children{tab}")
            driver.shoot(name, teacher=".record" if tab else "main a")


def a_tournament(camera):
    with closing(Class(camera)) as driver:
        ok(driver.do("POST /tournament", game="span", rounds=1))
        driver.shoot("tournament", teacher=".tile", child="#drawing svg")
        ok(driver.do("POST /tournament/finish", force=True))
        driver.child.wait_for_url("**/tournament")
        driver.shoot("winners", projector="#show > *", child="main")


def a_gallery(camera):
    with closing(Class(camera)) as driver:
        ok(driver.do("POST /tiles", place="/make/fish"))
        driver.child.wait_for_url("**/tiles/**")
        Studio(driver.child, "/tiles/make/fish")
        driver.shoot("studio", child=".class-tag a:not([hidden])")
        camera.press(driver.child, ".class-tag a:not([hidden])", "#own button")
        driver.open("/gallery")
        camera.press(driver.page, "#designs button")
        driver.shoot("gallery", projector=".designs img", teacher="#designs img", child="#own img")


def inventing(camera):
    with closing(Class(camera)) as driver:
        ok(driver.do("POST /invent", place="/own-take?challenge=second"))
        driver.child.wait_for_url("**/invent/**")
        driver.child.goto("/invent/own-take?piles=9&take=1,2&name=frog-race")
        camera.press(driver.child, "#hand-in button")
        camera.press(driver.page, "#games .go")
        driver.shoot("inventing", teacher=".invention", projector=".invention", child=".approved")
        driver.child.goto(f"/class/{driver.code}/games")
        driver.shoot("our games", child="#games .invention")


def the_owner(camera):
    page = camera.page("/open?token=used")
    camera.shoot(page, "a used token")
    page.goto(f"/open?token={Owners(camera.data).new_token()}")
    page.goto("/teach")
    camera.press(page, "#backups summary")
    page.locator("[data-backup]").last.scroll_into_view_if_needed()
    camera.shoot(page, "backups")
    camera.press(page, "[data-backup]")
    camera.shoot(page, "restoring", "#confirm")


SCENES = [
    getting_in,
    next_week,
    a_round,
    from_the_front,
    a_lesson,
    a_tournament,
    a_gallery,
    inventing,
    the_owner,
]
