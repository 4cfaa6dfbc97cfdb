"""Results of games played away from the screen."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Mapping

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.result_limits import ReportedResult
from waterbug.play.errors import LimitError, NotFoundError
from waterbug.play.record import MatchEnding
from waterbug.store import results as stored
from waterbug.store.results import Outcome

from . import charts, reports
from .open_class import OpenClass

MOST_ON_PAPER = 2_000


async def add(
    classroom: OpenClass,
    key: str,
    place: int,
    length: int | None,
    statistics: Mapping[str, int],
    players: int | None,
) -> None:
    """Put on a chart a game which whoever came at `place` in the order of play won."""
    chart = await charts.chart(classroom, key)
    if not (match := chart.match if players is None else chart.sizes.get(players)):
        raise WaterbugError(_("This chart is not for that number of players."))
    game = match.game
    if not 0 <= place <= game.seats:
        raise WaterbugError(_("That game had only {count} players.").format(count=game.seats))
    if statistics.keys() - {statistic.key for statistic in game.statistics}:
        raise WaterbugError(_("This game’s chart has no such column."))
    if sum(outcome.round is None for outcome in await charts.outcomes(classroom)) >= MOST_ON_PAPER:
        message = _("A class can hold at most {most:,} results from paper.")
        raise LimitError(message.format(most=MOST_ON_PAPER))
    winner = (match.start.seat + place - 2) % game.seats + 1 if place else None
    report = ReportedResult(winner, length, dict(statistics))
    await asyncio.to_thread(reports.check, game, match.start, report)
    start = game.text(match.start, full=True)
    ending = MatchEnding(*report)
    outcome = Outcome(secrets.token_hex(8), None, game.about.id, game.options, start, ending)
    await classroom.save(classroom.state, stored.add_paper(classroom.code, outcome))


async def take_back(classroom: OpenClass, key: str) -> None:
    """Forget the last result that was tapped in on a chart."""
    chart = await charts.chart(classroom, key)
    if not (on_paper := [outcome for outcome in chart.counted if outcome.round is None]):
        raise NotFoundError(_("This chart has no result from paper."))
    await classroom.save(classroom.state, stored.remove_paper(classroom.code, on_paper[-1].id))
