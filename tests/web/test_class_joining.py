import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.api import read, send
from tests.classroom.lesson import TWO_MOVES, Lesson, ok
from waterbug.classroom import registry, roster


def test_a_code_has_no_look_alikes_and_may_be_typed_loosely(new_browser):
    lesson = Lesson(new_browser)
    assert re.fullmatch(r"[^0OQ1IL2Z5S6G8BUV]{6}", lesson.code)
    typed = f"{lesson.code[:3]}-{lesson.code[3:]} ".lower()
    assert ok(new_browser().post(f"/api/classes/{typed}/join"))["number"] == 1


def test_joining_twice_is_the_same_child(new_browser):
    lesson = Lesson(new_browser, 2)
    again = ok(lesson.do("POST /join", lesson.pupils[2]))
    assert (again["number"], again["nickname"]) == (2, lesson.me(2)["nickname"])
    assert len(lesson.get()["pupils"]) == 2


def test_two_hundred_children_behind_one_address_all_join_at_once(new_browser):
    lesson = Lesson(new_browser)
    browsers = [new_browser("10.1.1.1") for _child in range(200)]
    with ThreadPoolExecutor(50) as pool:
        joined = list(pool.map(lambda browser: ok(lesson.do("POST /join", browser)), browsers))
    assert sorted(pupil["number"] for pupil in joined) == list(range(1, 201))
    assert len({pupil["nickname"] for pupil in joined}) == 200


def test_a_full_class_says_so(new_browser, monkeypatch):
    lesson = Lesson(new_browser, 1)
    monkeypatch.setattr(roster, "MOST_PUPILS", 1)
    assert "class is full" in lesson.do("POST /join", new_browser()).json()["detail"]


def test_a_locked_class_keeps_its_pupils_and_takes_no_more(new_browser):
    lesson = Lesson(new_browser, 1)
    ok(lesson.do("PATCH", locked=True))
    assert lesson.do("POST /join", new_browser()).status_code == 403
    assert lesson.do("POST /join", lesson.pupils[1], sharing=True).status_code == 403
    assert ok(lesson.do("POST /join", lesson.pupils[1]))["number"] == 1


def test_a_number_moves_to_another_device_only_with_approval(new_browser):
    lesson, tablet = Lesson(new_browser, 2), new_browser()
    lesson.round("nim", groups=[[1, 2]])
    match = lesson.match(1)
    assert ok(lesson.do("POST /join", tablet, number=1))["waiting"]
    assert lesson.do("POST /join", new_browser(), number=1).status_code == 403
    assert lesson.get("/me", tablet)["match"] is None
    assert send(tablet, match, "1:1").status_code == 403
    assert "still connected" in lesson.view("lesson")

    ok(lesson.do("POST /pupils/1/approval", approved=True))
    match = read(tablet, match)
    assert (lesson.get("/me", tablet)["match"], match["my_seats"]) == (match["id"], [1])
    assert send(lesson.pupils[1], match, "1:1").status_code == 403
    assert lesson.do("GET /me", lesson.pupils[1]).status_code == 403
    assert send(tablet, match, "1:1").status_code == 200


def test_a_refused_device_gets_nothing(new_browser):
    lesson, tablet = Lesson(new_browser, 1), new_browser()
    ok(lesson.do("POST /join", tablet, number=1))
    ok(lesson.do("POST /pupils/1/approval", approved=False))
    assert lesson.do("GET /me", tablet).status_code == 403
    assert lesson.me(1)["number"] == 1
    assert lesson.do("POST /join", tablet, number=9).status_code == 404


