"""A child's record: their weeks in words, and the work that is worth a look. Made in a worker."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from itertools import accumulate, groupby, islice
from math import ceil
from typing import Any, Generic, NamedTuple, TypeVar

from babel import localedata
from babel.dates import format_skeleton

from waterbug.classroom.inventions import rules_in_words
from waterbug.coach import patterns
from waterbug.core.board import View
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import ENGLISH, _, language
from waterbug.core.lesson import Topic
from waterbug.core.match import Match
from waterbug.core.strategy import GameKind, strategy_of
from waterbug.games import make_game
from waterbug.lessons.topics import topic_named
from waterbug.lessons.verdicts import move_in_words
from waterbug.render.svg import to_svg
from waterbug.store.work import PupilDesign, PupilGame, StoredWork

from . import drawings
from .entry import HOMEWORK, Entry
from .gathering import ChildWork, by_child
from .saved import GuessedSheet
from .sentences import describe

T = TypeVar("T")
Item = TypeVar("Item")

MOST_DRAWN = 12
"""Positions, sheets or designs on a screen."""
MOST_LISTED = 100
"""Rules, answers or ladders on a screen."""
_PAPER_LINES, _LETTERS_A_LINE = 16, 105
"""The room that `record-print.css` gives the weeks on paper. A week's heading takes a line."""


class Shown(NamedTuple, Generic[T]):
    """The latest of something, the latest first."""

    items: Sequence[T]
    on_paper: int
    """How many of them fit on the page."""
    total: int


class Stretch(NamedTuple):
    when: str
    games: str
    words: str


class Missed(NamedTuple):
    game: Game[Any]
    day: str
    svg: str
    side: str
    """Whose pieces were the child's, in a game where that matters."""
    played: str
    best: str
    times: int
    winning: bool
    """Or else the move was only a better one."""


class Sheet(NamedTuple):
    game: Game[Any]
    day: str
    svg: str
    title: str
    axes: str
    key: Sequence[tuple[int, str]]
    """Each choice that was guessed, and its word."""
    guessed: int
    cells: int
    differ: int | None


class Said(NamedTuple):
    """A rule or an answer."""

    game: Game[Any] | None
    day: str
    entry: Entry


class Climbed(NamedTuple):
    """One game's stages, claims and challenges, or the items of one homework."""

    name: str
    entries: Sequence[Entry]


class Invented(NamedTuple):
    name: str
    rules: str


class Record(NamedTuple):
    number: int
    period: str
    weeks: Shown[Stretch]
    earlier: Stretch | None
    """The weeks that do not fit on paper, as one."""
    missed: Shown[Missed]
    sheets: Shown[Sheet]
    rules: Shown[Said]
    answers: Shown[Said]
    ladders: Shown[Climbed]
    homework: Shown[Climbed]
    designs: Shown[PupilDesign]
    inventions: Shown[Invented]


def records(work: StoredWork, numbers: Sequence[int], whole: bool) -> list[Record]:
    """Unless they are `whole`, they hold only what goes on paper."""
    return [_record(child, whole) for child in by_child(work, numbers)]


def _record(child: ChildWork, whole: bool) -> Record:
    def shown(make: Callable[[Item], T], items: Sequence[Item], paper: int, most: int) -> Shown[T]:
        made = islice(_each(make, reversed(items)), max(paper, most * whole))
        return Shown([*made], paper, len(items))

    def of(*kinds: str) -> list[Entry]:
        return [entry for entry in child.entries if entry.activity in kinds]

    weeks = [[*week] for _start, week in groupby(child.entries, lambda it: _monday(it.time))]
    fitting, earlier = _fit_weeks(weeks)
    ladders: dict[str, list[Entry]] = defaultdict(list)
    for entry in of("ladder", "claim", "challenge"):
        ladders[_name(entry)] = [*ladders.pop(_name(entry), ()), entry]
    homework: dict[str, list[Entry]] = defaultdict(list)
    for entry in of(HOMEWORK):
        homework[entry.subject].append(entry)
    times = [it.time for it in child.entries] + [it.time for it in child.designs]
    times += [it.created for it in child.games]
    return Record(
        child.number,
        _period(min(times), max(times)) if times else "",
        shown(_week, weeks, fitting, len(weeks)),
        earlier,
        shown(_missed, _worth_a_look(of("move", "poll", "puzzle")), 3, MOST_DRAWN),
        shown(_sheet, child.sheets, 3, MOST_DRAWN),
        shown(_said, _rules_once(of("rule", "proof")), 3, MOST_LISTED),
        shown(_said, of("answer"), 3, MOST_LISTED),
        shown(lambda it: Climbed(_name(it[0]), it), [*ladders.values()], 2, MOST_LISTED),
        shown(_homework, [*homework.values()], 2, MOST_LISTED),
        shown(lambda design: design, child.designs, 4, MOST_DRAWN),
        shown(_invented, child.games, 1, MOST_LISTED),
    )


def _each(make: Callable[[Item], T], items: Iterable[Item]) -> Iterator[T]:
    for item in items:
        with suppress(WaterbugError):  # Its game may have been taken away.
            yield make(item)


