"""Random take-away games."""

from waterbug.core.errors import OptionError
from waterbug.games import make_game
from waterbug.games.own_take.effort import effort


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
