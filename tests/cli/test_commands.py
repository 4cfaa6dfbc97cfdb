import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import run_waterbug
from waterbug import games


def test_replay_prints_json(waterbug):
    _status, out, _err = waterbug("replay", "Nim", "piles=1,", "2", "--moves", "2:2", "--json")
    expected = {
        "position": "1,0",
        "to_move": 2,
        "legal_moves": ["1:1"],
        "over": False,
        "winner": None,
        "reason": None,
        "scores": None,
    }
    assert expected.items() <= json.loads(out).items()


def test_replay_draws_the_board_for_people(waterbug):
    _status, out, _err = waterbug("replay", "reversi", "--position", "-----OX--XO----- X")
    lines = out.splitlines()
    assert lines[:3] == ["   a b c d", " 1 - - - -", " 2 - O X -"]
    assert "Red (seat 1) is to move." in lines


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay chess", "no game called"),
        ("replay nim piles", "key=value"),
        ("replay nim rule=end rule=large", "given twice"),
        ("replay nim --position ???", "not a position"),
        ("replay nim --moves 4:1", "no pile 4"),
        ("play nim --players human", "2 seats"),
        ("serve --port 70000", "65535"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(waterbug, arguments, cause):
    status, out, err = waterbug(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
    assert "Traceback" not in err


def test_games_lists_every_folder_of_rules_and_explains_one(waterbug):
    folders = [rules.parent.name for rules in Path(games.__file__).parent.glob("*/rules.py")]
    listed = [entry["id"] for entry in json.loads(run_waterbug("games", "--json").stdout)]
    assert sorted(listed) == sorted(folder.replace("_", "-") for folder in folders)
    assert "rule=adjacent" in waterbug("games", "nim")[1]


def test_a_game_in_the_terminal_survives_a_bad_move_and_an_undo(waterbug):
    typed = b"9:9\nhelp\n1:1\nundo\n2:2\n1:1\n"
    _status, said, _err = waterbug(
        "play", "nim", "piles=1,2", "--players", "human,human", typed=typed
    )
    assert "There is no pile 9." in said
    assert "Take as many as you like" in said
    assert said.endswith("Yellow (seat 2) wins. Whoever takes the last stone wins.\n")


def test_leaving_the_terminal_game_prints_where_it_stood():
    answer = run_waterbug("play", "row-nim", "--players", "human,human", typed="2\n")
    assert (answer.returncode, answer.stdout.splitlines()[-1]) == (0, "Stopped at: 13 seat=2")


def test_a_seed_repeats_a_game_between_bots():
    games = [
        run_waterbug("play", "pig", "--players", "bot:1,bot:2", "--seed", "7") for _run in "12"
    ]
    assert games[0].stdout == games[1].stdout
    assert "wins" in games[0].stdout


@pytest.mark.parametrize(
    ("code", "heavy"),
    [
        ("import waterbug.cli", {"fastapi", "sqlalchemy", "numpy", "numba"}),
        ("import waterbug.web.app as a; a.create_app(None)", {"numpy", "numba", "shapely"}),
    ],
)
def test_heavy_libraries_are_not_imported_until_needed(code, heavy):
    listing = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    assert heavy.isdisjoint(subprocess.check_output(listing, text=True).split())
