"""Each game's own rules, worked by hand."""

import re
from itertools import permutations

import pytest

import waterbug
from tests.playing import random_play, scene_of
from waterbug import Match
from waterbug.core.board import View, board_of
from waterbug.core.position import Ending
from waterbug.render.svg import to_svg


def play(command, moves="", position=None):
    game, *options = command.split()
    match = Match(waterbug.game(game, **dict(word.split("=") for word in options)), position)
    match.play_all(moves)
    return match


def test_reversi_has_the_published_numbers_of_move_sequences():
    """OEIS A124004."""
    game = waterbug.game("reversi")
    level, counts = {game.start(): 1}, []
    for _ply in range(7):
        following = {}
        for position, ways in level.items():
            for move in game.moves(position):
                after = game.after(position, move)
                following[after] = following.get(after, 0) + ways
        level = following
        counts.append(sum(level.values()))
    counts.append(sum(ways * len(game.moves(position)) for position, ways in level.items()))
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092, 390216]


@pytest.mark.parametrize("size", [4, 6, 8])
def test_reversi_flips_what_a_walk_over_the_squares_flips(size):
    game = waterbug.game("reversi", size=size)
    for match in random_play(game, size):
        squares, me = match.position.split()
        board = {divmod(index, size): mark for index, mark in enumerate(squares)}
        expected = {}
        for (row, col), mark in board.items():
            flips = []
            for dr, dc in {*permutations((-1, 0, 1), 2), (1, 1), (-1, -1)}:
                run = [(row + dr, col + dc)]
                while board.get(run[-1], "-") not in ("-", me):
                    run.append((run[-1][0] + dr, run[-1][1] + dc))
                flips += run[:-1] if board.get(run[-1]) == me else []
            if mark == "-" and flips:
                after = board | dict.fromkeys([*flips, (row, col)], me)
                expected[f"{'abcdefgh'[col]}{row + 1}"] = "".join(after.values())
        assert set(match.legal_moves) - {"pass"} == set(expected)
        for move, after in expected.items():
            assert game.write_position(game.after(match.state, move)).split()[0] == after


def test_a_reversi_transcript_may_run_together_and_leave_out_passes():
    assert play("reversi", "F5D6C3").moves == ["f5", "d6", "c3"]
    assert play("reversi", "c1c2", "XO--XO---------- X ; a comment").moves == ["c1", "pass", "c2"]
    assert play("reversi", "c1", "XO--XO---------- X").legal_moves == ["pass"]


@pytest.mark.parametrize("name", ["shisima", "tapatan"])
def test_nobody_is_ever_stuck_in_a_game_of_three_in_a_line(name):
    game = waterbug.game(name)
    seen, frontier = set(), {game.start()}
    while frontier:
        seen |= frontier
        going = [position for position in frontier if not game.result(position)]
        assert all(list(game.moves(position)) for position in going)
        frontier = {game.after(p, move) for p in going for move in game.moves(p)} - seen


@pytest.mark.parametrize(
    ("command", "position", "moves", "legal"),
    [
        ("shisima", "xxx.ooo.. o", "", "5-4 5-c 6-c 7-8 7-c"),
        ("tapatan centre_first=no", None, "", "a1 b1 c1 a2 c2 a3 b3 c3"),
        ("tapatan centre_first=no", None, "a1", "b1 c1 a2 b2 c2 a3 b3 c3"),
        ("tapatan", "xo./o.x/ox. x", "", "a1-b2 c2-c1 c2-b2 c2-c3 b3-b2 b3-c3"),
        ("reversi size=6", None, "", "c2 b3 e4 d5"),
        ("chopsticks split=even", "4,0/0,1", "", "l-r =2,2"),
        ("chopsticks split=even", "3,0/0,1", "", "l-r"),
        ("chopsticks split=any", "2,2/0,1", "", "l-r r-r"),
        ("chopsticks split=free", "2,3/0,1", "", "l-r r-r =1,4 =4,1"),
        ("chopsticks over_five=forbid", "4,1/4,3", "", "r-l r-r"),
        ("chopsticks over_five=forbid", "4,4/2,3", "", "pass"),
        ("chopsticks", "1,0/0,0/0,2 seat=2", "", "l-1r"),
        ("nim rule=end", "0,1,5,2,0", "", "2:1 4:1 4:2"),
        ("nim rule=adjacent", "1,1,0,1,1@2", "", "1:1"),
        ("nim rule=adjacent gaps=close", "1,1,0,1,1@2", "", "1:1 4:1"),
        ("nim rule=large take=2", "3,1,3", "", "1:2 3:2"),
        ("nim rule=small", "0,2,1,1", "", "3:1 4:1"),
        ("row-nim take=1,3,4", "3", "", "1 3"),
        ("grid-nim", "x./..", "", "b1 a2 b2 b1-b2 a2-b2"),
        ("grid-nim", "././x", "", "a1 a2 a1-a2"),
        ("span", "oo/o.", "", "a1 b1 a2"),
        ("lady-luck", "3,7*,2 1 20", "", "keep:none keep:1 keep:3 keep:all"),
        ("pig", None, "", "roll"),
        ("pig", None, "roll", ""),
        ("bizz-buzz", None, "", "bizz buzz bizz-buzz"),
        ("bizz-buzz both=bang", None, "", "bizz buzz bang"),
    ],
)
def test_legal_moves(command, position, moves, legal):
    assert sorted(play(command, moves, position).legal_moves) == sorted(legal.split())


