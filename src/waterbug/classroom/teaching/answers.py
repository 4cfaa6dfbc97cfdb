"""What a task has children write down: answers, who will win, and positions that they hate."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import time
from typing import Any, NamedTuple

from waterbug.classroom.activities.round import matchmaking
from waterbug.classroom.activities.round.seating import RoundSeating
from waterbug.classroom.lesson_run import ANSWER_SECONDS, LessonPath, LessonRun
from waterbug.classroom.open_class import OpenClass
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.position import other
from waterbug.core.script import MOST_ANSWER, Question, Task
from waterbug.games import make_game
from waterbug.lessons import verdicts
from waterbug.play.errors import HaltedError
from waterbug.play.live import LiveMatch
from waterbug.store import acts
from waterbug.store.acts import Act, ActKind

_NOW = "now"
# The most that fit the projector.
_MOST_POSITIONS, _MOST_ANSWERS = 8, 10


class OwnTask(NamedTuple):
    """The task in hand at one device."""

    run: LessonRun
    numbers: Sequence[int]
    path: LessonPath | None
    """None for the class's own task."""
    live: LiveMatch | None

    @property
    def task(self) -> Task:
        """In the reader's language."""
        task = self.run.task_on(self.path) if self.path else self.run.slide.task
        assert task
        return task

    @property
    def about(self) -> str | None:
        """What its questions are about just now, as `LessonRun.answered` has it."""
        task, live = self.task, self.live
        if self.run.slide.kind != "do" or task.when == "losing":
            return None
        if task.when == "now":
            return (self.path or _NOW) if task.questions else None
        if not live or live.record.policy.practice:
            return None
        due = live.record.id in self.run.stopped if task.when == "stop" else live.match.over
        return live.record.id if due else None

    @property
    def answered(self) -> bool:
        return self.run.answered.get(self.numbers[0]) == self.about

    @property
    def subject(self) -> str:
        return acts.digest(self.run.key, self.path or self.run.slide.first)


class AnswerGroup(NamedTuple):
    """Those who gave one answer."""

    words: str
    numbers: Sequence[int]
    """A child is here once for each game after which they gave it."""
    right: bool
    mistaken: int
    """How many of them were wrong about their own game."""


class AnswerTally(NamedTuple):
    question: str
    has_choices: bool
    groups: Sequence[AnswerGroup]

    @property
    def projected(self) -> list[AnswerGroup]:
        """The commonest and the right one, in their own order."""
        by_size = sorted(self.groups, key=lambda it: (it.right, len(it.numbers)), reverse=True)
        return [group for group in self.groups if group in by_size[:_MOST_ANSWERS]]

    @property
    def most(self) -> int:
        return max((len(group.numbers) for group in self.groups), default=0)


class HatedPosition(NamedTuple):
    match: Match[Any]
    numbers: Sequence[int]

    @property
    def marks(self) -> tuple[object, ...]:
        """All that its picture and count depend on."""
        return self.match.game, self.match.state, *self.numbers


def own_task(classroom: OpenClass, player: str) -> OwnTask | None:
    state = classroom.state
    run, numbers = state.on_slide, [pupil.number for pupil in state.pupils_at(player)]
    if not (run and run.slide.task and numbers):
        return None
    return OwnTask(run, numbers, state.apart.get(numbers[0]), classroom.match_of(player))


async def stop_game(classroom: OpenClass, player: str, stopping: bool) -> None:
    """A child knows who will win, and both players are asked. Until one answers, they may go on."""
    own, live = _in_a_game(classroom, player, "stop")
    key, run = live.record.id, own.run
    if key in run.answered.values():
        raise HaltedError(_("Your partner has answered. Now it is your turn to."))
    others = classroom.matches.keys() - {key}
    stopped = {game: at for game, at in run.stopped.items() if game in others}
    if stopping:
        stopped[key] = time()
    await classroom.save(replace(classroom.state, lesson=replace(run, stopped=stopped)))


async def note_position(classroom: OpenClass, player: str) -> None:
    """A child hates to be given the position in front of them: they think that it loses."""
    own, live = _in_a_game(classroom, player, "losing")
    if not (live.mover and live.mover.player == player and live.mover.pupil):
        raise HaltedError(_("Wait for your turn, and then press it."))
    match = live.match
    act = _act(own, "prediction", match, lambda: (own.task.text, _("I hate this position")))
    key, winner = acts.digest(match.game.options, match.position), other(match.state.seat)
    act = act._replace(pupil=live.mover.pupil, key=key, answer=str(winner), judged=False)
    await classroom.database.commit(partial(acts.put, classroom.code, act))


async def answer(
    classroom: OpenClass, player: str, about: str, winner: int | None, values: Sequence[int]
) -> None:
    """Store a device's answers for each child at it. A second lot about one thing replaces them."""
    own = own_task(classroom, player)
    if not own or own.about != about or classroom.state.paused:
        raise HaltedError(_("That question has closed. Look at your teacher!"))
    task = own.task
    match = own.live.match if own.live and task.when != _NOW else task.match
    _check(task, winner, values)
    given = [_answer(own, match, index, value) for index, value in enumerate(values)]
    if winner and match:
        given.append(_prediction(own, match, winner))
    storing = [
        partial(acts.put, classroom.code, act._replace(pupil=number, key=f"{about} {act.key}"))
        for act in given
        for number in own.numbers
    ]
    run = replace(own.run, answered={**own.run.answered, **dict.fromkeys(own.numbers, about)})
    await classroom.save(replace(classroom.state, lesson=run), *storing)


