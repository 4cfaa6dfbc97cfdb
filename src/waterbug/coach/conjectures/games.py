"""Let my rule play Heron: one game, chosen to show where the rule breaks if it does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import islice
from operator import attrgetter
from random import Random
from typing import Any, Literal, NamedTuple

from waterbug.coach.experiments import perfect_player
from waterbug.coach.move_values import PAGE_BUDGET, move_values
from waterbug.coach.review import SMALL_LOSS
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.tutor import LONGEST_TRIAL, tutor_of
from waterbug.core.values import Value

from .cards import Rule
from .conjecture import Case, Conjecture, right_answer

_STARTS_TRIED, _SOUND_STARTS_TRIED, _DICE_GAMES_TRIED = 40, 6, 20
_SHORTEST, _LONGEST = 4, 30
"""Moves in a game that is worth watching."""
_LEAD_IN = 6
"""Where only the end of a game is shown, the moves before the rule breaks."""
_USUAL_TOTAL = 13


class Turn(NamedTuple):
    move: str
    note: str = ""
    breaks: bool = False
    chosen_by: Literal["rule", "solver"] | None = None
    """Who found it, if it is a move of the rule's that leaves the other player losing."""


class RuleGame(NamedTuple):
    start: Match[Any]
    seat: int
    """The rule's."""
    opening: str
    turns: Sequence[Turn]
    closing: str
    broke: bool


def rule_game(game: Game[Any], number: int, rule: Rule, answers: Sequence[int]) -> RuleGame:
    """A game between a rule and perfect play, with what to say at each move."""
    conjecture = Conjecture(game, number, rule)
    if conjecture.topic.kind == "plan":
        return _dice_game(conjecture)
    wrong = conjecture.mistakes(answers)
    return (_count if conjecture.topic.kind == "words" else _chosen_game)(conjecture, wrong)


def _chosen_game(conjecture: Conjecture, wrong: Sequence[Case]) -> RuleGame:
    """Best of all is a start that the rule judges rightly, and from which it then goes astray."""
    playable = [case for case in conjecture.cases if not case.match.over]
    if not playable:
        raise WaterbugError(_("Under these rules, nobody can move anywhere on this sheet."))
    sound = [case for case in playable if case not in wrong and not _is_drawn(conjecture, case)]
    if wrong:
        later = (case for case in sound if sum(case.numbers) > sum(wrong[0].numbers))
        for played in (_game_from(conjecture, case) for case in islice(later, _STARTS_TRIED)):
            if played.broke and len(played.turns) >= _SHORTEST:
                return played
    starts = [case for case in playable if case in wrong][:1] or sound or playable
    usual = nsmallest(_SOUND_STARTS_TRIED, starts, lambda it: abs(sum(it.numbers) - _USUAL_TOTAL))
    games = (_game_from(conjecture, case) for case in usual)
    return max(games, key=lambda game: sum(turn.chosen_by == "rule" for turn in game.turns))


def _is_drawn(conjecture: Conjecture, case: Case) -> bool:
    return conjecture.believes(case.match.game, case.match.state) == "draw"


def _game_from(conjecture: Conjecture, case: Case) -> RuleGame:
    match, turns = case.match.copy(), list[Turn]()
    game, seat = match.game, 2 if case.predicted else 1
    choice = _("So your rule lets Heron start.") if case.predicted else _("So your rule starts.")
    broke = (_best(_values(match)).outcome == "loss") != case.predicted
    while not match.over and not (game.can_repeat and len(turns) >= _LONGEST):
        values = _values(match)
        turn = _rule_turn(conjecture, match, values) if match.state.seat == seat else None
        turn = turn or Turn(next(iter(values)))
        if turn.breaks and not broke:
            why = _why_it_breaks(conjecture, match, turn.move, values)
            turns.append(turn._replace(note=" ".join([turn.note, _("Here it breaks!"), why])))
            broke = True
        else:
            turns.append(turn._replace(breaks=False))
        match.play(turn.move)
    if not broke:
        if not match.result or match.result.winner != seat:
            closing = _("Your rule made no mistake.")
        elif any(turn.chosen_by == "solver" for turn in turns):
            closing = _("With a helping hand, your rule beat Heron!")
        else:
            closing = _("Your rule beat Heron!")
        closing = " ".join([closing, _("One game is not yet a proof.")])
    elif any(turn.breaks for turn in turns):
        closing = _("Your rule could have won. Look again where it broke.")
    else:
        closing = _("Your rule broke at the very start. It was wrong about {case}.")
    opening = f"{conjecture.claim(case)} {choice}"
    closing = closing.format(case=conjecture.name(case))
    return RuleGame(case.match, seat, opening, turns, closing, broke)


