"""The printed pages: on the paper, apart from each other, true to size, and with right answers."""

import re
from functools import cache

import pytest
from reportlab.pdfbase import pdfmetrics

from tests.every_game import PRESETS
from tests.lessons.printed import faults, said, texts, upright
from waterbug import game, solve
from waterbug.coach.move_values import FULL_BUDGET
from waterbug.coach.puzzles import puzzles
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import languages, use_language
from waterbug.core.invention import Invention
from waterbug.core.lesson import PRINT_AREA, GameLesson, lesson_of
from waterbug.core.scene import Ellipse, Group, Rect
from waterbug.core.tutor import tutor_of
from waterbug.lessons.layout import body, lines
from waterbug.lessons.pack import PackRequest, lay_out
from waterbug.lessons.printed_puzzles import printed_puzzles
from waterbug.lessons.topics import every_topic, topic_named, topics_named
from waterbug.render.pdf import PAPERS

PENNY = 19.05


def printed(name, paper="letter", key=True, **options):
    return lay_out(PackRequest(topics_named(name, options), paper, 1, key)).pages


@cache
def booklet(language, paper):
    with use_language(language):
        return printed("all", paper)


# Letter has less room than A4, and as much across.
@pytest.mark.parametrize(
    ("language", "paper"), [("en", "a4"), *((it, "letter") for it in languages())]
)
def test_no_word_is_clipped_overlapped_or_missing_from_the_font(language, paper):
    pages = booklet(language, paper)
    assert {(page.width, page.height) for page in pages} == {PAPERS[paper]}
    assert [(n, fault) for n, page in enumerate(pages, 1) for fault in faults(page)] == []
    letters = set("".join(map(said, pages)))
    assert {
        it for it in letters if ord(it) not in pdfmetrics.getFont("Fredoka").face.charToGlyph
    } == set()


def test_the_contents_page_gives_the_page_on_which_each_topic_starts():
    pages = booklet("en", "a4")
    for topic in every_topic():
        entry = re.escape(f"{topic.about.name} {topic.about.blurb}")
        number = int(re.search(rf"{entry} (\d+)", said(pages[0]))[1])
        assert said(pages[number - 1]).startswith(f"{topic.about.name} ")
        assert number % 2, "It must start on the front of a sheet."
        if topic.investigates:
            headings = [
                f"{topic.about.name} {it}" for it in ("Investigation",) * 2 + ("How to play",)
            ]
            assert all(map(str.startswith, map(said, pages[number - 1 :]), headings))
        assert f"Waterbug · {number} " in f"{said(pages[number - 1])} "
    assert "Girls’ Adventures in Math" in said(pages[0])


@pytest.mark.parametrize(
    ("name", "options", "places"),
    [
        ("shisima", {}, 9),
        ("tapatan", {}, 9),
        ("reversi", {}, 64),
        ("nim", {}, 12),
        ("row-nim", {"counters": 100}, 100),
        ("grid-nim", {"rows": 8, "cols": 8}, 64),
        ("grid-nim", {"rows": 1, "cols": 26}, 26),
        ("span", {"rows": 6, "cols": 6}, 36),
    ],
)
def test_a_board_has_room_for_a_real_penny_in_every_place(name, options, places):
    sheets, found = topic_named(name, options).sheets(), 0
    for sheet in sheets:
        assert sheet.drawing.width <= PRINT_AREA[0]
        assert sheet.drawing.height <= PRINT_AREA[1]
        for shape, _x, _y, scale in upright(sheet.drawing.shapes):
            square = isinstance(shape, Rect) and shape.w == shape.h and shape.w < 50
            width = 2 * shape.rx if isinstance(shape, Ellipse) else shape.w if square else 0
            found += width * scale > PENNY
    assert found == places
    assert all(
        body(paper).w >= PRINT_AREA[0] and body(paper).h >= PRINT_AREA[1] for paper in PAPERS
    )


def test_reversis_board_has_the_smaller_ones_dashed_inside_it():
    shapes = topic_named("reversi").sheets()[0].drawing.shapes
    side = min(shape.w for shape in shapes if isinstance(shape, Rect))
    assert [it.w / side for it in shapes if isinstance(it, Rect) and it.dash] == [6, 4]
    assert sum(isinstance(shape, Group) for shape in shapes) == 4


@pytest.mark.parametrize(("jowler", "row"), [(5, "5 5 10 10 15 60"), (15, "15 15 20 20 25 60")])
def test_pigs_chart_follows_the_options(jowler, row):
    chart = said(topic_named("pig", {"jowler": jowler}).sheets()[0].drawing)
    assert f"Leaning Jowler {row}" in chart
    assert chart.count("Oinker!") == 2


def test_bizz_buzz_has_its_hundred_square():
    numbers = " ".join(map(str, range(1, 101)))
    assert any(numbers in said(page) for page in printed("bizz-buzz"))


@pytest.mark.parametrize(
    "name", sorted({topic.about.id for topic in every_topic() if type(topic) is not GameLesson})
)
def test_each_seed_has_its_own_six_puzzles(name):
    one, two = (printed_puzzles(topic_named(name), seed, FULL_BUDGET) for seed in (1, 2))
    assert len(one) == len(two) == 6
    assert [it.picture for it in one] != [it.picture for it in two]


def test_the_key_gives_the_move_that_the_theorem_does():
    for puzzle in printed_puzzles(topic_named("row-nim"), 3, FULL_BUDGET):
        count = max(int(text) for text, _box in texts(puzzle.picture))
        assert puzzle.answer.startswith(f"Take {(count - 1) % 3}.")


