"""A game's rules: pure functions on an immutable position."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from .errors import IllegalMoveError, InvalidMoveError, OptionError, PositionError, WaterbugError
from .i18n import N_, _
from .notation import (
    PositionFlags,
    check_thousands,
    joined,
    listed,
    quoted,
    split_flags,
    split_moves,
    tidy,
)
from .options import Option, Preset, collect_options
from .position import P, Result

PASS = "pass"
TIMEOUT = "timeout"
MISS, AWAY = "miss", "away"
"""In a game of right answers: a wrong one that nobody typed, and none from a player who left."""
DICE = "r:"
"""What dice show is a move too, and starts with this."""

_ROWS_OF_NUMBERS = re.compile(r"[0-9][ \t]+[0-9]+[ \t]*+[\r\n]\s*+[0-9]")

T = TypeVar("T")


class About(NamedTuple):
    """A game's card on the home page. `name` and `blurb` are marked with `N_`."""

    id: str
    name: str
    blurb: str
    youngest: int
    minutes: int
    order: int = 100


class Statistic(NamedTuple):
    """A column of a game's tally. With `record`, its highest value is kept as a best so far."""

    key: str
    label: str
    record: bool = False
    note: str = ""
    """For one that is a yes or a no: what a chart says when any game has it."""
    best: str = N_("Best so far: {value}")
    """How the record is told."""


