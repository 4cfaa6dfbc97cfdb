"""Take-away games, from their options or at random."""

from functools import cache
from itertools import combinations, count

from waterbug.core.errors import OptionError
from waterbug.core.options import split_options
from waterbug.games import game_class, make_game
from waterbug.games.own_take.effort import effort

GRUNDY = "take=none split=unequal"


def game(options=""):
    return make_game("own-take", split_options(options))


def draft(options=""):
    return game_class("own-take").draft(split_options(options))


def random_options(rng):
    """Any cards on a few stones. They may contradict each other, or leave no move."""
    split = rng.choice(["no", "no", "any", "unequal"])
    count = rng.choice([1, 1, 2, 2, 3])
    most = (12 if split != "no" else 20) // count
    options = {
        "piles": [rng.randint(most // 2, most) for _pile in range(count)],
        "split": split,
        "rule": rng.choice(["basic"] * 4 + ["end", "adjacent", "large", "small"]),
        "last": rng.choice(["wins", "wins", "loses"]),
    }
    if split != "no" and rng.random() < 0.4:
        return options | {"take": "none"}
    return options | {
        "take": rng.choice(["any", rng.sample(range(1, 6), rng.randint(2, 3))]),
        "half": rng.random() < 0.25,
        "double": rng.random() < 0.25,
        "repeat": rng.random() > 0.25,
        "pair": rng.random() < 0.35,
    }


def random_game(rng):
    while True:
        try:
            game = make_game("own-take", random_options(rng))
        except OptionError:
            continue
        lasts = any(
            not game.result(game.after(game.start(), it)) for it in game.moves(game.start())
        )
        if lasts and effort(game, game.piles) <= 100_000:
            return game


def plain_game(options):
    """What can follow each position, and its value, from nothing but the manual's words."""

    def usable(piles, used):
        live = [i for i, size in enumerate(piles) if size]
        return [
            i
            for i in live
            if {
                "basic": True,
                "end": i in (live[0], live[-1]),
                "adjacent": not used or any(abs(i - j) == 1 for j in used),
                "large": piles[i] == max(piles),
                "small": piles[i] == min(piles[j] for j in live),
            }[options["rule"]]
        ]

    def may_take(piles, sources, n, taken):
        return (
            (options["take"] == "any" or str(n) in options["take"].split(","))
            and all(n <= piles[i] / (2 if options["half"] == "yes" else 1) for i in sources)
            and (options["repeat"] == "yes" or n != taken)
            and (
                options["double"] == "no"
                or (n <= 2 * taken if taken else n * len(sources) < sum(piles))
            )
        )

    def following(piles, taken, used):
        remembers = options["double"] == "yes" or options["repeat"] == "no"
        adjacent, free = options["rule"] == "adjacent", usable(piles, used)
        pairs = combinations(free, 2) if options["pair"] == "yes" else ()
        for sources in [*((i,) for i in free), *pairs]:
            for n in range(1, max(piles) + 1):
                if may_take(piles, sources, n, taken):
                    left = tuple(size - n * (i in sources) for i, size in enumerate(piles))
                    yield left, n * remembers, sources * adjacent
        for i in free if options["split"] != "no" else ():
            for n in range(1, piles[i]):
                if options["split"] == "any" or n != piles[i] - n:
                    yield (
                        (*piles[:i], n, piles[i] - n, *piles[i + 1 :]),
                        taken,
                        (i, i + 1) * adjacent,
                    )

    @cache
    def worth(position):
        replies = [worth(it) for it in following(*position)]
        seen = {grundy for _outcome, _moves, grundy in replies}
        grundy = next(n for n in count() if n not in seen) if options["last"] == "wins" else None
        if not replies:
            return "loss" if options["last"] == "wins" else "win", 0, grundy
        if wins := [moves for outcome, moves, _grundy in replies if outcome == "loss"]:
            return "win", 1 + min(wins), grundy
        return "loss", 1 + max(moves for _outcome, moves, _grundy in replies), grundy

    return following, worth
