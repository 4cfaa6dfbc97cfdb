"""What simulated classes do: rounds, games against bots, pattern sheets and a tournament."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import accumulate, count, cycle
from random import Random
from time import perf_counter
from typing import Any, NamedTuple
from urllib.parse import urlencode

from benchmarks.classroom_clients import MOVE_SECONDS, Run
from benchmarks.classroom_pages import Page
from waterbug.classroom.thinking.desks import topic
from waterbug.coach.patterns import sheet
from waterbug.core.strategy import strategy_of
from waterbug.games import game_classes, make_game

CLASS_SIZE = 30
GAMES = [rules.about.id for rules in game_classes()]
WITHOUT_ENGINE = [game for game in GAMES if game != "reversi"]
ROUND_SECONDS = 20
"""How often a tournament's teacher presses Next round."""

_HINT_SHARE = 0.05
_MARKS_TO_A_CHECK = 10
_TAP_SECONDS = 0.4
_MOST_TAPS = 20
_HEAD_START = 8
"""Tables first play fewer turns than this at once, so that their games do not end together."""

_rules = cache(make_game)


class Class(NamedTuple):
    run: Run
    seed: int
    path: str
    teacher: Page
    pupils: dict[int, Page]
    tables: list[int]
    """The sizes of the groups that move or mark once a beat, as the relay's rooms then do."""


Timetable = Iterator[tuple[Callable[[Class, str], Awaitable[None]], str]]
"""For each class in turn, what it does, and at which game."""


class Table:
    """The pages that show one match, and then its rematches."""

    def __init__(self, pages: Sequence[Page], seed: object, hints: bool = False) -> None:
        self.pages, self.run, self.rng, self.hints = pages, pages[0].run, Random(str(seed)), hints
        self.games_left = math.inf
        self.played: list[tuple[str, str]] = []
        """Each position, and the move that was made in it."""
        self._ending_seen = ""

    async def sit_down(self, match: str) -> Table:
        for page in self.pages:
            await page.open_match(match)
        self._seats = {seat: page for page in self.pages for seat in page.view["my_seats"]}
        return self

    async def turn(self, tap_seconds: float = 0) -> None:
        """Make a move, unless a bot is to; or start the next game."""
        view = self.pages[0].view
        if view["over"]:
            await self._see_any_ending()
            if self.games_left:
                await self._play_again()
                self._seats = {seat: page for page in self.pages for seat in page.view["my_seats"]}
        elif mover := self._seats.get(view["to_move"]):
            if self.hints and self.rng.random() < _HINT_SHARE:
                with timing(self.run, "hint"):
                    await mover.ask("POST", f"{mover.match_path}/hint", {})
            move = await self._choose(mover, tap_seconds)
            self.played.append((view["full_position"], move))
            await timed_move(mover, self.pages, move)
            await self._see_any_ending()

    async def _choose(self, page: Page, tap_seconds: float) -> str:
        """Tap at random until there is a move to make. An answer is typed, and is right."""

        async def tap(pick: str) -> Any:
            with timing(self.run, "tap"):
                view = await page.select(pick)
            await asyncio.sleep(tap_seconds)
            return view

        view = page.view
        if (rules := _rules(view["game"])).free_entry:
            rules = rules.changed(view["options"])
            answer = strategy_of(rules).rule_of_thumb(rules.load(view["full_position"])[1])
            words = accumulate(answer.split("-"), "{}-{}".format)
            for pick in accumulate(answer) if answer.isdigit() else words:
                await tap(pick)
            return answer
        for taps in range(_MOST_TAPS):
            usable = [
                target
                for target in view["frames"][-1]["targets"]
                if (target.get("move") or target.get("pick"))
                and not (target.get("why") or target.get("rule") or target.get("selected"))
            ]
            moves = [target for target in usable if "move" in target]
            target = self.rng.choice(sorted(moves if taps and moves else usable, key=_meaning))
            if "move" in target:
                return target["move"]
            view = await tap(target["pick"])
        raise RuntimeError(f"No taps lead to a move in {view['game']} {view['full_position']}")

    async def _see_any_ending(self) -> None:
        first = self.pages[0]
        if first.view["over"] and self._ending_seen != first.match:
            self._ending_seen, self.games_left = first.match, self.games_left - 1
            for page in self.pages:
                await page.see_ending()

    async def _play_again(self) -> None:
        match = await self.pages[0].play_again()
        for page in self.pages[1:]:
            await page.follow(match)


def _meaning(target: dict[str, str]) -> tuple[str, str]:
    return target.get("move", ""), target.get("pick", "")


@contextmanager
def timing(run: Run, kind: str) -> Iterator[None]:
    began = perf_counter()
    yield
    run.waits[kind].append(perf_counter() - began)


async def timed_move(mover: Page, group: Sequence[Page], move: str) -> None:
    """Make a move, and note how long each partner waits for the new board."""
    began, version, run = perf_counter(), mover.version + 1, mover.run
    await mover.move(move)
    for page in group:
        arrived = await page.reach(version)
        if page is not mover:
            run.waits["move"].append(arrived - began)
    run.moves += 1


async def repeat(
    run: Run,
    act: Callable[[], Awaitable[None]],
    seconds: float = MOVE_SECONDS,
    wanted: Callable[[], bool] = lambda: True,
) -> None:
    """Act every so many seconds from a random moment, however long the last time took."""
    while True:
        await run.playing.wait()
        for due in count(perf_counter() + run.rng.uniform(0, seconds), seconds):
            await asyncio.sleep(due - perf_counter())
            if not wanted():
                return
            if not run.playing.is_set():
                break
            await act()