@pytest.mark.parametrize(
    ("command", "position", "moves", "after"),
    [
        ("chopsticks", "3,1/3,1", "l-l", "0,1/3,1"),
        ("chopsticks over_five=wrap", "4,1/4,1", "l-l", "3,1/4,1"),
        ("chopsticks over_five=wrap", "4,1/4,1", "l-r", "4,0/4,1"),
        ("chopsticks", "4,1/1,0/2,2", "l-2l", "2,2/4,1/0,0 seat=3"),
        ("nim rule=adjacent", None, "3:1", "3,4,4@3"),
        ("grid-nim", ".../...", "b2-b1", ".x./.x."),
        ("lady-luck", None, "r:1,8,2 keep:2", "-,8*,- 2 - due"),
        ("lady-luck", None, "r:1,8,2 keep:1,2,3", "-,-,- 3 11 due"),
        ("pig", None, "roll r:jowler,jowler roll r:trotter,dot", "0,0,65"),
        ("pig jowler=15", None, "roll r:jowler,snouter", "0,0,25"),
        ("pig", "30,7,9", "roll r:dot,plain", "7,30,0"),
        ("pig touching=turn", "30,7,9", "roll r:touching", "7,30,0"),
        ("pig dice=d6", "1,2,3,0", "roll r:6 hold roll", "2,3,7,0 seat=2 due"),
        ("bizz-buzz players=4", None, "1 7 2", "3 seat=4 out=2"),
    ],
)
def test_the_position_after_some_moves(command, position, moves, after):
    assert play(command, moves, position).position == after


@pytest.mark.parametrize(
    ("command", "position", "moves", "winner", "ending"),
    [
        ("shisima", "xx.ox.oo. x", "2-c", 1, Ending.LINE),
        ("tapatan", None, "a1 b1 a2 b2 c3 b3", 2, Ending.LINE),
        ("tapatan", "xo./o.x/ox. x", "a1-b2 b1-a1", 2, Ending.LINE),
        ("reversi", "XO-------------- X", "c1", 1, Ending.BLOCKED),
        ("reversi", "XX------------OO O", "", None, Ending.BLOCKED),
        ("reversi", "XO-XXXXXXXXXXXXX X", "c1", 1, Ending.NOTHING_LEFT),
        ("wythoff", "0,2", "2:2", 1, Ending.NOTHING_LEFT),
        ("chopsticks", "1,1/4,0", "L-L", 1, Ending.LAST_PLAYER_IN),
        ("chopsticks over_five=forbid", "4,4/4,4", "pass " * 4, None, Ending.REPETITION),
        ("nim last=loses", "0,2", "2:2", 2, Ending.NOTHING_LEFT),
        ("nim rule=adjacent", "1,0,4", "1:1", 1, Ending.BLOCKED),
        ("nim take=2", "3,1", "1:2", 1, Ending.BLOCKED),
        ("row-nim", "3", "2 1", 1, Ending.NOTHING_LEFT),
        ("row-nim take=2 last=wins", "3", "2", 1, Ending.BLOCKED),
        ("grid-nim last=loses", "..", "a1-b1", 2, Ending.NOTHING_LEFT),
        ("span", "oo/oo", "a1 b2", 2, Ending.BLOCKED),
        ("span", "oo/oo", "a1 a2", 1, Ending.MISTAKE),
        ("lady-luck dice=6 rolls=1", None, "r:2 r:2 r:6 r:5", 2, Ending.HIGHER_TOTAL),
        ("pig goal=10 dice=d6", None, "roll r:6 roll r:4", 1, Ending.GOAL),
        ("bizz-buzz seconds=5", None, "1 timeout", 1, Ending.LAST_PLAYER_IN),
        ("bizz-buzz players=1", None, "1 2 3", None, Ending.MISTAKE),
    ],
)
def test_a_result_names_the_winner_and_the_kind_of_ending(command, position, moves, winner, ending):
    result = play(command, moves, position).result
    assert (result.winner, result.ending) == (winner, ending)


