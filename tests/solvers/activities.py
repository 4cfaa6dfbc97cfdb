"""All that one child can ask of the coach and the solvers under a preset, as named pieces of work.

It imports no test tool, so that it can be run under Pyodide too.
"""

from dataclasses import replace
from functools import partial
from random import Random

from waterbug import Match
from waterbug.api.hint_view import hint_view
from waterbug.api.review_view import findings
from waterbug.api.values_view import values_view
from waterbug.coach import bots, claims, experiments, ladder_cards, ladder_tries, patterns, puzzles
from waterbug.coach.conjectures import cards, games, proofs, verdicts
from waterbug.coach.move_values import PAGE_BUDGET, move_values
from waterbug.core.ladder import Find, Say, ladder_of
from waterbug.core.lesson import lesson_of
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.games import game_classes

_LONGEST_GAME = 70


def presets():
    every = (rules(it.options) for rules in game_classes() for it in rules.presets)
    return [*dict.fromkeys([*(rules() for rules in game_classes()), *every])]


def activities(game, puzzle_count):
    """Pairs of a name and a function. Each must be called before the next is asked for."""
    match, rng = Match(game), Random(0)
    match.advance(rng)
    yield from _coaching("start", match)
    while not match.over and len(match.steps) < _LONGEST_GAME:
        match.play(rng.choice(match.legal_moves))
        match.advance(rng)
    yield "review", partial(findings, match)
    if game.seats == 2 or strategy_of(game).kind is GameKind.QUIZ:
        yield "puzzles", partial(puzzles.puzzles, game, puzzle_count, 1, PAGE_BUDGET.table)
    for number in range(len(patterns.all_sheets(game))):
        yield f"pattern {number}", partial(patterns.answers, game, number, PAGE_BUDGET)
    for plan in experiments.plans_for(game):
        chosen = plan.key, plan.numbers[len(plan.numbers) // 2]
        yield (
            f"experiment {plan.key}",
            partial(experiments.compare, game, chosen, ("best", 0), 20, 1),
        )
    for claim in claims.claims_of(game):
        yield f"claim {claim.key}", partial(claims.search, game, claim.key)
    if game == type(game)():
        yield from _ladder(game)
    if game == lesson_of(game).at().game:
        yield from _lesson(game)


def _coaching(name, match):
    for level in range(1, 6):
        yield (
            f"{name} bot {level}",
            partial(bots.choose_move, match.game, match.state, level, Random(0)),
        )
    yield f"{name} hint", partial(hint_view, match)
    yield f"{name} values", partial(values_view, match, range(1, match.game.seats + 1))


def _ladder(game):
    ladder = ladder_of(game)
    for stage in ladder.stages:
        rules = ladder.game_for(stage)
        if isinstance(stage, Say):
            yield from _rule(rules, stage)
        for number, text in enumerate(getattr(stage, "positions", ())):
            name = f"ladder {stage.name} {number}"
            if isinstance(stage, Find):
                yield name, partial(ladder_cards.explain_card, rules, stage, text)
            else:
                yield name, partial(_follow_the_hand, Match(rules, text), stage)


def _follow_the_hand(match, stage):
    """How a try ends for a child who does whatever the hand points at."""
    seat = ladder_tries.seat_for(
        match,
        {"you": ladder_tries.GO_FIRST, "heron": ladder_tries.GO_SECOND}.get(stage.first)
        or ladder_tries.move_to_show(match, None),
    )
    now = ladder_tries.Try(match.position, seat)
    while not now.result:
        if match.to_move == seat and not match.game.dice_due(match.state):
            match.play(ladder_tries.move_to_show(match, seat))
            now = replace(now, moves=tuple(match.moves))
        now = ladder_tries.answer(match, stage, now, len(match.steps))
        for move in now.moves[len(match.steps) :]:
            match.play(move)
    return now.result


def _rule(game, stage):
    rule = cards.Rule(tuple(cards.Clause(**clause) for clause in stage.rule))
    rows = patterns.answers(game, stage.sheet, PAGE_BUDGET)
    asked = game, stage.sheet, rule, [it for row in rows for it in row if it is not None]
    topic = patterns.sheet(game, stage.sheet).topic
    yield "rule game", lambda: games.rule_game(*asked).turns
    if topic.kind == "plan":
        yield "rule plan", partial(verdicts.wins_in_100, *asked[:3])
    elif topic.kind == "losing":
        yield "rule proof", lambda: proofs.proof(*asked).closing


def _lesson(game):
    topic = lesson_of(game)
    yield "lesson", lambda: (topic.lesson().idea, topic.investigation().question)
    script = topic.script()
    tasks = [*(task for step in script.steps for task in step), script.easier, script.harder]
    matches = [it for task in tasks for it in (task.match, *task.later) if it]
    for number, it in enumerate(matches):
        if not it.game.dice_due(it.state):
            yield f"slide {number}", partial(move_values, it.game, it.state, (), PAGE_BUDGET)
