"""The JSON routes of Explore, Patterns, Puzzles and Experiment. None of them stores anything."""

from __future__ import annotations

from waterbug.api import patterns, position_editor, puzzles, study_board
from waterbug.api.context import SwitchesReply
from waterbug.api.frames import BoardFrame
from waterbug.api.hint_view import HintReply
from waterbug.api.patterns import BatchReply, BatchRequest, SheetRequest
from waterbug.api.position_editor import (
    EditReply,
    EditRequest,
    RulesChangeReply,
    RulesChangeRequest,
)
from waterbug.api.puzzles import AttemptReply, AttemptRequest, PuzzleReply, PuzzleSetRequest
from waterbug.api.study_board import LineRequest, PlaybackRequest, StudyView, StudyViewRequest
from waterbug.api.values_view import ValuesReply
from waterbug.web.context import CurrentVisitor, Server
from waterbug.web.routing import json_router

router = json_router("/api")


@router.get("/study/switches")
async def switches(visitor: CurrentVisitor) -> SwitchesReply:
    return visitor.switches()


@router.post("/study/screen")
def view(server: Server, body: StudyViewRequest) -> StudyView:
    return study_board.view(body, server.matches.dice)


@router.post("/study/line")
def playback(body: PlaybackRequest) -> list[BoardFrame]:
    return study_board.playback(body)


@router.post("/study/values")
async def values(server: Server, visitor: CurrentVisitor, body: LineRequest) -> ValuesReply:
    return await study_board.values(server, visitor, body)


@router.post("/study/hint")
async def hint(server: Server, visitor: CurrentVisitor, body: LineRequest) -> HintReply:
    return await study_board.hint(server, visitor, body)


@router.post("/study/dials")
async def edit(body: EditRequest) -> EditReply:
    return position_editor.edit(body)


@router.post("/study/rules")
async def change_rules(body: RulesChangeRequest) -> RulesChangeReply:
    return position_editor.change_rules(body)


@router.post("/puzzles")
async def puzzle_set(server: Server, body: PuzzleSetRequest) -> list[PuzzleReply]:
    return await puzzles.puzzle_set(server, body)


@router.post("/puzzles/attempt")
async def attempt(server: Server, body: AttemptRequest) -> AttemptReply:
    return await puzzles.attempt(server, body)


@router.post("/patterns/answers")
async def answers(
    server: Server, visitor: CurrentVisitor, body: SheetRequest
) -> list[list[int | None]]:
    return await patterns.answers(server, visitor, body)


@router.post("/experiments")
async def run_batch(server: Server, visitor: CurrentVisitor, body: BatchRequest) -> BatchReply:
    return await patterns.run_batch(server, visitor, body)
