"""The class's game against Heron, as a pupil's page shows it."""

from __future__ import annotations

from waterbug.api.frames import frames
from waterbug.api.links import workshop_link
from waterbug.api.match_view import seat_view
from waterbug.classroom.activities.team import TeamActivity
from waterbug.classroom.open_class import OpenClass

from .poll_screen import PollScreen, say_votes
from .titles import variation_apart_from_start


async def team_screen(
    classroom: OpenClass, player: str, since: int | None, picked: str, tall: bool
) -> PollScreen:
    """With a frame for each move after version `since`. On the class's turn, a move is a vote."""
    team = TeamActivity.latest(classroom)
    live = (await classroom.service.open(team.match_id)).live
    going, unseen = team is classroom.state.activity, 0 if since is None else live.version - since
    ours = [n for n, seat in enumerate(live.record.seats, 1) if going and not seat.level]
    viewer, picked = seat_view(live, player)._replace(mine=ours), "" if unseen else picked
    shown = frames(live.match, viewer, max(0, unseen), picked, tall)
    if not going:
        say_votes(shown[-1], classroom, player, team, live.match, None)
    elif (team := team.now(classroom)).class_to_move(classroom):
        say_votes(shown[-1], classroom, player, team, live.match, picked)
    return {
        "version": live.version,
        "frames": shown,
        "picked": picked,
        "voter": team.next_voter(classroom, player),
        "name": live.match.game.name,
        "rules": variation_apart_from_start(live.match.game),
        "invention": workshop_link(live.match.game),
    }
