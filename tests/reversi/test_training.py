import numpy as np

from tests.reversi.positions import random_match
from waterbug import solve
from waterbug.games.reversi.engine import layout, patterns
from waterbug.games.reversi.engine.searcher import Searcher
from waterbug.games.reversi.engine.training import TrainingRound, train


def test_a_little_training_from_nothing_explains_most_of_the_score(tmp_path):
    path = tmp_path / "weights.npz"
    train(6, [TrainingRound(1500, 1, 8, 1.0)] * 2, path)
    with np.load(path) as file:
        searcher = Searcher(6, 1, patterns.blended(6, file["knots"]))
    matches = [random_match(6, 8, seed) for seed in range(80)]
    truth = np.array([solve(match, value_only=True).score for match in matches])
    guesses = [searcher.score(match.state, -100, 100, 0, layout.CERTAIN) for match in matches]
    assert np.var(truth - guesses) < np.var(truth) / 2
