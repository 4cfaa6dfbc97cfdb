"""The routes in `pages`. A few do more on a server, which has classes and friends."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from fastapi.responses import Response

from waterbug.api import conjectures, matches, puzzles
from waterbug.api.conjectures import RuleRequest, VerdictReply
from waterbug.api.hint_view import HintReply
from waterbug.api.matches import RematchRequest
from waterbug.api.puzzles import AttemptReply, AttemptRequest, PuzzleRequest
from waterbug.classroom.thinking import recording
from waterbug.games import make_game
from waterbug.pages.routes import every_route, games, workshop
from waterbug.play.live import MatchReply
from waterbug.web.context import (
    AppServices,
    CurrentPupil,
    CurrentVisitor,
    Owner,
    Player,
    WholeQuery,
)
from waterbug.web.endpoints import endpoint, response
from waterbug.web.routing import json_router

router = json_router()


async def home(services: AppServices, player: Player, visitor: CurrentVisitor) -> Response:
    going = await matches.unfinished_with_friend(services, visitor.player)
    going = going or await matches.unfinished_with_friend(services, player)
    with_friend = going and {"id": going.id, "name": make_game(going.game).name}
    usual = await games.home(services, visitor)
    return response(replace(usual, values={**usual.values, "with_friend": with_friend}))


async def resume(
    match_id: str, services: AppServices, player: Player, owner: Owner, projector: bool = False
) -> Response:
    """With `projector`, it is the board alone, for a frame in the teacher's page."""
    live = (await services.matches.open(match_id, owner)).live
    match_kind = "in-class" if live.record.round else "shared" if live.record.policy.shared else ""
    match_kind += " embedded" * projector
    classroom = await services.classes.find(live.record.owner)
    state = classroom.state if classroom else None
    taught_class = (
        state.code if state and player in state.teachers and not state.pupils_at(player) else None
    )
    return response(games.game_page(live.match.game, {"id": match_id}, match_kind, taught_class))


async def editor(
    game_id: str,
    services: AppServices,
    player: Player,
    visitor: CurrentVisitor,
    query: WholeQuery,
    challenge: str = "",
) -> Response:
    """A teacher can take the game to the class that they used last."""
    usual, taught = (
        workshop.editor(visitor, game_id, query, challenge),
        await services.classes.taught_by(player),
    )
    return response(replace(usual, values={**usual.values, "taught": next(iter(taught), None)}))


async def rematch(
    services: AppServices,
    player: Owner,
    browser: Player,
    match_id: str,
    body: RematchRequest | None = None,
) -> MatchReply:
    live = (await services.matches.open(match_id, player)).live
    if not live.record.round:
        return await matches.rematch(services, player, match_id, body or RematchRequest())
    return (await services.classes.play_again(live, browser)).describe(browser)


async def attempt(services: AppServices, pupil: CurrentPupil, body: AttemptRequest) -> AttemptReply:
    answer = await puzzles.attempt(services, body)
    if pupil and len(body.moves) == 1:
        await recording.note_puzzle(services.database, services.jobs, pupil, body)
    return answer


async def puzzle_hint(
    services: AppServices, visitor: CurrentVisitor, pupil: CurrentPupil, body: PuzzleRequest
) -> HintReply:
    answer = await puzzles.hint(services, visitor, body)
    if pupil and not body.moves:
        await recording.note_puzzle(services.database, services.jobs, pupil, body)
    return answer


async def judge_rule(
    services: AppServices, visitor: CurrentVisitor, pupil: CurrentPupil, body: RuleRequest
) -> VerdictReply:
    verdict = await conjectures.judge(services, visitor, body)
    if pupil:
        await recording.note_rule(services.database, pupil, body, verdict["holds"])
    return verdict


_INSTEAD: dict[object, Callable[..., object]] = {
    games.home: home,
    games.resume: resume,
    workshop.editor: editor,
    matches.rematch: rematch,
    puzzles.attempt: attempt,
    puzzles.hint: puzzle_hint,
    conjectures.judge: judge_rule,
}

for route in every_route():
    function = _INSTEAD.get(route.function) or endpoint(route)
    router.add_api_route(route.path, function, methods=[route.method], status_code=route.status)
