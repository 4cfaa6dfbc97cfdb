"""What the lesson on inventing says is true, and an invention's own pack has its name."""

import re
from itertools import combinations
from math import isqrt, lcm
from random import Random

import pytest

from tests.lessons.printed import said, texts
from tests.lessons.script_tasks import every_task
from tests.lessons.test_claims import says
from waterbug.classroom.activities.invent import workshop_places
from waterbug.lessons.inventing import Inventing
from waterbug.lessons.pack import PackRequest, lay_out
from waterbug.lessons.topics import topics_named


def losing(most, *amounts):
    """The piles from which the player to move loses, if the last move wins."""
    found = []
    for stones in range(most + 1):
        if not any(stones - amount in found for amount in amounts):
            found.append(stones)
    return found[1:]


def test_the_losing_numbers_are_as_the_mathematics_says():
    says("invent", "multiples of 4", "1 to 4", "not a multiple of 5", "take 2, to leave 10")
    assert losing(100, 1, 2, 3) == [*range(4, 101, 4)]
    others = [it for it in range(6, 20) if it % 5]
    for more in (it for size in (0, 1, 2) for it in combinations(others, size)):
        assert losing(100, 1, 2, 3, 4, *more) == [*range(5, 101, 5)]


def test_words_meet_as_the_mathematics_says():
    says("invent", "12 for 4 and 6", "No square is prime")
    assert lcm(4, 6) == 12
    assert all(any(n * n % d == 0 for d in range(2, isqrt(n * n) + 1)) for n in range(2, 100))


@pytest.mark.parametrize("seed", range(12))
def test_the_key_to_each_printed_puzzle_is_true(seed):
    verdicts = set()
    for puzzle in Inventing().printed_puzzles(Random(seed), 6):
        stones, *cards = (text.lstrip("−") for text, _box in texts(puzzle.picture))
        stones, amounts = int(stones), [int(it) for it in cards if it != "?"]
        answer, reason = puzzle.answer.split("\n")
        if "?" in cards:
            right = [it for it in range(2, 7) if stones in losing(stones, *amounts, it)]
            assert [*map(int, re.findall(r"\d+", answer))] == right
            amounts.append(right[0])
        else:
            assert answer == ("Go second." if stones in losing(stones, *amounts) else "Go first.")
            verdicts.add(answer)
        assert reason.endswith(f"are {', '.join(map(str, losing(stones, *amounts)))}.")
    assert len(verdicts) == 2


def test_every_task_and_step_goes_to_a_place_that_the_workshop_has(client):
    topic = Inventing()
    steps = [*topic.lesson().plan, topic.lesson().easier, topic.lesson().harder]
    assert {step.place for step in steps} <= {"", *workshop_places()}
    for page in {task.page for task in every_task(topic.script())} - {""}:
        assert client.get(page).status_code == 200


def test_an_inventions_pack_is_headed_by_its_name(client):
    options = {"piles": "7", "take": "1,2", "name": "moon-maze"}
    pages = lay_out(PackRequest(topics_named("own-take", options), "a4", 1)).pages
    assert {said(page)[:10] for page in pages} == {"Moon Maze "}
    pack = client.get("/lessons/own-take.pdf", params=options)
    assert "waterbug-moon-maze-" in pack.headers["content-disposition"]
    assert "<h1>Invent a game</h1>" in client.get("/lessons/own-take").text


def test_a_counting_game_is_shown_before_anybody_is_asked_where_words_meet():
    assert any(f"meet at {lcm(2, 3)}" in tip.text for tip in Inventing().rules())


def test_a_projected_question_says_what_it_is_about():
    asked = " ".join(task.ask for task in every_task(Inventing().script()))
    assert not re.search(r"\b(that|did it)\?", asked)
