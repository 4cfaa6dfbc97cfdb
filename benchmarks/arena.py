"""How the bots' levels compare. Run `python -m benchmarks.arena`; it prints docs/coach.md's tables.

Everything is seeded and nothing depends on the clock, so every machine prints the same.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import Any

import waterbug
from waterbug import solvers
from waterbug.coach.experiments import RANDOM, arena
from waterbug.core.match import Match
from waterbug.core.strategy import strategy_of

# Each game, with how many times each pair meets from each seat.
MEETINGS: list[tuple[str, dict[str, object], int]] = [
    ("shisima", {}, 200),
    ("tapatan", {}, 200),
    ("reversi", {"size": 4}, 200),
    ("reversi", {"size": 8}, 12),
    ("chopsticks", {}, 200),
    ("row-nim", {}, 200),
    ("nim", {}, 200),
    ("grid-nim", {}, 200),
    ("wythoff", {}, 200),
    ("span", {}, 200),
    ("span", {"rows": 4, "cols": 4}, 200),
    ("lady-luck", {}, 5000),
    ("pig", {}, 1000),
]
PAIRS = ((1, RANDOM), (3, 1), (5, 3))
POSITIONS = 100


def share(match: Match[Any], level: int, rival: int, games: int) -> str:
    """A level's share of the points over both seats, give or take two standard errors."""
    first, second = arena(match, level, rival, games, 1), arena(match, rival, level, games, 2)
    wins, draws, total = first.first + second.second, first.draws + second.draws, 2 * games
    mean = (wins + draws / 2) / total
    variance = (wins + draws / 4) / total - mean**2
    return f"{100 * mean:.1f} ± {200 * sqrt(variance / total):.1f}"


def solved_positions(game: waterbug.Game[Any], rng: Random) -> Iterator[Match[Any]]:
    """Positions from random games that the solver values at once."""
    while True:
        match = Match(game)
        while not match.over:
            if rng.random() < 0.3 and solvers.reach(game, match.state) is solvers.Reach.QUICK:
                yield Match(game, game.text(match.state, full=True))
            match.play(rng.choice(match.legal_moves))


def perfection(game: waterbug.Game[Any]) -> str:
    """How level 5 does from won and drawn positions, against levels 1 and 5."""
    played, kept = {"win": 0, "draw": 0}, {"win": 0, "draw": 0}
    for seed, match in zip(range(POSITIONS), solved_positions(game, Random(0)), strict=False):
        outcome = solvers.value(game, match.state).outcome
        for rival in (1, 5) if outcome in played else ():
            score = arena(match, 5, rival, 1, seed)
            played[outcome] += 1
            kept[outcome] += score.first if outcome == "win" else not score.second
    return " | ".join(f"{kept[o]} of {played[o]}" if played[o] else "" for o in played)


def main() -> None:
    print(
        "| Game | Games | 1 against random | 3 against 1 | 5 against 3 | Wins kept | Draws kept |"
    )
    print("|---|---|---|---|---|---|---|")
    for name, options, games in MEETINGS:
        game = waterbug.game(name, **options)
        shares = " | ".join(share(Match(game), *pair, games) for pair in PAIRS)
        kept = " | " if strategy_of(game).rule_of_thumb(game.start()) else perfection(game)
        title = f"{game.name} {game.variation}".strip()
        print(f"| {title} | {2 * games:,} | {shares} | {kept} |", flush=True)


if __name__ == "__main__":
    main()