@pytest.mark.parametrize(
    ("command", "position", "moves", "words"),
    [
        ("shisima", "xx.ox.oo. x", "2-c", "through the centre"),
        ("reversi", "XO-------------- X", "c1", "Nobody can move, and more"),
        ("reversi", "XX------------OO O", "", "equal"),
        ("nim last=loses", "0,2", "2:2", "last stone loses"),
        ("nim rule=adjacent", "1,0,4", "1:1", "No stones are next to"),
        ("nim take=2", "3,1", "1:2", "enough stones"),
        ("row-nim", "3", "2 1", "last counter loses"),
        ("row-nim take=2 last=wins", "3", "2", "Too few"),
        ("grid-nim last=loses", "..", "a1-b1", "last square loses"),
        ("span", "oo/oo", "a1 a2", "emptied a column"),
    ],
)
def test_the_reason_says_more_than_the_kind_of_ending(command, position, moves, words):
    assert words in play(command, moves, position).result.reason


def test_three_along_shisimas_rim_is_nothing():
    assert not play("shisima", "1-8 5-4 8-1").over


@pytest.mark.parametrize(
    ("command", "position", "move", "error", "cause"),
    [
        ("shisima", None, "1-4", waterbug.IllegalMoveError, "very next spot"),
        ("shisima", None, "5-4", waterbug.IllegalMoveError, "no piece on 5"),
        ("shisima", None, "3-9", waterbug.InvalidMoveError, "rim is 1 to 8"),
        ("tapatan", "xo./.../... x", "a1-a2", waterbug.IllegalMoveError, "Place all three"),
        ("reversi size=4", None, "e1", waterbug.InvalidMoveError, "a1 to d4"),
        ("reversi", None, "pass", waterbug.IllegalMoveError, "only when"),
        ("chopsticks players=3", None, "l-r", waterbug.AmbiguousMoveError, "whose hand"),
        ("chopsticks split=any", "0,4/1,1", "=2,3", waterbug.IllegalMoveError, "add up to 4"),
        ("nim", "1,4", "1:2", waterbug.IllegalMoveError, "Pile 1 has only 1 stone."),
        ("nim rule=large", None, "1:1", waterbug.IllegalMoveError, "largest"),
        ("row-nim", None, "3", waterbug.IllegalMoveError, "1, 2"),
        ("grid-nim", None, "f1-a2", waterbug.IllegalMoveError, "share a side"),
        ("lady-luck", None, "r:7,1,1", waterbug.IllegalMoveError, "1 to 6"),
        ("lady-luck", "3,7*,2 1 -", "keep:2", waterbug.IllegalMoveError, "already kept"),
        ("pig", None, "hold", waterbug.IllegalMoveError, "at least once"),
        ("pig", None, "r:dot,dot", waterbug.IllegalMoveError, "Roll first"),
        ("bizz-buzz", None, "fizz", waterbug.InvalidMoveError, "not a move"),
    ],
)
def test_a_refused_move_names_its_cause(command, position, move, error, cause):
    with pytest.raises(error, match=cause):
        play(command, "", position).play(move)


