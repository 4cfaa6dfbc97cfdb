"""A lesson's easier and harder paths, and the challenge for whoever has finished."""

import pytest

from tests.classroom.driver import ok
from tests.classroom.teaching import LESSONS, Teaching
from tests.classroom.work import remainder_rule, save
from waterbug.classroom.teaching import paths


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.spread(7)
def test_every_path_leads_to_a_page_that_opens(new_browser, name):
    topic = LESSONS[name]
    it = Teaching(new_browser, 2, topic.about.id, **topic.own_options)
    it.go(next(number for number, slide in enumerate(it.slides) if slide.individual))
    for number, path in ((1, "easier"), (2, "harder")):
        ok(it.do(f"PUT /pupils/{number}/path", path=path))
        me = it.me(number)
        assert (me["task"]["text"], me["match"]) == (getattr(topic.script(), path).text, None)
        for place in (me["place"], *me["task"]["games"]):
            assert it.pupils[number].get(place).status_code == 200


def test_a_child_on_a_path_leaves_the_round_and_comes_back_to_it(new_browser):
    it = Teaching(new_browser, 4)
    it.go_to("play")
    ok(it.do("PUT /pupils/1/path", path="easier"))
    it.wait()
    assert (it.me(1)["match"], "counters=5" in it.me(1)["place"]) == (None, True)
    it.go_to("play", when="stop")
    assert [bool(it.me(number)["match"]) for number in it.pupils] == [False, True, True, True]
    ok(it.do("PUT /pupils/1/path", path=None))
    it.wait()
    assert None not in it.seats(1)


def test_a_partner_who_joins_a_device_joins_its_path(new_browser):
    it = Teaching(new_browser, 3)
    ok(it.do("PUT /pupils/3/path", path="easier"))
    ok(it.do("POST /join", it.pupils[3], sharing=True))
    it.go_to("play")
    it.wait()
    assert [sorted(match["pupils"]) for match in it.get("/activity")["matches"]] == [[1, 2]]


def test_a_child_on_a_path_still_votes_with_the_class(new_browser):
    it = Teaching(new_browser)
    ok(it.do("PUT /pupils/1/path", path="harder"))
    it.go_to("vote")
    assert it.me(1)["place"] == it.me(2)["place"]


def test_a_path_that_explores_gives_analysis_to_that_child_alone(new_browser):
    it = Teaching(new_browser, 2, "shisima")
    it.go_to("play")
    ok(it.do("PUT /pupils/1/path", path="harder"))
    assert [it.pupils[n].get("/explore/shisima").status_code for n in (1, 2)] == [200, 403]


def test_only_a_child_who_has_finished_gets_the_challenge(new_browser):
    it = Teaching(new_browser, 2, "tiles")
    it.go_to("tiles", place="/cover?challenge=6.6.6")
    met = {"topic": "tile challenges", "changes": {"6.6.6": True}}
    ok(it.pupils[1].patch("/api/progress", json=met))
    it.run(paths.note_finished, it.loaded)
    assert [it.task(number)["finished"] for number in (1, 2)] == [True, False]
    assert it.put("challenge", 2).status_code == 409
    ok(it.put("challenge", 1))
    assert it.task(1)["text"] == LESSONS["tiles"].script().harder.text
    it.go_to("tiles", place="/cover?challenge=4.8.8")
    assert it.me(1)["place"] == it.me(2)["place"]


def test_being_finished_does_not_give_away_a_rule_that_may_not_be_tested(new_browser):
    it = Teaching(new_browser)
    save(it.pupils[1], "rule number", {"cards": remainder_rule(1, 3)})
    for checks in (False, True):
        it.go_to("rule", checks=checks)
        while not it.run(it.loaded.state.activity.observe, it.loaded).finished:
            pass
        it.run(paths.note_finished, it.loaded)
        assert it.task(1)["finished"] == checks
