"""Compiled code in the cache, by way of a function that takes only a moment to compile."""

import sys
from array import array
from types import ModuleType

import pytest
from numba.core import event

from waterbug.solvers import kernels, tables

MARK = 0x1234_5678_9ABC_DEF1
SOURCE = "def mark(first, stop, table): table[0] = {}"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a kernel as a new process would. Gives what it wrote, and whether it was compiled."""
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path / "cache"))
    source = tmp_path / "marking.py"
    source.write_text(SOURCE.format(MARK))

    def run():
        module, table = ModuleType("marking"), array("q", [0])
        monkeypatch.setitem(sys.modules, "marking", module)
        exec(compile(source.read_text(), source, "exec"), vars(module))
        tables.fingerprint.cache_clear()
        with event.install_recorder("numba:compile") as compilations:
            kernels.run(module.mark, 1, kernels.SMALL_WORK + 1, table)
        return table[0], bool(compilations.buffer)

    return run


def saved(folder):
    return [path for path in folder.rglob("*.*") if path.suffix != ".py"]


def test_compiled_code_is_kept_in_the_cache_folder_and_not_beside_its_source(run, tmp_path):
    assert [run(), run()] == [(MARK, True), (MARK, False)]
    assert {path.parent.name for path in saved(tmp_path)} == {"cache"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.replace(MARK.to_bytes(8, sys.byteorder), bytes(8)),
        lambda data: data[:100] + bytes(4096) + data[4196:],
        lambda data: data[: len(data) // 2],
        lambda data: b"",
    ],
    ids=["still loads", "zeroed", "cut", "emptied"],
)
def test_damaged_machine_code_is_never_run_and_is_rebuilt_once(damage, run, tmp_path):
    run()
    for path in saved(tmp_path):
        path.write_bytes(damage(path.read_bytes()))
    assert [run(), run()] == [(MARK, True), (MARK, False)]


def test_code_from_another_source_is_stale(run, tmp_path):
    run()
    (tmp_path / "marking.py").write_text(SOURCE.format(7))
    assert run() == (7, True)


def test_code_that_cannot_be_saved_still_runs(run, tmp_path):
    (tmp_path / "cache").touch()
    assert run() == (MARK, True)
