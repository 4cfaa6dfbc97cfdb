import re
import time
from concurrent.futures import ThreadPoolExecutor

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.databases import everything_in
from tests.match_routes import read, send
from waterbug.classroom import controls, roster


def test_a_code_has_no_look_alikes_and_may_be_typed_loosely(new_browser):
    driver = ClassDriver(new_browser)
    assert re.fullmatch(r"[^0OQ1IL2Z5S6G8BUV]{6}", driver.code)
    typed = f"{driver.code[:3]}-{driver.code[3:]} ".lower()
    assert ok(new_browser().post(f"/api/classes/{typed}/join"))["number"] == 1


def test_joining_twice_is_the_same_child(new_browser):
    driver = ClassDriver(new_browser, 2)
    again = ok(driver.do("POST /join", driver.pupils[2]))
    assert (again["number"], again["nickname"]) == (2, driver.me(2)["nickname"])
    assert len(driver.get()["pupils"]) == 2


def test_two_hundred_children_behind_one_address_all_join_at_once(new_browser):
    driver = ClassDriver(new_browser)
    browsers = [new_browser("10.1.1.1") for _child in range(200)]
    with ThreadPoolExecutor(50) as pool:
        joined = list(pool.map(lambda browser: ok(driver.do("POST /join", browser)), browsers))
    assert sorted(pupil["number"] for pupil in joined) == list(range(1, 201))
    assert len({pupil["nickname"] for pupil in joined}) == 200


def test_a_full_class_says_so(new_browser, monkeypatch):
    driver = ClassDriver(new_browser, 1)
    monkeypatch.setattr(roster, "MOST_PUPILS", 1)
    assert "class is full" in driver.do("POST /join", new_browser()).json()["detail"]


def test_a_locked_class_keeps_its_pupils_and_takes_no_more(new_browser):
    driver = ClassDriver(new_browser, 1)
    ok(driver.do("PATCH", locked=True))
    assert driver.do("POST /join", new_browser()).status_code == 403
    assert driver.do("POST /join", driver.pupils[1], sharing=True).status_code == 403
    assert ok(driver.do("POST /join", driver.pupils[1]))["number"] == 1


def test_a_number_moves_to_another_device_only_with_approval(new_browser):
    driver, tablet = ClassDriver(new_browser, 2), new_browser()
    driver.round("nim", groups=[[1, 2]])
    match = driver.match(1)
    assert ok(driver.do("POST /join", tablet, number=1))["waiting"]
    assert driver.get("/me", tablet)["match"] is None
    assert send(tablet, match, "1:1").status_code == 403
    assert "still connected" in driver.view("lesson")

    ok(driver.do("POST /pupils/1/approval", approved=True))
    match = read(tablet, match)
    assert (driver.get("/me", tablet)["match"], match["my_seats"]) == (match["id"], [1])
    assert send(driver.pupils[1], match, "1:1").status_code == 403
    assert driver.do("GET /me", driver.pupils[1]).status_code == 403
    assert send(tablet, match, "1:1").status_code == 200


def test_a_refused_device_gets_nothing(new_browser):
    driver, tablet = ClassDriver(new_browser, 1), new_browser()
    ok(driver.do("POST /join", tablet, number=1))
    ok(driver.do("POST /pupils/1/approval", approved=False))
    assert driver.do("GET /me", tablet).status_code == 403
    assert driver.me(1)["number"] == 1
    assert driver.do("POST /join", tablet, number=9).status_code == 404


