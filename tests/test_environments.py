from random import Random

import pytest

from tests.every_game import PRESETS
from waterbug import IllegalMoveError, OptionError, OutOfReachError, game

api_test = pytest.importorskip("pettingzoo.test").api_test
seed_test = pytest.importorskip("pettingzoo.test").seed_test
GameEnv = pytest.importorskip("waterbug.environments").GameEnv

# PettingZoo advises against dictionaries as observations, though its own board games use them.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def episode(env, choose, seed):
    """Each agent's reward at the end of one game."""
    env.reset(seed=seed)
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], ended, cut_short, _info = env.last()
        env.step(None if ended or cut_short else choose(observation["action_mask"].nonzero()[0]))
    return rewards


@pytest.mark.parametrize("rules", PRESETS)
def test_pettingzoo_s_own_test_passes(rules):
    api_test(GameEnv(rules), num_cycles=30)


@pytest.mark.parametrize("rules", PRESETS)
def test_the_mask_allows_the_legal_moves(rules):
    env, rng = GameEnv(rules), Random(1)

    def choose(allowed):
        offered, legal = {env.moves[action] for action in allowed}, set(env.match.legal_moves)
        assert offered >= legal if rules.free_entry else offered == legal
        return rng.choice(allowed)

    assert set(episode(env, choose, 1)) == set(env.possible_agents)


def test_a_seed_repeats_the_dice():
    seed_test(lambda: GameEnv(game("pig", goal=20)), num_cycles=30)


@pytest.mark.parametrize(("name", "seat"), [("nim", 1), ("tapatan", 1), ("span", 2), ("hop", 1)])
def test_a_perfect_opponent_wins_from_the_winning_seat(name, seat):
    env = GameEnv(game(name), perfect=[seat])
    api_test(env, num_cycles=10)
    for seed in range(10):
        assert episode(env, Random(seed).choice, seed) == {f"player_{2 - seat}": -1}


def test_the_perfect_action_wins_a_won_game():
    env = GameEnv(game("row-nim"))
    assert episode(env, lambda _: env.perfect_action(), 1) == {"player_0": 1, "player_1": -1}


def test_a_game_that_never_ends_is_cut_short():
    env = GameEnv(game("bizz-buzz"), perfect=[2])
    assert episode(env, lambda _: env.perfect_action(), 1) == {"player_0": 0}
    assert not env.match.over


@pytest.mark.parametrize("action", [None, -1, 2, 1])
def test_an_action_that_is_not_allowed_changes_nothing(action):
    env = GameEnv(game("pig"))
    env.reset()
    with pytest.raises(IllegalMoveError):
        env.step(action)
    assert env.match.moves == []


def test_what_cannot_be_an_environment_is_refused():
    with pytest.raises(OptionError, match="10,000"):
        GameEnv(game("nim", piles=10**18))
    with pytest.raises(OptionError, match="perfect seats"):
        GameEnv(game("nim"), perfect=[1, 2])
    with pytest.raises(OutOfReachError):
        GameEnv(game("reversi"), perfect=[2])
