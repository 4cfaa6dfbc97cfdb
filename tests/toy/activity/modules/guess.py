"""An activity that the source knows nothing of: everybody guesses how long a game will last."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from waterbug.api.requests import PositionRequest
from waterbug.classroom.activity import Activity, ActivityCommand, Placement
from waterbug.classroom.controls import ActivityReply, switch_to
from waterbug.classroom.game_setup import GameSetup


class Question(PositionRequest):
    unit: str


class Guess(BaseModel):
    length: int


@dataclass(frozen=True, kw_only=True)
class GuessActivity(Activity):
    kind = "guess"
    route = "/guess"
    showing = "guess"
    has_page = True

    setup: GameSetup
    unit: str
    guesses: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    async def start(cls, classroom, request: Question, teacher) -> ActivityReply:
        return await switch_to(classroom, cls(setup=GameSetup.read(request), unit=request.unit))

    def placement(self, classroom):
        return Placement(f"/class/{classroom.code}/guess")

    async def guess(self, classroom, request: Guess, player) -> None:
        guesses = {**self.guesses, classroom.state.pupils_at(player)[0].number: request.length}
        await classroom.save(replace(classroom.state, activity=replace(self, guesses=guesses)))

    commands = (ActivityCommand("guesses", guess, by_pupil=True),)
