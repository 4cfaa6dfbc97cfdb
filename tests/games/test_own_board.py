"""Invented boards, held to a search that knows only what their options mean."""

from contextlib import suppress
from itertools import combinations, islice, pairwise
from math import dist
from random import Random

import pytest

from tests.coach.ideas import check_reason
from tests.inventions.own_board import random_game, random_options, written
from tests.playing import random_play, scene_of
from tests.solvers.reference import reachable
from waterbug import Match, MoveError, OptionError, PositionError, game, solve
from waterbug.api.frames import SeatView, frame
from waterbug.api.links import link
from waterbug.coach.claims import claims_of
from waterbug.coach.hints import explain
from waterbug.coach.move_values import move_values
from waterbug.core.board import board_of
from waterbug.core.options import split_options
from waterbug.core.workshop import workshop_of
from waterbug.games.families.line_solver import LineSolver
from waterbug.games.own_board.routes import route
from waterbug.solvers import value
from waterbug.solvers.listing import listing

ROWS = "1-2-3,4-5-6,7-8-9,1-4-7,2-5-8,3-6-9"
TAPATAN = f"joins={ROWS},1-5-9,3-5-7 lines={ROWS},1-5-9,3-5-7 pieces=3"
WHEEL = "joins=1-2-3-4-5-6-7-8-1,1-9-5,2-9-6,3-9-7,4-9-8 lines=1-9-5,2-9-6,3-9-7,4-9-8"
GRID = "joins=1-2-3-4,5-6-7-8,9-10-11-12,1-5-9,2-6-10,3-7-11,4-8-12"


def board(text):
    return game("own-board", **split_options(text))


def played(text, moves):
    match = Match(board(text))
    match.play_all(moves)
    return match


class Plain:
    """A position is the mover's points, the other's points, and the mover's letter."""

    def __init__(self, options):
        def groups(text):
            items = text.replace("/", ",").split(",")
            return [
                frozenset(map(int, it.split("-"))) if it != "none" else frozenset() for it in items
            ]

        self.options = options
        self.joins, self.lines = ([*filter(None, groups(options[it]))] for it in ("joins", "lines"))
        first, second = groups(options.get("start", "none/none"))
        self.start = first, second, "x"
        named = frozenset().union(first, second, *self.joins, *self.lines)
        count = len(options["places"].split(",")) if "places" in options else max(named)
        self.points = range(1, count + 1)
        self.moves, queue = {}, [self.start]
        for position in queue:
            if position not in self.moves:
                self.moves[position] = {} if self.filled(position) else dict(self.after(*position))
                queue += self.moves[position].values()

    def filled(self, position):
        return [line for line in self.lines if line <= position[1]]

    def after(self, mine, theirs, letter):
        following = "o" if letter == "x" else "x"
        for end in set(self.points) - mine - theirs:
            if len(mine) < self.options["pieces"]:
                yield str(end), (theirs, mine | {end}, following)
                continue
            for start in mine:
                if self.options["slide"] == "anywhere" or {start, end} in self.joins:
                    yield f"{start}-{end}", (theirs, mine - {start} | {end}, following)

    def values(self):
        loses = self.options["fill"] == "loses"
        ends = (position for position, moves in self.moves.items() if not moves)
        known = {it: ("win" if loses and self.filled(it) else "loss", 0) for it in ends}
        for length in range(1, len(self.moves)):
            found = {}
            for position in self.moves.keys() - known.keys():
                replies = {known.get(it, ("draw",))[0] for it in self.moves[position].values()}
                if "loss" in replies or replies == {"win"}:
                    found[position] = ("win" if "loss" in replies else "loss", length)
            if not found:
                break
            known |= found
        return {position: known.get(position, ("draw", None)) for position in self.moves}

    def text(self, position):
        mine, theirs, letter = position
        marks = dict.fromkeys(mine, letter) | dict.fromkeys(theirs, "o" if letter == "x" else "x")
        return "".join(marks.get(point, ".") for point in self.points) + f" {letter}"


def random_board(seed, points, pieces):
    rng = Random(seed)
    while True:
        options = random_options(rng, points, pieces)
        with suppress(OptionError):
            return game("own-board", **options), Plain(options)


