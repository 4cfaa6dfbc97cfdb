import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from tests.solvers.reference import impartial_search
from waterbug import game, solve
from waterbug.solvers import Reach, exact, files, graph, reach, subsets, tables, time_limit

SPAN = game("span")
SPAN_VALUE = impartial_search(SPAN)(SPAN.start())


def is_built(rules):
    """Whether solving had to build a table, which is when it reports progress."""
    try:
        with time_limit(-1):
            solve(rules)
    except TimeoutError:
        return True
    return False


@pytest.mark.parametrize(
    "rules",
    [
        SPAN,
        game("shisima"),
        game("pig", goal=20),
        game("lady-luck"),
        game("nim", rule="end", piles=(9, 9, 9)),
    ],
    ids=str,
)
def test_a_saved_table_is_not_built_again(rules, restart):
    assert is_built(rules)
    first = solve(rules)
    restart()
    assert not is_built(rules)
    assert solve(rules) == first


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data[:543] + bytes([data[543] ^ 1]) + data[544:],
        lambda data: bytes(len(data)),
    ],
    ids=["emptied", "cut", "longer", "one bit", "zeroed"],
)
def test_a_damaged_table_is_rebuilt(damage, restart, tmp_path):
    solve(SPAN)
    (path,) = tmp_path.iterdir()
    good = path.read_bytes()
    path.write_bytes(damage(good))
    restart()
    assert solve(SPAN).value[:3] == SPAN_VALUE
    assert path.read_bytes() == good


def test_a_table_from_other_code_is_stale(restart, monkeypatch):
    solve(SPAN)
    restart()
    monkeypatch.setattr(tables, "fingerprint", lambda folder: b"another version")
    assert is_built(SPAN)


def test_a_cache_that_cannot_be_written_is_done_without(restart, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path / "file" / "cache"))
    assert solve(SPAN).value[:3] == SPAN_VALUE


def test_a_table_that_cannot_be_replaced_leaves_no_draft(restart, tmp_path):
    solve(SPAN)
    (path,) = tmp_path.iterdir()
    path.unlink()
    path.mkdir()
    restart()
    assert solve(SPAN).value[:3] == SPAN_VALUE
    assert list(tmp_path.iterdir()) == [path]


def test_the_oldest_tables_go_and_other_files_stay(restart, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILES", 2)
    (tmp_path / "notes.txt").touch()
    solve(SPAN)
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    newer = [game("span", rows=2, cols=cols) for cols in (2, 3)]
    for rules in newer:
        solve(rules)
    restart()
    assert [is_built(rules) for rules in (*newer, SPAN)] == [False, False, True]
    assert (tmp_path / "notes.txt").exists()


@dataclass(frozen=True)
class Zeros(tables.TableSpec):
    name: object
    size: int
    worth_saving = False

    def build(self):
        return memoryview(bytes(self.size))


def test_memory_holds_the_tables_used_last(restart):
    first, second, third = (Zeros(name, tables.MAX_BYTES // 2) for name in "abc")
    for spec in (first, second, first, third):
        spec.table()
    assert [spec.ready() for spec in (first, second, third)] == [True, False, True]


def test_memory_holds_only_so_many_small_tables_or_one_that_is_too_large(restart):
    small = [Zeros(number, 1) for number in range(tables.MAX_TABLES + 1)]
    for spec in small:
        spec.table()
    assert [spec for spec in small if not spec.ready()] == small[:1]
    huge = Zeros("huge", tables.MAX_BYTES + 1)
    huge.table()
    assert [spec for spec in (*small, huge) if spec.ready()] == [huge]


def test_one_table_serves_every_later_position(restart, tmp_path, monkeypatch):
    monkeypatch.setattr(subsets, "QUICK_SQUARES", 0)
    grid = game("grid-nim", rows=4, cols=5)
    later = grid.after(grid.start(), "b2")
    assert reach(grid, later) is Reach.SLOW
    solve(grid)
    restart()
    assert reach(grid, later) is Reach.QUICK
    exact.analyse(grid, later)
    assert len(list(tmp_path.iterdir())) == 1


def test_a_general_solver_calls_a_large_game_slow_and_still_solves_it(restart, monkeypatch):
    monkeypatch.setattr(graph, "QUICK_MOVES", 5)
    hop = game("hop")
    assert reach(hop, hop.start()) is Reach.SLOW
    assert solve(hop).outcome == "win"
    assert reach(hop, hop.start()) is Reach.QUICK


def test_processes_that_build_one_table_at_once_leave_one_good_file(restart, tmp_path):
    command = [sys.executable, "-c", "import waterbug as w; w.solve(w.game('span'))"]
    runs = [subprocess.Popen(command) for _ in range(3)]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert len(list(tmp_path.iterdir())) == 1
    assert not is_built(SPAN)
