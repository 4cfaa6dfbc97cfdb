"""Work belongs to the pupil: it follows their number, and stays out of the next child's sight."""

import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.databases import everything_in
from tests.match_routes import create, play, read, send
from waterbug.tiles.design import Design

DESIGNS = "/api/tiles/designs"


def draw(browser, name, **query):
    return browser.post(DESIGNS, json=Design("cover", name).to_json(), params=query)


def work(browser, name):
    """A design, a solved puzzle and an unfinished game. Gives the design's id."""
    ok(browser.patch("/api/progress", json={"topic": "puzzles", "changes": {name: True}}))
    create(browser, "nim", ["human", "human"])
    return ok(draw(browser, name))["id"]


def seen(browser):
    """The names of a browser's designs and puzzles, and whether it has a game to go on with."""
    designs = {design["name"] for design in ok(browser.get(DESIGNS))}
    assert designs == {*ok(browser.get("/api/progress?topic=puzzles"))["entries"]}
    path = browser.get("/play/nim").url.path
    going = path.startswith("/match/") and read(browser, {"id": path[7:]})["my_seats"] == [1, 2]
    return designs, going


def move(driver, number, browser=None, **more):
    browser = browser or driver.new_browser()
    ok(driver.do("POST /join", browser, number=number, **more))
    ok(driver.do(f"POST /pupils/{number}/approval", approved=True))
    return browser


NOTHING = set(), False


def test_work_follows_a_number_to_another_browser_and_outlasts_the_lesson(new_browser):
    driver = ClassDriver(new_browser, 1)
    key = work(driver.pupils[1], "Roofs")
    ok(driver.do("POST /gallery", driver.pupils[1], design=key))
    tablet = move(driver, 1)
    assert "Handed in." in driver.view("handing-in", tablet)
    ok(driver.do("PATCH", open=False))
    assert (seen(tablet), seen(driver.pupils[1])) == (({"Roofs"}, True), NOTHING)


