import csv
import json

import pytest

from tests.solvers.reference import reachable
from waterbug import game
from waterbug.solvers import progress


def test_csv_has_a_header_and_a_row_for_each_position(waterbug):
    status, out, _err = waterbug("table", "nim", "piles=1,1", "--best")
    assert status == 0
    assert list(csv.reader(out.splitlines())) == [
        ["position", "outcome", "remoteness", "grundy", "best"],
        ["1,1", "loss", "2", "0", "1:1 2:1"],
        ["1,0", "win", "1", "1", "1:1"],
        ["0,1", "win", "1", "1", "2:1"],
        ["0,0", "loss", "0", "0", ""],
    ]


def test_a_file_s_name_can_ask_for_json_lines(waterbug, tmp_path):
    path = tmp_path / "row.jsonl"
    assert waterbug("table", "row-nim", "-o", path)[:2] == (0, "")
    rows = map(json.loads, path.read_text().splitlines())
    assert [row["position"] for row in rows if row["outcome"] == "loss"] == [
        "13",
        "10",
        "7",
        "4",
        "1",
    ]


@pytest.mark.parametrize(
    "command",
    [
        "shisima",
        "chopsticks split=free",
        "nim rule=adjacent piles=2,0,1,2",
        "grid-nim rows=2 cols=3",
        "span rows=2 cols=3",
        "pig goal=10 dice=d6",
        "lady-luck dice=2,3",
        "hop",
    ],
)
def test_every_position_with_a_choice_is_listed_once(waterbug, command):
    name, *options = command.split()
    rules = game(name, **dict(option.split("=") for option in options))
    lines = waterbug("table", *command.split(), "--json")[1].splitlines()
    listed = [json.loads(line)["position"] for line in lines]
    assert len(listed) == len(set(listed))
    playable = (it for it in reachable(rules, rules.start()) if not rules.result(it))
    assert {rules.text(it) for it in playable if not rules.dice_due(it)} <= set(listed)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("row-nim counters=1000000000000", "100,000,000"),
        ("chopsticks players=3", "two players"),
        ("nim -o no-such-folder/table.csv", "cannot be written"),
        ("nim -o .", "cannot be written"),
    ],
)
def test_a_table_that_cannot_be_made_is_refused(waterbug, command, cause):
    status, out, err = waterbug("table", *command.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_ctrl_c_leaves_an_older_file_as_it_was(waterbug, tmp_path):
    def interrupt(done, total):
        if done >= 512:
            raise KeyboardInterrupt

    path = tmp_path / "table.csv"
    path.write_text("older")
    with progress.watching(interrupt):
        assert waterbug("table", "nim", "piles=30,30", "-o", path) == (130, "", "Stopped.\n")
    assert [(it, it.read_text()) for it in tmp_path.iterdir()] == [(path, "older")]