def _fit_weeks(weeks: Sequence[Sequence[Entry]]) -> tuple[int, Stretch | None]:
    """How many of the latest weeks go on paper, and the rest as one."""

    def lines(stretch: Stretch) -> int:
        return 1 + ceil(len(stretch.words) / _LETTERS_A_LINE)

    latest = [*accumulate(lines(_week(week)) for week in weeks[::-1][:_PAPER_LINES])]
    if not weeks or (len(latest) == len(weeks) and latest[-1] <= _PAPER_LINES):
        return len(weeks), None
    room = _PAPER_LINES - lines(_stretch("", [it for week in weeks for it in week]))
    fitting = sum(used <= room for used in latest)
    older = [entry for week in weeks[: len(weeks) - fitting] for entry in week]
    return fitting, _stretch(_period(older[0].time, older[-1].time), older)


def _week(entries: Sequence[Entry]) -> Stretch:
    first, last = entries[0].time, entries[-1].time
    if _day(first) == _day(last):
        return _stretch(_day(first), entries)
    return _stretch(_("{first} to {last}").format(first=_day(first), last=_day(last)), entries)


def _stretch(when: str, entries: Sequence[Entry]) -> Stretch:
    commonest = Counter(map(_name, entries)).most_common()
    return Stretch(when, " · ".join(name for name, _count in commonest), describe(entries))


def _worth_a_look(choices: Sequence[Entry]) -> list[tuple[Entry, int]]:
    """Each position in which a better move was missed, and how often. The most telling are last.

    A missed win says the most, unless the child has since found it.
    """
    latest: dict[tuple[object, ...], Entry] = {}
    misses: Counter[tuple[object, ...]] = Counter()
    mended: dict[tuple[object, ...], bool] = {}
    for entry in choices:
        puzzle = entry.activity == "puzzle" and (entry.right or entry.best)
        if puzzle or entry.stake in ("win", "draw", "chance"):
            key = entry.game, *entry.options.values(), entry.position.partition(" seat=")[0]
            mended[key] = bool(entry.right)
            if not entry.right:
                latest.pop(key, None)
                latest[key] = entry
                misses[key] += 1
    order = sorted(latest, key=lambda it: (not mended[it], latest[it].stake == "win"))
    return [(latest[key], misses[key]) for key in order]


def _missed(missed: tuple[Entry, int]) -> Missed:
    entry, times = missed
    match = Match(make_game(entry.game, entry.options), entry.position)
    svg = to_svg(drawings.missed_move(match, entry.best))
    played, best = (move_in_words(match, move) for move in (entry.answer, entry.best))
    shared = strategy_of(match.game).kind is GameKind.IMPARTIAL
    side = "" if shared else View.of(match).badge(match.state.seat).name
    day, winning = _day(entry.time), entry.stake == "win"
    return Missed(match.game, day, svg, side, played, best, times, winning)


def _sheet(guessed: GuessedSheet) -> Sheet:
    pattern, guesses = patterns.sheet(guessed.game, guessed.sheet), guessed.guesses
    answers, choices = guessed.answers, patterns.choices(pattern)
    axes = (
        _("Up: {rows}. Across: {columns}.")
        if pattern.upward
        else _("Down: {rows}. Across: {columns}.")
    )
    return Sheet(
        *(guessed.game, _day(guessed.time), to_svg(drawings.guesses(guessed)), pattern.title),
        axes=axes.format(rows=pattern.rows[0], columns=pattern.columns[0]) if pattern.rows else "",
        key=[(choice, choices[choice]) for choice in sorted({*guesses.values()})],
        guessed=len(guesses),
        cells=len(pattern.cases),
        differ=sum(it != answers[place] for place, it in guesses.items()) if answers else None,
    )


def _rules_once(entries: Sequence[Entry]) -> list[Entry]:
    """A rule that was proved is shown by its proof alone."""

    def rule(entry: Entry) -> object:
        return entry.game, entry.options, entry.question, entry.answer

    proved = [rule(it) for it in entries if it.activity == "proof"]
    return [it for it in entries if it.activity == "proof" or rule(it) not in proved]


def _said(entry: Entry) -> Said:
    game = make_game(entry.game, entry.options) if entry.activity != "answer" else None
    return Said(game, _day(entry.time), entry)


def _invented(handed: PupilGame) -> Invented:
    game = make_game(handed.game, handed.options)
    return Invented(game.name, " ".join(rules_in_words(game)))


def _homework(entries: Sequence[Entry]) -> Climbed:
    games = dict.fromkeys(map(_name, entries))
    return Climbed(" · ".join([_day(entries[0].time), *games]), entries)


def _name(entry: Entry) -> str:
    return subject_name(entry.game, *entry.options.items())


@lru_cache(maxsize=1024)
def _topic(game: str, *options: tuple[str, str]) -> Game[Any] | Topic | None:
    with suppress(WaterbugError):
        return make_game(game, dict(options))
    with suppress(WaterbugError):
        return topic_named(game)
    return None


def subject_name(game: str, *options: tuple[str, str]) -> str:
    """That of a game, or of a lesson that is about no one game."""
    return found.name if (found := _topic(game, *options)) else game


@lru_cache(maxsize=1024)
def _monday(time: float) -> date:
    day = date.fromtimestamp(time)
    return day - timedelta(day.weekday())


def _day(time: float, skeleton: str = "MMMd") -> str:
    locale = language() if localedata.exists(language()) else ENGLISH
    return format_skeleton(skeleton, date.fromtimestamp(time), locale=locale)


def _period(start: float, end: float) -> str:
    first, last = _day(start, "yMMMd"), _day(end, "yMMMd")
    return first if first == last else _("{first} to {last}").format(first=first, last=last)