class Game(ABC, Generic[P]):
    """One game under one set of options. It holds no position and never changes.

    A game must write the seven abstract methods. Every other hook has a general default.
    """

    about: ClassVar[About]
    presets: ClassVar[tuple[Preset, ...]] = ()
    statistics: ClassVar[tuple[Statistic, ...]] = ()
    can_repeat: ClassVar[bool] = False
    """Play can go on for ever, so the third occurrence of a position is a draw."""
    passes_go_unwritten: ClassVar[bool] = False
    """A list of moves may leave out the forced passes."""
    free_entry: ClassVar[bool] = False
    """Moves that `moves` does not list are accepted too."""
    group_size: ClassVar[tuple[int, int] | None] = None
    """With a `players` option: the least and most children that a class puts in one game."""
    parts: ClassVar[Mapping[type, Callable[..., Any]]] = {}
    """What makes each of the game's parts, by base class. Its `GameSpec` fills this in."""

    def __init__(self, options: Mapping[str, object] | None = None) -> None:
        self._take_options(options or {})
        self.check_options()

    def _take_options(self, options: Mapping[str, object]) -> None:
        known = self.option_table()
        stated = collect_options(self._read_option(*pair) for pair in options.items())
        values = {key: option.default for key, option in known.items()} | stated
        self.stated = frozenset(stated)
        """The options that were given, which no guess may override."""
        vars(self).update({known[key].attribute: value for key, value in values.items()})
        self.options: Mapping[str, str] = {key: known[key].write(values[key]) for key in known}
        self.seats: int = values.get("players", 2)

    # The rules.

    @abstractmethod
    def start(self) -> P:
        """The position before the first move."""

    @abstractmethod
    def moves(self, position: P) -> Iterable[str]:
        """The choices in an unfinished position with no dice due. May be lazy, and huge."""

    @abstractmethod
    def after(self, position: P, move: str) -> P:
        """The position after a move that came from `moves`, `chances` or `check`."""

    @abstractmethod
    def result(self, position: P) -> Result | None:
        """How the game has ended, or None while it goes on."""

    @abstractmethod
    def read_move(self, position: P, text: str) -> str:
        """The standard spelling of a tidied move, or a `MoveError` that says kindly why not."""

    @abstractmethod
    def read_position(self, text: str, flags: PositionFlags) -> P:
        """The position in tidied text, or a `PositionError` that names the cause."""

    @abstractmethod
    def write_position(self, position: P) -> str:
        """The text of a position, without the flags that may follow it."""

    # Dice.

    def dice_due(self, position: P) -> bool:
        """Whether the next move is the dice's."""
        return False

    def chances(self, position: P) -> Iterable[tuple[str, float]]:
        """Each way that due dice can fall, with its probability."""
        return ()

    def throw(self, position: P, rng: Random) -> str:
        """Throw the dice that are due."""
        moves, weights = zip(*self.chances(position), strict=True)
        return str(rng.choices(moves, weights)[0])

    def opening_throw(self, rng: Random) -> tuple[str, int] | None:
        """A throw and its worth, in a game where the highest throw starts."""
        return None

    # Other hooks.

    def check_options(self) -> None:
        """Raise `OptionError` for options that are each allowed but do not go together."""

    def options_for(self, text: str) -> Mapping[str, object]:
        """The options that the size of a tidied position overrides."""
        return {}

    def without_comment(self, text: str) -> str:
        """A tidied position, less any comment that the game's notation allows."""
        return text

    def split_moves(self, text: str) -> list[str]:
        """The moves in a tidied list of moves."""
        return split_moves(text)

    def scores(self, position: P) -> tuple[int, ...] | None:
        """Each seat's score, in a game that keeps one."""
        return None

    def out(self, position: P) -> frozenset[int]:
        """The seats that are out of the game."""
        return frozenset()

    def measure(self, position: P) -> Mapping[str, int | bool]:
        """The value of each of `statistics`."""
        return {}

    def time_limit(self) -> int | None:
        """Seconds allowed for a move on screen, after which the server plays `TIMEOUT`."""
        return None

    def position_flags(self, position: P, full: bool) -> list[str]:
        """The flags that say what `write_position` cannot."""
        named = position.seat != 1 and (full or self.seats > 2)
        return [f"seat={position.seat}"] * named + ["due"] * self.dice_due(position)

    # What follows from the above.

    @classmethod
    @cache
    def option_table(cls) -> Mapping[str, Option[Any]]:
        """The game's options by key, in the order of declaration."""
        members = (member for base in reversed(cls.__mro__) for member in vars(base).values())
        return {member.key: member for member in members if isinstance(member, Option)}

    @classmethod
    @cache
    def usual(cls) -> Self:
        """The game under its default options."""
        return cls()

    @cached_property
    def unusual_options(self) -> Mapping[str, str]:
        """Those that differ from their defaults."""
        usual = self.usual().options
        return {key: value for key, value in self.options.items() if value != usual[key]}

    @property
    def name(self) -> str:
        """The game's name in the reader's language."""
        return _(self.about.name)

    @property
    def variation(self) -> str:
        """The name of the preset that these options are. Empty for the default options."""
        if self == self.usual():
            return ""
        named = (_(preset.name) for preset in self.presets if self == type(self)(preset.options))
        return next(named, _("Your own rules"))

    def part(self, base: type[T]) -> T:
        """The game's own `base`, if its `GameSpec` names one, or else the general one."""
        part: T = self.parts.get(base, base)(self)
        return part

    def changed(self, options: Mapping[str, object]) -> Self:
        """This game with some options changed."""
        return type(self)({**self.options, **options}) if options else self

    def for_two(self) -> Self:
        """This game with two players."""
        return self if self.seats == 2 else self.changed({"players": 2})

    def check(self, position: P, text: str) -> str:
        """The standard spelling of a typed move that is legal here, or a `MoveError`."""
        move = tidy(text, InvalidMoveError)
        if self.result(position):
            raise IllegalMoveError(_("The game is over."))
        if not move:
            raise InvalidMoveError(_("No move was given."))
        if move == TIMEOUT and self.time_limit():
            return move
        return self.read_move(position, move.replace(" -", "-").replace("- ", "-"))

    def require_thrown(self, position: P) -> None:
        """Refuse a question about the choices in a position whose dice have yet to fall."""
        if self.dice_due(position):
            raise WaterbugError(_("The dice must be thrown before there is a choice to make."))

    def load(self, text: str) -> tuple[Self, P]:
        """A typed position, with the game that it belongs to: its size overrides the options."""
        body, flags = split_flags(self.without_comment(tidy(text, PositionError)))
        if not body:
            raise PositionError(_("The position is empty."))
        check_thousands(text, PositionError)
        if _ROWS_OF_NUMBERS.search(text):
            raise PositionError(_("That is more than one position. Give one at a time."))
        try:
            game = self.changed(self.options_for(body))
        except OptionError as error:
            raise PositionError(
                _("That position is not a size that {game} allows. {cause}").format(
                    game=self.name, cause=error
                )
            ) from None
        for seat in {1 if flags.seat is None else flags.seat, *flags.out}:
            if not 1 <= seat <= game.seats:
                message = _("This game has no seat {seat}. Its seats are 1 to {last}.")
                raise PositionError(message.format(seat=seat, last=game.seats))
        position = game.read_position(body, flags)
        if flags.due and not game.dice_due(position):
            raise PositionError(_("The position says due, but no dice can be thrown in it."))
        if still_in := flags.out - game.out(position):
            raise PositionError(
                _("The position says out={seats}, which does not fit the rest of it.").format(
                    seats=joined(sorted(still_in))
                )
            )
        return game, position

    def text(self, position: P, *, full: bool = False) -> str:
        """A position as text. Only with `full` does a two-player position always name its seat."""
        return " ".join([self.write_position(position), *self.position_flags(position, full)])

    def unreadable_move(self, text: str, *examples: str) -> InvalidMoveError:
        """The refusal of text that is no move at all."""
        return InvalidMoveError(
            _("{text} is not a move in {game}. Moves look like this: {examples}").format(
                text=quoted(text), game=self.name, examples="  ".join(examples)
            )
        ).with_example()

    def unreadable_position(self, text: str) -> PositionError:
        """The refusal of text that is no position at all."""
        return PositionError(
            _("{text} is not a position in {game}. Positions look like this: {example}").format(
                text=quoted(text), game=self.name, example=self.usual()._example()
            )
        ).with_example()

    def _read_option(self, name: str, given: object) -> tuple[str, Any]:
        key = tidy(name, OptionError).replace("-", "_")
        if key not in self.option_table():
            raise self._unknown_option(key)
        return key, self.option_table()[key].read(given)

    def _example(self) -> str:
        return self.write_position(self.start())

    def _unknown_option(self, key: str) -> OptionError:
        if known := self.option_table():
            message = _("{game} has no option {text}. Its options are: {keys}.")
        else:
            message = _("{game} has no options, so {text} cannot be set.")
        return OptionError(message.format(game=self.name, text=quoted(key), keys=listed(known)))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.options == self.options

    @cached_property
    def _hash(self) -> int:
        return hash((type(self), *self.options.values()))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type[Self], tuple[Mapping[str, str]]]:
        return type(self), ({key: self.options[key] for key in sorted(self.stated)},)

    def __repr__(self) -> str:
        options = "".join(f" {key}={value}" for key, value in self.options.items())
        return f"<Game {self.about.id}{options}>"
