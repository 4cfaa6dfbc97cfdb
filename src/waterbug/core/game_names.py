"""The name of an invented game: two word cards, so that a child types nothing."""

from __future__ import annotations

from .i18n import N_, _
from .notation import listed
from .options import Option

FIRST_WORDS = {
    "frog": N_("Frog"),
    "otter": N_("Otter"),
    "turtle": N_("Turtle"),
    "dragon": N_("Dragon"),
    "robot": N_("Robot"),
    "pirate": N_("Pirate"),
    "rocket": N_("Rocket"),
    "thunder": N_("Thunder"),
    "rainbow": N_("Rainbow"),
    "moon": N_("Moon"),
    "pebble": N_("Pebble"),
    "bubble": N_("Bubble"),
    "jungle": N_("Jungle"),
    "ice": N_("Ice"),
    "volcano": N_("Volcano"),
    "castle": N_("Castle"),
}
SECOND_WORDS = {
    "race": N_("Race"),
    "trap": N_("Trap"),
    "duel": N_("Duel"),
    "dance": N_("Dance"),
    "maze": N_("Maze"),
    "quest": N_("Quest"),
    "party": N_("Party"),
    "riddle": N_("Riddle"),
    "storm": N_("Storm"),
    "chase": N_("Chase"),
    "splash": N_("Splash"),
    "secret": N_("Secret"),
}


class NameOption(Option[tuple[str, ...]]):
    """A key of each list, as in `frog-race`. The word `none` reads as the empty tuple."""

    def write(self, value: tuple[str, ...]) -> str:
        return "-".join(value) or "none"

    def allowed(self) -> str:
        return _(
            "Give two words, as in frog-race, or none. The first is one of: {first}. "
            "The second is one of: {second}."
        ).format(first=listed(FIRST_WORDS), second=listed(SECOND_WORDS))

    def _parse(self, text: str) -> tuple[str, ...]:
        if text == "none":
            return ()
        first, _dash, second = text.replace(" ", "-").partition("-")
        if first not in FIRST_WORDS or second not in SECOND_WORDS:
            raise LookupError
        return first, second


def name_in_words(first: str, second: str) -> str:
    """Both are nouns, so that no language needs them to agree."""
    return _("{first} {second}").format(first=_(FIRST_WORDS[first]), second=_(SECOND_WORDS[second]))
