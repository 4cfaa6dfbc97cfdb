"""What a teacher sees of the children's guesses and rules."""

import json
import re
from random import Random

import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.classroom.observing import seen, visits, words
from tests.classroom.work import remainder_rule, save, simple_rule
from waterbug.api.requests import PositionRequest
from waterbug.classroom.game_setup import GameSetup
from waterbug.classroom.state import ClassState
from waterbug.classroom.thinking import desks, guesses, sheets
from waterbug.classroom.thinking.sheet_map import map_of
from waterbug.coach.patterns import all_sheets
from waterbug.games import game_classes, make_game

WINS, LOSES = 0, 1
# Take 1 or 2, and whoever takes the last counter loses: so do 1, 4, 7 and so on.
TRUTH = {left - 1: LOSES if left % 3 == 1 else WINS for left in range(1, 36)}


@pytest.fixture
def driver(new_browser):
    return ClassDriver(new_browser, 5)


@pytest.fixture
def sheet(driver):
    ok(driver.do("POST /study/patterns", game="row-nim"))
    return driver


def show(driver, **changes):
    ok(driver.do("POST /study/patterns/show", **changes))


def body_of(driver, route):
    """What the teacher's button for a route sends."""
    return json.loads(re.search(f"send=\"{route}\" data-body='(.*?)'", driver.view("lesson"))[1])


def mark(driver, by_child):
    for number, marks in by_child.items():
        save(driver.pupils[number], "pattern 0", marks)


def say(driver, by_child):
    for number, rule in by_child.items():
        save(driver.pupils[number], "rule number", {"cards": rule})


def test_the_most_disputed_cell_is_said_in_words_and_is_one_tap_from_a_poll_or_a_game(sheet):
    mark(
        sheet,
        {number: {0: LOSES, 3: int(number > 1), 6: int(number < 3)} for number in range(1, 6)},
    )
    sentence = "2 say that 7 loses; 3 say that it wins."
    assert sentence in words(sheet, "lesson")
    show(sheet, projected="guesses")
    assert sentence in words(sheet, "projector")
    game = body_of(sheet, "POST /rounds")
    assert ok(sheet.do("POST /poll", **body_of(sheet, "POST /poll")))["position"] == "7"
    ok(sheet.do("POST /rounds", **game))
    assert sheet.match(1)["position"] == "7"


def test_a_cell_that_the_teacher_taps_takes_the_place_of_the_most_disputed(sheet):
    mark(sheet, {1: {3: LOSES, 6: WINS}, 2: {6: LOSES}})
    show(sheet, cell=3)
    assert "1 says that 4 loses." in words(sheet, "lesson")
    show(sheet, cell=None)
    assert "1 says that 7 loses; 1 says that it wins." in words(sheet, "lesson")


def test_the_blank_sheet_gives_no_guess_away_and_the_truth_waits_for_the_teacher(sheet):
    mark(sheet, {1: {6: WINS}, 2: {6: LOSES}})
    seen(sheet)
    assert "2 have begun." in words(sheet, "projector")
    assert 'stroke="url(#choice' not in sheet.view("projector")
    show(sheet, projected="guesses")
    assert "The answer" not in words(sheet, "projector")
    show(sheet, truth=True)
    assert "The answer: Loses." in words(sheet, "projector")


def test_a_full_sheet_is_finished_and_many_wrong_guesses_call_for_a_visit(sheet):
    mark(sheet, {1: TRUTH, 2: {**TRUTH, 9: WINS}, 3: dict.fromkeys(range(1, 6), LOSES)})
    found = seen(sheet)
    assert found.finished == {1, 2}
    assert [tile.guesses.wrong for tile in found.tiles] == [(), (9,), (1, 2, 4, 5), (), ()]
    assert found.next_visit[1:] == (3, "Many guesses are off. Play 2 together.")
    assert visits(found).keys() == {1, 2, 3}


def test_a_child_who_does_nothing_for_long_is_visited_unless_they_are_absent(sheet, monkeypatch):
    mark(sheet, {1: {0: LOSES}})
    sheet.fall_silent(5)
    monkeypatch.setattr(desks, "QUIET_SECONDS", 0)
    assert visits(seen(sheet)) == {
        1: "Has stopped part of the way through the sheet.",
        **dict.fromkeys((2, 3, 4), "Has not marked a guess yet."),
    }


