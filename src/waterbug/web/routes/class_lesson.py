"""Taking a class through a lesson, and what its children send back."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from waterbug.classroom.lesson_run import LessonPath
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.teaching import answers, paths, runner
from waterbug.lessons.slides import SlideKind
from waterbug.render.svg import board_svg
from waterbug.web.context import Player
from waterbug.web.roles import AsActiveTeacher, AsPupil, AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")


class LessonRequest(BaseModel, extra="forbid"):
    lesson: str
    options: dict[str, str] = {}
    """Those that choose a variation which has a lesson of its own."""


class SlideRequest(BaseModel, extra="forbid"):
    slide: StrictInt | None = None
    projector_only: StrictBool | None = None
    revealed: StrictBool | None = None


class PathRequest(BaseModel, extra="forbid"):
    path: LessonPath | None


class StopRequest(BaseModel, extra="forbid"):
    stopped: StrictBool


class AnswersRequest(BaseModel, extra="forbid"):
    about: Annotated[str, Field(max_length=32)]
    winner: Literal[1, 2] | None = None
    answers: Annotated[list[StrictInt], Field(max_length=10)]


class LessonReply(TypedDict):
    lesson: str
    options: dict[str, str]
    slide: int
    slides: int
    kind: SlideKind
    step: int | None
    text: str
    activity: str
    projector_only: bool
    paths: dict[int, LessonPath]


class PictureReply(TypedDict):
    svg: str
    """That of the slide. Empty if it has none."""


@router.post("/lesson")
async def begin(body: LessonRequest, classroom: AsActiveTeacher, player: Player) -> LessonReply:
    await classroom.change(runner.begin, body.lesson, body.options, player)
    return _describe(classroom)


@router.get("/lesson")
async def read(classroom: AsTeacher) -> LessonReply:
    return _describe(classroom)


@router.patch("/lesson")
async def go(body: SlideRequest, classroom: AsActiveTeacher, player: Player) -> LessonReply:
    if body.slide is not None:
        await classroom.change(runner.go, body.slide, player)
    if body.projector_only is not None:
        await classroom.change(runner.set_projector_only, body.projector_only, player)
    if body.revealed is not None:
        await classroom.change(runner.reveal_answers, body.revealed)
    await runner.reveal_poll(classroom)
    return _describe(classroom)


@router.delete("/lesson", status_code=204)
async def end(classroom: AsActiveTeacher) -> None:
    await classroom.change(runner.end)


@router.put("/pupils/{number}/path", status_code=204)
async def set_path(number: int, body: PathRequest, classroom: AsActiveTeacher) -> None:
    await classroom.change(paths.send, number, body.path)


@router.get("/me/picture")
async def read_picture(classroom: AsPupil) -> PictureReply:
    picture = classroom.state.lesson and classroom.state.lesson.slide.picture
    return {"svg": board_svg(picture) if picture else ""}


@router.put("/me/challenge", status_code=204)
async def take_challenge(classroom: AsPupil, player: Player) -> None:
    await classroom.change(paths.take_challenge, player)


@router.put("/me/stop", status_code=204)
async def stop_game(body: StopRequest, classroom: AsPupil, player: Player) -> None:
    await classroom.change(answers.stop_game, player, body.stopped)


@router.put("/me/answers", status_code=204)
async def answer(body: AnswersRequest, classroom: AsPupil, player: Player) -> None:
    await classroom.change(answers.answer, player, body.about, body.winner, body.answers)


@router.post("/me/positions", status_code=204)
async def note_position(classroom: AsPupil, player: Player) -> None:
    await answers.note_position(classroom, player)


def _describe(classroom: OpenClass) -> LessonReply:
    run = runner.current(classroom)
    return {
        "lesson": run.topic,
        "options": {**run.options},
        "slide": run.number,
        "slides": len(run.show.slides),
        "kind": run.slide.kind,
        "step": run.slide.step,
        "text": run.text,
        "activity": classroom.state.activity.kind,
        "projector_only": run.projector_only,
        "paths": {**run.paths},
    }
