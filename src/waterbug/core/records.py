"""A game's record: the text that people copy out of one program and paste into another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Generic, NamedTuple

from .errors import InvalidMoveError, MoveError, OptionError, PositionError
from .game import Game
from .i18n import _
from .notation import MAX_TRANSCRIPT, check_length, quoted, tidy
from .options import split_options
from .position import P

_LONGEST_POSITION = 120
"""In words."""
# A quoted value may hold a bracket: [Event "Open [B]"].
_TAG = re.compile(r'\s*\[ ?([a-z]\w*+) ?("[^"\n]*"|[^\[\]]*) ?\]')
_COMMENT = re.compile(r"\{[^{}]*\}|(?<![^\r\n])(?:[#%]|```\w*+(?!\S))[^\r\n]*")
_POSITION_LIKE = re.compile(r"[,/]|[^0-9.]\.")
_QUOTES = "\"'`\n"
"""What a spreadsheet or a message puts round text."""


class ParsedRecord(NamedTuple):
    """A record taken apart. With no position, its moves are played from the start."""

    game: Game[Any]
    position: str | None
    moves: str


class RecordFormat(Generic[P]):
    """Reads and writes records. A game whose players have a form of their own subclasses this.

    The general form is tags, then moves: `[Rules nim rule=end] [Position 3,4,2 seat=2] 1:2 2:1`.
    """

    def __init__(self, game: Game[P]) -> None:
        self.game = game

    def write(self, start: P, moves: Sequence[str]) -> str:
        """The record of some moves from a position."""
        game, usual = self.game, type(self.game)().options
        changed = (f"{key}={value}" for key, value in game.options.items() if value != usual[key])
        tags = [f"[Rules {' '.join([game.about.id, *changed])}]"]
        if start != game.start() or not moves:
            tags.append(f"[Position {game.text(start, full=True)}]")
        return " ".join([*tags, *moves])

    def split(self, text: str, moves_expected: bool) -> ParsedRecord:
        """Untagged text, in tidied lines, as a position if it begins with one, and the moves.

        So little as `3` or `x` is more likely a slip in the first move. It is a position only on
        a line of its own, and never where moves are expected.
        """
        words, widths = text.split(), [len(line.split()) for line in text.splitlines()]
        line_ends, longest = {*accumulate(widths)}, _LONGEST_POSITION
        if not (refusal := self._first_refusal(words)):
            # It begins with a move, so only its layout can make that a position.
            longest = 0 if moves_expected or widths[1:2] == [1] else 1
        for length in range(min(len(words), longest), 0, -1):
            head = " ".join(words[:length])
            alone = length in line_ends and not moves_expected
            if (alone or re.search("[,/=]", head)) and self._is_position(head):
                return ParsedRecord(self.game, head, " ".join(words[length:]))
        if (
            isinstance(refusal, InvalidMoveError)
            and not moves_expected
            and _POSITION_LIKE.search(words[0])
        ):
            return ParsedRecord(
                self.game, text, ""
            )  # To be refused as the position that it looks like.
        return ParsedRecord(self.game, None, text)

    def read(self, record: str, position: str | None, moves_expected: bool) -> ParsedRecord:
        """A pasted record, to be played from `position` if that is given."""
        check_length(record, InvalidMoveError, MAX_TRANSCRIPT)
        lines = filter(str.strip, _COMMENT.sub(" ", record.lstrip("\ufeff")).splitlines())
        text = "\n".join(tidy(line, InvalidMoveError, MAX_TRANSCRIPT) for line in lines)
        tags, text = _split_tags(text.strip(_QUOTES))
        game = self._game_in_tag(tags["rules"]) if "rules" in tags else self.game
        tagged = tags.get("position", tags.get("fen"))
        if "rules" in tags or tagged is not None:
            found = ParsedRecord(game, tagged, text)
        else:
            found = self.split(text, moves_expected or position is not None)
        if position is None:
            return found
        if found.position is not None and game.load(found.position) != game.load(position):
            raise PositionError(_("The record begins at one position, and another was given."))
        return ParsedRecord(game, position, found.moves)

    def _game_in_tag(self, tag: str) -> Game[P]:
        name, _space, options = tag.partition(" ")
        if name != self.game.about.id:
            message = _("That is a record of {text}, not of {game}. Open that game to load it.")
            raise OptionError(message.format(text=quoted(name), game=self.game.name))
        return type(self.game)(split_options(options))

    def _first_refusal(self, words: list[str]) -> MoveError | None:
        try:
            for move in self.game.split_moves(" ".join(words[:3]))[:1]:
                self.game.check(self.game.start(), move)
        except MoveError as error:
            return error
        return None

    def _is_position(self, text: str) -> bool:
        try:
            self.game.load(text)
        except PositionError:
            return False
        return True


def record_format_of(game: Game[P]) -> RecordFormat[P]:
    """How a game's records are read and written."""
    return game.part(RecordFormat)


def more_than_one() -> InvalidMoveError:
    """The refusal of a whole file of games."""
    return InvalidMoveError(_("That is more than one game. Load one at a time."))


def _split_tags(text: str) -> tuple[dict[str, str], str]:
    """The tags that head a record, as in PGN, and the text that follows them."""
    tags: dict[str, str] = {}
    end, repeated = 0, False
    while found := _TAG.match(text, end):
        value, end = found[2].strip('" '), found.end()
        repeated |= tags.setdefault(found[1], value) != value
    if repeated or (tags and re.search(r"\[ ?[a-z]+ ", text[end:])):
        raise more_than_one()
    return tags, text[end:].replace('"', "").strip()