@pytest.mark.parametrize("junk", [True, 2, -1, 1.0, "<b>", [1], {"clauses": [{"of": "<b>"}]}])
def test_progress_that_no_page_would_write_counts_for_nothing(sheet, junk):
    mark(sheet, {1: {0: junk, 999: WINS, "x": WINS}})
    say(sheet, {1: junk, 2: simple_rule("multiple"), 3: simple_rule("multiple", base=0)})
    show(sheet, projected="rules")
    found = seen(sheet)
    assert (found.overlay.sheets, found.groups) == (0, [])
    assert "Rules will show here" in words(sheet, "lesson")


def test_two_children_at_one_device_have_one_sheet(sheet):
    ok(sheet.do("POST /join", sheet.pupils[1], sharing=True))
    mark(sheet, {1: TRUTH})
    found = seen(sheet)
    assert (found.overlay.sheets, len(found.tiles), found.finished) == (1, 5, {1, 6})


def test_another_class_on_the_same_sheet_is_not_counted(sheet, new_browser):
    mark(ClassDriver(new_browser, 1), {1: TRUTH})
    assert seen(sheet).overlay.sheets == 0


def test_with_no_devices_each_tap_of_the_teachers_gives_a_cell_its_next_choice(sheet):
    show(sheet, alone=True)
    for counts in [(1, 0), (0, 1), (0, 0)]:
        ok(sheet.do("POST /study/patterns/mark", cell=6))
        assert seen(sheet).overlay.counts[6] == counts
        assert ('stroke="url(#choice' in sheet.view("projector")) == any(counts)


@pytest.mark.parametrize(
    ("game", "route", "body", "refusal"),
    [
        ("row-nim", "mark", {"cell": 35}, "no such cell"),
        ("row-nim", "show", {"cell": 35}, "no such cell"),
        ("tapatan", "show", {"rule": True}, "no cards"),
    ],
)
def test_what_a_sheet_lacks_is_refused(driver, game, route, body, refusal):
    ok(driver.do("POST /study/patterns", game=game))
    assert refusal in driver.do(f"POST /study/patterns/{route}", **body).json()["detail"]


@pytest.mark.parametrize("rules", game_classes(), ids=lambda rules: rules.about.id)
def test_every_cell_of_every_sheet_can_be_talked_about_and_played(rules):
    game = make_game(rules.about.id)
    for number, pattern in enumerate(all_sheets(game)):
        drawn = map_of(game, number)
        for place, cell in enumerate(pattern.cases):
            assert drawn.name(place) in guesses.opinions(drawn, place, [1] * len(drawn.choices))
            if not cell.match.over:
                start = GameSetup.read(PositionRequest(**drawn.request(place))).match()
                assert len(start.legal_moves) == len(cell.match.legal_moves)


def test_rules_are_grouped_by_what_they_predict_and_told_apart_by_the_smallest_case(sheet):
    not_even = simple_rule("even", denied=True)
    say(sheet, {1: simple_rule("odd"), 2: not_even, 3: remainder_rule(1, 2)})
    say(sheet, {4: remainder_rule(1, 3), 5: simple_rule("multiple", base=3)})
    show(sheet, rule=True)
    found = seen(sheet)
    assert [({it.number for it in group.desks}, group.holds) for group in found.groups] == [
        ({1, 2, 3}, False),
        ({4}, True),
        ({5}, False),
    ]
    assert found.finished == {4}
    assert "Try 3 to tell them apart. A says “Loses” B says “Wins”" in words(sheet, "lesson")
    assert body_of(sheet, "POST /poll")["position"].split()[0] == "3"
    show(sheet, compared=[group.rule.meaning for group in found.groups[1:]])
    assert "Try 1 to tell them apart. B says “Loses” C says “Wins”" in words(sheet, "lesson")


def test_projected_rules_have_no_names_and_no_verdict_until_it_is_revealed(sheet):
    say(sheet, {1: simple_rule("odd"), 2: remainder_rule(1, 3)})
    show(sheet, projected="rules")
    seen(sheet)
    name, projected = sheet.me(1)["nickname"], sheet.view("projector")
    assert "You lose when the number is odd." in projected
    for private in (name, "data-pupil", "It fits every cell", "It breaks at 3", 'class="off"'):
        assert private not in projected
        assert private in sheet.view("lesson")
    show(sheet, verdicts=True)
    assert "It breaks at 3" in sheet.view("projector")
    assert name not in sheet.view("projector")


def test_asking_for_a_rule_sends_the_children_to_that_half_of_the_page(sheet):
    show(sheet, rule=True)
    assert sheet.me(1)["place"] == "/patterns/row-nim#say"


