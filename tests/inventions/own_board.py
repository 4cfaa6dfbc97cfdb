"""Random boards that can be played, won, and solved in a moment."""

from contextlib import suppress
from itertools import combinations
from random import Random

from waterbug import Match, OptionError, game

SQUARES = [f"{col}{row}" for col in "abcdefg" for row in range(1, 8)]


def written(groups):
    return ",".join("-".join(map(str, group)) for group in groups) or "none"


def random_options(rng, points, pieces):
    """Any at all, so perhaps they are refused."""
    every = range(1, points + 1)
    pairs = [*combinations(every, 2)]
    joins = rng.sample(pairs, min(len(pairs), rng.randint(points - 2, 2 * points)))
    lengths = [
        min(points, rng.choice([2, pieces, pieces, pieces])) for _ in range(rng.randrange(7))
    ]
    options = {
        "joins": written(joins),
        "lines": written(rng.sample(every, length) for length in lengths),
        "pieces": pieces,
        "slide": rng.choice(["path"] * 4 + ["anywhere"]),
        "fill": rng.choice(["wins"] * 3 + ["loses"]),
    }
    if rng.random() < 0.4:
        options["places"] = ",".join(rng.sample(SQUARES, points))
    if rng.random() < 0.4:
        first, second = (rng.choice([pieces, rng.randint(0, pieces)]) for _side in "xo")
        order = rng.sample(every, points)
        sides = order[:first], order[first : first + second]
        options["start"] = "/".join(written([side] if side else []) for side in sides)
    return options


def random_game(rng):
    while True:
        pieces = rng.choice([2, 3, 3, 4])
        options = random_options(rng, rng.randint(2 * pieces + 1, 9), pieces)
        with suppress(OptionError):
            made = game("own-board", **options)
            if all(is_won_in_time(made, Random(seed)) for seed in range(3)):
                return made


def is_won_in_time(made, rng):
    match = Match(made)
    while not match.over:
        match.play(rng.choice(match.legal_moves))
    return match.result.winner and len(match.steps) >= 4
