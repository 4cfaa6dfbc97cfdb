"""All that is true of a class at one revision."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from waterbug.core.i18n import _
from waterbug.lessons.verdicts import Translations
from waterbug.play.errors import NotFoundError
from waterbug.play.policy import ClassPolicy
from waterbug.store.classes import ClassRecord, Pupil

from .activity import KINDS, Activity, ChartSubject, NoActivity
from .club import Club
from .lesson_run import LessonPath, LessonRun

_OWN_COLUMNS = {"code", "name", "revision", "used", "open", "teachers", "pupils"}
_ANALYSING = ("explore", "experiments", "invent")


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _read_activity(saved: Mapping[str, Any]) -> Activity:
    """A kind whose module has been taken away must not shut its class for good."""
    activity: Activity = _adapter(KINDS.get(saved["kind"], NoActivity)).validate_python(saved)
    return activity


def _write_activity(activity: Activity) -> dict[str, Any]:
    return {"kind": activity.kind, **_adapter(type(activity)).dump_python(activity, mode="json")}


AnyActivity = Annotated[Activity, PlainValidator(_read_activity), PlainSerializer(_write_activity)]


@dataclass(frozen=True)
class Claim:
    """A browser's request to have a number back."""

    number: int
    sharing: bool
    """The child already on that device stays on it."""


@dataclass(frozen=True)
class NumberNotice:
    """What became of a number that a browser had or asked for, until its child has read that."""

    what: Literal["refused", "twice", "moved", "removed", "unanswered"]
    number: int


@dataclass(frozen=True)
class ClassState:
    """Never changed: each change gives a new one, which counts only once it is stored."""

    code: str
    name: str
    used: float
    """When a teacher last did anything, to within a minute."""
    teachers: frozenset[str]
    """The players who may teach it, and the hashes of its private links."""
    revision: int = 0

    pupils: Mapping[int, Pupil] = field(default_factory=dict)
    last_number: int = 0
    """The last that was given to a pupil. None is given twice."""
    claims: Mapping[str, Claim] = field(default_factory=dict)
    """By browser. Several may ask for one number."""
    notices: Mapping[str, NumberNotice] = field(default_factory=dict)
    neighbours: Mapping[int, int] = field(default_factory=dict)
    """Whom each child says they are sitting beside today."""
    device_test: bool | None = None
    """Whether the device last tested could use WebSockets. None if none has got through."""
    roll_calls: int = 0
    """Rises with each, so that every server begins again to note who has answered."""

    open: bool = True
    locked: bool = False
    paused: bool = False
    undo: bool = False
    hints: bool = False
    checking: bool = False
    """Children may have their own guesses and rules judged. `analysis` allows that too."""
    analysis: bool = False

    activity: AnyActivity = field(default_factory=NoActivity)
    past: tuple[AnyActivity, ...] = ()
    """The last of each kind that had a game, the latest first."""
    serial: int = 0
    """Rises with each activity, so that pupils' pages know when to follow."""
    rounds: int = 0
    lesson: LessonRun | None = None
    showing: str = "join"
    subject: str = ""
    """The id of the match or chart on the projector."""

    count_helped: bool = False
    """Charts count games with a bot, hint or undo too."""
    verdicts: Mapping[str, Translations] = field(default_factory=dict)
    """What perfect play gives, for each chart on which it has been revealed."""
    taken_off: tuple[str, ...] = ()
    """The ids of the finished games that the teacher has taken off their charts."""

    club: Club = field(default_factory=Club)

    @staticmethod
    def read(record: ClassRecord) -> ClassState:
        columns = {name: getattr(record, name) for name in _OWN_COLUMNS}
        state: ClassState = _adapter(ClassState).validate_python({**record.state, **columns})
        return state

    def with_row(self, row: Mapping[str, Any]) -> ClassState:
        """With the same pupils and teachers, and all else as it has been stored in its own row."""
        fields = {**row["state"], **row, "code": self.code, "teachers": ()}
        state: ClassState = _adapter(ClassState).validate_python(fields)
        return replace(state, pupils=self.pupils, teachers=self.teachers)

    @cached_property
    def record(self) -> ClassRecord:
        """As it is stored."""
        rest = _adapter(ClassState).dump_python(self, mode="json", exclude=_OWN_COLUMNS)
        columns = {name: getattr(self, name) for name in _OWN_COLUMNS}
        return ClassRecord(state=rest, policy=self.policy, **columns)

    @property
    def policy(self) -> ClassPolicy:
        """What the class lays down for its matches."""
        paused = self.paused and self.activity.pauses_matches
        return ClassPolicy(self.activity.round, self.undo, self.hints, paused)

    @property
    def previous(self) -> Activity:
        """The last activity before this one that had a game."""
        return self.past[0] if self.past else NoActivity()

    @property
    def to_resume(self) -> Activity | None:
        """What the class left for a poll or a game about it, if it can be gone back to."""
        earlier = next((it for it in self.past if it.resumable), None)
        now = self.activity
        if now.resumable or not (earlier and earlier.setup and now.setup):
            return None
        return earlier if earlier.setup.game == now.setup.game else None

    @property
    def latest_chart(self) -> ChartSubject | None:
        """That of what the class is doing, or else of what it has just done."""
        return self.activity.chart or self.previous.chart

    @cached_property
    def members(self) -> Sequence[Pupil]:
        """The pupils who have not been removed."""
        return [pupil for pupil in self.pupils.values() if not pupil.removed]

    def pupil(self, number: int) -> Pupil:
        """The pupil with a number, removed or not."""
        if number not in self.pupils:
            message = _("Nobody in this class has the number {number}.")
            raise NotFoundError(message.format(number=number))
        return self.pupils[number]

    def pupils_at(self, player: str | None) -> Sequence[Pupil]:
        """The children who are using a browser."""
        return self._by_player.get(player, ()) if player else ()

    def last_at(self, player: str) -> Sequence[Pupil]:
        """The children who are using a browser, or were until it joined another class."""
        return [pupil for pupil in self.members if player in (pupil.player, pupil.last_player)]

    def claimants(self, number: int | None) -> list[str]:
        """The browsers that are asking for a number."""
        return [player for player, claim in self.claims.items() if claim.number == number]

    def asked_for(self, player: str) -> int | None:
        """The number that a browser is waiting to be given."""
        return self.claims[player].number if player in self.claims else None

    @property
    def on_slide(self) -> LessonRun | None:
        """The lesson, unless its teacher has turned aside to some other activity."""
        return self.lesson if self.lesson and self.lesson.serial == self.serial else None

    @cached_property
    def apart(self) -> Mapping[int, LessonPath]:
        """The pupils who are on a path of their own just now, and not at the class's activity."""
        return run.apart(self.members) if (run := self.on_slide) else {}

    def allows(self, switch: str, player: str | None = None) -> bool:
        """Whether `undo`, `hints`, `checking` or `analysis` is on, or a browser's path needs it."""
        answers, checks = self.analysis or self.activity.allows_analysis, self.checking
        for pupil in self.pupils_at(player):
            if self.lesson and (path := self.apart.get(pupil.number)):
                task = self.lesson.task_on(path)
                answers, checks = answers or task.kind in _ANALYSING, checks or task.checks
        own = {"analysis": answers, "checking": answers or checks}
        return own.get(switch) or getattr(self, switch)

    @cached_property
    def _by_player(self) -> Mapping[str | None, Sequence[Pupil]]:
        found = defaultdict(list)
        for pupil in self.members:
            found[pupil.player].append(pupil)
        return found
