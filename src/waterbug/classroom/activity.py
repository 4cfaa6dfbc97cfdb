"""What every kind of activity has. The kinds themselves are in `activities/`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from waterbug.core.game import DICE, Game
from waterbug.core.i18n import _, ngettext
from waterbug.core.match import Match
from waterbug.play.errors import HaltedError
from waterbug.play.live import LiveMatch

from .game_setup import GameSetup
from .observation import Observation
from .timer import Timer

if TYPE_CHECKING:
    from .open_class import OpenClass

KINDS: dict[str, type[Activity]] = {}
"""Every subclass of `Activity` that names a `kind`."""


class ActivityCommand(NamedTuple):
    """Something to do while an activity lasts. It is posted to `name` under the kind's `route`."""

    name: str
    method: Callable[..., Awaitable[object]]
    """It is given the class, the `request` that its annotation describes, and the player."""
    by_pupil: bool = False


class Placement(NamedTuple):
    """Where an activity sends a pupil who has no match."""

    page: str = ""
    """By default, the page on which they wait."""
    words: str = ""
    required: bool = False
    """They are brought back if they wander off."""


class PupilProgress(NamedTuple):
    """How one pupil is getting on."""

    match: LiveMatch | None = None
    """Their match with others."""
    practice: LiveMatch | None = None
    resting: bool = False
    """A bot has taken over for them."""
    streak: int = 0
    voted: bool = False


class ChartSubject(NamedTuple):
    """What an activity's results are charted as."""

    match: Match[Any]
    on_paper: bool = False
    """The teacher taps its results in, so the chart takes this number of players."""
    mixed_sizes: bool = False


class Activity:
    """One part of a lesson. A kind is a frozen dataclass, and overrides only what it needs."""

    kind: ClassVar[str]
    """Its name in JSON. Its words and buttons are in `templates/classroom/activities/KIND.html`."""
    route: ClassVar[str] = ""
    """Where a request to start it is posted, under the class's own address."""
    commands: ClassVar[Sequence[ActivityCommand]] = ()
    order: ClassVar[int] = 100
    """Its place among the teacher's choices."""
    showing: ClassVar[str] = "join"
    """What the projector shows when it starts. Its own `kind` means its template's `projector`."""
    has_page: ClassVar[bool] = False
    """Whether pupils have a page for it, `/class/CODE/KIND`, from the template `KIND-page.html`."""
    offered: ClassVar[bool] = True
    """Whether it is among the teacher's choices, or comes only from a lesson or another kind."""
    resumable: ClassVar[bool] = False
    """Whether the class can go back to it as it was, after a poll or a game."""
    tells_of_moves: ClassVar[bool] = False
    """Whether every pupil's page hears of each move in its matches."""
    pauses_matches: ClassVar[bool] = False
    """False where the teacher makes the moves, and may go on while the class looks up."""

    # A kind that has one of these declares it as a field.
    setup: GameSetup | None = None
    round: int | None = None
    """The number that its matches have."""
    timer: Timer | None = None
    stage: str = ""
    """Pupils' pages are told when it changes."""
    allows_analysis: bool = False

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    @classmethod
    async def start(cls, classroom: OpenClass, request: Any, teacher: str) -> Mapping[str, object]:
        """Switch a class to this kind. The annotations give its route's body and reply."""
        raise NotImplementedError

    @classmethod
    def suits(cls, game: Game[Any]) -> bool:
        """Whether the teacher is offered it for a game."""
        return True

    @classmethod
    def of(cls, classroom: OpenClass) -> Self:
        """What a class is doing now, or a refusal if that is of another kind."""
        if not isinstance(activity := classroom.state.activity, cls):
            raise HaltedError(cls.not_running())
        return activity

    @classmethod
    def latest(cls, classroom: OpenClass) -> Self:
        """As `of`, or the last of this kind: it may end while a page is asking about it."""
        state = classroom.state
        own = (it for it in (state.activity, *state.past) if isinstance(it, cls))
        return next(own, None) or cls.of(classroom)

    @classmethod
    def not_running(cls) -> str:
        """Why one of its commands is refused during another activity."""
        return _("Wait for your teacher.")

    # What is shown of it.

    @property
    def match_ids(self) -> Sequence[str]:
        """The matches that its class is to keep at hand, in `OpenClass.matches`."""
        return ()

    @property
    def subject(self) -> str:
        """The id of the match or chart that the projector starts with."""
        return ""

    @property
    def chart(self) -> ChartSubject | None:
        return None

    def boards(self, classroom: OpenClass) -> list[LiveMatch]:
        """The matches that are shown side by side."""
        return []

    def placement(self, classroom: OpenClass) -> Placement:
        return Placement()

    def words_for(self, classroom: OpenClass, number: int) -> str:
        """What one pupil is told, above their game or while they wait."""
        return ""

    def progress(self, classroom: OpenClass, number: int) -> PupilProgress:
        return PupilProgress()

    async def observe(self, classroom: OpenClass) -> Observation:
        """How the children are getting on. It is asked every second, and waits for no job."""
        return Observation()

    def at_stake(self, classroom: OpenClass) -> str:
        """What ending it now would throw away, as a question; empty if nothing."""
        begun = sum(
            any(not step.move.startswith(DICE) for step in live.match.steps)
            for live in classroom.matches.values()
            if live.to_move and not (live.record.policy.practice or live.closed)
        )
        question = ngettext(
            "{count} game is not finished, and will not count. Go on?",
            "{count} games are not finished, and will not count. Go on?",
            begun,
        )
        return question.format(count=begun) if begun else ""

    def affected_since(self, before: Any) -> Collection[int] | None:
        """The only pupils whose pages need hear of a change from `before`. None is everybody."""
        return None

    # What it becomes when something happens to its class.

    def paused(self, paused: bool) -> Self:
        return self

    def with_resting(self, classroom: OpenClass, number: int, resting: bool) -> Self:
        """A bot has taken over a pupil's seat, or they have it back."""
        return self

    def without_seat(self, classroom: OpenClass, number: int) -> Self:
        """A pupil has given up their seat for good."""
        return self

    def without_pupil(self, classroom: OpenClass, number: int) -> Self:
        """A pupil has been removed, or is left with no device."""
        return self.without_seat(classroom, number)

    def ended(self) -> Self:
        """As much of it as is worth keeping afterwards."""
        return self

    # What it does unasked. These may save the class.

    async def tick(self, classroom: OpenClass) -> None:
        """Do what time has made due."""

    async def seat_latecomers(self, classroom: OpenClass) -> None:
        """Somebody has just joined."""

    async def play_again(self, classroom: OpenClass, live: LiveMatch, player: str) -> LiveMatch:
        """The match to go on to, for somebody who wants another after one of its own."""
        return live


@dataclass(frozen=True)
class NoActivity(Activity):
    """Between two activities."""

    kind = "none"
