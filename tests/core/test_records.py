"""Pasting a game in, and copying it out."""

import pytest

import waterbug
from tests.every_game import PRESETS
from tests.playing import random_play
from waterbug import Match

START = "-" * 27 + "OX------XO" + "-" * 27
ROWS = [START[first : first + 8] for first in range(0, 64, 8)]
TIGER = ["f5", "d6", "c3", "d3", "c4"]
# The first move leaves O with nowhere to play, and the second ends the game.
PASSING = "XO--XO---------- X"


def load(name, record, position=None, moves_expected=False, **options):
    game = waterbug.game(name, **options)
    return Match.load(game, record, position, moves_expected=moves_expected)


def diagram(black, white, empty):
    rows = (" ".join(row).translate(str.maketrans("XO-", black + white + empty)) for row in ROWS)
    letters = "  A B C D E F G H"
    return "\n".join([letters, *(f"{n} {row} {n}" for n, row in enumerate(rows, 1)), letters])


@pytest.mark.parametrize("game", PRESETS)
def test_a_record_loads_the_same_game_even_under_other_options(game):
    history = [match.copy() for match in random_play(game, 1)]
    for match in (*history[:3], history[-1]):
        loaded = Match.load(type(game)(), match.record)
        assert (loaded.game, loaded.moves, loaded.state) == (game, match.moves, match.state)
    middle = history[len(history) // 2]
    rest = Match(game, game.text(middle.state, full=True))
    rest.play_all(" ".join(history[-1].moves[len(middle.steps) :]))
    assert Match.load(type(game)(), rest.record).steps == rest.steps


@pytest.mark.parametrize(
    "typed",
    [
        "f5d6c3d3c4",
        "F5d6C3d3C4",
        "F5 D6 C3 D3 C4",
        "f5, d6, c3, d3, c4.",
        "f5-d6-c3-d3-c4",
        "f5; d6; c3; d3; c4",
        "1. f5 d6 2. c3 d3 3. c4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "1.f52.d63.c34.d35.c4",
        "1) f5 2) d6 3) c3!? 4) d3 5) c4",
        "1\tf5\td6\r\n2\tc3\td3\r\n3\tc4\r\n",
        "1. f5 {the usual start} 1... d6 2. c3 d3 3. c4 *",
        "\ufefff5d6\nc3d3\n\nc4\n",
        '"f5","d6"\n"c3","d3"\n"c4"',
        "```text\nf5d6c3d3c4\n```",
        "Ｆ５Ｄ６Ｃ３Ｄ３Ｃ４",  # noqa: RUF001
        "# Tiger\nf5d6c3d3c4 33-31",
        '[Event "Open [B]"]\n[Black "a1"]\n[Result "33-31"]\n\n1. F5 D6\n3. C3 D3\n5. C4\n33-31\n',
        f"(;GM[Othello]PB[a1]PW[b2]BO[8 {' '.join(ROWS).replace('X', '*')} *]"
        "B[f5//0.01]W[D6/-1.2/4]B[c3]W[d3]B[c4];)",
        f"{START} X f5d6c3d3c4",
        f"{START}Xf5d6c3d3c4",
        f"{START} X; D3:+0; C4:+0;\n1. f5 d6 2. c3 d3 3. c4",
        "\n".join([*ROWS, "X", "f5d6c3d3c4"]),
        f"{diagram('●', '○', '.')}\nBlack to move\nf5 d6 c3 d3 c4",
    ],
)
def test_a_transcript_reads_as_othello_players_keep_it(typed):
    match = load("reversi", typed)
    assert (match.start, match.moves, match.record) == (match.game.start(), TIGER, "f5d6c3d3c4")


@pytest.mark.parametrize(
    "typed",
    [
        f"{START} O",
        f"{START.lower()}o",
        f"{START} O; F4:+0; E3:-2;",
        f"{START.replace('--', '—')} O",
        "\r\n".join([*ROWS, "O"]),
        " / ".join(ROWS).replace("-", ".") + " white",
        f"{diagram('*', 'O', '-')}\nO to move",
        f"{diagram('B', 'W', '.')}\nWhite’s turn.",
    ],
)
def test_a_board_reads_as_one_line_or_as_rows(typed):
    assert load("reversi", typed).record == f"{START} O"
    assert Match(waterbug.game("reversi"), typed).position == f"{START} O"


@pytest.mark.parametrize(
    "typed", ["c1c2", "c1passc2", "C1PAC2", "c1 PS c2", "c1--c2", "c1 -- c2", "c1@@c2 pass pass"]
)
def test_a_pass_may_be_written_in_any_way_or_left_out(typed):
    match = load("reversi", f"{PASSING} {typed}")
    assert (match.moves, match.record) == (["c1", "pass", "c2"], f"{PASSING} c1c2")


@pytest.mark.parametrize(("typed", "size"), [("d3c3", "8"), ("c2b2", "6"), ("d3d4", "4")])
def test_a_transcript_finds_its_own_board(typed, size):
    assert load("reversi", typed).game.options == {"size": size}


@pytest.mark.parametrize(
    ("name", "typed", "refusal"),
    [
        ("reversi", "1. F5 D6 2. A1 Z9", "Move 3, “a1”: A counter there traps nothing"),
        ("reversi", "f5d6c33", "Move 3, “c33”"),
        ("reversi", "f5d6c", "Move 3, “c”"),
        ("reversi", "f5 pa d6", "Move 2, “pass”: You may pass only"),
        ("reversi", "56 64 33", "Move 1, “56”"),
        ("reversi", "f5 64 d6", "Move 2, “64”"),
        ("reversi", "c2", "Move 1, “c2”"),
        ("reversi", f"{START[1:]} X f5", "not 63"),
        ("reversi", f"{PASSING} c1c2c3", "Move 3, “c3”: The game is over"),
        ("reversi", '[Event "A"] f5d6 [Event "B"] f5f6', "more than one game"),
        ("reversi", '[FEN "8/8/8/3Pp3/3pP3/8/8/8 b"] f5', "A square is written"),
        ("reversi", "[Rules nim] 1:1", "record of “nim”, not of Reversi"),
        ("nim", '{"format": "something else"}', "nothing to load"),
        ("reversi", f"{START} X; D3:+0;\n{START} O; E3:+0;", "more than one game"),
        ("pig", "500,0,0", "would have ended before this"),
        ("chopsticks", "1,7/1,1", "A hand shows 1 to 4"),
        ("nim", "1:9,2:1", "Move 1, “1:9”"),
        ("row-nim", "9 1", "Move 1, “9”"),
        ("row-nim", "1.2 1", "Move 1, “1.2”"),
        ("pig", "roll r:7", "Move 2, “r:7”"),
    ],
)
def test_a_bad_record_names_what_is_wrong_first(name, typed, refusal):
    with pytest.raises(waterbug.WaterbugError, match=refusal):
        load(name, typed)


@pytest.mark.parametrize(
    ("name", "typed", "position", "moves"),
    [
        ("nim", "1. 1:1 2:2 2. 3:3", "2,2,2", 3),
        ("nim", "7, 7 seat=2 1:1", "6,7", 1),
        ("nim", "7 8 9", "7,8,9", 0),
        ("row-nim", "2", "2", 0),
        ("row-nim", "2 1", "12", 2),
        ("row-nim", "1. 2\n2. 1", "12", 2),
        ("row-nim", "9\n2 1", "6", 2),
        ("row-nim", "2\n1. 1", "1", 1),
        ("row-nim", "2\n1", "12", 2),
        ("row-nim", "[Position 2] 1", "1", 1),
        ("grid-nim", "..x\n...\na1-b1", "xxx/...", 1),
        ("tapatan", "x../.../... o b2", "x../.o./... x", 1),
        ("lady-luck", "r:1,2,3, keep:3, r:4,5", "4,5,3* 1 -", 3),
        ("chopsticks", "l-r; l-l", "2,1/1,2", 2),
    ],
)
def test_any_game_takes_moves_a_position_or_both(name, typed, position, moves):
    match = load(name, typed)
    assert (match.position, len(match.moves)) == (position, moves)


def test_where_moves_are_expected_a_lone_number_is_never_a_position():
    assert load("row-nim", "2", moves_expected=True).position == "13"
    with pytest.raises(waterbug.IllegalMoveError, match="Move 1, “9”"):
        load("row-nim", "9", moves_expected=True)


def test_a_record_may_repeat_the_position_that_was_given_but_not_contradict_it():
    assert load("nim", "[Position 2,2] 1:1", "2, 2").position == "1,2"
    with pytest.raises(waterbug.PositionError, match="another was given"):
        load("nim", "[Position 2,2] 1:1", "3,3")
