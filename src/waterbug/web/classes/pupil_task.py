"""A lesson's task, as the bar above a pupil's page shows it."""

from __future__ import annotations

from typing import Literal

from typing_extensions import TypedDict

from waterbug.api.match_view import seat_view
from waterbug.classroom.open_class import OpenClass
from waterbug.classroom.teaching import answers, paths
from waterbug.classroom.teaching.answers import OwnTask
from waterbug.core.i18n import _
from waterbug.core.script import MOST_ANSWER


class TaskQuestion(TypedDict):
    text: str
    choices: list[str]
    """With none, the answer is a whole number up to `most`."""
    most: int


class PupilTask(TypedDict):
    key: str
    """The same whenever the child comes back to this task."""
    text: str
    picture: bool
    """Whether `GET /me/picture` has what its words are about."""
    action: Literal["", "stop", "losing"]
    """What the child may do about the game in front of them."""
    about: str | None
    """What the questions are about, if it is time for them."""
    questions: list[TaskQuestion]
    stopped: bool
    """The game waits for the answers, and the first question is which seat will win."""
    answered: bool
    games: list[str]
    """On a path, the addresses of the games to play in turn."""
    finished: bool
    awaits: Literal["", "test", "proof"]
    """What the child must still do with a right rule, which only their page sees."""
    rule_page: str | None
    """For a child who has finished a sheet, before the challenge."""


def pupil_task(classroom: OpenClass, player: str) -> PupilTask | None:
    if not (own := answers.own_task(classroom, player)):
        return _caption(classroom, player)
    run, task, about = own.run, own.task, own.about
    playing = own.live is not None and own.live.to_move is not None
    stopped = bool(about) and task.when == "stop"
    finished = run.slide.individual and not own.path and bool(run.finished & {*own.numbers})
    return {
        "key": own.subject,
        "text": task.text if own.path else run.text,
        "picture": task.kind == "talk" and run.slide.picture is not None,
        "action": task.when if playing and not about and task.when in ("stop", "losing") else "",
        "about": about,
        "questions": [*_who_wins(own, player)[:stopped], *_questions(own)] if about else [],
        "stopped": stopped,
        "answered": bool(about) and own.answered,
        "games": paths.places(task) if own.path and task.later else [],
        "finished": finished,
        "awaits": "" if task.kind != "rule" else "proof" if run.slide.explains else "test",
        "rule_page": paths.rule_to_say(run) if finished else None,
    }


def _caption(classroom: OpenClass, player: str) -> PupilTask | None:
    """What the activity itself has to say above a child's game."""
    seated = (it for it in classroom.state.pupils_at(player) if classroom.progress(it.number).match)
    pupil = next(seated, None)
    if not (text := pupil and classroom.state.activity.words_for(classroom, pupil.number)):
        return None
    return {
        "key": "",
        "text": text,
        "picture": False,
        "action": "",
        "about": None,
        "questions": [],
        "stopped": False,
        "answered": False,
        "games": [],
        "finished": False,
        "awaits": "",
        "rule_page": None,
    }


def _questions(own: OwnTask) -> list[TaskQuestion]:
    asked = own.task.questions
    return [{"text": it.text, "choices": [*it.choices], "most": MOST_ANSWER} for it in asked]


def _who_wins(own: OwnTask, player: str) -> list[TaskQuestion]:
    if not own.live:
        return []
    seats, mine = seat_view(own.live, player).named(), own.live.seats_of(player)
    names = [_("I will") if mine == [n] else badge.name for n, badge in enumerate(seats, 1)]
    return [{"text": _("Who will win?"), "choices": names, "most": len(names) - 1}]
