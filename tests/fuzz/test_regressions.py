"""Faults that fuzzing has found, each with the answer that it should have had."""

import os

import pytest

import waterbug
from waterbug.cli.arguments import named_file
from waterbug.cli.lines import numbered_lines, position_in
from waterbug.core import match as matches


def nested(depth):
    value = 1
    for _level in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    "value",
    [range(10**18), nested(5_000), {"a": nested(5_000)}, 10**5_000, [10**5_000]],
    ids=["range", "list", "mapping", "number", "numbers"],
)
def test_an_option_too_large_to_write_out_is_refused(value):
    with pytest.raises(waterbug.OptionError):
        waterbug.game("nim", piles=value)


def test_dice_that_fell_past_the_limit_of_moves_still_replay(monkeypatch):
    monkeypatch.setattr(matches, "MAX_MOVES", 3)
    match = waterbug.Match(waterbug.game("pig", dice="d6"))
    match.play_all("roll r:5 roll r:5")
    with pytest.raises(waterbug.IllegalMoveError, match="limit of 3 moves"):
        match.play("hold")


def test_a_spreadsheet_s_rows_are_read_whole_or_not_at_all(tmp_path):
    file = tmp_path / "positions.csv"
    file.write_text("sep=;\n```csv\n10;20;\n3.0,4.0,,\n#DIV/0!,4\n3,#N/A\n1.000,2 # Why?\n```\n")
    expected = {3: "10,20", 4: "3,4", 5: "#DIV/0!,4", 6: "3,#N/A", 7: "1.000,2"}
    assert {number: position_in(line) for number, line in numbered_lines(str(file))} == expected


@pytest.mark.skipif(os.name != "posix", reason="Other systems refuse other names.")
def test_a_file_name_that_leads_nowhere_is_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    for name in ("loop", "n" * 300):
        with pytest.raises(waterbug.WaterbugError, match="cannot be used as a name"):
            named_file(tmp_path / name)
    with pytest.raises(waterbug.WaterbugError, match="cannot be read"):
        list(numbered_lines("~no one/positions.txt"))


@pytest.mark.parametrize("body", [b"[" * 50_000, b'{"game": "\xff"}', b"9" * 5_000])
def test_a_body_that_cannot_be_parsed_is_refused_in_the_reader_s_language(client, body):
    headers = {"content-type": "application/json", "accept-language": "es"}
    answer = client.post("/api/matches", content=body, headers=headers)
    assert (answer.status_code, "objeto JSON" in answer.text) == (400, True)
