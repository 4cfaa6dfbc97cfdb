"""Every ladder can be climbed through the routes. The browser tests climb a few by hand."""

import pytest

from tests.ladder_reference import COUNTEREXAMPLES, LADDERS, best_move, worth
from tests.web.test_ladders import Climber, stars
from waterbug import Match
from waterbug.core.ladder import Find, Refute, Say
from waterbug.games import make_game


def pass_stage(child, stage):
    """Without a slip. Returns the last screen."""
    if isinstance(stage, Find):
        return child.play(*(f"tick {it}" for it in stage.answers), "check")
    if isinstance(stage, Say):
        return child.say(*stage.rule)
    if isinstance(stage, Refute):
        return child.play(*COUNTEREXAMPLES[stage.claim])
    screen = child.screen
    unseated = stage.first == "choose"
    while screen["state"] in ("playing", "passed"):
        line = screen["line"]
        match = Match(make_game(line["game"], line["options"]), line["position"])
        if screen["pause"] is not None:
            screen = child.step("heron")
        elif screen["state"] == "passed":
            screen, unseated = child.step("next"), stage.first == "choose"
        elif unseated:
            seat = "first" if worth(match.game, match.state) else "second"
            screen, unseated = child.play(seat), False
        else:
            screen = child.play(best_move(match))
    return screen


@pytest.mark.parametrize("ladder", LADDERS)
def test_the_best_moves_earn_every_star_of_a_ladder(client, ladder):
    game = ladder.game.about.id
    for stage in ladder.stages:
        assert pass_stage(Climber(client, game, stage.name), stage)["state"] == "done", stage.name
    assert stars(client, game) == 3 * len(ladder.stages)
