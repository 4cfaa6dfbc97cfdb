"""The games that a class has invented."""

from __future__ import annotations

from collections.abc import Mapping

from fastapi import WebSocket
from typing_extensions import TypedDict

from waterbug.api.requests import GameRequest
from waterbug.classroom import inventions, jobs
from waterbug.classroom.activities.invent import WorkshopActivity
from waterbug.classroom.inventions import GAMES
from waterbug.classroom.jobs import Finding
from waterbug.classroom.open_class import OpenClass
from waterbug.games import make_game
from waterbug.web.classes.shelves import add_shelf_routes
from waterbug.web.context import AppServices, Player
from waterbug.web.roles import AsMember, AsPupil, AsTeacher, check_pupil
from waterbug.web.routing import json_router
from waterbug.web.sockets import tell

router = json_router("/api/classes/{code}")


class ClassGameReply(TypedDict):
    id: str
    pupil: int | None
    """None for the teacher's."""
    name: str
    game: str
    options: Mapping[str, str]
    approved: bool
    removed: bool
    mine: bool


async def _listed(classroom: OpenClass, player: str) -> list[ClassGameReply]:
    own = [pupil.number for pupil in classroom.state.pupils_at(player)]
    return [
        {
            "id": it.id,
            "pupil": it.pupil,
            "name": it.rules.name,
            "game": it.rules.about.id,
            "options": inventions.for_any_group(it.rules),
            "approved": it.approved,
            "removed": it.removed,
            "mine": it.pupil in own if own else it.pupil is None,
        }
        for it in inventions.with_rules(await GAMES.listed_for(classroom, player))
    ]


@router.get("/games")
async def list_games(classroom: AsMember, player: Player) -> list[ClassGameReply]:
    return await _listed(classroom, player)


@router.websocket("/games/live")
async def follow_games(socket: WebSocket, classroom: AsPupil, player: Player) -> None:
    told: list[ClassGameReply] | None = None

    async def news() -> list[ClassGameReply] | None:
        nonlocal told
        check_pupil(classroom, player)
        before, told = told, await _listed(classroom, player)
        return None if told == before else told

    with classroom.watch(player) as changed:
        await tell(socket, changed, news)


@router.post("/games")
async def hand_in_game(
    body: GameRequest, classroom: AsMember, player: Player
) -> list[ClassGameReply]:
    await classroom.change(inventions.hand_in, player, body.match_at().game)
    return await _listed(classroom, player)


@router.get("/games/{key}/answers")
async def game_answers(
    key: str, classroom: AsTeacher, services: AppServices, player: Player
) -> list[Finding]:
    item, activity = await GAMES.find(classroom, player, key), classroom.state.activity
    aim = activity.aim if isinstance(activity, WorkshopActivity) else None
    challenge = aim.challenge if aim and aim.game == item.game else ""
    game = make_game(item.game, item.options)
    return await services.jobs.run(jobs.findings, game, challenge, remember=True)


add_shelf_routes(router, "/games", GAMES)