def _why_it_breaks(
    conjecture: Conjecture, match: Match[Any], move: str, values: Mapping[str, Value]
) -> str:
    game = match.game
    left = conjecture.case_at(game, game.after(match.state, move))
    if not (left and left.predicted):
        return _better(game, match.state, next(iter(values)))
    if values[move].outcome == "loss":
        return _("Heron can win from {case}.").format(case=conjecture.name(left))
    return _("Heron does not lose from {case}.").format(case=conjecture.name(left))


def _better(game: Game[Any], position: Any, move: str) -> str:
    instruction = tutor_of(game).instruction(position, move)
    return _("There was a better choice: {instruction}").format(instruction=instruction)


def _rule_turn(conjecture: Conjecture, match: Match[Any], values: Mapping[str, Value]) -> Turn:
    """Of the moves that the rule thinks good, the worst: it has no way to prefer another."""
    game, best = match.game, _best(values)
    after = {move: game.after(match.state, move) for move in values}
    liked = [move for move in values if conjecture.believes(game, after[move]) == "loss"]
    if not liked:
        move = min(values, key=lambda move: values[move].worth)
        move = move if best.outcome == "win" else next(iter(values))
        note = _("Your rule sees no good move, so it takes a chance.")
        return Turn(move, note, values[move].worth < best.worth)
    move = min(liked, key=lambda move: values[move].worth)
    if case := conjecture.case_at(game, after[move]):
        note = _("Your rule leaves {case}, which you say loses.").format(case=conjecture.name(case))
        return Turn(move, note, values[move].worth < best.worth, "rule")
    if game.result(after[move]):
        return Turn(move)
    note = _("This is off your sheet, so your rule gets a helping hand.")
    return Turn(move, note, chosen_by="solver")


def _values(match: Match[Any]) -> Mapping[str, Value]:
    seen = [step.before for step in match.steps]
    if values := move_values(match.game, match.state, seen, PAGE_BUDGET):
        return values
    raise WaterbugError(_("Under these rules the pattern is too big to work out exactly."))


def _best(values: Mapping[str, Value]) -> Value:
    return next(iter(values.values()))


def _count(conjecture: Conjecture, wrong: Sequence[Case]) -> RuleGame:
    """The numbers up to the first mistake, which falls to the rule; or else the first few."""
    cases, wrong = (sorted(it, key=attrgetter("place")) for it in (conjecture.cases, wrong))
    last = cases.index(wrong[0]) if wrong else 2 * _LEAD_IN
    counted = cases[max(0, last - _LEAD_IN) if wrong else 0 : last + 1]
    match, seat, turns = counted[0].match.copy(), 2 - len(counted) % 2, []
    for case in counted:
        move, mine = conjecture.move(match.state), match.state.seat == seat
        turns.append(Turn(move, conjecture.claim(case) if mine else ""))
        match.play(move)
    closing = _("Your rule made no mistake.")
    if wrong:
        turns[-1] = Turn(move, " ".join([turns[-1].note, _("Here it breaks!")]), True)
        closing = right_answer(conjecture, wrong[0])
    opening = _("Your rule and Heron take turns to count.")
    return RuleGame(counted[0].match, seat, opening, turns, closing, bool(wrong))


def _dice_game(conjecture: Conjecture) -> RuleGame:
    """The last moves up to a real mistake; or of a whole game, if many games have none."""
    game = conjecture.player.game
    for seed in range(_DICE_GAMES_TRIED):
        match = Match(game)
        if better := next(_mistakes(conjecture, match, Random(seed)), None):
            break
    steps = match.steps[-2 * _LEAD_IN :]
    start = Match(game, game.text(steps[0].before, full=True))
    turns = [Turn(step.move) for step in steps]
    closing = _("Your plan made no real mistake in {count} games.").format(count=_DICE_GAMES_TRIED)
    if better:
        turns[-1] = Turn(steps[-1].move, _("Here your plan gave away some of its chance."), True)
        closing = _better(game, steps[-1].before, better)
    return RuleGame(start, 1, _("Your plan is playing Heron."), turns, closing, bool(better))


def _mistakes(conjecture: Conjecture, match: Match[Any], rng: Random) -> Iterator[str]:
    """Play a match on, and after each real mistake of the plan's give the better move."""
    perfect = perfect_player(match.game)
    match.advance(rng)
    while not match.over and len(match.steps) < LONGEST_TRIAL:
        if match.state.seat != 1:
            match.play(perfect(match.state))
        else:
            values, move = _values(match), conjecture.move(match.state)
            match.play(move)
            if _best(values).worth - values[move].worth > SMALL_LOSS:
                yield next(iter(values))
        match.advance(rng)