def test_checking_judges_a_childs_own_guesses_and_shows_no_other_answer(sheet):
    child, asked = sheet.pupils[1], {"game": "row-nim"}
    checking = {**asked, "guesses": [LOSES, LOSES] + [None] * 33}
    testing = {**asked, "rule": simple_rule("odd")}
    assert not child.post("/api/patterns/check", json=checking).is_success
    assert not child.post("/api/conjectures/test", json=testing).is_success
    ok(sheet.do("PATCH", checking=True))
    assert ok(child.post("/api/patterns/check", json=checking)) == [True, False] + [None] * 33
    assert not ok(child.post("/api/conjectures/test", json=testing))["holds"]
    assert not child.post("/api/patterns/answers", json=asked).is_success
    assert not child.get("/explore/row-nim").is_success
    assert "35 cells" in child.post("/api/patterns/check", json={**asked, "guesses": []}).text


def test_a_child_on_another_page_or_with_theirs_hidden_has_left_the_task(sheet, monkeypatch):
    monkeypatch.setattr(desks, "AWAY_SECONDS", 0)
    task = "/patterns/row-nim"
    reports = {
        1: [("a", f"{task}?sheet=0")],
        2: [("a", task), ("b", "/play/nim")],
        3: [("a", task), ("a", "")],
        4: [("a", task), ("b", task), ("a", "")],
        5: [("a", f"{task}?take=1,3")],
    }
    for number, pages in reports.items():
        for tab, page in pages:
            ok(sheet.pupils[number].get(f"{sheet.path}/me", params={"tab": tab, "page": page}))
    assert visits(seen(sheet)) == dict.fromkeys((2, 3, 5), "Has left the task.")
    assert words(sheet, "lesson").count("Left the task") == 3


@pytest.mark.parametrize(("game", "number"), [("pig", 0), ("span", 0), ("bizz-buzz", 0)])
def test_a_small_drawing_colours_just_the_cells_that_were_marked(game, number):
    drawn, rng = map_of(make_game(game), number), Random(1)
    rows = enumerate(drawn.pattern.cells)
    places = [(x, y) for y, row in rows for x, cell in enumerate(row) if cell]
    colours = [rng.choice([None, 0, 0, 0, 1]) for _place in places]
    painted = {
        (x, int(y) // 100): choice
        for choice, path in drawn.strokes(colours).items()
        for left, y, right in re.findall(r"M(\d+) (\d+)H(\d+)", path)
        for x in range(int(left) // 100, int(right) // 100)
    }
    assert painted == {
        it: colour for it, colour in zip(places, colours, strict=True) if colour is not None
    }


def test_rules_for_two_different_words_are_not_said_to_disagree(driver):
    ok(driver.do("POST /study/patterns", game="bizz-buzz"))
    topic = all_sheets(make_game("bizz-buzz"))[0].topic
    for number, opening, base in zip((1, 2), topic.openings, (3, 7), strict=False):
        cards = {"opening": opening.key, **simple_rule("multiple", base=base)}
        save(driver.pupils[number], f"rule {topic.vocabulary.name}", {"cards": cards}, "bizz-buzz")
    found = seen(driver)
    assert [group.holds for group in found.groups] == [True, True]
    assert found.difference(()) is None
    # A rule for the second word says nothing of the first, so it leaves 3 uncoloured.
    assert [found.groups[1].rule.colours[it - 1] for it in (3, 7, 21)] == [0, 2, 2]


def test_a_child_whom_the_teacher_sent_on_another_path_has_not_left_the_task(sheet, monkeypatch):
    monkeypatch.setattr(desks, "AWAY_SECONDS", 0)
    monkeypatch.setattr(ClassState, "apart", {2: "harder"})
    for number in (1, 2):
        ok(sheet.pupils[number].get(f"{sheet.path}/me", params={"page": "/play/nim"}))
    classroom = sheet.loaded
    found = sheet.run(classroom.state.activity.observe, classroom)
    assert visits(found) == {1: "Has left the task."}


def test_guesses_are_shown_though_their_answers_cannot_be_worked_out(sheet, monkeypatch):
    async def broken(*_arguments):
        raise RuntimeError

    monkeypatch.setattr(sheets, "cell_answers", broken)
    mark(sheet, {1: {6: WINS}, 2: {6: LOSES}})
    seen(sheet, lambda it: it.problem)
    assert "1 says that 7 loses" in words(sheet, "lesson")
    assert "could not be worked out" in words(sheet, "lesson")
