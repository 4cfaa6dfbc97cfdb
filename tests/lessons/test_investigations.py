"""An investigation's key is true, by searches that share no code with the solvers."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import lcm

import pytest
from shapely import Polygon, box, unary_union

from tests.every_game import PRESETS, READY_MADE
from tests.lessons.nim_theorems import NIM_LOSSES
from tests.lessons.printed import faults, said, texts
from tests.solvers.reference import impartial_search, loopy_search
from waterbug import Match, game
from waterbug.core.i18n import use_language
from waterbug.core.lesson import lesson_of
from waterbug.lessons.investigation_pages import investigation_pages
from waterbug.lessons.layout import body
from waterbug.lessons.topics import topic_named
from waterbug.tiles.investigation import houses

ODD_OPTIONS = [
    ("nim", {"rule": "adjacent", "gaps": "close"}),
    ("nim", {"rule": "small", "last": "loses", "piles": (100,) * 10}),
    ("nim", {"rule": "end", "take": (2, 3)}),
    ("nim", {"rule": "large", "take": (20, 45), "last": "loses"}),
    ("row-nim", {"take": (1,), "counters": 1}),
    ("row-nim", {"take": (3, 4, 9), "last": "wins"}),
    ("row-nim", {"take": (100,)}),
    ("chopsticks", {"split": "free", "over_five": "forbid", "players": 6}),
    ("pig", {"dice": "d6", "goal": 10, "players": 8}),
    ("pig", {"jowler": 15, "touching": "turn"}),
    ("lady-luck", {"dice": (2, 3, 19), "rolls": 1}),
    ("bizz-buzz", {"bizz": 2, "buzz": 2, "both": "bang"}),
    ("bizz-buzz", {"bizz": 98, "buzz": 99, "bang": 2, "digits": True}),
    ("bizz-buzz", {"bizz": 6, "buzz": 4}),
]
_WITH_ONE = {it.id for it in READY_MADE} - {"hop"}
EVERY = [it.values[0] for it in PRESETS if it.values[0].about.id in _WITH_ONE]
EVERY += [game(name, **options) for name, options in ODD_OPTIONS]
MEANS = {"First": "win", "Second": "loss", "Red": "win", "Yellow": "loss", "Nobody": "draw"}


def games(*names):
    return pytest.mark.parametrize("rules", [it for it in EVERY if it.about.id in names], ids=repr)


@cache
def sheet(rules):
    return lesson_of(rules).investigation()


def tasks(rules):
    return sheet(rules)[2:]


def numbers(scene):
    return [int(text) for text, _box in texts(scene) if text.isdigit()]


_impartial, _found = cache(impartial_search), defaultdict(dict)


def searched(match):
    rules, position = match.game, match.state
    if rules.can_repeat or rules.about.id == "reversi":
        if position not in _found[rules]:
            _found[rules] |= loopy_search(rules, position)
        return _found[rules][position][0]
    return _impartial(rules)(position)[0]


def wins(position, moves):
    """Whether the mover wins a game that is given only by its moves, where the last wins."""
    return any(not wins(after, moves) for after in moves(position))


WHO_WINS = games(
    "nim", "row-nim", "grid-nim", "span", "wythoff", "chopsticks", "shisima", "tapatan", "reversi"
)


@WHO_WINS
def test_every_case_that_is_a_position_is_answered_as_a_search_answers_it(rules):
    own_search = rules.about.id in ("span", "wythoff")
    asked = [sheet(rules).small, sheet(rules).claim, sheet(rules).ticket]
    for case in (case for task in asked for case in task.cases):
        for key in rules.options.keys() - {"piles", "counters", "rows", "cols", "size", "players"}:
            assert case.match.game.options[key] == rules.options[key]
        assert not case.match.over
        assert MEANS[case.answer] == searched(case.match)
    for case in [] if own_search else sheet(rules).changed.cases:
        assert MEANS[case.answer] == searched(case.match)
    assert len({case.answer for case in sheet(rules).small.cases}) > 1


def two_fit_a_line(position, rules):
    return any(sorted(position.points[it] for it in line) == [*".xx"] for line in rules.lines)


CLAIMS = {
    "always better to go first": ("win", lambda at, rules: True),
    "always better to go second": ("loss", lambda at, rules: True),
    "multiple of 5, go first": ("win", lambda at, rules: at.left % 5 == 0),
    "even number of stones, go second": ("loss", lambda at, rules: sum(at.piles) % 2 == 0),
    "end piles are equal, go second": ("loss", lambda at, rules: at.piles[0] == at.piles[-1]),
    "largest pile, go second": ("loss", lambda at, rules: len({*sorted(at.piles)[-2:]}) == 1),
    "single stones, go second": ("loss", lambda at, rules: at.piles.count(1) % 2),
    "twice the other, go second": ("loss", lambda at, rules: max(at.piles) == 2 * min(at.piles)),
    "empty squares, go second": ("loss", lambda at, rules: at.empty.bit_count() % 2 == 0),
    "columns, go first": ("win", lambda at, rules: rules.cols % 2 and at == rules.start()),
    "more fingers": ("win", lambda at, rules: sum(at.hands[0]) > sum(at.hands[1])),
    "I have the centre": ("win", lambda at, rules: at.points[-1] == "x"),
    "one more for a line": ("win", two_fit_a_line),
    "more counters with two squares left": (
        "win",
        lambda at, rules: at.mine.bit_count() > at.theirs.bit_count() and rules.empties(at) == 2,
    ),
}


@WHO_WINS
def test_the_wrong_claim_speaks_of_its_counterexample_and_is_wrong_there(rules):
    claim = sheet(rules).claim
    ((predicted, speaks_of),) = (it for words, it in CLAIMS.items() if words in claim.question)
    match = claim.cases[0].match
    assert speaks_of(match.state, match.game)
    assert searched(match) != predicted


def test_the_changed_rules_that_are_no_options_are_answered_rightly():
    def rows_only(rows):
        return ((*rows[:n], it - 1, *rows[n + 1 :]) for n, it in enumerate(rows) if it > 1)

    def one_pile(piles):
        a, b = piles
        return [*((less, b) for less in range(a)), *((a, less) for less in range(b))]

    for case in sheet(game("span")).changed.cases:
        full = tuple(row.count("o") for row in case.match.position.split("/"))
        assert (case.answer == "First") == wins(full, rows_only)
    for case in sheet(game("wythoff")).changed.cases:
        assert (case.answer == "First") == wins(case.match.state.piles, one_pile)


@games("nim", "row-nim")
def test_a_huge_pile_is_answered_by_search_or_by_a_theorem(rules):
    (case,) = sheet(rules).huge.cases
    if case.match:
        assert MEANS[case.answer] == searched(case.match)
    else:
        assert (case.answer == "Second") == NIM_LOSSES[rules.rule](numbers(case.picture))


def test_the_other_huge_cases_follow_from_their_small_relatives():
    def answer(name, **options):
        return sheet(game(name, **options)).huge.cases[0].answer

    def outcomes(name, positions, **options):
        return {searched(Match(game(name, **options), it)) for it in positions}

    assert {MEANS[answer("span")]} == outcomes("span", ["oo/oo", "oooo/oooo", "oooooo/oooooo"])
    assert {MEANS[answer("grid-nim")]} == outcomes("grid-nim", ["../..", "..../...."])
    lone = outcomes("grid-nim", [".x" * 2, ".x" * 4, ".x" * 6], last="loses")
    assert {MEANS[answer("grid-nim", last="loses")]} == lone
    assert sheet(game("wythoff")).huge.cases[0].how == "Take 98 stones from each pile."
    assert outcomes("wythoff", [f"{100 - 98},{99 - 98}"]) == {"loss"}
    assert int(answer("shisima")) == len(game("shisima").lines) * 100 // 8
    assert int(answer("tapatan")) == len(game("tapatan").lines) + 2 * (100 - 3)
    assert int(answer("reversi")) == 100 * 100 - 4
    tapper, other, mover = 1, 1, "Red"
    while tapper + other < 100:
        tapper, other, mover = tapper + other, tapper, "Yellow" if mover == "Red" else "Red"
    assert answer("chopsticks") == mover


@games("row-nim")
def test_the_listed_losing_rows_are_the_first_that_there_are(rules):
    listed = [*map(int, re.findall(r"\d+", sheet(rules).pattern.answer.split(".")[0]))]
    rows = range(rules.take[0], listed[-1] + 1)
    assert listed == [n for n in rows if _impartial(rules)(rules.load(str(n))[1])[0] == "loss"]


@games("chopsticks")
def test_the_listed_lost_duels_are_all_that_there_are(rules):
    two, duels = rules.changed({"players": 2}), product("1234", repeat=2)
    lost = [(a, b) for a, b in duels if searched(Match(two, f"0,{a}/0,{b}")) == "loss"]
    assert re.findall(r"(\d) against (\d)", sheet(rules).pattern.answer) == lost


@pytest.mark.parametrize("options", [{"last": "loses"}, {"take": (1, 2)}])
def test_nims_rule_is_adapted_rightly_to_its_other_presets(options):
    rules = game("nim", **options)
    words = sheet(rules).pattern.answer
    for piles in product(range(1, 6), repeat=3):
        lost = NIM_LOSSES["basic"]([it % 3 for it in piles] if "groups of 3" in words else piles)
        lost ^= "one exception" in words and max(piles) == 1
        assert lost == (_impartial(rules)(rules.start()._replace(piles=piles))[0] == "loss")


@games("pig")
def test_pigs_choices_give_the_best_average_over_a_whole_turn_with_one_die(rules):
    throws = game("pig", dice="d6").throws.values()

    def best(stake, lost_up_to):
        good = [it for it in throws if it.points > lost_up_to]

        @cache
        def roll(at):
            # Nobody would roll with 150 at stake.
            return at < 150 and sum(it.chance * max(n := at + it.points, roll(n)) for it in good)

        return "Roll" if roll(stake) > stake else "Hold"

    least, own = 2, sheet(rules)
    for task, lost_up_to in (own.small, 0), (own.claim, 0), (own.ticket, 0), (own.changed, least):
        for case in task.cases:
            (stake,), lost = numbers(case.picture), range(1, max(lost_up_to, 1) + 1)
            assert case.answer == best(stake, lost_up_to)
            assert case.how == f"In six throws: win {21 - sum(lost)}, lose {stake * len(lost)}."
    assert (numbers(own.claim.cases[0].picture), own.claim.cases[0].answer) == ([3 * least], "Roll")
    assert 6 * int(own.huge.cases[0].answer) == int(re.search(r"\d+", own.huge.question)[0])


@games("lady-luck")
def test_a_die_is_kept_just_when_no_plan_for_throwing_again_averages_more(rules):
    for task in tasks(rules):
        for case in task.cases:
            *shown, label = (text for text, _box in texts(case.picture))
            faces = range(1, int(label.removeprefix("1–")) + 1)
            pips = str(case.picture).count("rx=8,")
            face = int(shown[0]) if shown else pips
            averages = [Fraction(sum(faces), len(faces))]
            if task is sheet(rules).changed:
                pairs = [*product(faces, faces)]
                totals = (sum(a if a >= enough else b for a, b in pairs) for enough in faces)
                averages = [Fraction(total, len(pairs)) for total in totals]
            assert face in faces
            assert face != max(averages)
            assert case.answer == ("Keep" if face > max(averages) else "Throw again")
    assert sheet(rules).claim.cases[0].answer == "Throw again"


@games("bizz-buzz")
def test_bizz_buzzs_answers_keep_a_player_in_and_its_claim_fails(rules):
    for task in tasks(rules):
        for case in task.cases:
            match = Match(case.match.game, str(numbers(case.picture)[0]))
            match.play(case.answer)
            assert not match.state.out
            assert (match.game == rules) == (task is not sheet(rules).changed)
    claim = sheet(rules).claim
    (number,) = numbers(claim.cases[0].picture)
    if "in a row" in claim.question:
        assert not any(rules.answer(it).isdigit() for it in (number, number + 1))
    else:
        assert number == lcm(rules.bizz, rules.buzz) < rules.bizz * rules.buzz


def test_shapes_fit_by_their_corners_and_five_sided_houses_leave_no_gap():
    own = topic_named("tiles").investigation()
    fitting = [case.answer == "They fit" for case in own.small.cases]
    assert fitting == [2 * sides % (sides - 2) == 0 for sides in (3, 4, 5, 6, 8, 12)]
    for case in own.changed.cases:
        angles = map(int, re.findall(r"\d+", said(case.picture)))
        assert (case.answer == "They fit") == (sum(angles) == 360)
    tiles = [*map(Polygon, houses())]
    assert {(len(it.exterior.coords) - 1, round(it.area, 6)) for it in tiles} == {(5, 3.8)}
    assert max(a.intersection(b).area for a, b in combinations(tiles, 2)) < 1e-9
    assert box(1, 0, 7, 3.8).difference(unary_union(tiles)).area < 1e-9


@pytest.mark.parametrize(("name", "options"), ODD_OPTIONS, ids=str)
def test_odd_options_print_cleanly_and_only_the_key_has_answers(name, options):
    with use_language("es"):
        own = topic_named(name, options).investigation()
        child, key = (
            [it.scene("letter", "", 1) for it in investigation_pages(own, "", body("letter"), full)]
            for full in (False, True)
        )
    assert [fault for page in (*child, *key) for fault in faults(page)] == []
    for task in own[2:]:
        words = " ".join(task.answer.split())
        assert words in " ".join(map(said, key))
        assert not words or words not in " ".join(map(said, child))


@pytest.mark.parametrize("rules", [it for it in EVERY if it.about.id != "bizz-buzz"], ids=repr)
def test_a_changed_rule_is_tried_on_cases_of_task_one(rules):
    own = sheet(rules)
    before = {repr(case.picture): case.answer for case in own.small.cases}
    changes = [before[repr(case.picture)] != case.answer for case in own.changed.cases]
    assert len(changes) == 3
    assert any(changes) or rules != lesson_of(rules).at().game
    assert "why" not in own.changed.question


@games("lady-luck")
def test_the_working_under_each_die_adds_up(rules):
    for case in (case for task in tasks(rules) for case in task.cases):
        *added, sides, average = map(float, re.findall(r"\d+(?:\.\d+)?", case.how))
        total = added[0] * added[1] + added[2] if "×" in case.how else sum(added)
        assert average == pytest.approx(total / sides, abs=0.006)
