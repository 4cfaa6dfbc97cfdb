"""What every function here may be handed: what it works with, and who is asking."""

from __future__ import annotations

from dataclasses import dataclass

from typing_extensions import TypedDict

from waterbug.core.i18n import _
from waterbug.play.errors import SwitchedOffError
from waterbug.play.ports import JobRunner, Store
from waterbug.play.service import MatchService


@dataclass(frozen=True)
class Backend:
    """The two ports, and the match service that is built on them."""

    store: Store
    jobs: JobRunner
    matches: MatchService


class SwitchesReply(TypedDict):
    hints: bool
    checking: bool
    analysis: bool


@dataclass(frozen=True)
class Visitor:
    """A player, with the help that no teacher has switched off for them.

    A function on which the switches have no bearing takes only the player's id.
    """

    player: str
    hints: bool = True
    checking: bool = True
    """Their own guesses, rules and claims may be judged."""
    analysis: bool = True
    """They may be shown answers that they have not guessed at."""

    def switches(self) -> SwitchesReply:
        return {"hints": self.hints, "checking": self.checking, "analysis": self.analysis}

    def require_hints(self) -> None:
        if not self.hints:
            raise SwitchedOffError(_("Your teacher has switched hints off for now."))

    def require_checking(self) -> None:
        if not self.checking:
            raise SwitchedOffError(_("Your teacher has switched checking off for now."))

    def require_analysis(self) -> None:
        if not self.analysis:
            raise SwitchedOffError(_("Your teacher has hidden the answers for now."))
