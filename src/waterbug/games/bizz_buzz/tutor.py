"""Teaching Bizz Buzz Bang: divide, and look at the remainder."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.notation import listed
from waterbug.games.families.counting_tutor import CountingTutor
from waterbug.games.families.number_kinds import Condition


class BizzBuzzTutor(CountingTutor):
    idea = "division"

    def question(self) -> str:
        return _("Which number comes next? Is it in one of the times tables?")

    def look(self, number: int) -> str:
        bases = (it.n for it in self.worth_checking(number) if it.kind == "multiple")
        message = _("The number is {number}. Divide it by each of these: {bases}.")
        return message.format(number=number, bases=listed(bases))

    def worth_checking(self, number: int) -> list[Condition]:
        every = super().worth_checking(number)
        return [it for it in every if it.kind == "multiple" or it.holds(number)]
