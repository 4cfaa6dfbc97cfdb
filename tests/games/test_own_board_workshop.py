"""Drawing a board by taps."""

from contextlib import suppress
from random import Random

import pytest

from tests.solvers.reference import loopy_search
from waterbug import OptionError, WaterbugError, game, solve
from waterbug.core.board import board_of
from waterbug.core.options import split_options
from waterbug.core.workshop import workshop_of
from waterbug.games.own_board.routes import route
from waterbug.games.own_board.rules import OwnBoard
from waterbug.games.own_board.workshop import BoardWorkshop
from waterbug.render.svg import board_svg
from waterbug.solvers import value

STARTS = {start.name: start.options for start in BoardWorkshop.starts}
ROW = "places=a1,c1,e1,g1,a3 joins=1-2-3-4,1-5 lines=1-2-3,3-4-5 start=1-4/3"


class Child:
    def __init__(self, options="joins=none"):
        self.draft, self.picked = OwnBoard.draft(split_options(options)), ""

    @property
    def workshop(self):
        return workshop_of(self.draft)

    @property
    def scene(self):
        return self.workshop.drawing(self.picked, True).scene

    def change(self, changes):
        self.draft = OwnBoard.draft({**self.draft.options, **changes})

    def tap(self, tool, keys):
        self.picked = tool or self.picked
        for key in keys.split():
            (target,) = (it for it in self.scene.targets if it.key == key)
            if target.why:
                return target.why
            changes, self.picked = self.workshop.touch(target.pick)
            self.change(changes)
        return ""

    def sees(self, *keys):
        return " ".join(self.draft.options[key] for key in keys)


def test_tapatan_drawn_by_hand_is_a_win_in_9():
    child = Child()
    child.tap("spot", "b2 d2 f2 b4 d4 f4 b6 d6 f6")
    child.tap("join", "b2 f2  b4 f4  b6 f6  b2 b6  d2 d6  f2 f6  b2 f6  f2 b6")
    child.tap("line", "b2 d2 f2  d4 b2 f6")
    assert child.sees("lines") == "1-2-3,1-5-9"
    child.tap("line", "straight")
    assert len(child.draft.joins) == 16
    assert len(child.draft.lines) == 8
    assert solve(OwnBoard(child.draft.options)).value[:2] == ("win", 9)
    answers = [child.workshop.answer(it.key).right for it in child.workshop.questions()]
    assert answers == ["first", "9", "yes"]


@pytest.mark.parametrize(
    ("name", "published"), [("Shisima", ("draw", None)), ("Tapatan", ("win", 9))]
)
def test_a_ready_made_game_opens_as_the_same_game(name, published):
    built_in, drawn = game(name), OwnBoard(STARTS[name])
    assert drawn.start() == built_in.start()
    assert solve(drawn).value[:2] == published
    for position, expected in loopy_search(built_in, built_in.start()).items():
        assert value(drawn, position)[:2] == expected


def test_the_first_start_is_the_usual_game_and_only_the_empty_one_cannot_be_won():
    usual, *others, empty = STARTS.values()
    assert not usual
    assert all(
        it.good for start in (usual, *others) for it in workshop_of(OwnBoard(start)).remarks()
    )
    assert not OwnBoard.draft(empty).names


@pytest.mark.parametrize(
    ("tool", "taps", "expected"),
    [
        ("spot", "c1", "a1,e1,g1,a3 1-4,2-3 2-3-4 1-3/2"),
        ("spot", "a1", "c1,e1,g1,a3 1-2,2-3 2-3-4 3/2"),
        ("spot", "a2", "a1,c1,e1,g1,a3,a2 1-2,1-6,2-3,3-4,5-6 1-2-3,3-4-5 1-4/3"),
        ("join", "a3 g1", "a1,c1,e1,g1,a3 1-2,1-5,2-3,3-4,4-5 1-2-3,3-4-5 1-4/3"),
        ("join", "e1 a1", "a1,c1,e1,g1,a3 1-5,3-4 1-2-3,3-4-5 1-4/3"),
        ("join", "a3 a3 c1", "a1,c1,e1,g1,a3 1-2,1-5,2-3,3-4 1-2-3,3-4-5 1-4/3"),
        ("line", "e1 a1 c1", "a1,c1,e1,g1,a3 1-2,1-5,2-3,3-4 3-4-5 1-4/3"),
        ("line", "a1 a3 finish", "a1,c1,e1,g1,a3 1-2,1-5,2-3,3-4 1-2-3,1-5,3-4-5 1-4/3"),
        ("line", "clear straight", "a1,c1,e1,g1,a3 1-2,1-5,2-3,3-4 1-2-3,2-3-4 1-4/3"),
        ("move", "a1 c1 d7", "a1,d7,e1,g1,a3 1-2,1-5,2-3,3-4 1-2-3,3-4-5 1-4/3"),
        ("piece", "c1 a3 a1 e1", "a1,c1,e1,g1,a3 1-2,1-5,2-3,3-4 1-2-3,3-4-5 2-4/1-5"),
    ],
)
def test_each_tool_changes_what_it_should(tool, taps, expected):
    child = Child(ROW)
    child.tap(tool, taps)
    assert child.sees("places", "joins", "lines", "start") == expected


