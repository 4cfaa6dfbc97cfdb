"""The patterns of a child's own board, and claims that may be true on it or not."""

from __future__ import annotations

from collections.abc import Iterator

from waterbug.core.claims import Claim
from waterbug.core.match import Match
from waterbug.core.patterns import Pattern, Sheets
from waterbug.games.families.line_claims import LineClaims
from waterbug.games.families.line_game import Position
from waterbug.games.families.line_solver import is_small

from .examples import examples
from .rules import OwnBoard

_REPLY_SHEETS = 3


class OwnBoardSheets(Sheets[Position]):
    game: OwnBoard

    def patterns(self) -> list[Pattern]:
        game, start = self.game, self.game.start()
        going_on = [move for move in game.moves(start) if not game.result(game.after(start, move))]
        return [self.openings(moves, across=4) for moves in ("", *going_on[:_REPLY_SHEETS])]

    def claims(self) -> list[Claim]:
        game = self.game
        if not (game.line_wins and is_small(game)):
            return []
        shared = LineClaims(game)
        claims = (shared.threat_wins(""), shared.block_best(""))
        found = ((claim, next(self._examples(claim), "")) for claim in claims)
        return [claim._replace(example=example) for claim, example in found if example]

    def _examples(self, claim: Claim) -> Iterator[str]:
        """Moves that end in one which a claim is about, branching from a quickest win."""
        match = Match(self.game)
        for next_move in examples(self.game).filled.split():
            for move in match.legal_moves:
                trial = match.copy()
                trial.play(move)
                if claim.speaks_of(trial.steps[-1]):
                    yield " ".join(trial.moves)
            match.play(next_move)