@pytest.mark.parametrize(
    ("seed", "points", "pieces"),
    [(seed, 3 + seed % 5, 2 + seed % 3) for seed in range(45)] + [(1, 9, 4), (2, 12, 2)],
)
def test_a_random_board_agrees_with_a_plain_search(seed, points, pieces):
    made, plain = random_board(seed, points, pieces)
    assert made.text(made.start()) == plain.text(plain.start)
    expected = [*plain.values().items()]
    for position, worth in expected[:: len(expected) // 300 + 1]:
        state = made.load(plain.text(position))[1]
        assert value(made, state)[:2] == worth, plain.text(position)
        assert set([] if made.result(state) else made.moves(state)) == set(plain.moves[position])
    ending, *idle = workshop_of(made).remarks()
    assert ending.good == (not all(plain.moves.values()))
    fillable = {line for position in plain.moves for line in plain.filled(position)}
    assert any("ever fill" in it.text for it in idle) == (fillable != {*plain.lines})


def test_tapatan_from_three_options_is_a_win_in_9():
    solution = solve(board(TAPATAN))
    assert (solution.outcome, solution.remoteness, solution.best) == ("win", 9, ["5"])


def test_shisima_is_a_draw_that_an_end_piece_spoils_by_taking_the_centre():
    solution = solve(board(f"{WHEEL} start=1-2-3/5-6-7"))
    assert (solution.outcome, solution.best) == ("draw", ["1-8", "2-9", "3-4"])


def test_a_table_of_a_large_board_lists_each_position_that_play_can_reach():
    small = board("joins=1-2-3-4-8-7-6-5,10-11-12 lines=2-3-4 pieces=4 start=1-2-5-6/7-8-11-12")
    rows = [text for text, *_values in listing(small, small.start()).rows]
    assert sorted(rows) == sorted(map(small.text, reachable(small, small.start())))


def test_a_third_repetition_is_allowed_for_as_the_general_solver_would(monkeypatch):
    made, rng = board("joins=1-2-3-4-5-6-1,1-4 lines=1-2,3-5 pieces=2"), Random(1)
    going = [it for it in reachable(made, made.start()) if not made.result(it)]
    seen = rng.sample([it for it in going if not made.in_hand(it, 2)], 30) * 2
    own = [move_values(made, it, seen) for it in going]
    assert own != [move_values(made, it) for it in going]
    monkeypatch.setattr(LineSolver, "with_draws", lambda _solver, _drawn: None)
    assert own == [move_values(made, it, seen) for it in going]


@pytest.mark.parametrize(
    ("text", "moves", "sentence"),
    [
        ("lines=1-2,3-4 pieces=4", "1 3 2", "You filled a line, so you win!"),
        ("lines=1-2,3-4 fill=loses", "1 3 2", "You filled a line, so Heron wins."),
        ("joins=1-2-3-4", "1 2 3 4", "You cannot move, so Heron wins."),
        ("joins=1-2-3-4-5 pieces=2", "2 1 4 3 4-5 3-4 2-3 1-2", "You cannot move, so Heron wins."),
        (
            "joins=1-2,3-4,5-6 pieces=2 start=1-5/3-6",
            "1-2 3-4 2-1 4-3 " * 2,
            "The same position came up three times, so it’s a draw.",
        ),
    ],
)
def test_each_ending_is_told_as_it_happened(text, moves, sentence):
    shown = frame(played(text, moves), SeatView((1, 2), [None, 5], [1], ()), touchable=False)
    assert shown["prompt"] == sentence


def test_nothing_of_the_usual_board_carries_over_to_another():
    assert Match(board("joins=1-2,2-3")).position == "... x"
    assert board("joins=1-2,2-3").lines == board("lines=1-2").joins == ()
    assert game("own-board").changed({"joins": "1-2,2-3"}) == board("joins=1-2,2-3")
    assert Match(board("joins=1-2 lines=1-12")).position == "............ x"
    assert board("pieces=4").lines == game("own-board").lines != ()


def test_the_usual_board_never_changes_since_stored_matches_only_name_it():
    fan = "1-2-5,1-3-6,1-4-7,2-3-4,5-6-7"
    usual, spelt = board("joins=usual lines=usual"), board(f"joins={fan} lines={fan}")
    assert (usual.joins, usual.lines) == (spelt.joins, spelt.lines)


def test_a_link_keeps_lines_that_the_usual_board_has_too():
    made = board("joins=1-2 lines=1-2-5,1-3-6,1-4-7,2-3-4,5-6-7")
    assert board(link(Match(made)).partition("?")[2].replace("&", " ")) == made


def test_a_board_has_one_spelling():
    made = game("own-board", joins="3-2, 2 - 1,1-2", lines="3-1-2 1-2-3", start="3,1/")
    assert [made.options[it] for it in ("joins", "lines", "start")] == [
        "1-2,2-3",
        "1-2-3",
        "1-3/none",
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("joins=none", "needs more spots"),
        ("places=a1,b2,c3", "only spots"),
        ("joins=1-13", "at most 12 spots"),
        ("places=a1,a2,a3,a4,a5,a6,a7,b1,b2,b3,b4,b5,b6", "at most 12 spots"),
        ("joins=1-1", "pairs of different spots"),
        ("joins=0-1", "pairs of different spots"),
        ("joins=1", "pairs of different spots"),
        ("lines=1-2-2", "different spots"),
        ("lines=1-2-3-4-5", "2 to 4"),
        ("lines=1-2-3 pieces=2", "1-2-3 needs 3 pieces"),
        ("pieces=5", "from 2 to 4"),
        ("joins=1-2-3 places=a1,b1", "Spot 3 has no place"),
        ("joins=1-2 places=a1,a1", "different square"),
        ("joins=1-2 places=a1,h1", "different square"),
        ("start=1-2/2-3", "different spots"),
        ("start=1-2", "each side"),
        ("start=1-2-3-4/5", "Too many pieces"),
        ("start=1/5-6-7", "filled before the game begins"),
        ("joins=1-2-3-4-5 pieces=2 start=1-2/3-4", "no move at the start"),
    ],
)
def test_a_board_that_cannot_be_played_gets_a_plain_reason(text, reason):
    with pytest.raises(OptionError, match=reason):
        board(text)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("8", "spots are 1 to 7"),
        ("1 1", "taken"),
        ("1 2 1-3", "Place all"),
        ("1 2 3 6 4 5 1-7", "one path"),
    ],
)
def test_a_move_is_refused_in_this_board_s_words(moves, reason):
    with pytest.raises(MoveError, match=reason):
        played("", moves)