def test_a_line_that_has_become_too_long_can_still_be_unmarked():
    child = Child(ROW)
    child.change(child.workshop.fill("pieces", "pieces", "2"))
    child.tap("line", "a1 c1 e1")
    assert child.sees("lines") == "3-4-5"


def test_a_first_edit_keeps_the_usual_board():
    child = Child("")
    child.tap("spot", "a1")
    assert (child.draft.joins, child.draft.lines) == (OwnBoard().joins, OwnBoard().lines)
    assert len(child.draft.names) == 8


def test_a_tap_that_would_pass_a_limit_says_why():
    child = Child()
    assert "No straight path" in child.tap("line", "straight")
    assert "at most 12" in child.tap("spot", "a1 b1 c1 d1 e1 f1 g1 a2 b2 c2 d2 e2 f2")
    assert "All the pieces are out" in child.tap("piece", "a1 b1 c1 d1 e1 f1 g1")
    assert child.sees("start") == "1-2-3/4-5-6"
    with pytest.raises(WaterbugError, match="at most 12"):
        child.workshop.touch("spot g7")


def test_cards_change_the_rules():
    child = Child(ROW)
    for card, choice in ("pieces", "4"), ("slide", "anywhere"), ("fill", "loses"):
        child.change(child.workshop.fill(card, card, choice))
    child.change(child.workshop.remove("start"))
    assert child.sees("pieces", "slide", "fill", "start") == "4 anywhere loses none"


@pytest.mark.parametrize(
    ("edit", "given"),
    [
        *(("touch", [it]) for it in ("", "a1", "spot", "spot z9", "saw a1", "join b7", "move b7")),
        *(
            ("touch", [it])
            for it in ("join b7 a1", "join a1 c1 e1", "line a1 a1 c1", "line finish")
        ),
        ("fill", ["pieces", "pieces", "9"]),
        ("fill", ["pieces", "joins", "1-2"]),
        ("fill", ["slide", "slide", "far"]),
        ("remove", ["stuck"]),
        ("add", ["pieces"]),
    ],
)
def test_a_senseless_edit_is_refused(edit, given):
    with pytest.raises(WaterbugError):
        getattr(Child(ROW).workshop, edit)(*given)


@pytest.mark.parametrize("start", ["joins=none", "", "lines=1-12 places=a1", "joins=1-2 start=9/3"])
def test_any_taps_leave_a_draft_that_can_be_drawn(start):
    child, rng = Child(start), Random(start)
    for _tap in range(80):
        if rng.random() < 0.25 or not child.scene.targets:
            child.picked = rng.choice([*child.workshop.drawing("", True).tools, "line a1 ?", "\0"])
        elif rng.random() < 0.1:
            child.change(child.workshop.fill("pieces", "pieces", rng.choice("234")))
        else:
            child.tap("", rng.choice(child.scene.targets).key)
        scene = child.scene
        assert scene.prompt
        assert board_svg(scene)
        assert all(it.box.w * 310 / scene.width >= 44 for it in scene.targets if it.box)
        with suppress(OptionError):
            assert workshop_of(OwnBoard(child.draft.options)).remarks()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("joins=1-2-3-4-5-6-7-1 slide=anywhere", ["Nobody can ever win", "paths do nothing"]),
        ("joins=1-2-3-4,5-7 lines=1-2-3", ["filled line", "Spot 6 has no path"]),
        ("joins=1-2-3-4-5 lines=4-5 pieces=2 start=1-3/2-5", ["can get stuck", "line 4-5"]),
        ("lines=1-2,1-2-3,2-4-5", ["filled line", "before any piece slides", "1-2-3 does nothing"]),
    ],
)
def test_remarks_say_whether_anybody_can_win_and_what_is_idle(options, said):
    remarks = workshop_of(OwnBoard(split_options(options))).remarks()
    assert len(remarks) == len(said)
    assert all(words in remark.text for words, remark in zip(said, remarks, strict=True))


MEETS = {
    "first": STARTS["Tapatan"],
    "one-opening": STARTS["Tapatan"],
    "second": {"joins": "1-3,1-4,4-5", "lines": "3-5", "pieces": 2},
    "trap": {"joins": "1-2,1-5,3-4", "pieces": 2},
    "long": {"joins": "1-4,2-3,2-5,3-4,3-6", "lines": "3-6", "pieces": 2},
}


def test_each_challenge_can_be_met_but_not_by_the_usual_game():
    challenges = workshop_of(OwnBoard()).challenges()
    assert [challenge.key for challenge in challenges] == [*MEETS]
    for key, _text, judge, _start in challenges:
        assert judge(OwnBoard(MEETS[key])).good, key
        assert not judge(OwnBoard()).good, key


@pytest.mark.parametrize("edge", [0, 6])
def test_a_ribbon_goes_round_a_spot_at_the_edge_on_the_inside(edge):
    spots = [(edge, 0), (edge, 1), (edge, 3)]
    assert all(0 <= x <= 6 for x, _y in route(spots[0], spots[2], spots))


def test_a_boards_thumbnail_shows_it_as_play_begins():
    board = board_of(OwnBoard())
    assert board_svg(board.cover()) == board_svg(board.picture())
