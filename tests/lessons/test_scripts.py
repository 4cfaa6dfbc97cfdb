"""Each lesson's tasks can be done on a screen, and follow its plan."""

import re
from collections import Counter

import pytest

from tests.lessons.script_tasks import GUESS, TEST, every_lesson, every_task, in_class, starts
from waterbug import game, solve
from waterbug.classroom.activities.tiles import StudioRequest
from waterbug.coach.experiments import plans_for
from waterbug.core.board import board_of
from waterbug.core.i18n import use_language
from waterbug.core.invention import Invention
from waterbug.core.lesson import STAGES, GameLesson, lesson_of
from waterbug.core.patterns import sheets_of
from waterbug.core.script import MAKING
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.lessons.topics import topic_named


def sheet_number(task):
    return sheets_of(task.match.game).usual if task.sheet is None else task.sheet


def where(match):
    return match.game, match.position


@every_lesson
def test_a_step_has_one_to_three_tasks_with_only_the_fields_of_their_kind(topic):
    script = topic.script()
    assert [1 <= len(step) <= 3 for step in script.steps] == [True] * len(STAGES)
    for task in every_task(script):
        assert task.kind == "play" or (task.when == "now" and not task.later)
        assert task.kind == "vote" or not task.plays_on
        assert task.kind in ("patterns", "rule") or task.sheet is None
        assert task.kind == "invent" or (task.kind == "tiles") == bool(task.place)
        assert task.match or (task.picture and task.kind in ("talk", *MAKING))
        assert task.kind not in ("vote", "together") or not task.questions
        assert len(task.questions) <= {"losing": 0}.get(task.when, 2)
        assert task.questions or task.when != "after"


@every_lesson
def test_a_path_can_be_followed_alone(topic):
    script = topic.script()
    for task in (script.easier, script.harder):
        assert task.kind not in ("talk", "together", "vote")
        assert (task.when, task.ask) == ("now", "")


@every_lesson
@pytest.mark.parametrize(("language", "longest"), [("en", 110), ("es", 135)])
def test_a_childs_words_are_short(topic, language, longest):
    with use_language(language):
        tasks = every_task(topic.script())
    for task in tasks:
        for words in (task.text, task.ask, *(it.text for it in task.questions)):
            assert len(words) <= longest, words
            assert len(re.findall(r"[.?!](?: |$)", words)) <= 2, words
        for question in task.questions:
            assert len({*question.choices}) == len(question.choices) in (0, 2, 3, 4, 5, 6)
            assert all(len(choice) <= 28 for choice in question.choices)


@every_lesson
def test_a_task_names_no_colour_of_player_and_no_button_that_a_projector_lacks(topic):
    for task in every_task(topic.script()):
        asked = [words for it in task.questions for words in (it.text, *it.choices)]
        assert not re.search(r"\b(Red|Yellow)\b", " ".join([task.text, task.ask, *asked]))
        assert task.kind in ("rule", "claims") or "press" not in task.text.lower()
        assert task.checks or "“Test it”" not in task.text


@every_lesson
def test_each_of_the_lessons_questions_is_asked_once(topic):
    tasks = in_class(topic.script())
    asked = Counter(task.ask for task in tasks)
    asked.update(task.text for task in tasks if task.kind == "talk")
    asked.update(question.text for task in tasks for question in task.questions)
    assert {asked[question] for question in topic.lesson().questions} == {1}


@every_lesson
def test_what_the_class_has_recorded_is_talked_over(topic):
    tasks = in_class(topic.script())
    first_rule = [task for task in tasks if task.kind == "rule"][:1]
    recorded = [it for it in tasks if it.kind in ("patterns", "vote") or it.questions]
    assert [task.text for task in (*first_rule, *recorded) if not task.ask] == []


@every_lesson
def test_guesses_are_checked_from_the_test_step_on_and_not_while_they_are_made(topic):
    steps = topic.script().steps
    assert all(task.checks for step in steps[TEST:] for task in step)
    early = [task for step in steps[:TEST] for task in step]
    assert not any(task.checks for task in early if task.kind in ("patterns", "vote", "talk"))
    assert not steps[GUESS][0].checks


@every_lesson
def test_a_task_starts_from_a_game_that_suits_it(topic):
    for task in every_task(topic.script()):
        for match in starts(task):
            rules, sheets = match.game, sheets_of(match.game)
            assert rules.about.id == topic.about.id or isinstance(rules, Invention)
            assert rules.seats == 2
            assert not match.over
            board_of(rules).check_fits()
            assert lesson_of(rules).picture(match).shapes
            if task.kind in ("patterns", "rule"):
                assert sheets.patterns()[sheet_number(task)].topic or task.kind == "patterns"
            assert task.kind != "claims" or sheets.claims()
            assert task.kind != "experiments" or plans_for(rules)
            assert task.kind != "vote" or len(match.legal_moves) > 1
            if task.when in ("stop", "losing"):
                assert strategy_of(rules).kind not in (GameKind.DICE, GameKind.QUIZ)


def test_every_place_in_the_studio_opens(client):
    for place in {task.place for task in every_task(topic_named("tiles").script())} - {""}:
        assert client.get(f"/tiles{StudioRequest(place=place).place}").status_code == 200


@every_lesson
def test_each_step_and_path_has_the_plans_own_activity_and_start(topic):
    lesson, script = topic.lesson(), topic.script()
    planned = [*lesson.plan, lesson.easier, lesson.harder]
    for step, tasks in zip(planned, [*script.steps, [script.easier], [script.harder]], strict=True):
        same = [task for task in tasks if task.kind == step.activity]
        if step.activity in MAKING:
            assert step.place in [task.place for task in same]
            continue
        assert where(step.match) in [where(it) for task in same for it in starts(task)]
        if step.activity == "patterns":
            usual = sheets_of(step.match.game).usual
            assert int(step.place or usual) in map(sheet_number, same)
    for index, step in lesson.on_screen.items():
        kind = "claims" if step.page == "claims" else "rule"
        assert kind in [task.kind for task in script.steps[index]]


def test_a_lesson_with_no_script_is_taught_in_its_plans_words():
    topic = GameLesson(game("span"))
    tasks = in_class(topic.script())
    assert [(it.kind, it.text) for it in tasks] == [
        (step.activity, step.text) for step in topic.lesson().plan
    ]


def test_shisimas_easier_games_are_each_won_in_one_move():
    easier = topic_named("shisima").script().easier
    assert {(it.outcome, it.remoteness) for it in map(solve, starts(easier))} == {("win", 1)}