def test_the_seat_in_a_finished_game_is_the_pupils_and_not_the_next_childs(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round(**TWO_MOVES, groups=[[1, 2]])
    match, old = driver.play(1, "2"), driver.pupils[1]
    ok(driver.do("DELETE /activity"))
    new = move(driver, 1)
    ok(driver.do("POST /join", old))
    ok(driver.do("PATCH", open=False))
    assert [read(it, match)["my_seats"] for it in (new, old)] == [[1], []]
    driver.services.matches.forget(driver.code)
    assert [read(it, match, "/tally")["games"] for it in (new, old)] == [1, 0]


def test_the_next_child_on_a_tablet_can_neither_see_nor_delete_the_last_ones_work(new_browser):
    driver = ClassDriver(new_browser, 1)
    tablet = driver.pupils[1]
    key, cookie = work(tablet, "Roofs"), dict(tablet.cookies)
    ok(driver.do("POST /gallery", tablet, design=key))
    ok(driver.do("DELETE /me", tablet))
    assert seen(tablet) == NOTHING
    assert ok(driver.do("POST /join", tablet))["number"] == 2
    ok(tablet.delete(f"{DESIGNS}/{key}"))
    assert (seen(tablet), driver.get("/gallery", tablet)) == (NOTHING, [])
    assert dict(tablet.cookies) == cookie
    assert seen(move(driver, 1)) == ({"Roofs"}, True)


def test_a_page_left_open_by_the_last_child_saves_nothing_as_the_next(new_browser):
    driver = ClassDriver(new_browser, 1)
    tablet, first = driver.pupils[1], f"{driver.code}-1"
    assert f'data-signed-in="{first}"' in tablet.get("/tiles").text
    ok(draw(tablet, "Roofs", pupil=first))
    ok(driver.do("DELETE /me", tablet))
    assert draw(tablet, "Walls", pupil=first).status_code == 409
    assert seen(tablet) == NOTHING


def test_a_device_obeys_only_the_class_that_it_joined_last(new_browser):
    first, second = ClassDriver(new_browser, 1), ClassDriver(new_browser)
    tablet = first.pupils[1]
    work(tablet, "Roofs")
    ok(second.do("PATCH", hints=True, analysis=True))
    ok(second.do("POST /join", tablet))
    assert ok(tablet.get("/api/study/switches")) == {
        "hints": True,
        "checking": True,
        "analysis": True,
    }
    assert (seen(tablet), first.round("nim")["matches"]) == (NOTHING, [])

    ok(second.do("DELETE /pupils/1"))
    assert seen(tablet) == NOTHING
    assert [pupil["number"] for pupil in first.get("/roll", tablet)["mine"]] == [1]
    assert ok(first.do("POST /join", tablet))["number"] == 1
    assert seen(tablet) == ({"Roofs"}, True)
    assert tablet.get("/explore/nim").status_code == 403


def test_a_tablet_whose_child_was_removed_can_be_used_by_another(new_browser):
    driver = ClassDriver(new_browser, 1)
    tablet = driver.pupils[1]
    work(tablet, "Roofs")
    ok(driver.do("DELETE /pupils/1"))
    assert "ask to come back" in tablet.get(f"/class/{driver.code}").text
    ok(driver.do("DELETE /me", tablet))
    assert ok(driver.do("POST /join", tablet))["number"] == 2
    assert (seen(tablet), seen(move(driver, 1))) == (NOTHING, ({"Roofs"}, True))


def test_what_was_made_before_joining_comes_along_and_outlives_the_class(new_browser):
    driver, own = ClassDriver(new_browser), new_browser()
    work(own, "Home")
    ok(driver.do("POST /join", own))
    assert seen(own) == ({"Home"}, True)
    ok(draw(own, "School"))
    ok(own.patch("/api/progress", json={"topic": "school", "changes": {"1": 1}}))
    match, database = create(own, "span", ["human", "human"]), driver.services.database
    ok(driver.do("DELETE"))
    assert seen(own) == ({"Home"}, True)
    assert own.get(f"/api/matches/{match['id']}").status_code == 404
    assert driver.code not in str(everything_in(database))


def test_work_made_while_waiting_is_added_to_the_pupils(new_browser):
    driver, tablet = ClassDriver(new_browser, 1), new_browser()
    work(driver.pupils[1], "Roofs")
    work(tablet, "Walls")
    assert seen(move(driver, 1, tablet)) == ({"Roofs", "Walls"}, True)


def test_a_save_that_is_sent_again_after_its_design_has_moved_is_kept(new_browser):
    driver, tablet = ClassDriver(new_browser), new_browser()
    first = ok(draw(tablet, "Roofs", token="same"))
    ok(driver.do("POST /join", tablet))
    ok(driver.do("DELETE /me", tablet))
    assert ok(draw(tablet, "Roofs", token="same"))["id"] != first["id"]


def test_a_game_with_a_friend_goes_on_after_joining(new_browser):
    driver, own, friend = ClassDriver(new_browser), new_browser(), new_browser()
    match = ok(own.post("/api/invitations", json={"game": "nim", "seat": 1}))
    ok(friend.post(f"/api/matches/{match['id']}/seats"))
    ok(driver.do("POST /join", own))
    assert match["id"] in own.get("/").text
    assert send(friend, play(own, read(own, match), "1:1"), "2:1").status_code == 200


def test_a_teacher_who_tries_being_a_pupil_keeps_the_class_and_their_work(new_browser):
    driver = ClassDriver(new_browser)
    work(driver.teacher, "Example")
    ok(driver.do("POST /join"))
    ok(driver.do("DELETE /me"))
    assert (seen(driver.teacher), driver.get()["name"]) == (({"Example"}, True), "Year 5")


@pytest.mark.parametrize("way", ["number", "card"])
def test_two_children_on_one_device_each_keep_their_own_work(new_browser, way):
    driver = ClassDriver(new_browser, 2)
    tablet = driver.pupils[1]
    work(tablet, "One")
    work(driver.pupils[2], "Two")
    if way == "number":
        move(driver, 2, tablet, sharing=True)
    else:
        card = ok(driver.do("POST /cards"))[1]["card"]
        ok(driver.do("POST /join", tablet, card=card, sharing=True))
    assert seen(tablet) == ({"One"}, True)
    assert not ok(driver.do("POST /join", tablet, number=2))["waiting"]
    assert (seen(tablet), len(driver.me(1)["pupils"])) == (({"Two"}, True), 2)


@pytest.mark.parametrize(
    "body",
    [
        '{"topic": "t", "changes": {"a": NaN}}',
        '{"topic": "t", "changes": {"a": "\\ud800"}}',
        '{"topic": "\\ud800", "changes": {"a": 1}}',
        '{"topic": "t", "changes": {"a": %s}}' % ("[" * 400 + "]" * 400),
        '{"topic": "", "changes": {}}',
        '{"topic": "t\\u0000", "changes": {"a": 1}}',
        '{"topic": "%s", "changes": {"a": 1}}' % ("水" * 667),
        '{"topic": "t", "changes": []}',
    ],
    ids=range(8),
)
def test_progress_that_could_not_be_read_back_is_refused(client, body):
    headers = {"content-type": "application/json"}
    assert client.patch("/api/progress", content=body, headers=headers).status_code == 400
    assert ok(client.get("/api/progress?topic=t")) == {"entries": {}}
