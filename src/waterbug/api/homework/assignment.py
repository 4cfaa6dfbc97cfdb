"""An assignment, and the few words in a link that hold all of it.

In `1kx7m4.nim.copy.p1_row-nim.s0`, the `1` is the version of the format. The next two letters tell
this assignment from another with the same items, and three more show if the link is damaged. Then
come the games, each with the keys of its items.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.lesson import GameLesson, lesson_of
from waterbug.games import make_game

from .alphabet import digest, spelled
from .items import Item, items_of

MOST_ITEMS = 8
VERSION = "1"
MARK_LETTERS, _CHECK_LETTERS = 2, 3

LINK = r"\d[a-z0-9]{5}(?:[._][a-z0-9=-]*[a-z0-9])+"
_IN_AN_ADDRESS = re.compile(rf"(?:^|homework[/=])({LINK})", re.IGNORECASE)


@dataclass(frozen=True)
class Assignment:
    mark: str
    items: Sequence[Item]

    @cached_property
    def link(self) -> str:
        body = write_items(self.items)
        return f"{_head(self.mark, body)}.{body}"

    @property
    def name(self) -> str:
        return self.link.partition(".")[0]

    @property
    def address(self) -> str:
        return f"/homework/{self.link}"

    @property
    def subjects(self) -> str:
        names = [*dict.fromkeys(item.subject for item in self.items)]
        return " · ".join(names if len(names) <= 3 else [*names[:2], "…"])


def read_link(text: str) -> Assignment:
    head, _dot, body = text.lower().rstrip(".").partition(".")
    mark = head[1 : 1 + MARK_LETTERS]
    if not head.startswith(VERSION) and re.fullmatch(LINK, text):
        raise WaterbugError(_("This homework may need a newer Waterbug. Check the link, too."))
    if not (mark.isascii() and mark.isalnum()) or head != _head(mark, body):
        raise WaterbugError(_("Part of this homework link is missing or mistyped."))
    return Assignment(mark, read_items(body))


def find_link(pasted: str) -> Assignment:
    """The homework in a whole address, of this Waterbug or any other."""
    if not (found := _IN_AN_ADDRESS.search(unquote(pasted.strip()))):
        raise WaterbugError(_("That is not a homework link. Copy the whole link, and paste it."))
    return read_link(found[1])


def write_items(items: Sequence[Item]) -> str:
    games = groupby(items, lambda item: game_key(item.game))
    return "_".join(".".join([game, *(item.key for item in its)]) for game, its in games)


def read_items(text: str) -> list[Item]:
    items = [*dict.fromkeys(item for part in text.split("_") if part for item in _read_game(part))]
    if not 1 <= len(items) <= MOST_ITEMS:
        raise WaterbugError(_("Choose from 1 to {most} things.").format(most=MOST_ITEMS))
    return items


def game_key(game: Game[Any]) -> str:
    """A game's id, and the options of a variation that has a lesson of its own."""
    return ".".join([game.about.id, *map("=".join, lesson_of(game).own_options.items())])


def _read_game(text: str) -> Iterator[Item]:
    name, *words = text.split(".")
    wanted = ".".join([name, *(word for word in words if "=" in word)])
    family = (it.game for it in lesson_of(make_game(name)).family() if isinstance(it, GameLesson))
    games = [game for game in family if game_key(game) == wanted]
    for key in (word for word in words if "=" not in word):
        item = next((it for game in games for it in items_of(game) if it.key == key), None)
        if item is None:
            raise WaterbugError(_("This homework has something that this Waterbug does not."))
        yield item


def _head(mark: str, body: str) -> str:
    return VERSION + mark + spelled(digest(mark, body), _CHECK_LETTERS).lower()