async def restart_stopped(classroom: OpenClass) -> None:
    """A stopped game gives way to a new one when its players have answered, or have had time to."""
    if not (run := classroom.state.on_slide) or classroom.state.paused:
        return
    for key, at in run.stopped.items():
        if (live := classroom.matches.get(key)) and key in run.answered.values():
            late = RoundSeating.of(classroom).unanswered(classroom, live)
            if not late or time() - at > ANSWER_SECONDS:
                await matchmaking.rematch(classroom, live)


async def tallies(classroom: OpenClass, run: LessonRun) -> list[AnswerTally]:
    """For each question of the class's task, who has said what."""
    task = run.slide.task
    if not (task and task.questions):
        return []
    given = await _stored(classroom, run, "answer")
    return [
        _tally(question, [act for act in given if act.key.endswith(f" {index}")])
        for index, question in enumerate(task.questions)
    ]


async def hated(classroom: OpenClass, run: LessonRun) -> list[HatedPosition]:
    """The positions that most children have marked."""
    task = run.slide.task
    if not (task and task.when == "losing"):
        return []
    by_key = defaultdict(list)
    for act in await _stored(classroom, run, "prediction"):
        by_key[act.key].append(act)
    most = sorted(by_key.values(), key=len, reverse=True)[:_MOST_POSITIONS]
    return [
        HatedPosition(
            Match(make_game(same[0].game, same[0].options), same[0].position),
            sorted(act.pupil for act in same),
        )
        for same in most
    ]


async def _stored(classroom: OpenClass, run: LessonRun, kind: ActKind) -> list[Act]:
    subject = acts.digest(run.key, run.slide.first)
    found = await classroom.database.fetch(partial(acts.on_subject, classroom.code, kind, subject))
    return [act for act in found if not classroom.state.pupils[act.pupil].removed]


def _tally(question: Question, given: Sequence[Act]) -> AnswerTally:
    numbers: dict[int, list[int]] = defaultdict(list, {n: [] for n in range(len(question.choices))})
    for act in given:
        numbers[int(act.answer)].append(act.pupil)
    # An answer about a game is right for that game alone, so it gets no tick for the class.
    right = None if callable(question.right) else question.right
    if right is not None:
        numbers.setdefault(right, [])
    off = Counter(int(act.answer) for act in given if act.correct is False and right is None)
    groups = (
        AnswerGroup(_in_words(question, value), sorted(numbers[value]), value == right, off[value])
        for value in sorted(numbers)
    )
    return AnswerTally(question.text, bool(question.choices), [*groups])


def _in_a_game(classroom: OpenClass, player: str, when: str) -> tuple[OwnTask, LiveMatch]:
    own = own_task(classroom, player)
    if not (own and own.task.when == when and own.live) or own.live.halted:
        raise HaltedError(_("Wait for your teacher."))
    if own.live.match.over:
        raise HaltedError(_("The game is over."))
    return own, own.live


def _check(task: Task, winner: int | None, values: Sequence[int]) -> None:
    winners = (1, 2) if task.when == "stop" else (None,)
    if len(values) != len(task.questions) or winner not in winners:
        raise WaterbugError(_("Give one answer to each question."))
    for question, value in zip(task.questions, values, strict=True):
        most = len(question.choices) - 1 if question.choices else MOST_ANSWER
        if not 0 <= value <= most:
            message = _("Give a whole number from {least} to {most:,}.")
            raise WaterbugError(message.format(least=0, most=most))


def _in_words(question: Question, value: int) -> str:
    return question.choices[value] if question.choices else str(value)


def _answer(own: OwnTask, match: Match[Any] | None, index: int, value: int) -> Act:
    def words() -> tuple[str, str]:
        question = own.task.questions[index]
        return question.text, _in_words(question, value)

    right = own.task.questions[index].right
    if callable(right):
        right = right(match) if match else None
    correct = None if right is None else value == right
    act = _act(own, "answer", match, words)
    return act._replace(key=str(index), answer=str(value), correct=correct)


def _prediction(own: OwnTask, match: Match[Any], winner: int) -> Act:
    def words() -> tuple[str, str]:
        moving = winner == match.state.seat
        return _("Who will win?"), _("The player to move") if moving else _("The other player")

    act = _act(own, "prediction", match, words)
    return act._replace(key="winner", answer=str(winner), judged=False)


def _act(
    own: OwnTask, kind: ActKind, match: Match[Any] | None, words: Callable[[], tuple[str, str]]
) -> Act:
    """`words` gives what was asked and what was said."""
    game, options, position = own.run.topic, own.run.options, ""
    if match:
        game, options = match.game.about.id, match.game.options
        position = match.game.text(match.state, full=True)
    detail = {
        "asked": verdicts.in_every_language(lambda: words()[0]),
        "said": verdicts.in_every_language(lambda: words()[1]),
    }
    return Act(kind, own.subject, 0, "", time(), game, options, position, "", detail=detail)
