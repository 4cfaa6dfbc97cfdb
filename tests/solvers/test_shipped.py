"""Tables that come with a site, which has no NumPy at hand and no Numba at all."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from waterbug import OutOfReachError, game, solve
from waterbug.games.pig.solver import TurnTable
from waterbug.site.build.tables import preset_tables
from waterbug.solvers import files, subsets, tables

PROGRAM = """
import pickle, sys
sys.modules["numpy"] = sys.modules["numba"] = None
from tests.solvers.activities import activities, presets
from waterbug.coach import bots, hints, review
from waterbug.games.families.piles import PileTable
from waterbug.solvers import files, tables

bots.THINKING_SECONDS = hints.THINKING_SECONDS = review._GUESS_SECONDS = 0.01
files.shipped.update({name: it.__bytes__ for name, it in pickle.load(sys.stdin.buffer).items()})
files.save = lambda *_arguments: None

def brief(spec, build=PileTable.build):
    assert spec.work < 200_000, spec
    return build(spec)

PileTable.build = brief
for game in presets():
    if game.about.id != "reversi":  # It has no table. `test_without_numba.py` plays it.
        tables.in_memory.clear()
        for name, work in activities(game, puzzle_count=1):
            assert work() != "missed", (game, name)
        print(game.about.id)
"""


def test_no_preset_needs_numpy_for_anything_that_a_child_can_do(tmp_path, monkeypatch):
    shipped = pickle.dumps(preset_tables())
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path))
    command, root = [sys.executable, "-c", PROGRAM], Path(__file__).parents[2]
    done = subprocess.run(command, input=shipped, cwd=root, capture_output=True, check=False)
    assert not done.returncode, done.stderr.decode()
    assert {b"grid-nim", b"span", b"pig", b"lady-luck"} < set(done.stdout.split())


def test_a_shipped_table_is_ready_and_is_read_in_place_of_building(restart, monkeypatch):
    spec = TurnTable.of(game("pig", goal=20))
    assert not spec.ready()
    monkeypatch.setitem(files.shipped, spec.file_name, lambda: bytes(8 * 20 * 20))
    assert spec.ready()
    assert spec.table().tolist() == [0.0] * 400


def test_a_shipped_table_that_cannot_be_fetched_is_built(restart, monkeypatch):
    def offline():
        raise OSError

    pig = game("pig", dice="d6")
    monkeypatch.setitem(files.shipped, TurnTable.of(pig).file_name, offline)
    # Neller and Presser's figure.
    assert solve(pig).win_probability == pytest.approx(0.5306, abs=1e-4)


IN_A_BROWSER = """
import sys
sys.modules["numpy"] = sys.modules["numba"] = None
from waterbug.solvers import device
device.IN_BROWSER = True
from waterbug import OutOfReachError, game, solve

for name, *options in map(str.split, sys.argv[1:]):
    try:
        print(solve(game(name, **dict(it.split("=") for it in options))).outcome)
    except OutOfReachError as error:
        print(error)
"""


def test_a_browser_saves_nothing_and_refuses_large_rules_in_plain_words(tmp_path, monkeypatch):
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path))
    told = {
        "span rows=3 cols=3": "loss",
        "span rows=5 cols=5": "25 squares are still in play, and the limit is 22.",
        "reversi": "60 squares are empty, and the limit is 16.",
        "nim rule=end piles=60,60,60": "This position takes too long to work out in a browser.",
    }
    command = [sys.executable, "-c", IN_A_BROWSER, *told]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == [*told.values()], done.stderr
    assert not any(tmp_path.iterdir())


def test_running_out_of_memory_is_told_in_words(restart, monkeypatch):
    monkeypatch.setattr(TurnTable, "build", lambda _spec: bytes(1 << 62))
    with pytest.raises(OutOfReachError, match="not enough memory"):
        solve(game("pig"))


@pytest.mark.parametrize(
    ("name", "options"), [("span", {}), ("grid-nim", {}), ("grid-nim", {"last": "loses"})]
)
def test_plain_python_and_numpy_build_the_same_small_table(restart, monkeypatch, name, options):
    solve(game(name, rows=3, cols=4, **options))
    ((spec, plain),) = tables.in_memory.items()
    monkeypatch.setattr(subsets, "_PLAIN_SQUARES", 0)
    other, sets = spec.build().cast("B"), 1 << 12
    assert other[:sets] == plain[:sets]
    # A set with no appeal is no position, and its Grundy value is never read.
    assert all(other[at] == plain[at] for at in range(sets, len(plain)) if plain[at - sets])
