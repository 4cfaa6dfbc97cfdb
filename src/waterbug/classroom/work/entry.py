"""One thing that a child did, in the same form wherever it was stored."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from .verdicts import Stake

STUDIO = "tiles"
"""The `game` of what is done with tessellations."""

HOMEWORK: Final = "homework-self-reported"
"""The `activity` of what a child's code says, which Waterbug did not see done."""

EntryKind = Literal[
    "game",
    "move",
    "poll",
    "prediction",
    "answer",
    "puzzle",
    "pattern",
    "rule",
    "proof",
    "ladder",
    "claim",
    "challenge",
    "homework-self-reported",
]


class Entry(NamedTuple):
    """`docs/records.md` explains the fields, as the columns of `work.csv`."""

    number: int
    activity: EntryKind
    time: float
    game: str
    options: Mapping[str, str] = {}
    position: str = ""
    question: str = ""
    answer: str = ""
    right: bool | None = None
    judged: bool = True
    stake: Stake = ""
    best: str = ""
    hint: bool = False
    subject: str = ""
