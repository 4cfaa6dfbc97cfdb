"""Where progress on the ladders is kept: a topic for each game, and an entry for each stage."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from random import Random
from time import time
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from waterbug.coach.claims import claim_named
from waterbug.coach.ladder_progress import MOST_STARS, Climb, StageRecord
from waterbug.coach.ladder_tries import GO_FIRST, GO_SECOND, Try, seat_for
from waterbug.core.claims import Claim
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.ladder import Find, Ladder, Play, Refute, Stage, ladder_of
from waterbug.core.match import Match
from waterbug.core.notation import quoted
from waterbug.games import make_game
from waterbug.play.errors import NotFoundError
from waterbug.play.progress import Entries

from .claims import after_moves
from .context import Backend, Visitor
from .progress import LADDER_TOPIC

Records = dict[str, StageRecord]
"""By the stage's name."""

_RECORD = TypeAdapter(StageRecord)


class OpenStage(NamedTuple):
    """A stage under its rules, and one child's record at it."""

    owner: str
    game: Game[Any]
    stage: Stage
    record: StageRecord
    scope: str = ""

    def changed(self, **fields: Any) -> OpenStage:
        """With some fields of the climb changed."""
        climb = replace(self.record.climb, **fields)
        return self._replace(record=replace(self.record, climb=climb))

    def current_try(self) -> Try:
        """In a stage that is played: the try under way, or else the one to begin."""
        stage, climb = self.stage, self.record.climb
        assert isinstance(stage, Play)
        if climb.now:
            return climb.now
        positions, number = list(stage.positions), climb.won
        if stage.fresh:
            Random(f"{self.owner} {self.game.about.id}").shuffle(positions)
            number = self.record.dealt
        match = Match(self.game, position := positions[number % len(positions)])
        seat = seat_for(match, GO_FIRST if stage.first == "you" else GO_SECOND)
        led = stage.hand and not climb.won
        return Try(position, None if stage.first == "choose" else seat, led=led)

    def hunt(self) -> tuple[Claim, Match[Any]]:
        """In a stage with a claim to break: that, and the game so far."""
        assert isinstance(self.stage, Refute)
        claim = claim_named(self.game, self.stage.claim)
        return claim, after_moves(claim, self.record.climb.hunt)


def find_ladder(game_id: str) -> Ladder[Any]:
    ladder = ladder_of(make_game(game_id))
    if not ladder.stages:
        raise NotFoundError(_("{game} has no ladder.").format(game=ladder.game.name))
    return ladder


async def load_records(backend: Backend, owner: str, games: Iterable[str]) -> dict[str, Records]:
    """By game, in one query."""
    topics = {game_id: ladder_topic(game_id) for game_id in games}
    stored = await backend.store.progress.load_many(owner, [*topics.values()])
    return {game_id: read_records(stored.get(topic, {})) for game_id, topic in topics.items()}


async def open_stage(
    backend: Backend, visitor: Visitor, game_id: str, name: str, scope: str = ""
) -> OpenStage:
    """A ladder tells a game's secret, so it is shut while a teacher hides the answers."""
    ladder = find_ladder(game_id)
    visitor.require_analysis()
    stage = next((stage for stage in ladder.stages if stage.name == name), None)
    if stage is None:
        raise NotFoundError(_("This ladder has no stage called {text}.").format(text=quoted(name)))
    entries = await backend.store.progress.load(
        visitor.player, ladder_topic(ladder.game.about.id, scope)
    )
    record = read_records({name: entries.get(name)}).get(name, StageRecord())
    opened = OpenStage(visitor.player, ladder.game_for(stage), stage, record, scope)
    return opened if _fits(opened) else opened._replace(record=replace(record, climb=Climb()))


async def save(backend: Backend, opened: OpenStage) -> None:
    entry = asdict(replace(opened.record, updated=time()))
    topic = ladder_topic(opened.game.about.id, opened.scope)
    await backend.store.progress.change(opened.owner, topic, {opened.stage.name: entry})


def ladder_topic(game_id: str, scope: str = "") -> str:
    """A scope keeps apart the homework of a second child on the device."""
    return f"{LADDER_TOPIC}{game_id} {scope}".rstrip()


def read_records(entries: Entries) -> Records:
    """What is no record, as after damage, counts as not begun."""
    records = {}
    for name, entry in entries.items():
        with suppress(ValidationError):
            if 0 <= (record := _RECORD.validate_python(entry)).stars <= MOST_STARS:
                records[name] = record
    return records


def _fits(opened: OpenStage) -> bool:
    """Whether a climb can go on. A later release may have given its stage other positions."""
    stage, climb = opened.stage, opened.record.climb
    if isinstance(stage, Find):
        return {*climb.ticked, climb.wrong} <= {*stage.positions, None}
    try:
        if isinstance(stage, Refute):
            opened.hunt()
        if not (isinstance(stage, Play) and (now := climb.now)):
            return not (isinstance(stage, Play) and climb.done)
        now.match(opened.game)
    except WaterbugError:
        return False
    if now.position not in stage.positions or now.seat not in (None, 1, 2):
        return False
    mistake = now.mistake
    return not mistake or 0 <= mistake.ply < len(now.moves)
