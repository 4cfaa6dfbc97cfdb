"""A game has the parts that its `GameSpec` names, and no part goes unnamed."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

from tests.every_game import GAMES
from tests.toy.hop import Hop, HopBoard, HopStrategy
from waterbug.core.board import Board
from waterbug.core.ladder import Ladder
from waterbug.core.lesson import GameLesson
from waterbug.core.records import RecordFormat
from waterbug.core.result_limits import ResultLimits
from waterbug.core.spec import GameSpec
from waterbug.core.strategy import Strategy
from waterbug.core.tutor import Tutor
from waterbug.solvers.exact import solver_of


@pytest.mark.parametrize("game", GAMES)
def test_every_part_written_in_a_game_s_folder_is_the_one_in_use(game):
    package = import_module(type(game).__module__.rpartition(".")[0])
    modules = [
        import_module(f"{package.__name__}.{it.name}") for it in iter_modules(package.__path__)
    ]
    if own := [module for module in modules if module.__name__.endswith(".solver")]:
        assert type(solver_of(game)).__module__ == own[0].__name__
    for base in (Board, Strategy, Tutor, Ladder, GameLesson, ResultLimits, RecordFormat):
        written = {
            member
            for module in modules
            for member in vars(module).values()
            if isinstance(member, type) and member.__module__ == module.__name__
            if issubclass(member, base)
        }
        used = type(game.part(base))
        assert {used} == (written or {used if ".families." in used.__module__ else base})


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({}, "board"),
        ({"board": HopBoard, "tutors": Tutor}, "tutors"),
        ({"board": HopBoard, "tutor": HopStrategy}, "HopStrategy is not a subclass of Tutor"),
    ],
)
def test_a_missing_misnamed_or_misplaced_part_is_an_error(parts, message):
    with pytest.raises(TypeError, match=message):
        GameSpec(rules=Hop, **parts)
