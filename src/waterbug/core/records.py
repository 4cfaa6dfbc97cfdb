"""A game's record: the text that people copy out of one program and paste into another."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, islice
from random import Random
from typing import Any, Generic, NamedTuple

from .errors import InvalidMoveError, MoveError, OptionError, PositionError
from .game import Game
from .i18n import _
from .notation import MAX_TRANSCRIPT, check_length, check_thousands, quoted, tidy, whole
from .options import split_options
from .position import P

_LONGEST_POSITION = 120
"""In words."""
# A quoted value may hold a bracket: [Event "Open [B]"].
_TAG = re.compile(r'\s*\[ ?([a-z]\w*+) ?("[^"\n]*"|[^\[\]]*) ?\]')
_COMMENT = re.compile(r"\{[^{}]*\}|(?<![^\r\n])(?:[#%][^\r\n]*|```[a-z]*+(?=[ \t]*+(?![^\r\n])))")
# Who played, where and when. Any other tag might change what the moves mean.
_DESCRIBING_TAG = re.compile(
    r"(?:event|site|source|black|white|red|yellow|player|time)\w*|\w*(?:date|time)"
    r"|round|result|score|termination|plycount|annotator|opening|(?:sub)?variation|eco"
    r"|tournament|section|stage|mode|title|name|link|comment"
)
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

    @property
    def names(self) -> tuple[str, ...]:
        """What other programs' records call the game."""
        return (self.game.about.id,)

    def write(self, start: P, moves: Sequence[str]) -> str:
        """The record of some moves from a position."""
        game = self.game
        changed = [f"{key}={value}" for key, value in game.unusual_options.items()]
        tags = [f"[Rules {' '.join([game.about.id, *changed])}]"]
        if start != game.start() or not moves:
            tags.append(f"[Position {game.text(start, full=True)}]")
        return " ".join([*tags, *moves])

    def example(self) -> str:
        """The first few moves of some game, to show what can be pasted."""
        game, position, moves = self.game, self.game.start(), list[str]()
        while len(moves) < 3 and not game.result(position):
            due = game.dice_due(position)
            moves.append(
                game.throw(position, Random(0)) if due else next(iter(game.moves(position)))
            )
            position = game.after(position, moves[-1])
        return " ".join(moves)

    def split(self, text: str, moves_expected: bool) -> ParsedRecord:
        """Untagged text, in tidied lines, as a position if it begins with one, and the moves.

        So little as `3` or `x` is more likely a slip in the first move. It is a position only on
        a line of its own, and never where moves are expected.
        """
        words, widths = text.split(), [len(line.split()) for line in text.splitlines()]
        word_ends = [found.end() for found in islice(re.finditer(r"\S+", text), _LONGEST_POSITION)]
        line_ends, longest = {*accumulate(widths)}, _LONGEST_POSITION
        if not (refusal := self._first_refusal(words)):
            # It begins with a move, so only its layout can make that a position.
            longest = 0 if moves_expected or widths[1:2] == [1] else 1
        for length in range(min(len(words), longest), 0, -1):
            head = text[: word_ends[length - 1]]
            alone = length in line_ends and not moves_expected
            if (alone or re.search("[,/=]", head)) and self._is_position(head, moves_expected):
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

    def game_for(self, moves: str) -> Game[P]:
        """The rules of moves that come with none, and with no position."""
        return self.game

    def read(self, record: str, position: str | None, moves_expected: bool) -> ParsedRecord:
        """A pasted record, to be played from `position` if that is given."""
        check_length(record, InvalidMoveError, MAX_TRANSCRIPT)
        record = record.lstrip("\ufeff")
        lines = [*filter(str.strip, _COMMENT.sub(" ", record).splitlines())]
        if record.strip() and not lines:
            raise nothing_to_load()
        check_thousands("\n".join(line for line in lines if "[" not in line), InvalidMoveError)
        text = "\n".join(tidy(line, InvalidMoveError, MAX_TRANSCRIPT) for line in lines)
        tags, text = _split_tags(text.strip(_QUOTES))
        game = self._game_in_tag(tags["rules"]) if "rules" in tags else self.game
        self._check_tags(tags)
        if "rules" in tags or "position" in tags:
            found = ParsedRecord(game, tags.get("position"), text)
        else:
            found = self.split(text, moves_expected or position is not None)
            if position is None and found.position is None and found.game is self.game:
                return found._replace(game=self.game_for(found.moves))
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

    def _check_tags(self, tags: Mapping[str, str]) -> None:
        understood = {
            "setup": ("1",) if "position" in tags else ("0",),
            "variant": ("standard", *self.names),
            "game": self.names,
        }
        for tag, value in tags.items():
            known = tag in ("rules", "position") or value in understood.get(tag, ())
            if not (known or _DESCRIBING_TAG.fullmatch(tag) or (tag == "board" and whole(value))):
                raise not_understood(tag)

    def _first_refusal(self, words: list[str]) -> MoveError | None:
        try:
            for move in self.game.split_moves(" ".join(words[:3]))[:1]:
                self.game.check(self.game.start(), move)
        except MoveError as error:
            return error
        return None

    def _is_position(self, text: str, moves_expected: bool) -> bool:
        try:
            options = self.game.load(text)[0].options
        except PositionError:
            return False
        # Among moves it is only a guess that `1,2` is a position.
        kept = self.game.stated if moves_expected else ()
        return all(options[key] == self.game.options[key] for key in kept)


def record_format_of(game: Game[P]) -> RecordFormat[P]:
    """How a game's records are read and written."""
    return game.part(RecordFormat)


def more_than_one() -> InvalidMoveError:
    """The refusal of a whole file of games."""
    return InvalidMoveError(_("That is more than one game. Load one at a time."))


def nothing_to_load() -> InvalidMoveError:
    """The refusal of text with no moves and no position."""
    return InvalidMoveError(_("There is nothing to load."))


def not_understood(part: str) -> InvalidMoveError:
    """The refusal of a part of a record that might change its meaning."""
    message = _("Waterbug cannot read the part {text} of that record.")
    return InvalidMoveError(message.format(text=quoted(part)))


def _split_tags(text: str) -> tuple[dict[str, str], str]:
    """The tags that head a record, as in PGN, and the text that follows them."""
    tags: dict[str, str] = {}
    end, repeated = 0, False
    while found := _TAG.match(text, end):
        tag = "position" if found[1] == "fen" else found[1]
        value, end = found[2].strip('" '), found.end()
        # One game may have two dates, but not two events or two beginnings.
        single = tag == "event" or not _DESCRIBING_TAG.fullmatch(tag)
        repeated |= tags.setdefault(tag, value) != value and single
    if repeated or (tags and re.search(r"\[ ?[a-z]+ ", text[end:])):
        raise more_than_one()
    return tags, text[end:].replace('"', "").strip()
