"""Text is read whole and rightly, or else refused with an example of what to paste."""

import pickle
import re

import pytest

import waterbug
from tests.every_game import PRESETS
from waterbug import Match, WaterbugError
from waterbug.core.match import MAX_MOVES

# After f5 d6, with Black to move.
ROWS = ["-" * 8] * 3 + ["---OX---", "---OXX--", "---O----"] + ["-" * 8] * 2
BOARD = "".join(ROWS)
GGF_START = "-" * 27 + "O*------*O" + "-" * 27


def load(name, record, position=None, moves_expected=False, **options):
    game = waterbug.game(name, **options)
    return Match.load(game, record, position, moves_expected=moves_expected)


@pytest.mark.parametrize(
    ("typed", "side"),
    [
        (f"Problem 12\n{BOARD} O", "O"),
        (f"Thursday club, week 2\nFind the best move!\n{BOARD}", "X"),
        (f"White to move\n{BOARD}", "O"),
        (f"Problem 7: O to play.\n{BOARD} O", "O"),
        ("\n".join(["White’s turn", *ROWS]), "O"),
        (f"{BOARD}; White to move", "O"),
        (f"{BOARD} O; a hard one", "O"),
    ],
)
def test_words_round_a_board_may_name_it_or_say_who_moves(typed, side):
    assert load("reversi", typed).position == f"{BOARD} {side}"


@pytest.mark.parametrize(
    "typed",
    [
        '[Date "2031.??.??"]\n[Date "1.1.1"]\n[WhiteElo "0"]\n1. f5 d6 *',
        "(;FF[4]GM[2]SZ[8]PB[Zoe];B[f5]C[usual];W[d6])",
        "```text\nf5d6\n```",
    ],
)
def test_what_only_describes_a_game_is_passed_over(typed):
    assert load("reversi", typed).position == f"{BOARD} X"


@pytest.mark.parametrize("moves_expected", [False, True])
@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("reversi", "(;GM[2]SZ[8]AB[d4][e4]AW[d5][e5]PL[B];B[f5])", "“ab"),
        ("reversi", f"(;GM[Othello]TY[8a]BO[8 {GGF_START} *]B[f5];)", "“ty"),
        ("reversi", "(;GM[1]SZ[8];B[f5])", "“gm"),
        ("reversi", "(;GM[2];B[f5];B[d6])", "wrong colour"),
        ("reversi", "(;GM[2];B[f5];) d6", "“d6”"),
        ("reversi", f"{BOARD} X;C3", "semicolon"),
        ("reversi", f"{BOARD} X; then c3 d3", "semicolon"),
        ("reversi", f"White to move\n{BOARD} X", "two different players"),
        ("reversi", f"{BOARD} X; White to move", "two different players"),
        ("reversi", f"Juegan las blancas\n{BOARD}", "who moves"),
        ("reversi", f"O\n{BOARD[:-1]}X", "same length"),
        ("reversi", "\n".join([*ROWS[:3], "--OX---", "----OXX--", *ROWS[5:], "X"]), "same length"),
        ("reversi", "\n".join(["a b c d", "4 ----", "3 -OX-", "2 -XO-", "1 ----"]), "from 1"),
        ("reversi", f"Played next: c3 d3\n{BOARD} X", "“played”"),
        ("reversi", '[Variant "Anti"]\nf5d6', "“variant”"),
        ("reversi", '[SetUp "1"]\nf5d6', "“setup”"),
        ("reversi", f'[FEN "{BOARD} X"] [Position {BOARD} O]', "more than one"),
        ("reversi", "f5 56-64", "“56-64”"),
        ("reversi", "1. f5 3. f6\n2. d6", "order"),
        ("reversi", "{f5, d6}", "nothing to load"),
        ("reversi", '{"moves": ["f5"]}', "nothing to load"),
        ("nim", "[Rule nim last=loses] 1:1", "“rule”"),
        ("nim", "1. 1:1  3. 3:1\n2. 2:1", "order"),
        ("nim", "3,4,5\n1,2,3", "“1”"),
        ("nim", "3,4,5\n1 1:2", "“1”"),
        ("nim", "1,000", "thousands"),
        ("nim", "1,618, 2,500", "thousands"),
        ("bizz-buzz", "[Rules bizz-buzz players=3 start=1000] 1,000", "thousands"),
        ("grid-nim", "x../...\n.../...", "."),
    ],
)
def test_a_part_that_is_not_understood_is_refused_with_an_example(
    name, typed, cause, moves_expected
):
    with pytest.raises(WaterbugError, match=cause) as refusal:
        load(name, typed, moves_expected=moves_expected)
    assert str(refusal.value).count("like this: ") == 1


