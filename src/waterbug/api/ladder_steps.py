"""What a child does at a ladder's stage. Each step is stored before it is answered."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from waterbug.coach import ladder_tries
from waterbug.coach.ladder_cards import CHECK, TICK, UNTICK, first_wrong
from waterbug.coach.ladder_progress import Climb
from waterbug.coach.ladder_tries import GO_FIRST, GO_SECOND, MOST_MOVES, seat_for
from waterbug.core.errors import IllegalMoveError
from waterbug.core.i18n import _
from waterbug.core.ladder import Find, Play, Refute, Say
from waterbug.play.ports import Lane

from . import conjectures
from .claims import judgement
from .conjectures import RuleCards, RuleRequest
from .context import Backend, Visitor
from .ladder_records import OpenStage, open_stage, save
from .ladder_screen import StageView, StageViewRequest
from .ladder_view import stage_view


class StepRequest(StageViewRequest):
    version: StrictInt
    step: Literal["move", "heron", "next", "show"]
    """The child's move or rule; Heron's answer; the next try or climb; to be shown how."""
    move: Annotated[str, Field(max_length=100)] = ""
    cards: RuleCards | None = None


async def view(backend: Backend, visitor: Visitor, request: StageViewRequest) -> StageView:
    opened = await open_stage(backend, visitor, request.game, request.stage, request.scope)
    return await stage_view(backend, visitor, opened, request)


async def step(backend: Backend, visitor: Visitor, request: StepRequest) -> StageView:
    """A step from an old version is dropped, and is answered with the stage as it stands."""
    before = await open_stage(backend, visitor, request.game, request.stage, request.scope)
    if request.version != before.record.version:
        return await stage_view(backend, visitor, before, request)
    if request.step == "show":
        visitor.require_hints()
    after = await _after_step(backend, visitor, before, request)
    # Another window may have moved on while a job ran.
    latest = await open_stage(backend, visitor, request.game, request.stage, request.scope)
    if after == before or latest.record.version != request.version:
        return await stage_view(backend, visitor, latest, request)
    # Ticks leave the version alone, so that a quick child loses none.
    if not (isinstance(before.stage, Find) and request.move.startswith((TICK, UNTICK))):
        after = after._replace(record=replace(after.record, version=request.version + 1))
    await save(backend, after)
    return await stage_view(backend, visitor, after, request, before)


async def _after_step(
    backend: Backend, visitor: Visitor, opened: OpenStage, request: StepRequest
) -> OpenStage:
    stage = opened.stage
    if opened.record.climb.done:
        return _begin_again(opened) if request.step == "next" else opened
    if request.step == "heron":
        return await _heron_answers(backend, opened, stage) if isinstance(stage, Play) else opened
    if isinstance(stage, Find):
        return _step_with_cards(opened, stage, request)
    if isinstance(stage, Say):
        return await _step_with_rule(backend, visitor, opened, stage, request)
    if isinstance(stage, Refute):
        return await _step_with_claim(backend, opened, request)
    if request.step == "move":
        return _play(opened, request.move)
    return _next_try(opened, led=request.step == "show")


def _begin_again(opened: OpenStage) -> OpenStage:
    record = opened.record
    return opened._replace(record=replace(record, climb=Climb(), dealt=record.dealt + 1))


def _play(opened: OpenStage, move: str) -> OpenStage:
    now = opened.current_try()
    match = now.match(opened.game)
    if now.result or now.awaits_heron(match):
        raise IllegalMoveError(_("Wait for your turn."))
    if now.seat is None:
        if move not in (GO_FIRST, GO_SECOND):
            raise IllegalMoveError(_("First choose who starts."))
        return opened.changed(now=replace(now, seat=seat_for(match, move)))
    match.play(move)
    return opened.changed(now=replace(now, moves=tuple(match.moves)))


async def _heron_answers(backend: Backend, opened: OpenStage, stage: Play) -> OpenStage:
    now = opened.current_try()
    if not now.awaits_heron(match := now.match(opened.game)):
        return opened
    seed = backend.matches.dice.getrandbits(64)
    now = await backend.jobs.run(ladder_tries.answer, match, stage, now, seed, lane=Lane.BOT)
    record = opened.changed(now=now).record
    if now.result == "missed":
        record = record.missed()
    elif now.result == "passed":
        ending = now.match(opened.game).result
        beaten = bool(stage.fresh and ending and ending.winner == now.seat and not now.led)
        record = replace(record.won(stage.rounds), beat_heron=record.beat_heron or beaten)
    return opened._replace(record=record)


def _next_try(opened: OpenStage, led: bool) -> OpenStage:
    """Giving up a try that is begun counts as missing it."""
    now, record = opened.current_try(), opened.record
    if now.begun(now.match(opened.game)):
        record = record.missed()
    if now.result and not led:
        record = replace(record, dealt=record.dealt + 1)
    opened = opened._replace(record=record.shown() if led else record).changed(now=None)
    return opened.changed(now=replace(opened.current_try(), led=True)) if led else opened


def _step_with_cards(opened: OpenStage, stage: Find, request: StepRequest) -> OpenStage:
    ticked, record = opened.record.climb.ticked, opened.record
    if request.step == "show":
        return opened._replace(record=record.shown()).changed(wrong=None)
    if request.step == "next":
        return opened.changed(ticked=(), wrong=None)
    if request.move == CHECK:
        if (wrong := first_wrong(stage, ticked)) is None:
            return opened._replace(record=record.won()).changed(wrong=None)
        if wrong == record.climb.wrong:
            return opened
        return opened._replace(record=record.missed()).changed(wrong=wrong)
    kind, _space, card = request.move.partition(" ")
    if kind not in (TICK, UNTICK) or card not in stage.positions:
        raise IllegalMoveError(_("There is no such card."))
    others = tuple(it for it in ticked if it != card)
    wrong = None if card == record.climb.wrong else record.climb.wrong
    return opened.changed(ticked=(*others, card) if kind == TICK else others, wrong=wrong)


async def _step_with_rule(
    backend: Backend, visitor: Visitor, opened: OpenStage, stage: Say, request: StepRequest
) -> OpenStage:
    """A wrong rule costs no star: trying one is how the right one is found."""
    if request.step == "show":
        return opened._replace(record=opened.record.shown())
    if request.step != "move":
        return opened
    game, rule = opened.game, request.cards or RuleCards(clauses=[])
    asked = RuleRequest(game=game.about.id, options={**game.options}, sheet=stage.sheet, rule=rule)
    verdict = await conjectures.judge(backend, visitor, asked)
    return opened._replace(record=opened.record.won()) if verdict["holds"] else opened


async def _step_with_claim(backend: Backend, opened: OpenStage, request: StepRequest) -> OpenStage:
    """Starting again costs no star either."""
    if request.step != "move":
        record = opened.record.shown() if request.step == "show" else opened.record
        return opened._replace(record=record).changed(hunt=())
    claim, match = opened.hunt()
    if len(match.steps) >= MOST_MOVES:
        raise IllegalMoveError(_("That game has gone on too long. Start again."))
    match.play(request.move)
    match.advance()
    broken = (await judgement(backend, claim, match))["verdict"] == "broken"
    record = opened.record.won() if broken else opened.record
    return opened._replace(record=record).changed(hunt=tuple(match.moves))