async def new_class(run: Run, children: int, seed: int, page: type[Page] = Page) -> Class:
    """A class that allows hints and checking."""
    teacher = page(run, "")
    await teacher.ask("GET", "/teach")
    code = (await teacher.ask("POST", "/api/classes", {}))["code"]
    path = f"/api/classes/{code}"
    await teacher.ask("PATCH", path, {"hints": True})
    teacher.class_path, pupils = path, {}
    for child in [page(run, path) for _child in range(children)]:
        # The first loads everything, so that no template is compiled during a measurement.
        child.hurried = page is Page and bool(pupils)
        await child.load(f"/j/{code}")
        pupils[(await child.ask("POST", f"{path}/join", {}))["number"]] = child
    return Class(run, seed, path, teacher, pupils, [])


def group_size(game: str) -> int:
    return (_rules(game).group_size or [2])[0]


async def seat_round(lesson: Class, game: str, hints: bool = False) -> list[Table]:
    """Start a round, with the same groups and the same choices for the same seed."""
    numbers, size = sorted(lesson.pupils), group_size(game)
    groups = [numbers[first : first + size] for first in range(0, len(numbers), size)]
    body = {"game": game, "groups": groups}
    matches = (await lesson.teacher.ask("POST", f"{lesson.path}/rounds", body))["matches"]
    tables = []
    for group in groups:
        [match] = [match["id"] for match in matches if group[0] in match["pupils"]]
        table = Table([lesson.pupils[number] for number in group], (lesson.seed, group), hints)
        tables.append(await table.sit_down(match))
    return tables


async def keep_playing(lesson: Class, table: Table) -> None:
    lesson.tables.append(len(table.pages))
    for _turn in range(table.rng.randrange(_HEAD_START)):
        await table.turn()
    table.run.spawn(repeat(table.run, lambda: table.turn(_TAP_SECONDS)))


async def play_round(lesson: Class, game: str) -> None:
    for table in await seat_round(lesson, game, game in WITHOUT_ENGINE):
        await keep_playing(lesson, table)


async def play_bots(lesson: Class, _game: str) -> None:
    """Each child has a game of their own, against a bot of any level."""
    for (number, page), game in zip(lesson.pupils.items(), cycle(WITHOUT_ENGINE)):
        body = {"game": game, "opponent": f"bot:{number % 5 + 1}"}
        match = await page.ask("POST", "/api/matches", body)
        table = Table([page], (lesson.seed, number), hints=True)
        await keep_playing(lesson, await table.sit_down(match["id"]))


async def fill_sheets(lesson: Class, _game: str) -> None:
    """Each child marks a cell as often as they would move, and now and then has them checked."""
    run, rules = lesson.run, _rules("row-nim")
    asked = {"game": "row-nim", "options": dict(rules.options), "sheet": 0}
    name, cells = topic("pattern 0", rules), len(sheet(rules, 0).cases)
    await lesson.teacher.ask("PATCH", lesson.path, {"checking": True})
    await lesson.teacher.ask("POST", f"{lesson.path}/study/patterns", asked)

    async def begin(number: int, page: Page) -> None:
        pupil, guesses = f"{lesson.path.rpartition('/')[2]}-{number}", [None] * cells
        await page.visit("/patterns/row-nim")
        await page.ask("GET", "/api/progress?" + urlencode({"topic": name, "pupil": pupil}))
        await page.ask("GET", "/api/study/switches")

        async def mark() -> None:
            cell = run.rng.randrange(cells)
            guesses[cell] = run.rng.randrange(2)
            body = {"topic": name, "changes": {cell: guesses[cell]}}
            with timing(run, "mark"):
                await page.ask("PATCH", f"/api/progress?pupil={pupil}", body)
            if run.rng.random() < 1 / _MARKS_TO_A_CHECK:
                await page.ask("POST", "/api/patterns/check", {**asked, "guesses": guesses})

        run.spawn(repeat(run, mark, 2 * MOVE_SECONDS))

    for number, page in lesson.pupils.items():
        await begin(number, page)
    lesson.tables.extend([2] * (len(lesson.pupils) // 2))


async def hold_tournament(lesson: Class, _game: str) -> None:
    """A Swiss tournament at Nim. Each new round sends the whole class to new pages at once."""
    run, path = lesson.run, f"{lesson.path}/tournament"
    turns: list[asyncio.Lock] = []

    async def seat(pairing: Any) -> None:
        table = Table([lesson.pupils[it] for it in pairing["pupils"]], run.rng.random())
        table.games_left, busy = 2, asyncio.Lock()
        await table.sit_down(pairing["matches"][-1])

        async def turn() -> None:
            async with busy:
                await table.turn(_TAP_SECONDS)

        turns.append(busy)
        run.spawn(repeat(run, turn, wanted=lambda: busy in turns))

    async def seat_all() -> None:
        await asyncio.gather(*(seat(pairing) for pairing in state["pairings"]))

    async def next_round() -> None:
        nonlocal state
        under_way, turns[:] = turns[:], []
        for busy in under_way:
            await busy.acquire()
        state = await lesson.teacher.ask("POST", f"{path}/rounds", {"force": True})
        await seat_all()

    state = await lesson.teacher.ask("POST", path, {"game": "nim", "rounds": 12})
    await seat_all()
    lesson.tables.extend([2] * len(turns))
    run.spawn(repeat(run, next_round, ROUND_SECONDS, lambda: state["round"] < state["rounds"]))


def timetable() -> Timetable:
    """Of every 11 classes, 8 play a round, with the games taken in turn."""
    games = cycle(["reversi", *WITHOUT_ENGINE])
    for other in cycle([play_bots, None, hold_tournament, None, fill_sheets, *[None] * 6]):
        yield (other, "") if other else (play_round, next(games))