@pytest.mark.parametrize(
    ("position", "reason"),
    [("xxx.. o", "only 2"), ("xx... o", "in turn"), ("xxoo. x", "already"), ("x", r"\.{5} x")],
)
def test_a_position_that_cannot_happen_is_refused(position, reason):
    with pytest.raises(PositionError, match=reason):
        board("joins=1-2-3-4-5 lines=1-2 pieces=2").load(position)


def renumbered(text, seed):
    options, order = split_options(text), Random(seed).sample(range(1, 13), 12)
    made = game("own-board", **options)
    order = [number for number in order if number <= len(made.names)]
    groups = {"joins": made.joins, "lines": made.lines}
    return made.changed(
        {key: written([order[it] for it in group] for group in groups[key]) for key in groups}
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_grid_and_a_wheel_look_like_one_however_they_are_numbered(seed):
    for text, sides in (TAPATAN, [3, 3]), (GRID, [3, 4]):
        made = renumbered(text, seed)
        assert sorted(len({*axis}) for axis in zip(*made.layout, strict=True)) == sides
        assert max(dist(made.layout[a], made.layout[b]) for a, b in made.joins) < 4.3
    wheel = renumbered(WHEEL, seed)
    assert len({round(dist(wheel.layout[a], wheel.layout[b]), 6) for a, b in wheel.joins}) == 2


def dots_along(way):
    for (x0, y0), (x1, y1) in pairwise(way):
        steps = int(20 * dist((x0, y0), (x1, y1))) + 1
        yield from (
            (x0 + (x1 - x0) * it / steps, y0 + (y1 - y0) * it / steps) for it in range(steps)
        )


@pytest.mark.parametrize("seed", range(12))
def test_no_path_touches_another_spot_and_every_target_suits_a_finger(seed):
    rng = Random(seed)
    options = {**random_options(rng, 12 - seed % 6, 4), "start": "none"}
    if not seed:
        options = {"joins": written(combinations(range(1, 13), 2))}
    if seed == 1:
        options["places"] = ",".join(f"{col}{row}" for col in "abcd" for row in "123")
    made = game("own-board", **options)
    for a, b in made.joins:
        way = route(made.layout[a], made.layout[b], made.layout)
        assert len(way) == 2 or "places" in options
        others = [at for point, at in enumerate(made.layout) if point not in (a, b)]
        # A spot's circle has a radius of 0.3.
        assert min(dist(dot, at) for dot in dots_along(way) for at in others) > 0.3
    scene = scene_of(Match(made), tall=True)
    boxes = [target.box for target in scene.targets]
    assert min(box.w for box in boxes) * 344 / scene.width >= 44
    for one, two in combinations(boxes, 2):
        across = min(one.x + one.w, two.x + two.w) - max(one.x, two.x)
        down = min(one.y + one.h, two.y + two.h) - max(one.y, two.y)
        assert min(across, down) < 1


def test_the_lines_can_be_looked_at_during_play_and_are_in_the_rules():
    match = Match(board("joins=1-2-3-4 lines=1-2,3-4 pieces=2"))
    (show,) = (it for it in scene_of(match).targets if it.label == "Show the winning lines")
    gallery, back = scene_of(match, show.pick).targets
    assert "1-2, 3-4" in gallery.label
    assert scene_of(match, back.pick) == scene_of(match)
    assert [tip.text for tip in board_of(match.game).tips()] == [
        "Take turns to place your 2 pieces on empty spots.",
        "Fill one of these lines with your pieces to win.",
        "If you cannot move, you lose.",
    ]


def test_every_reason_in_a_hint_is_true():
    rules = set()
    for made in [game("own-board"), *(random_game(Random(seed)) for seed in range(25))]:
        positions = {it.state for seed in range(8) for it in islice(random_play(made, seed), 25)}
        for before in positions:
            if not made.result(before):
                found = explain(made, before, move_values(made, before), [])
                check_reason(made, before, found)
                rules.add(found.reason.rule)
    assert rules >= {"fork", "threat", "block", "force", "most-lines", "shut-in", "no-safe-move"}


def test_a_claim_s_example_is_a_move_that_it_is_about():
    claims = claims_of(board(TAPATAN))
    assert [claim.key for claim in claims] == ["threat-wins", "block-best"]
    for claim in claims:
        assert claim.speaks_of(played(TAPATAN, claim.example).steps[-1])
    assert not claims_of(board(f"{TAPATAN} fill=loses"))