def test_a_child_who_asked_for_the_wrong_number_goes_back_to_their_game(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round("nim")
    ok(lesson.do("POST /join", lesson.pupils[1], number=2))
    ok(lesson.do("DELETE /me/ask", lesson.pupils[2]))
    assert lesson.me(1)["asking"]
    ok(lesson.do("DELETE /me/ask", lesson.pupils[1]))
    assert (lesson.get()["asking"], lesson.me(1)["place"]) == ([], lesson.me(2)["place"])


def told(lesson, browser):
    """What a browser reads when it next opens its desk."""
    return re.search('id="notice"[^>]*>(.*?)<', browser.get(f"/class/{lesson.code}").text)[1]


def test_a_child_who_is_left_with_no_number_is_told_why(new_browser):
    lesson, tablet, late = Lesson(new_browser, 2), new_browser(), new_browser()
    ok(lesson.do("POST /join", tablet, number=1))
    ok(lesson.do("POST /pupils/1/approval", approved=False))
    assert "said no to number 1" in told(lesson, tablet)
    ok(lesson.do("POST /join", tablet, number=1))
    ok(lesson.do("POST /pupils/1/approval", approved=True))
    assert "Number 1 is on another device" in told(lesson, lesson.pupils[1])
    assert lesson.get("/me", tablet)["notice"] == ""
    ok(lesson.do("DELETE /pupils/2"))
    ok(lesson.do("POST /join", late, number=1))
    ok(lesson.do("PATCH", open=False))
    assert "taken you out" in told(lesson, lesson.pupils[2])
    assert "The lesson ended before" in told(lesson, late)


def test_a_child_who_keeps_a_number_is_told_of_another_until_they_have_read_it(new_browser):
    lesson = Lesson(new_browser, 1)
    ok(lesson.do("POST /join", lesson.pupils[1], sharing=True))
    ok(lesson.do("DELETE /pupils/2"))
    assert "taken number 2 out" in lesson.me(1)["notice"]
    ok(lesson.do("DELETE /me/notice", lesson.pupils[1]))
    assert lesson.me(1)["notice"] == ""


def test_a_child_on_last_weeks_device_replaces_its_last_user(new_browser):
    lesson = Lesson(new_browser, 2)
    ok(lesson.do("POST /join", lesson.pupils[1], number=2))
    ok(lesson.do("POST /pupils/2/approval", approved=True))
    assert [pupil["number"] for pupil in lesson.me(1)["pupils"]] == [2]
    assert [pupil["flag"] for pupil in lesson.get()["pupils"]] == ["offline", ""]


def test_two_children_on_one_device_play_each_other(new_browser):
    lesson = Lesson(new_browser, 3)
    assert ok(lesson.do("POST /join", lesson.pupils[1], sharing=True))["number"] == 4
    assert lesson.do("POST /join", lesson.pupils[1], sharing=True).status_code == 403
    assert "share a device" in lesson.do("POST /rounds", game="nim", groups=[[1, 2]]).text
    lesson.round("nim")
    assert (sorted(lesson.seats(1)), lesson.match(1)["my_seats"]) == ([1, 4], [1, 2])


def test_a_partner_added_in_mid_round_joins_at_the_rematch(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round(**TWO_MOVES, groups=[[1, 2]])
    ok(lesson.do("POST /join", lesson.pupils[1], sharing=True))
    assert lesson.play(1, "2")["over"]
    lesson.again(1)
    assert sorted(lesson.seats(1)) == [1, 3]
    assert lesson.me(2)["match"] not in (None, lesson.me(1)["match"])


def test_a_removed_child_is_out_until_the_teacher_relents(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round("nim", groups=[[1, 2]])
    ok(lesson.do("DELETE /pupils/2"))
    assert lesson.match(1)["players"] == ["human", "bot:2"]
    assert "taken you out" in lesson.do("POST /join", lesson.pupils[2]).json()["detail"]
    ok(lesson.do("POST /join", lesson.pupils[2], number=2))
    ok(lesson.do("POST /pupils/2/approval", approved=True))
    lesson.wait()
    assert lesson.me(2)["match"] == lesson.me(1)["match"]


def test_a_device_test_takes_no_number(new_browser):
    lesson, device = Lesson(new_browser), new_browser()
    assert "cookies" in lesson.do("POST /device-test", device, sockets=True).json()["detail"]
    assert "Waiting for the device" in lesson.view("lesson")
    ok(lesson.do("POST /device-test", device, sockets=False))
    assert "blocks WebSockets" in lesson.view("lesson")
    assert lesson.get()["pupils"] == []


def test_the_likely_causes_open_by_themselves_when_nobody_gets_in(new_browser):
    lesson = Lesson(new_browser)
    assert 'trouble" open' not in lesson.view("lesson")
    lesson.room.opened -= 61
    assert 'trouble" open' in lesson.view("lesson")
    lesson.join()
    assert 'trouble" open' not in lesson.view("lesson")


def test_a_private_link_works_on_another_device_until_it_is_cancelled(new_browser):
    lesson, tablet = Lesson(new_browser), new_browser("10.0.0.7")
    address, _mark, key = ok(lesson.do("POST /links"))["link"].partition("#")
    code, secret = key.split("-")
    assert (address, code) == ("http://testserver/teach", lesson.code)
    assert lesson.do("POST /teachers", tablet, secret=secret[:-1]).status_code == 403
    ok(lesson.do("POST /teachers", tablet, secret=secret))
    assert lesson.get(by=tablet)["name"] == "Year 5"
    ok(lesson.do("DELETE /links"))
    assert lesson.do("GET", tablet).status_code == 403
    assert lesson.do("POST /teachers", tablet, secret=secret).status_code == 403


def test_a_lesson_ends_by_itself_and_reopens_with_the_same_numbers(new_browser):
    lesson = Lesson(new_browser, 2)
    lesson.round("nim")
    lesson.room.used -= registry.LESSON_HOURS * 3600 + 1
    lesson.wait()
    assert (lesson.me(2)["open"], lesson.me(2)["match"]) == (False, None)
    assert lesson.do("POST /join", new_browser()).status_code == 403
    ok(lesson.do("PATCH", open=True))
    assert ok(lesson.do("POST /join", lesson.pupils[2]))["number"] == 2


@pytest.mark.parametrize("way", ["deleted", "expired"])
def test_a_class_goes_with_all_its_data(new_browser, way):
    lesson, other = Lesson(new_browser, 2, f"Mrs Okonkwo {way}"), Lesson(new_browser, 1)
    lesson.round(**TWO_MOVES)
    match, database = lesson.play(1, "2"), lesson.room.database
    ok(lesson.do(f"POST /charts/{lesson.get('/charts')[0]['id']}/paper", winner=1))
    if way == "deleted":
        ok(lesson.do("DELETE"))
    else:
        lesson.room.used -= registry.CLASS_DAYS * 86_400 + 1
        lesson.teacher.portal.call(lesson.school.new_day)
    assert lesson.do("GET").status_code == 404
    assert lesson.teacher.get(f"/api/matches/{match['id']}").status_code == 404
    assert other.me(1)["number"] == 1
    with closing(sqlite3.connect(database.path)) as connection:
        everything = "\n".join(connection.iterdump())
    assert lesson.code not in everything
    assert match["id"] not in everything


def test_a_name_stays_text(new_browser):
    lesson = Lesson(new_browser, 1, "<script>'; DROP TABLE classes\r\n\0")
    assert lesson.get()["name"] == "<script>'; DROP TABLE classes"
    for address in ("/teach", f"/teach/{lesson.code}", f"/teach/{lesson.code}/projector"):
        assert "&lt;script&gt;&#39;; DROP" in lesson.teacher.get(address).text
    assert lesson.teacher.post("/api/classes", json={"name": "x" * 81}).status_code == 400


def test_a_lessons_link_leads_to_the_teachers_class(new_browser):
    link, teacher = "/teach?game=nim&piles=1,2&activity=poll", new_browser()
    assert "data-at-once" in teacher.get(link, headers={"sec-fetch-site": "same-origin"}).text
    assert "data-at-once" not in teacher.get(link, headers={"sec-fetch-site": "cross-site"}).text
    lesson = Lesson(lambda: teacher)
    assert str(teacher.get(link).url).endswith(link.replace("?", f"/{lesson.code}?"))
