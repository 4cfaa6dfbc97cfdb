import json
import sys
from subprocess import PIPE, Popen
from threading import Timer

import pytest

from waterbug.cli import progress as progress_line
from waterbug.core.i18n import use_language
from waterbug.solvers import progress


def test_json_has_the_value_and_each_move_s(waterbug):
    status, out, _err = waterbug("solve", "nim", "--position", "2,2", "--moves", "1:1", "--json")
    answer = json.loads(out)
    assert (status, answer["position"], answer["best"], answer["exact"]) == (
        0,
        "1,2",
        ["2:1"],
        True,
    )
    assert (answer["outcome"], answer["remoteness"], answer["grundy"]) == ("win", 3, 3)
    assert [
        (it["move"], it["outcome"], it["remoteness"], it["grundy"]) for it in answer["moves"]
    ] == [
        ("1:1", "loss", 2, 2),
        ("2:1", "win", 3, 0),
        ("2:2", "loss", 2, 1),
    ]


def test_value_only_leaves_out_the_moves(waterbug):
    answer = json.loads(waterbug("solve", "nim", "--value-only", "--json")[1])
    assert (answer["best"], "moves" in answer) == (["1:2"], False)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("row-nim --position 2", "win in 1 turn"),
        ("row-nim --position 1", "loss in 1 turn\n"),
        ("shisima", "draw"),
        ("reversi size=4", "loss by 10"),
        ("lady-luck dice=6 rolls=1", "50.0000% chance"),
        ("bizz-buzz --position 21", "Best: bizz-buzz"),
        ("nim --position 0,0", "wins."),
        ("reversi --seconds 0.02", "This is an estimate"),
    ],
)
def test_people_get_plain_words(waterbug, command, said):
    status, out, _err = waterbug("solve", *command.split())
    assert status == 0
    assert said in out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("pig players=3", "two players"),
        ("reversi", "--seconds"),
        ("nim --seconds 0", "seconds"),
        ("nim --position 1 --positions -", "not both"),
        ("nim --positions no-such-file", "no-such-file"),
        ("nim --positions .", "cannot be read"),
        ("nim --moves @no-such-file", "no-such-file"),
        ("nim --moves @-", "nothing to load"),
        ("nim --moves @- --positions -", "not both"),
    ],
)
def test_a_refusal_is_one_line_and_status_2(waterbug, command, cause):
    status, out, err = waterbug("solve", *command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), ("", "utf-16-le"), ("", "utf-16-be")]
    + [("\ufeff", f"utf-{form}") for form in ("8", "16-le", "16-be", "32-le", "32-be")],
)
def test_a_file_reads_the_same_however_it_was_saved(waterbug, tmp_path, line_end, mark, encoding):
    lines = ["# Zoë’s rows", "", "  X../...  # a corner", '"../.."', "\t", "x.X"]
    path = tmp_path / "rows.txt"
    path.write_bytes((mark + line_end.join(lines)).encode(encoding))
    status, out, err = waterbug("solve", "grid-nim", "--positions", path, "--json")
    found = [(it["line"], it["position"]) for it in map(json.loads, out.splitlines())]
    assert (status, err, found) == (0, "", [(3, "x../..."), (4, "../.."), (6, "x.x")])


@pytest.mark.parametrize("typed", [b"x.x\n", b"../..\n", b"x.x.\r\n", "x.x\xa0\n".encode()])
def test_a_line_too_short_to_judge_by_is_utf_8(waterbug, typed):
    status, out, _err = waterbug("solve", "grid-nim", "--positions", "-", typed=typed)
    assert (status, out.split()[0]) == (0, typed.decode().strip())


@pytest.mark.parametrize("shift", range(3))
def test_a_long_file_is_utf_8_wherever_its_first_block_ends(waterbug, shift):
    typed = f"#{' ' * shift}{'●' * 3_000}\n3,4\xa0\n".encode()
    status, out, _err = waterbug("solve", "nim", "--positions", "-", typed=typed)
    assert (status, out.split()[0]) == (0, "3,4")