@pytest.mark.parametrize("after", ["C3", " then c3, d3"])
def test_what_is_offered_in_place_of_moves_after_a_semicolon_plays_them(after):
    with pytest.raises(WaterbugError) as refusal:
        load("reversi", f"{BOARD} X;{after}")
    offered = load("reversi", str(refusal.value).partition("like this: ")[2])
    assert offered.game.text(offered.start) == f"{BOARD} X"
    assert offered.moves == re.findall("[cd]3", after.lower())


def test_moves_on_the_line_of_a_code_fence_are_not_dropped():
    assert load("nim", "``` 1:1\n2:1\n```").moves == ["1:1", "2:1"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("reversi", f"{BOARD} X;C3"),
        ("nim", "2,048"),
        ("nim", "1 000"),
        ("nim", "1,618 2,500"),
        ("nim", "1,618, 2,500"),
        ("nim", "3 4 5\n1 2 3"),
        ("pig", "10,20,0 30,40,5"),
        ("wythoff", "1,000"),
        ("span", "oo/oo oo/oo"),
    ],
)
def test_a_position_with_more_in_it_is_refused(name, typed):
    with pytest.raises(waterbug.PositionError):
        Match(waterbug.game(name), typed)


@pytest.mark.parametrize("typed", ["1,618,200", "1, 618, 200", "1 618 200", "1\n618\n200"])
def test_large_piles_are_read_when_nothing_suggests_thousands(typed):
    assert Match(waterbug.game("nim"), typed).position == "1,618,200"


@pytest.mark.parametrize(
    "options", [{"piles": "1,000"}, {"piles": "1,618, 2,500"}, {"rule": "end", "RULE": "large"}]
)
def test_options_that_could_mean_two_things_are_refused(options):
    with pytest.raises(waterbug.OptionError):
        waterbug.game("nim", **options)


@pytest.mark.parametrize("game", PRESETS)
def test_the_example_in_a_refusal_can_be_pasted(game):
    with pytest.raises(WaterbugError) as refusal:
        Match.load(game, "[Unheard of]")
    assert Match.load(
        game, re.split("like this: ", str(refusal.value))[1], moves_expected=True
    ).moves


@pytest.mark.parametrize(
    ("typed", "size"), [("f5d6", 6), ("c2b2", 8), ("d3d4", 6), ("(;SZ[8];B[d3])", 6)]
)
def test_a_stated_size_is_never_overridden_by_a_guess(typed, size):
    sent_to_a_worker = pickle.loads(pickle.dumps(waterbug.game("reversi", size=size)))
    with pytest.raises(WaterbugError, match=f"not {size} × {size}.*like this: "):
        Match.load(sent_to_a_worker, typed)


def test_moves_that_only_look_like_a_position_do_not_override_stated_piles():
    with pytest.raises(WaterbugError, match="Move 1, “1”"):
        load("nim", "1,2", moves_expected=True, piles="3,4,5")


def test_the_longest_match_with_the_longest_moves_reloads_its_record():
    match = Match(waterbug.game("lady-luck", dice=[20] * 6, rolls=1))
    for _tie in range(MAX_MOVES):
        match.play("r:20,20,20,20,20,20")
    assert Match.load(match.game, match.record).steps == match.steps