def test_pigs_puzzles_have_both_answers_and_the_key_is_the_solvers():
    pig, answers = game("pig"), set()
    for puzzle in printed_puzzles(lesson_of(pig), 1, FULL_BUDGET):
        turn, mine, theirs = re.findall(r"\d+", said(puzzle.picture))
        best = solve(pig, f"{mine},{theirs},{turn}").best[0]
        assert puzzle.answer.startswith(tutor_of(pig).instruction(pig.start(), best))
        answers.add(best)
    assert answers == {"roll", "hold"}


def test_the_key_is_the_last_four_pages_and_can_be_left_out():
    whole, keyless = (printed("nim", key=key) for key in (True, False))
    assert whole[:-4] == keyless
    assert all("Answer key" in said(page) for page in whole[-4:])
    assert "Take 2 stones" not in " ".join(map(said, keyless))


@pytest.mark.parametrize("rules", [it for it in PRESETS if it.values[0].about.id != "hop"])
def test_a_key_gives_its_moves_in_words(rules):
    try:
        found = printed_puzzles(lesson_of(rules), 1, FULL_BUDGET)
    except WaterbugError:
        if not isinstance(rules, Invention):
            raise
        pytest.skip("No choice matters in this invention, so it has no puzzles.")
    for puzzle in found:
        move, _reason, *also = puzzle.answer.split("\n")
        others = also[0].removeprefix("Also right: ").split(" • ") if also else []
        assert all(re.fullmatch(r"[A-Z][a-z]+[^:=-]*\.", it) for it in [move, *others])
        assert len({move, *others}) == 1 + len(others)


@pytest.mark.parametrize(
    ("name", "position", "word", "shown"),
    [
        ("span", "oo./ooo/ooo", "partner", "A A B B C C"),
        ("grid-nim", "...../xxxxx", "twin", "1 1 2 2"),
        ("lady-luck", "6,7,11 2 -", "star", " ".join(map(str, range(1, 13)))),
    ],
)
def test_a_key_draws_what_its_reason_speaks_of(monkeypatch, name, position, word, shown):
    monkeypatch.setattr(type(topic_named(name)), "puzzle_positions", lambda *_: [position])
    (puzzle,) = printed_puzzles(topic_named(name), 1, FULL_BUDGET)
    assert word in puzzle.answer
    assert said(puzzle.solved).removeprefix(said(puzzle.picture)).endswith(shown)


@pytest.mark.parametrize("rule", ["end", "adjacent", "large", "small"])
def test_a_variations_puzzles_start_afresh_from_several_piles(rule):
    for puzzle in puzzles(game("nim", rule=rule), 10, seed=1):
        assert sum(int(size) > 0 for size in puzzle.position.split(",")) > 1


def test_a_key_names_every_winning_move(monkeypatch):
    monkeypatch.setattr(type(topic_named("wythoff")), "puzzle_positions", lambda *_: ["2,2"])
    (puzzle,) = printed_puzzles(topic_named("wythoff"), 1, FULL_BUDGET)
    moves = "2 stones from each pile", "1 stone from pile 1", "1 stone from pile 2"
    assert [puzzle.answer.count(f"Take {move}.") for move in moves] == [1, 1, 1]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_printed_row_is_as_often_won_by_taking_two_as_one(seed):
    found = printed_puzzles(topic_named("row-nim"), seed, FULL_BUDGET)
    assert sum(puzzle.answer.startswith("Take 1.") for puzzle in found) == 3


def test_questions_that_are_for_two_players_say_so_in_a_pack_for_more():
    def saying_so(players):
        return sum("for two players" in said(page) for page in printed("pig", players=players))

    assert (saying_so("2"), saying_so("4")) == (0, 4)


def test_a_line_does_not_break_inside_a_short_list_of_numbers():
    broken = list(lines("in pairs: 2 + 1, 2 + 1. Go on", 1, 1))
    assert broken == ["in", "pairs:", "2 + 1, 2 + 1.", "Go", "on"]


def test_pigs_puzzles_give_the_goal():
    assert all(
        "50" in it.task for it in printed_puzzles(topic_named("pig", {"goal": 50}), 1, FULL_BUDGET)
    )


def test_a_pattern_says_what_an_empty_box_means():
    assert "Wins: leave it empty" in said(printed("wythoff")[-1])


def test_bizz_buzzs_rules_fit_a_lone_player_and_a_clock():
    alone = said(printed("bizz-buzz", players="1", seconds="10")[2])
    assert "10 seconds" in alone
    assert "in turn" not in alone
    assert "next player" not in alone


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("nim", {"piles": "100,1,1,1,1,1,1,1,1,2"}),
        ("row-nim", {"counters": "1", "take": "1"}),
        ("chopsticks", {"players": "6", "split": "free"}),
        ("lady-luck", {"dice": "2,3,4,5,6,7", "rolls": "1"}),
        ("pig", {"dice": "d6", "goal": "10", "players": "8"}),
        ("bizz-buzz", {"bang": "5", "digits": "yes", "players": "40"}),
    ],
)
def test_unusual_rules_still_print_cleanly(name, options):
    topics = topics_named(name, options)
    with use_language("es"):
        pages = lay_out(PackRequest(topics, "letter", 1)).pages
    assert "Tus propias reglas" in said(pages[0])
    assert len(pages) >= 5
    assert [fault for page in pages for fault in faults(page)] == []


def test_ten_piles_give_puzzles_small_enough_for_paper():
    (topic,) = topics_named("nim", {"rule": "adjacent", "piles": "1,2,3,4,5,6,7,8,9,10"})
    assert len(topic.puzzle_game().piles) <= 5
    assert len(printed_puzzles(topic, 1, FULL_BUDGET)) == 6