@pytest.mark.parametrize(
    ("command", "position", "cause"),
    [
        ("shisima", "xxxxooo.. x", "exactly three"),
        ("shisima", "x.o.xo.ox x", "already has three"),
        ("shisima", "xxx.oo.. o", "not a position"),
        ("tapatan", "xx./.../... o", "in turn"),
        ("tapatan centre_first=no", ".../.x./... o", "centre"),
        ("reversi", "XO--- X", "not 5"),
        ("chopsticks", "5,1/1,1", "1 to 4"),
        ("chopsticks", "0,0/1,1/1,1", "is out"),
        ("chopsticks", "1,1/1,1 out=2", "out=2"),
        ("nim", "3;4;5", "not a position"),
        ("nim", "3,4@1", "Adjacent"),
        ("nim", "3,4 seat=3", "no seat 3"),
        ("nim", "3,4 due", "no dice"),
        ("grid-nim", "../...", "same length"),
        ("span", ".../.../ooo", "would have ended"),
        ("span", "ooo", "size"),
        ("lady-luck", "3,7,12 3 -", "throws left"),
        ("lady-luck", "3,7,12 1 27", "cannot make 27"),
        ("pig", "100,100,0", "would have ended"),
        ("bizz-buzz players=3", "5 out=1", "is out"),
    ],
)
def test_an_impossible_position_names_its_cause(command, position, cause):
    with pytest.raises(waterbug.PositionError, match=cause):
        play(command, "", position)


def test_the_size_of_a_position_overrides_the_options():
    assert play("span", "", "oooo/oooo").game.options == {"rows": "2", "cols": "4"}
    assert play("pig", "", "1,2,3,0").game.seats == 3
    assert play("nim", "", "9,9").game.options["piles"] == "9,9"


@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (4, 4), (2, 5)])
def test_the_parity_of_spans_counters_left_names_the_winner(rows, cols):
    for seed in range(40):
        *_earlier, match = random_play(waterbug.game("span", rows=rows, cols=cols), seed)
        safe_removals = rows * cols - match.summary()["counters_left"]
        assert match.result.winner == (1 if safe_removals % 2 else 2)


def test_pigs_fall_as_kern_counted():
    chances = dict(waterbug.game("pig").chances(None))
    assert chances["r:touching"] == 23 / 6000
    assert chances["r:plain,dot"] == pytest.approx(5977 / 6000 * 4180 * 3607 / 11954**2)


@pytest.mark.parametrize(
    ("options", "answers"),
    [
        ({}, {13: "13", 14: "buzz", 15: "bizz", 42: "bizz-buzz"}),
        ({"digits": True}, {13: "bizz", 17: "buzz", 37: "bizz-buzz", 35: "bizz-buzz", 50: "50"}),
        ({"bang": 5}, {10: "bang", 15: "bizz-bang", 35: "buzz-bang", 210: "bizz-buzz-bang"}),
        ({"bang": 5, "both": "bang"}, {21: "bang", 105: "bang", 15: "bizz-bang"}),
        ({"bizz": 12, "digits": True}, {112: "bizz-buzz", 102: "102"}),
    ],
)
def test_what_to_say_in_bizz_buzz(options, answers):
    game = waterbug.game("bizz-buzz", **options)
    assert {number: game.answer(number) for number in answers} == answers


def test_nothing_on_bizz_buzzs_screen_gives_the_answer_away():
    """Two games that differ only in the answer now owed look exactly alike."""
    plain, worded = (play(f"bizz-buzz players=3 buzz={buzz}", "1 2 bizz 9") for buzz in (7, 4))
    assert (plain.game.answer(4), worded.game.answer(4)) == ("4", "buzz")
    drawn = (re.sub(r"multiples of \d+", "", to_svg(scene_of(it))) for it in (plain, worded))
    assert len({*drawn}) == 1
    assert scene_of(plain).targets == scene_of(worded).targets
    told = {board_of(m.game).announce(m.steps[-1], View.of(m).badges) for m in (plain, worded)}
    assert told == {"Red said 9, and is out."}


def test_the_keys_of_bizz_buzz_say_what_their_words_are_for():
    def written(**options):
        return to_svg(scene_of(Match(waterbug.game("bizz-buzz", **options))))

    assert all(f"multiples of {n}<" in written(bizz=4, buzz=6, bang=11) for n in (4, 6, 11))
    assert "multiples" not in written(digits=True)  # It would be only half of the rule.
