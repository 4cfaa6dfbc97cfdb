"""The exact solvers beside their peers and baselines.

    python -m benchmarks.solve [reference] [nim] [growth] [largest] [start]

Tables are cold unless a line says otherwise. `nim` needs open_spiel and easyAI, and the memory
figures need Linux or macOS.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import waterbug
from tests.solvers import reference
from waterbug.solvers import exact, tables

# Run in a new process, so that peak memory is this case's alone.
ONE_CASE = """
import json, resource, sys, time, numpy, waterbug
rules = waterbug.game(sys.argv[1], **dict(word.split("=") for word in sys.argv[2:]))
began = time.perf_counter()
waterbug.solve(rules)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps([time.perf_counter() - began, peak >> (20 if sys.platform == "darwin" else 10)]))
"""
# Each program's settings, its parameters, and how it is run. Reading any argument makes Typer
# import Pydantic, so the last of these is the least that a command can take.
BARE_TYPER = {
    "bare Typer --help": ("", "", "--help"),
    "the same without Rich": ("rich_markup_mode=None", "", "--help"),
    "the same, reading one argument": ("rich_markup_mode=None", "word: str", "hello"),
}


def timed(work):
    began = perf_counter()
    answer = work()
    return perf_counter() - began, answer


def typical(work, repeats):
    """The median time of some work, and its answer."""
    runs = [timed(work) for _ in range(repeats)]
    return median(seconds for seconds, _answer in runs), runs[-1][1]


def cold(rules, repeats, solve=waterbug.solve):
    """The median time to solve with nothing in memory or in the cache, and the solution."""
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for run in range(repeats):
            os.environ["WATERBUG_CACHE"] = f"{folder}/{run}"
            tables.in_memory.clear()
            exact.solver_of.cache_clear()
            runs.append(timed(lambda: solve(rules)))
    return median(seconds for seconds, _solution in runs), runs[-1][1]


def alone(case, **environment):
    """Seconds and peak megabytes for one cold solve."""
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | environment | {"WATERBUG_CACHE": cache}
        # A child's peak starts at its parent's size, so a shell comes between.
        command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", ONE_CASE, *case.split()]
        return json.loads(subprocess.check_output(command, env=environment))


def nim():
    """Nim 3,4,5 beside its peers, which find the outcome and at most one move."""
    import easyAI
    import pyspiel
    from easyAI.games import Nim
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    def easy():
        return Nim([easyAI.AI_Player(None)] * 2, piles=(3, 4, 5))

    # easyAI's Nim is the misère game, so all three play that.
    rules = waterbug.game("nim", last="loses")
    spiel = pyspiel.load_game("nim", {"pile_sizes": "3;4;5", "is_misere": True})
    every, solution = cold(rules, 501)
    one, _value = cold(rules, 501, lambda rules: exact.value(rules, rules.start()))
    print(f"  Waterbug: {one * 1e6:.0f} us for the value, {every * 1e6:.0f} us with every move")

    def deepening(table):
        depths = range(1, 14)
        return easyAI.solve_with_iterative_deepening(easy(), depths, 80, tt=table, verbose=False)[0]

    peers = {
        "OpenSpiel alpha-beta": lambda: alpha_beta_search(spiel)[0],
        "easyAI iterative deepening": lambda: deepening(None),
        "easyAI iterative deepening, with a table": lambda: deepening(easyAI.TranspositionTable()),
        "easyAI depth-first": lambda: easyAI.solve_with_depth_first_search(easy(), 80),
        "easyAI depth-first, with a table": lambda: easyAI.solve_with_depth_first_search(
            easy(), 80, tt=easyAI.TranspositionTable()
        ),
    }
    for name, search in peers.items():
        took, worth = typical(search, 3)
        assert worth == solution.value.worth
        print(f"  {name}: {took * 1e3:.1f} ms, {took / one:,.0f}x and {took / every:,.0f}x")


def against_reference():
    """Beside the tests' memoised searches. None of these compiles anything."""
    print(f"  importing NumPy, apart: {timed(lambda: __import__('numpy'))[0]:.3f} s")
    for rules in waterbug.game("grid-nim"), waterbug.game("span", rows=4, cols=4):
        ours, solution = cold(rules, 9)
        theirs, expected = timed(lambda r=rules: reference.impartial_search(r)(r.start()))
        assert solution.value[:3] == expected
        print(f"  {rules}: {ours:.4f} s against {theirs:.2f} s, {theirs / ours:,.0f}x")
    pig = waterbug.game("pig")
    ours, solution = cold(pig, 5)
    theirs, expected = timed(lambda: reference.pig_search(pig, within=1e-8)(0, 0, 0))
    assert abs(solution.win_probability - expected) < 1e-7
    print(f"  {pig}: {ours:.4f} s against {theirs:.2f} s, {theirs / ours:,.0f}x")


