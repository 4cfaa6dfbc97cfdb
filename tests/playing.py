"""Random play, and finding the taps that make a move. Shared by the general suites."""

from dataclasses import replace
from functools import cache, partial
from random import Random

from hypothesis import strategies as st

from tests.every_game import random_invention
from waterbug.coach.taps import find_taps
from waterbug.core.board import View, board_of
from waterbug.core.errors import OptionError
from waterbug.core.invention import Invention
from waterbug.core.match import Match
from waterbug.core.options import AmountsOption, ChoiceOption, NumberOption
from waterbug.core.strategy import strategy_of


def random_move(match, rng):
    """A legal move. In a quiz it is usually the right answer, or every game would be one move."""
    if match.game.free_entry and rng.random() < 0.8:
        return strategy_of(match.game).rule_of_thumb(match.state)
    return rng.choice(match.legal_moves)


def lasting_move(match, rng):
    """A random move, and if it can be found, one that does not end the game."""
    moves = [random_move(match, rng) for _try in range(5)]
    lasting = (move for move in moves if not match.game.result(match.game.after(match.state, move)))
    return next(lasting, moves[0])


def random_play(game, seed):
    """One match after each move of a random game, from its start to its end."""
    match, rng = Match(game), Random(seed)
    yield match
    while not match.over:
        due = game.dice_due(match.state)
        match.play(game.throw(match.state, rng) if due else random_move(match, rng))
        yield match


def scene_of(match, picked="", tall=False):
    """The scene as the player to move sees it."""
    active = bool(match.legal_moves)
    return board_of(match.game).scene(
        replace(View.of(match), active=active, picked=picked, tall=tall)
    )


def taps_for(match, move):
    """The keys of targets that, touched in order, play a move. None if there are none."""
    return taps_for_each(match, [move])[move]


def taps_for_each(match, moves):
    """The taps for each of some moves. Each scene on the way is drawn only once."""
    targets = cache(lambda picked: scene_of(match, picked).targets)
    return {move: find_taps(targets, move) for move in moves}


def games_of(rules):
    """A Hypothesis strategy: a game under any options small enough to play out quickly."""
    if issubclass(rules, Invention):
        return st.integers(0, 10**6).map(partial(random_invention, rules))

    def values(option):
        if isinstance(option, ChoiceOption):
            return st.sampled_from(list(option.choices))
        numbers = st.integers(option.least, min(option.most, option.least + 7))
        if isinstance(option, NumberOption):
            return st.none() | numbers if option.or_none else numbers
        lists = st.lists(numbers, min_size=1, max_size=min(option.longest, 5))
        return st.just("any") | lists if isinstance(option, AmountsOption) else lists

    def build(options):
        try:
            return rules(options)
        except OptionError:
            return None

    options = {key: values(option) for key, option in rules.option_table().items()}
    return st.fixed_dictionaries(options).map(build).filter(bool)
