"""The JSON routes of Explore, Patterns, Puzzles and Experiment."""

from __future__ import annotations

from waterbug.api import patterns, position_editor, puzzles, study_board
from waterbug.api.context import SwitchesReply
from waterbug.api.frames import BoardFrame
from waterbug.api.hint_view import HintReply
from waterbug.api.patterns import BatchReply, BatchRequest, GuessesRequest, SheetRequest
from waterbug.api.position_editor import (
    EditReply,
    EditRequest,
    RulesChangeReply,
    RulesChangeRequest,
)
from waterbug.api.puzzles import (
    AttemptReply,
    AttemptRequest,
    PuzzleReply,
    PuzzleRequest,
    PuzzleSetRequest,
)
from waterbug.api.study_board import (
    BotReply,
    LineRequest,
    PlaybackRequest,
    ReplyRequest,
    StudyView,
    StudyViewRequest,
)
from waterbug.api.values_view import ValuesReply
from waterbug.classroom.thinking import recording
from waterbug.web.context import AppServices, CurrentPupil, CurrentVisitor
from waterbug.web.routing import json_router

router = json_router("/api")


@router.get("/study/switches")
async def switches(visitor: CurrentVisitor) -> SwitchesReply:
    return visitor.switches()


@router.post("/study/screen")
def view(services: AppServices, body: StudyViewRequest) -> StudyView:
    return study_board.view(body, services.matches.dice)


@router.post("/study/line")
def playback(body: PlaybackRequest) -> list[BoardFrame]:
    return study_board.playback(body)


@router.post("/study/reply")
async def reply(services: AppServices, body: ReplyRequest) -> BotReply:
    return await study_board.reply(services, body)


@router.post("/study/values")
async def values(services: AppServices, visitor: CurrentVisitor, body: LineRequest) -> ValuesReply:
    return await study_board.values(services, visitor, body)


@router.post("/study/hint")
async def hint(services: AppServices, visitor: CurrentVisitor, body: LineRequest) -> HintReply:
    return await study_board.hint(services, visitor, body)


@router.post("/study/dials")
async def edit(body: EditRequest) -> EditReply:
    return position_editor.edit(body)


@router.post("/study/rules")
async def change_rules(body: RulesChangeRequest) -> RulesChangeReply:
    return position_editor.change_rules(body)


@router.post("/puzzles")
async def puzzle_set(services: AppServices, body: PuzzleSetRequest) -> list[PuzzleReply]:
    return await puzzles.puzzle_set(services, body)


@router.post("/puzzles/attempt")
async def attempt(services: AppServices, pupil: CurrentPupil, body: AttemptRequest) -> AttemptReply:
    answer = await puzzles.attempt(services, body)
    if pupil and len(body.moves) == 1:
        await recording.note_puzzle(services.database, services.jobs, pupil, body)
    return answer


@router.post("/puzzles/hint")
async def puzzle_hint(
    services: AppServices, visitor: CurrentVisitor, pupil: CurrentPupil, body: PuzzleRequest
) -> HintReply:
    answer = await puzzles.hint(services, visitor, body)
    if pupil and not body.moves:
        await recording.note_puzzle(services.database, services.jobs, pupil, body)
    return answer


@router.post("/patterns/check")
async def check(
    services: AppServices, visitor: CurrentVisitor, body: GuessesRequest
) -> list[bool | None]:
    return await patterns.check(services, visitor, body)


@router.post("/patterns/answers")
async def answers(
    services: AppServices, visitor: CurrentVisitor, body: SheetRequest
) -> list[list[int | None]]:
    return await patterns.answers(services, visitor, body)


@router.post("/experiments")
async def run_batch(
    services: AppServices, visitor: CurrentVisitor, body: BatchRequest
) -> BatchReply:
    return await patterns.run_batch(services, visitor, body)