def growth():
    """The usual size, and the size nearest to ten times as many positions."""
    alone("nim rule=end piles=57,57,57")  # Both sizes then load the same compiled kernel.
    for usual, larger, times in (
        ("grid-nim rows=3 cols=6", "grid-nim rows=3 cols=7", 8),
        ("span rows=4 cols=4", "span rows=4 cols=5", 16),
        ("pig goal=100", "pig goal=200", 8),
        ("lady-luck dice=12,12,12,12", "lady-luck dice=12,12,12,12,10", 10),
        ("nim rule=end piles=57,57,57", "nim rule=end piles=124,124,124", 10),
    ):
        (before, small), (after, large) = alone(usual), alone(larger)
        print(
            f"  {usual}: {before:.3f} s, {small} MB; {larger} ({times}x): {after:.3f} s, {large} MB"
        )


def largest():
    """The edge of the exact reach."""
    with tempfile.TemporaryDirectory() as compiled:
        first, second = (
            alone("nim rule=end piles=20,20,20,20", NUMBA_CACHE_DIR=compiled)[0] for _ in range(2)
        )
    print(f"  compiling the Nim kernel, apart: {first - second:.1f} s")
    for case in (
        "grid-nim rows=5 cols=5",
        "grid-nim rows=2 cols=13",
        "span rows=5 cols=5",
        "nim rule=end piles=1413,1413",
        "nim rule=large piles=1999999",
        "nim rule=adjacent gaps=close piles=" + "1," * 19 + "2",
        "pig goal=200",
        "lady-luck dice=8,8,8,8,8,8 rolls=6",
    ):
        if case.startswith("nim"):
            alone(case)  # Leave compilation out.
        seconds, megabytes = alone(case)
        print(f"  {case}: {seconds:.2f} s, {megabytes} MB")


def start():
    """Whole processes with a warm cache, beside `--help` of a bare Typer program."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"WATERBUG_CACHE": folder}
        commands = {}
        for number, (name, (settings, parameters, word)) in enumerate(BARE_TYPER.items()):
            script = Path(folder, f"bare{number}.py")
            script.write_text(
                f"import typer\napp = typer.Typer({settings})\n"
                f"@app.command()\ndef main({parameters}): pass\napp()"
            )
            commands[name] = [script, word]
        for name in "nim", "tapatan", "grid-nim", "pig", "lady-luck":
            commands[f"solve {name}"] = ["-m", "waterbug", "solve", name]

        def run(words):
            return lambda: subprocess.check_output([sys.executable, *words], env=environment)

        # Taking turns spreads any other load on the machine evenly.
        rounds = [[timed(run(words))[0] for words in commands.values()] for _ in range(16)]
    medians = [median(runs[1:]) for runs in zip(*rounds, strict=True)]
    for name, seconds in zip(commands, medians, strict=True):
        ratios = ", ".join(f"{seconds / bare:.2f}x" for bare in medians[: len(BARE_TYPER)])
        print(f"  {name}: {seconds * 1e3:.0f} ms; {ratios}")


PARTS = {
    "reference": against_reference,
    "nim": nim,
    "growth": growth,
    "largest": largest,
    "start": start,
}

if __name__ == "__main__":
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for part in sys.argv[1:] or PARTS:
        print(PARTS[part].__doc__, flush=True)
        PARTS[part]()
