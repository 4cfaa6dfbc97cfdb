"""What a child does, told through `api/` alone. `test_api_alone.py` runs each story."""

import asyncio
import importlib
import pkgutil
import threading
from functools import reduce
from multiprocessing.process import BaseProcess
from operator import xor
from random import Random

from tests.play.memory import InlineJobs, MemoryStore
from waterbug import api
from waterbug.api import coach, matches, puzzles, study_board
from waterbug.api.context import Backend, Visitor
from waterbug.api.matches import MatchViewRequest, NewMatchRequest
from waterbug.api.puzzles import AttemptRequest, PuzzleSetRequest
from waterbug.api.requests import MoveRequest
from waterbug.api.study_board import StudyViewRequest
from waterbug.coach import bots, hints
from waterbug.play.service import MatchService

ANA = Visitor("ana")


def run(story):
    async def with_backend():
        store, jobs = MemoryStore(), InlineJobs()
        backend = Backend(store, jobs, MatchService(store, jobs, pace=0, dice=Random(0)))
        async with asyncio.timeout(120):
            await globals()[story](backend)

    threading.Thread.start = BaseProcess.start = None
    bots.THINKING_SECONDS = hints.THINKING_SECONDS = 0.01
    for found in pkgutil.iter_modules(api.__path__):
        importlib.import_module(f"{api.__name__}.{found.name}")
    asyncio.run(with_backend())


async def play(backend, match, move):
    """Make a move, and wait as a page does until the bot has answered."""
    opened = await backend.matches.open(match["id"], ANA.player)
    next_update = matches.updates(opened, ANA.player, tall=False)
    await next_update()
    with opened.watch(ANA.player) as changed:
        request = MoveRequest(version=match["version"], move=move)
        match = await matches.move(backend, ANA.player, match["id"], request)
        while match["to_move"] == 2:
            await changed.wait()
            changed.clear()
            match = await next_update() or match
    return match


def nim_sum(position):
    return reduce(xor, map(int, position.split()[0].split(",")))


async def beat_the_best_bot_by_hints(backend):
    request = NewMatchRequest(game="nim", position="3,4,5", opponent="bot:5")
    match = await matches.create(backend, ANA.player, request)
    while not match["over"]:
        hint = await coach.hint(backend, ANA, match["id"])
        assert [bool(step["text"]) for step in hint["steps"]] == [True] * 3
        match = await play(backend, match, hint["move"])
    assert match["winner"] == 1
    assert len(match["moves"]) > 2
    view = await matches.view(backend, ANA.player, match["id"], MatchViewRequest())
    assert view["frames"][-1]["headline"] == "You win!"
    tally = await matches.read_tally(backend, ANA.player, match["id"])
    assert tally["totals"][0] == {"label": "First", "count": 1}


async def play_reversi_to_its_end_with_a_hint(backend):
    request = NewMatchRequest(game="reversi", options={"size": 8}, opponent="bot:5")
    match = await matches.create(backend, ANA.player, request)
    match = await play(backend, match, "d3")
    hint = await coach.hint(backend, ANA, match["id"])
    assert "estimate" in hint["steps"][-1]["text"]
    match = await play(backend, match, hint["move"])
    while not match["over"]:
        match = await play(backend, match, match["legal_moves"][0])
    # Each move but a pass adds a disc to the first four.
    discs = 64 - match["position"].count("-")
    assert discs == 4 + len([move for move in match["moves"] if move != "pass"]) > 12


async def solve_a_puzzle(backend):
    """In Nim, the right moves are those that leave piles whose nim-sum is 0."""
    found = await puzzles.puzzle_set(backend, PuzzleSetRequest(game="nim"))
    number, position = len(found) - 1, found[-1]["position"]

    def board(*moves):
        return study_board.view(
            StudyViewRequest(game="nim", position=position, moves=[*moves]), None
        )

    verdicts = set()
    for move in board()["legal_moves"]:
        request = AttemptRequest(game="nim", number=number, moves=[move])
        answer, after = await puzzles.attempt(backend, request), board(move)
        assert answer["right"] == (nim_sum(after["position"]) == 0)
        assert answer["reply"] in (after["legal_moves"] if answer["right"] else [None])
        verdicts.add(answer["right"])
    assert verdicts == {True, False}


async def load_and_review_a_record(backend):
    played = await matches.create(backend, ANA.player, NewMatchRequest(game="nim", position="1,2"))
    request = MoveRequest(version=0, move=played["legal_moves"][0])
    played = await matches.move(backend, ANA.player, played["id"], request)
    assert nim_sum(played["position"]) != 0
    request = NewMatchRequest(game="nim", record=played["record"])
    loaded = await matches.create(backend, ANA.player, request)
    review = await coach.review(backend, ANA, loaded["id"])
    assert [(it["ply"], it["seat"]) for it in review["mistakes"]] == [(1, 1)]