def test_a_child_who_asked_for_the_wrong_number_goes_back_to_their_game(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("nim")
    ok(driver.do("POST /join", driver.pupils[1], number=2))
    ok(driver.do("DELETE /me/ask", driver.pupils[2]))
    assert driver.me(1)["asking"]
    ok(driver.do("DELETE /me/ask", driver.pupils[1]))
    assert (driver.get()["asking"], driver.me(1)["place"]) == ([], driver.me(2)["place"])


def told(driver, browser):
    """What a browser reads when it next opens the page on which it waits."""
    return re.search('id="notice"[^>]*>(.*?)<', browser.get(f"/class/{driver.code}").text)[1]


def test_a_child_who_is_left_with_no_number_is_told_why(new_browser):
    driver, tablet, late = ClassDriver(new_browser, 2), new_browser(), new_browser()
    ok(driver.do("POST /join", tablet, number=1))
    ok(driver.do("POST /pupils/1/approval", approved=False))
    assert "said no to number 1" in told(driver, tablet)
    ok(driver.do("POST /join", tablet, number=1))
    ok(driver.do("POST /pupils/1/approval", approved=True))
    assert "Number 1 is on another device" in told(driver, driver.pupils[1])
    assert driver.get("/me", tablet)["notice"] == ""
    ok(driver.do("DELETE /pupils/2"))
    ok(driver.do("POST /join", late, number=1))
    ok(driver.do("PATCH", open=False))
    assert "taken you out" in told(driver, driver.pupils[2])
    assert "The lesson ended before" in told(driver, late)


def test_a_child_who_keeps_a_number_is_told_of_another_until_they_have_read_it(new_browser):
    driver = ClassDriver(new_browser, 1)
    ok(driver.do("POST /join", driver.pupils[1], sharing=True))
    ok(driver.do("DELETE /pupils/2"))
    assert "taken number 2 out" in driver.me(1)["notice"]
    ok(driver.do("DELETE /me/notice", driver.pupils[1]))
    assert driver.me(1)["notice"] == ""


def test_a_child_on_last_weeks_device_replaces_its_last_user(new_browser):
    driver = ClassDriver(new_browser, 2)
    ok(driver.do("POST /join", driver.pupils[1], number=2))
    ok(driver.do("POST /pupils/2/approval", approved=True))
    assert [pupil["number"] for pupil in driver.me(1)["pupils"]] == [2]
    assert [pupil["flag"] for pupil in driver.get()["pupils"]] == ["offline", ""]


def test_two_children_on_one_device_play_each_other(new_browser):
    driver = ClassDriver(new_browser, 3)
    assert ok(driver.do("POST /join", driver.pupils[1], sharing=True))["number"] == 4
    assert driver.do("POST /join", driver.pupils[1], sharing=True).status_code == 403
    assert "share a device" in driver.do("POST /rounds", game="nim", groups=[[1, 2]]).text
    driver.round("nim")
    assert (sorted(driver.seats(1)), driver.match(1)["my_seats"]) == ([1, 4], [1, 2])


def test_a_partner_added_in_mid_round_joins_at_the_rematch(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round(**TWO_MOVES, groups=[[1, 2]])
    ok(driver.do("POST /join", driver.pupils[1], sharing=True))
    assert driver.play(1, "2")["over"]
    driver.again(1)
    assert sorted(driver.seats(1)) == [1, 3]
    assert driver.me(2)["match"] not in (None, driver.me(1)["match"])


def test_a_removed_child_is_out_until_the_teacher_relents(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("nim", groups=[[1, 2]])
    ok(driver.do("DELETE /pupils/2"))
    assert driver.match(1)["players"] == ["human", "bot:2"]
    assert "taken you out" in driver.do("POST /join", driver.pupils[2]).json()["detail"]
    ok(driver.do("POST /join", driver.pupils[2], number=2))
    ok(driver.do("POST /pupils/2/approval", approved=True))
    driver.wait()
    assert driver.me(2)["match"] == driver.me(1)["match"]


def test_a_device_test_takes_no_number(new_browser):
    driver, device = ClassDriver(new_browser), new_browser()
    assert "cookies" in driver.do("POST /device-test", device, sockets=True).json()["detail"]
    assert "Waiting for the device" in driver.view("lesson")
    ok(driver.do("POST /device-test", device, sockets=False))
    assert "blocks WebSockets" in driver.view("lesson")
    assert driver.get()["pupils"] == []


def test_the_likely_causes_open_by_themselves_when_nobody_gets_in(new_browser):
    driver = ClassDriver(new_browser)
    assert 'trouble" open' not in driver.view("lesson")
    driver.wait(61)
    assert 'trouble" open' in driver.view("lesson")
    driver.join()
    assert 'trouble" open' not in driver.view("lesson")


def test_a_private_link_works_on_another_device_until_it_is_cancelled(new_browser):
    driver, tablet = ClassDriver(new_browser), new_browser("10.0.0.7")
    address, _mark, key = ok(driver.do("POST /links"))["link"].partition("#")
    code, secret = key.split("-")
    assert (address, code) == ("http://testserver/teach", driver.code)
    assert driver.do("POST /teachers", tablet, secret=secret[:-1]).status_code == 403
    ok(driver.do("POST /teachers", tablet, secret=secret))
    assert driver.get(by=tablet)["name"] == "Year 5"
    ok(driver.do("DELETE /links"))
    assert driver.do("GET", tablet).status_code == 403
    assert driver.do("POST /teachers", tablet, secret=secret).status_code == 403


def test_a_lesson_ends_by_itself_and_reopens_with_the_same_numbers(new_browser):
    driver = ClassDriver(new_browser, 2)
    driver.round("nim")
    driver.overwrite(used=time.time() - controls.LESSON_HOURS * 3600 - 1)
    driver.wait()
    assert (driver.me(2)["open"], driver.me(2)["match"]) == (False, None)
    assert driver.do("POST /join", new_browser()).status_code == 403
    ok(driver.do("PATCH", open=True))
    assert ok(driver.do("POST /join", driver.pupils[2]))["number"] == 2


def test_a_class_that_is_opened_again_after_a_week_stays_open(new_browser):
    driver = ClassDriver(new_browser)
    driver.overwrite(open=False, used=time.time() - 7 * 86_400)
    ok(driver.do("PATCH", open=True))
    driver.wait()
    assert driver.get()["open"]


def test_a_browser_in_two_classes_follows_the_one_that_it_came_into_last(new_browser):
    first, second = ClassDriver(new_browser, 1), ClassDriver(new_browser)
    browser = first.pupils[1]
    ok(second.do("POST /join", browser))
    assert f'data-code="{second.code}"' in browser.get("/tiles").text
    ok(first.do("POST /join", browser))
    assert f'data-code="{first.code}"' in browser.get("/tiles").text


def test_a_class_goes_with_all_its_data(new_browser):
    driver, other = ClassDriver(new_browser, 2, "Mrs Okonkwo"), ClassDriver(new_browser, 1)
    driver.round(**TWO_MOVES)
    match, database = driver.play(1, "2"), driver.services.database
    ok(driver.do(f"POST /charts/{driver.get('/charts')[0]['id']}/paper", winner=1))
    ok(driver.do("DELETE"))
    assert driver.do("GET").status_code == 404
    assert driver.teacher.get(f"/api/matches/{match['id']}").status_code == 404
    assert other.me(1)["number"] == 1
    everything = str(everything_in(database))
    assert driver.code not in everything
    assert match["id"] not in everything


def test_a_name_stays_text(new_browser):
    driver = ClassDriver(new_browser, 1, "<script>'; DROP TABLE classes\r\n\0")
    assert driver.get()["name"] == "<script>'; DROP TABLE classes"
    for address in ("/teach", f"/teach/{driver.code}", f"/teach/{driver.code}/projector"):
        assert "&lt;script&gt;&#39;; DROP" in driver.teacher.get(address).text
    assert driver.teacher.post("/api/classes", json={"name": "x" * 81}).status_code == 400


def test_a_lessons_link_leads_to_the_teachers_class(new_browser):
    link, teacher = "/teach?game=nim&piles=1,2&activity=poll", new_browser()
    assert "data-at-once" in teacher.get(link, headers={"sec-fetch-site": "same-origin"}).text
    assert "data-at-once" not in teacher.get(link, headers={"sec-fetch-site": "cross-site"}).text
    driver = ClassDriver(lambda: teacher)
    assert str(teacher.get(link).url).endswith(link.replace("?", f"/{driver.code}?"))