def test_a_file_that_is_not_text_is_refused(waterbug):
    status, out, err = waterbug("solve", "nim", "--positions", "-", typed=b"\x89PNG\r\n\x81")
    assert (status, out, "not text" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "line", "reply"),
    [("solve nim --positions -", "1,1", "loss in 1"), ("play nim", "timeout", "no clock")],
)
def test_a_line_from_a_pipe_is_answered_before_the_next_is_sent(command, line, reply):
    program = [sys.executable, "-u", "-c", "from waterbug.cli import main; main()"]
    with Popen([*program, *command.split()], stdin=PIPE, stdout=PIPE, encoding="utf-8") as child:
        print(line, file=child.stdin, flush=True)
        watchdog = Timer(60, child.kill)
        watchdog.start()
        answered = any(reply in said for said in child.stdout)
        watchdog.cancel()
        child.communicate()
    assert answered


def test_a_spreadsheet_s_cells_are_read_as_one_position(waterbug):
    typed = b'3;4;5\n"3","4","5"\n,,\n3\t4\t5\n,4,5\n'
    _status, out, err = waterbug("solve", "nim", "--positions", "-", typed=typed)
    assert [line.split()[0] for line in out.splitlines()] == ["3,4,5"] * 3
    assert err.startswith("Line 5:")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("nim", '"1,250","3,500"'),
        ("nim", '"4,096",7'),
        ("nim", '7,"1,250"'),
        ("nim", "1,250\t7"),
        ("nim", "3,5\t4,5"),
        ("nim", "1 250,7"),
        ("nim", "3,4,####"),
        ("nim", "3;4;#¡VALOR!"),
        ("nim", "```3,4,5```"),
        ("nim", "3,4" + " " * 9_000 + ",5"),
        ("reversi", "-----OX--XO----- X;B1"),
    ],
    ids=range(11),
)
def test_a_line_that_would_be_misread_is_refused(waterbug, name, line):
    status, out, err = waterbug("solve", name, "--positions", "-", typed=line.encode())
    assert (status, out, err[:7], "like this: " in err or "limit" in err) == (
        2,
        "",
        "Line 1:",
        True,
    )


def test_a_record_too_long_for_a_command_line_is_read_from_a_file(waterbug, tmp_path):
    record = "[Rules pig]\r\n" + "roll r:razorback,razorback roll r:plain,dot\r\n" * 5_000
    (tmp_path / "game.txt").write_bytes(record.encode("utf-16"))
    out = waterbug("replay", "pig", "--moves", f"@{tmp_path / 'game.txt'}", "--json")[1]
    assert len(json.loads(out)["moves"]) == 20_000
    assert "Position: 2,4,5" in waterbug("replay", "nim", "--moves", "@-", typed=b"1:1")[1]


def test_a_bad_line_is_named_and_the_others_are_answered(waterbug):
    typed = b"1,1\npebbles\n" + b"1" * 50_000 + b"\n9999,9999\n2\n"
    status, out, err = waterbug("solve", "nim", "rule=end", "--positions", "-", typed=typed)
    assert status == 2
    assert out.splitlines() == ["1,1\tloss in 1 turn\t1:1 2:1", "2\twin in 1 turn\t1:2"]
    assert [line[:7] for line in err.splitlines()] == ["Line 2:", "Line 3:", "Line 4:"]


def test_progress_keeps_its_language_while_a_pack_is_made_in_another(capsys, monkeypatch):
    monkeypatch.setattr(progress_line, "_QUIET_SECONDS", 0)
    with progress_line.progress(), use_language("es"):
        progress.report(1, 2)
    assert capsys.readouterr().err.startswith("Working: 50%")


def test_long_work_shows_progress_apart_from_the_answer(waterbug, monkeypatch):
    monkeypatch.setattr(progress_line, "_QUIET_SECONDS", 0)
    _status, out, err = waterbug("solve", "pig", "goal=23", "--json")
    assert json.loads(out)["exact"]
    assert err.startswith("Working: ")


def test_ctrl_c_stops_cleanly(waterbug):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with progress.watching(interrupt):
        assert waterbug("solve", "span", "rows=5", "cols=5") == (130, "", "Stopped.\n")
