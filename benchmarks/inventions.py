"""Boards that a child might draw, solved from cold beside Tapatan.

    python -m benchmarks.inventions

Times are the processor's. The figures for a whole process need Linux or macOS.
"""

import os
import resource
import subprocess
import sys
import tempfile
from contextlib import suppress
from itertools import combinations
from random import Random
from statistics import median
from time import process_time

import waterbug
from benchmarks.solve import alone
from tests.inventions.own_board import random_options, written
from waterbug.games.own_board.starts import STARTS
from waterbug.solvers import exact, tables

LIMIT = 2
BOARDS, REPEATS = 100, 5
TAPATAN = "tapatan", {}
DRAWN = "own-board", next(start.options for start in STARTS if start.name == "Tapatan")


def cold(case):
    """From the options to every first move's value, with nothing in memory or in the cache."""
    name, options = case
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WATERBUG_CACHE"] = folder
        tables.in_memory.clear()
        exact.solver_of.cache_clear()
        began = process_time()
        waterbug.solve(waterbug.game(name, **options))
        return process_time() - began


def words(case):
    name, options = case
    return [name, *(f"{key}={value}" for key, value in options.items())]


def command(case):
    """A whole `waterbug solve`, in a new process with an empty cache."""
    with tempfile.TemporaryDirectory() as folder:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        solve = [sys.executable, "-m", "waterbug", "solve", *words(case)]
        environment = os.environ | {"WATERBUG_CACHE": folder}
        subprocess.run(solve, env=environment, check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def beside_tapatan(measure, case, repeats=REPEATS):
    """The median time, and its ratio to Tapatan's. The two take turns."""
    own, tapatan = zip(*((measure(case), measure(TAPATAN)) for _run in range(repeats)), strict=True)
    return median(own), median(own) / median(tapatan)


def random_boards(points, pieces):
    rng, boards = Random(points), []
    while len(boards) < BOARDS:
        options = random_options(rng, points, pieces)
        with suppress(waterbug.OptionError):
            if len(waterbug.game("own-board", **options).names) == points:
                boards.append(("own-board", options))
    return boards


def show(label, seconds, ratio):
    print(f"  {label:<44}{seconds * 1000:8.1f} ms{ratio:8.2f}x")
    return ratio


def main():
    cold(DRAWN), cold(TAPATAN)  # The first run of each imports it.
    print("In this process")
    show("Tapatan", *beside_tapatan(cold, TAPATAN, 25))
    held = [show("Tapatan drawn by hand", *beside_tapatan(cold, DRAWN, 25))]
    slowest = {}
    for points, pieces in (9, 3), (9, 4), (12, 4):
        timed = [(beside_tapatan(cold, it), it) for it in random_boards(points, pieces)]
        timed.sort(key=lambda entry: entry[0][1])
        label = f"{points} points, {pieces} pieces"
        ratio = show(f"{label}: the median of {BOARDS}", *timed[BOARDS // 2][0])
        show(f"{label}: the slowest", *beside_tapatan(cold, timed[-1][1], 25))
        slowest[f"{label}: the slowest"] = timed[-1][1]
        held += [ratio] * (points == 9)
    every = range(1, 13)
    joins, lines = written(combinations(every, 2)), written([*combinations(every, 4)][::2])
    largest = "own-board", {"joins": joins, "lines": lines, "pieces": 4}
    show("12 points, all joined, with 248 lines", *beside_tapatan(cold, largest))
    print("The whole command")
    for label, case in slowest.items():
        ratio = show(label, *beside_tapatan(command, case))
        held += [ratio] * label.startswith("9")
    peaks = [alone(" ".join(words(it)))[1] for it in (TAPATAN, largest, [*slowest.values()][-1])]
    print(f"Peak memory: {peaks[0]} MB for Tapatan, and {max(peaks[1:])} MB for 12 points")
    print(f"The most of the ratios that are held to {LIMIT} is {max(held):.2f}")
    return max(held) > LIMIT


if __name__ == "__main__":
    sys.exit(main())
