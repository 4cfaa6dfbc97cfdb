"""One playing of a game: its moves, undo and redo, and the draw by repetition."""

from __future__ import annotations

from collections.abc import Container, Sequence
from itertools import islice
from random import Random
from typing import Generic, Self, cast

from typing_extensions import TypedDict

from .errors import IllegalMoveError, InvalidMoveError, MoveError, PositionError
from .game import DICE, PASS, Game
from .i18n import N_, _
from .notation import MAX_TRANSCRIPT, check_thousands, quoted, tidy
from .position import Ending, P, Result, Step
from .records import nothing_to_load, record_format_of

MAX_LISTED = 1_000
"""Moves in `Match.legal_moves`. A pile of a billion stones has more."""
MAX_MOVES = 20_000
"""Moves in one match."""

_REPETITION = Result(None, Ending.REPETITION, N_("The same position came up three times."))


class MatchSummary(TypedDict):
    """Where a match stands. Each of its game's `statistics` is a further key."""

    game: str
    options: dict[str, str]
    moves: list[str]
    record: str
    position: str
    full_position: str
    to_move: int | None
    legal_moves: list[str]
    truncated: bool
    over: bool
    winner: int | None
    reason: str | None
    scores: list[int] | None


class Match(Generic[P]):
    """A game played from its start, or from a written position."""

    # What the rules said of the position that they were last asked about.
    _judged: tuple[P | None, Result | None] = None, None
    _listed: tuple[P | None, Sequence[str]] = None, ()

    def __init__(self, game: Game[P], position: str | None = None) -> None:
        self.game, self.start = (game, game.start()) if position is None else game.load(position)
        self.steps: list[Step[P]] = []
        self._undone: list[Step[P]] = []
        self._departures: dict[P, int] = {}  # How often a move was made from each position.

    @classmethod
    def load(
        cls,
        game: Game[P],
        record: str,
        position: str | None = None,
        *,
        moves_expected: bool = False,
    ) -> Self:
        """The match in pasted text: moves, a position, or a position and then moves.

        What the text says of its rules overrides the options; what it only suggests does not.
        Text that could be either a move or a position, such as `2`, is a position unless
        `moves_expected`.
        """
        form = record_format_of(game)
        try:
            parsed = form.read(record, position, moves_expected)
            match = cls(parsed.game, parsed.position)
            match.play_all(parsed.moves)
            if not (moves_expected or match.steps or parsed.position):
                raise nothing_to_load()
        except PositionError as error:
            example = game.text(game.start())
            error.with_example(_("Positions look like this: {example}").format(example=example))
            raise
        except InvalidMoveError as error:
            error.with_example(_("Paste moves like this: {example}").format(example=form.example()))
            raise
        return match

    @property
    def state(self) -> P:
        """The position now, as the game's own value."""
        return self.steps[-1].after if self.steps else self.start

    @property
    def position(self) -> str:
        """The position now, as text."""
        return self.game.text(self.state)

    @property
    def moves(self) -> list[str]:
        """The moves so far, dice and passes included."""
        return [step.move for step in self.steps]

    @property
    def record(self) -> str:
        """The game so far, as text that `load` reads."""
        return record_format_of(self.game).write(self.start, self.moves)

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        state = self.state
        if self.game.can_repeat and self._departures.get(state, 0) >= 2:
            return _REPETITION
        if self._judged[0] is not state:
            self._judged = state, self.game.result(state)
        return self._judged[1]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.result is not None

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or None once the game is over."""
        return None if self.over else self.state.seat

    @property
    def legal_moves(self) -> list[str]:
        """The choices now, up to `MAX_LISTED`. There are none while dice are due."""
        return list(self._all_choices()[:MAX_LISTED])

    def play(self, move: str) -> None:
        """Make a typed move, or raise a `MoveError` and change nothing."""
        if self.over:
            raise IllegalMoveError(_("The game is over."))
        # What `advance` adds may go past the limit, and must still replay.
        if len(self.steps) >= MAX_MOVES and self._choices(2) not in ([], [PASS]):
            raise too_many_moves()
        self._push(self.game.check(self.state, move))

    def play_all(self, moves: str) -> None:
        """Make a list of moves: all of them, or none if one is refused."""
        trial = self.copy()
        words = self.game.split_moves(tidy(moves, InvalidMoveError, MAX_TRANSCRIPT))
        check_thousands(moves, InvalidMoveError)
        for number, move in enumerate(words, 1):
            if self.game.passes_go_unwritten:
                if move != PASS and trial._must_pass():
                    trial._push(PASS)
                elif move == PASS and number > 1 and trial.over:
                    continue  # Some programs end a game with a pass by each side.
            try:
                trial.play(move)
            except MoveError as error:
                message = _("Move {number}, {move}: {cause}")
                error.args = (message.format(number=number, move=quoted(move), cause=error),)
                raise
        vars(self).update(vars(trial))

    def advance(self, rng: Random | None = None) -> list[str]:
        """Throw dice and make forced passes until somebody has a choice. Returns those moves."""
        first = len(self.steps)
        while not self.over:
            if self.game.dice_due(self.state):
                self._push(self.game.throw(self.state, rng or Random()))
            elif self._must_pass():
                self._push(PASS)
            else:
                break
        return [step.move for step in self.steps[first:]]

    def undo(self) -> None:
        """Take back the last turn. Dice that have been thrown stay thrown."""
        self.rewind(self.undo_length())

    def redo(self) -> None:
        """Play again the turn that was last taken back."""
        self.forward(self.redo_length())

    def undo_length(self, seats: Container[int] | None = None) -> int:
        """How many moves lead back to the last choice by one of `seats`; 0 if undo cannot."""
        for count, step in enumerate(reversed(self.steps), 1):
            if step.move.startswith(DICE):
                break
            if _is_choice(step, seats):
                return count
        return 0

    def redo_length(self, seats: Container[int] | None = None) -> int:
        """How many undone moves lead on to the next choice by one of `seats`."""
        for count, step in enumerate(reversed(self._undone)):
            if count and _is_choice(step, seats):
                return count
        return len(self._undone)

    def rewind(self, count: int) -> None:
        """Take back a number of single moves."""
        if not count:
            if any(move.startswith(DICE) for move in self.moves):
                raise IllegalMoveError(_("Dice that have been thrown cannot be taken back."))
            raise IllegalMoveError(_("There is no move to take back."))
        for _step in range(count):
            self._undone.append(self.steps.pop())
            self._count(self._undone[-1], -1)

    def forward(self, count: int) -> None:
        """Play again a number of single moves that were taken back."""
        if not count:
            raise IllegalMoveError(_("There is no move to play again."))
        for _step in range(count):
            self.steps.append(self._undone.pop())
            self._count(self.steps[-1], 1)

    def copy(self) -> Self:
        """A match that can go its own way from here."""
        duplicate = object.__new__(type(self))
        vars(duplicate).update(vars(self))
        duplicate.steps, duplicate._undone = list(self.steps), list(self._undone)
        duplicate._departures = self._departures.copy()
        return duplicate

    def summary(self) -> MatchSummary:
        """Where the match stands, as `waterbug replay --json` prints it."""
        game, state, result, moves = self.game, self.state, self.result, self.moves
        scores, choices = game.scores(state), self._all_choices()
        summary: MatchSummary = {
            "game": game.about.id,
            "options": dict(game.options),
            "moves": moves,
            "record": record_format_of(game).write(self.start, moves),
            "position": game.text(state),
            "full_position": game.text(state, full=True),
            "to_move": None if result else state.seat,
            "legal_moves": list(choices[:MAX_LISTED]),
            "truncated": len(choices) > MAX_LISTED,
            "over": result is not None,
            "winner": result.winner if result else None,
            "reason": result.reason if result else None,
            "scores": None if scores is None else list(scores),
        }
        return cast(MatchSummary, {**summary, **game.measure(state)})

    def _choices(self, limit: int) -> list[str]:
        if self.over or self.game.dice_due(self.state):
            return []
        return list(islice(self.game.moves(self.state), limit))

    def _all_choices(self) -> Sequence[str]:
        if self.over:
            return ()
        if self._listed[0] is not self.state:
            self._listed = self.state, self._choices(MAX_LISTED + 1)
        return self._listed[1]

    def _must_pass(self) -> bool:
        return self._choices(2) == [PASS]

    def _push(self, move: str) -> None:
        state = self.state
        self.steps.append(Step(state, move, self.game.after(state, move)))
        self._count(self.steps[-1], 1)
        self._undone.clear()

    def _count(self, step: Step[P], change: int) -> None:
        if self.game.can_repeat:
            self._departures[step.before] = self._departures.get(step.before, 0) + change

    def __getstate__(self) -> dict[str, object]:
        """Jobs are told apart by their pickles, which must not depend on what has been asked."""
        return {name: it for name, it in vars(self).items() if name not in ("_judged", "_listed")}

    def __repr__(self) -> str:
        return f"<Match {self.game.about.id} {self.position}>"


def too_many_moves() -> IllegalMoveError:
    """The refusal of a move past `MAX_MOVES`."""
    message = _("This game has reached the limit of {limit:,} moves.")
    return IllegalMoveError(message.format(limit=MAX_MOVES))


def _is_choice(step: Step[P], seats: Container[int] | None) -> bool:
    return step.move != PASS and (seats is None or step.before.seat in seats)
