"""Random counting games."""

from contextlib import suppress

import waterbug
from waterbug.core.errors import OptionError
from waterbug.games.families.counting import WORDS
from waterbug.games.families.number_kinds import KINDS


def random_options(rng):
    """Any cards and any count, which may not make a game."""
    words, cards = rng.sample(sorted(WORDS), rng.choice((1, 2, 3, 5, 15))), []
    for _card in range(rng.randint(1, 5)):
        kind = rng.choice(sorted(KINDS))
        numbers = KINDS[kind].numbers[: rng.choice((8, 12, 100))]
        cards.append(f"{rng.choice(words)}:{kind}" + (f"-{rng.choice(numbers)}" if numbers else ""))
    down = rng.random() < 0.3
    return {
        "cards": ",".join(cards),
        "way": "down" if down else "up",
        "start": rng.randint(30, 300) if down else rng.choice((1, 1, rng.randint(2, 120))),
        "step": rng.choice((1, 1, 2, 3, rng.randint(4, 12))),
    }


def random_game(rng):
    """One for two players, in which the first hundred numbers have more than one kind of answer."""
    while True:
        with suppress(OptionError):
            game = waterbug.game("own-count", **random_options(rng))
            if len({tuple(game.words_for(number)) for number in game.numbers[:100]}) > 1:
                return game
