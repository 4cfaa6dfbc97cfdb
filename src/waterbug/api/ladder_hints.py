"""A hint at a ladder's stage: for a move, for who should start, or for a card, rule or claim."""

from __future__ import annotations

from typing import Any

from waterbug.coach import ladder_cards
from waterbug.coach.claims import next_move_to_break
from waterbug.coach.ladder_tries import GO_FIRST, move_to_show
from waterbug.coach.move_values import sure_winner
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.ladder import Find, Refute, Say, Stage
from waterbug.core.match import Match
from waterbug.core.position import other
from waterbug.core.tutor import HintMark, tutor_of
from waterbug.play.ports import JobRunner, Lane

from .context import Backend, Visitor
from .hint_view import HintReply, HintStep, hint_view, mark_replies
from .ladder_records import OpenStage, open_stage, save
from .ladder_screen import StageRequest
from .lanes import run_solving


async def hint(backend: Backend, visitor: Visitor, request: StageRequest) -> HintReply:
    """The stage's record notes that one was given."""
    visitor.require_hints()
    opened = await open_stage(backend, visitor, request.game, request.stage, request.scope)
    stage, noted = opened.stage, opened._replace(record=opened.record.hinted())
    if opened.record.climb.done:
        raise WaterbugError(_("There is nothing to give a hint for just now."))
    if isinstance(stage, Find):
        await save(backend, noted)
        return await _for_a_card(backend.jobs, opened, stage)
    if isinstance(stage, Say):
        await save(backend, noted)
        return {"move": "", "steps": [{"text": _(stage.idea), "marks": []}], "line": []}
    if isinstance(stage, Refute):
        await save(backend, noted)
        return await _for_a_claim(backend.jobs, opened)
    now = opened.current_try()
    match = now.match(opened.game)
    if now.result or now.awaits_heron(match):
        raise WaterbugError(_("Wait for your turn."))
    await save(backend, noted)
    if now.seat is not None:
        return await run_solving(backend.jobs, match.state, _for_a_move, match, stage)
    choice = await backend.jobs.run(move_to_show, match, None, lane=Lane.QUICK)
    if choice == GO_FIRST:
        why = _("Start yourself. There is a winning move here.")
    else:
        why = _("Let Heron start. Every move from here loses.")
    return _steps(choice, _("If you started, which move would you make?"), _(stage.idea), why)


def _for_a_move(match: Match[Any], stage: Stage) -> HintReply:
    """An ordinary hint in a lost position hopes for a slip, which Heron never makes."""
    if sure_winner(match.game, match.state) != other(match.state.seat):
        return hint_view(match)
    lost = _("Heron can always win from here. Press Start again.")
    said = tutor_of(match.game).question(), _(stage.idea), lost
    return {"move": "", "steps": [{"text": it, "marks": []} for it in said], "line": []}


async def _for_a_card(jobs: JobRunner, opened: OpenStage, stage: Find) -> HintReply:
    question = _("Take one card at a time. What would you do there?")
    card = ladder_cards.first_wrong(stage, opened.record.climb.ticked)
    if card is None:
        return _steps(ladder_cards.CHECK, question, _(stage.idea), _("Now press Check."))
    why = await jobs.run(ladder_cards.explain_card, opened.game, stage, card, lane=Lane.QUICK)
    key = ladder_cards.card_key(stage, card)
    return _steps(key, question, _("Think about the marked card."), why, marked=True)


async def _for_a_claim(jobs: JobRunner, opened: OpenStage) -> HintReply:
    claim, match = opened.hunt()
    move, tutor = await jobs.run(next_move_to_break, match, claim.key), tutor_of(match.game)
    last: HintStep = {"text": _("It is too late in this game. Start again."), "marks": []}
    if move:
        marks = mark_replies(tutor.pointer(match.state, move))
        last = {"text": tutor.instruction(match.state, move), "marks": marks}
    question = _("What would have to happen for the claim to be wrong?")
    first: list[HintStep] = [{"text": it, "marks": []} for it in (question, _(opened.stage.idea))]
    return {"move": move or "", "steps": [*first, last], "line": []}


def _steps(key: str, question: str, look: str, why: str, marked: bool = False) -> HintReply:
    ring = mark_replies([HintMark("ring", [key])])
    return {
        "move": key,
        "steps": [
            {"text": question, "marks": []},
            {"text": look, "marks": ring if marked else []},
            {"text": why, "marks": ring},
        ],
        "line": [],
    }
