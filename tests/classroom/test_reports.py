"""A reported result is refused if the rules rule it out, and never otherwise."""

from random import Random

import pytest

from tests.every_game import PRESETS
from waterbug import Match
from waterbug.classroom import reports
from waterbug.core.errors import WaterbugError
from waterbug.core.result_limits import ReportedResult
from waterbug.core.strategy import strategy_of
from waterbug.games import make_game


@pytest.mark.parametrize("game", PRESETS)
def test_every_game_that_is_really_played_is_accepted(game):
    rng = Random(0)
    for _game in range(20):
        match = Match(game)
        match.advance(rng)
        while not match.over:
            sensible = rng.random() < 0.7 and strategy_of(game).rule_of_thumb(match.state)
            match.play(sensible or rng.choice(match.legal_moves))
            match.advance(rng)
        whole = ReportedResult(match.result.winner, len(match.steps), game.measure(match.state))
        for report in (whole, whole._replace(length=None), whole._replace(statistics={})):
            reports.check(game, match.start, report)


@pytest.mark.parametrize(
    ("game", "options", "winner", "length", "statistics", "cause"),
    [
        ("span", {}, None, None, {}, "cannot end in a draw"),
        ("span", {}, 1, None, {"counters_left": 44}, "cannot be 44"),
        ("span", {}, 1, None, {"counters_left": 3}, "the other player won"),
        ("span", {}, 1, 2, {"counters_left": 4}, "Each move takes one counter"),
        ("span", {}, 1, None, {"counters_left": 8}, "with those numbers"),
        ("nim", {}, 1, 13, {}, "from 1 to 12"),
        ("nim", {}, 1, 1, {}, "No game ends after"),
        ("nim", {"last": "loses"}, 1, 5, {}, "the other player won"),
        ("nim", {"piles": "1,1"}, 1, None, {}, "No game from this start"),
        ("row-nim", {}, 1, 6, {}, "from 8 to 15"),
        ("grid-nim", {}, 2, 11, {}, "the other player won"),
        ("wythoff", {}, 2, 12, {}, "from 1 to 10"),
        ("tapatan", {}, 1, 3, {}, "No game ends after"),
        ("shisima", {}, 1, 100, {}, "No game of that length"),
        ("tapatan", {}, None, 2, {}, "three times"),
        ("chopsticks", {}, None, None, {}, "three times"),
        ("reversi", {}, None, None, {"margin": 6}, "won by 0"),
        ("reversi", {"size": 4}, 1, None, {"margin": 17}, "from 0 to 16"),
        ("reversi", {}, 1, 10, {"margin": 40}, "too few moves"),
        ("pig", {"dice": "d6"}, 1, None, {"lead": 106}, "from 1 to 105"),
        ("lady-luck", {}, 1, None, {"winning_total": 27}, "from 4 to 26"),
        ("bizz-buzz", {}, None, 20, {"count_reached": 30}, "one more for each child"),
    ],
)
def test_an_impossible_result_is_refused(game, options, winner, length, statistics, cause):
    rules = make_game(game, options)
    with pytest.raises(WaterbugError, match=cause):
        reports.check(rules, rules.start(), ReportedResult(winner, length, statistics))
