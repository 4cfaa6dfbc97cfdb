"""Every game as a PettingZoo AEC environment. It needs the `pettingzoo` extra."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random
from typing import Any, Generic

from waterbug.core.board import View, board_of
from waterbug.core.errors import IllegalMoveError, OptionError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.position import P
from waterbug.core.strategy import strategy_of
from waterbug.notebook import Match
from waterbug.solvers.exact import analyse, checked_solver
from waterbug.solvers.graph import MAX_MOVES, explore

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError(_("The environments need: pip install pettingzoo")) from error

MAX_ACTIONS = 10_000
MAX_LENGTH = 2_000
"""Moves and throws, after which an episode is truncated. Good Bizz Buzz never ends."""
_LARGEST = 10**18


class Encoding(Generic[P]):
    """Moves and positions as numbers: as the game's strategy says, or found from its rules."""

    def __init__(self, game: Game[P]) -> None:
        self.game, start = game, game.start()
        self._moves: list[str] = []
        self._width = 0
        if None in (strategy_of(game).actions(start), strategy_of(game).features(start)):
            positions = explore(game, start, MAX_MOVES).positions
            choosing = (it for it in positions if not game.result(it) and not game.dice_due(it))
            self._moves = sorted({move for it in choosing for move in game.moves(it)})
            self._width = max(len(game.text(it).encode()) for it in positions)
        if len(self.actions(start)) > MAX_ACTIONS:
            raise OptionError(
                _("An environment is limited to {limit:,} actions.").format(limit=MAX_ACTIONS)
            )

    def actions(self, position: P) -> list[str]:
        """The move that each action stands for."""
        return list(
            islice(strategy_of(self.game).actions(position) or self._moves, MAX_ACTIONS + 1)
        )

    def features(self, position: P) -> Sequence[int]:
        """A position, less whose turn it is."""
        known = strategy_of(self.game).features(position)
        return known or self.game.text(position).encode().ljust(self._width, b"\0")


class GameEnv(AECEnv, Generic[P]):  # type: ignore[misc]
    """Agent `player_0` has seat 1. Dice, forced passes and the `perfect` seats play themselves.

    An observation is the position's features, then the seat to move, then the observer's seat.
    The only rewards come at the end: 1 for a win, 0 for a draw and -1 for a loss.
    """

    def __init__(
        self, game: Game[P], *, perfect: Iterable[int] = (), render_mode: str | None = None
    ) -> None:
        super().__init__()
        self.game, self.perfect, self.render_mode = game, frozenset(perfect), render_mode
        self.metadata: dict[str, Any] = {
            "name": f"waterbug_{game.about.id.replace('-', '_')}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        seats = range(1, game.seats + 1)
        if not self.perfect < set(seats):
            raise OptionError(_("The perfect seats must be some, but not all, of the game’s."))
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise OptionError(_("The render mode must be ansi, human or None."))
        if self.perfect:
            checked_solver(game, game.start())
        self.match, self._encoding, self._rng = Match(game), Encoding(game), Random()
        self._seats = {f"player_{seat - 1}": seat for seat in seats if seat not in self.perfect}
        self.possible_agents = list(self._seats)
        count, width = len(self.moves), len(self._encoding.features(game.start())) + 2
        self.action_spaces: dict[str, Any] = {it: spaces.Discrete(count) for it in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, _LARGEST, (width,), np.int64),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def moves(self) -> list[str]:
        """The move that each action stands for."""
        return self._encoding.actions(self.match.state)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(seed)
        self.match = Match(self.game)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = self.match.state, self._seats[agent]
        mask = self._mask() if seat == self.match.to_move else [False] * len(self.moves)
        return {
            "observation": np.array([*self._encoding.features(state), state.seat, seat], np.int64),
            "action_mask": np.array(mask, np.int8),
        }

    def step(self, action: int | None) -> None:
        """Make a move. One that the mask rules out raises `MoveError`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or action not in range(len(self.moves)) or not self._mask()[action]:
            raise IllegalMoveError(_("Action {action} is not allowed now.").format(action=action))
        self.match.play(self.moves[action])
        self._hand_on()
        if self.render_mode == "human":
            self.render()

    def perfect_action(self) -> int:
        """A quickest win, longest defence or best chance for the player to move."""
        solution = analyse(self.game, self.match.state)
        if self.match.over:
            raise IllegalMoveError(_("The game is over."))
        ranks = {move: value.rank for move, value in (solution.moves or {}).items()}
        equal = [move for move in solution.best if ranks.get(move) == ranks.get(solution.best[0])]
        return self.moves.index(self._rng.choice(equal))

    def render(self) -> str | None:
        diagram = board_of(self.game).diagram(View.of(self.match))
        if self.render_mode != "human":
            return diagram
        print(diagram)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _mask(self) -> list[bool]:
        legal = set(self.game.moves(self.match.state))
        return [self.game.free_entry or move in legal for move in self.moves]

    def _hand_on(self) -> None:
        """Play on until an agent has a choice, or the episode ends."""
        match = self.match
        match.advance(self._rng)
        while match.to_move in self.perfect:
            match.play(self.moves[self.perfect_action()])
            match.advance(self._rng)
        result = match.result
        self.terminations = dict.fromkeys(self.agents, result is not None)
        self.truncations = dict.fromkeys(self.agents, not result and len(match.steps) >= MAX_LENGTH)
        self.agent_selection = self.agents[0] if result else f"player_{match.state.seat - 1}"
        # A game for one that has no winner has ended with a slip.
        if result and (result.winner or self.game.seats == 1):
            self.rewards = {it: 1 if self._seats[it] == result.winner else -1 for it in self.agents}
            self._accumulate_rewards()
