"""A counting game: bugs saying the count, and a keypad. Nothing depends on the answer now owed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from waterbug.art import markers, palette, scenery
from waterbug.art.caching import cached_drawing, cached_part
from waterbug.art.pieces import bug
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.game import AWAY, MISS, TIMEOUT
from waterbug.core.i18n import N_, _
from waterbug.core.position import Ending, Result, Step
from waterbug.core.scene import Box, Group, Path, Rect, Scene, Shape, Target, Text

from .counting import FINISHED, CountingGame, Position, said, spoken

_WIDTH, _HEIGHT, _POND = 660, 680, 300
_MARGIN, _KEY, _ROW = 15, 126, 120
_WORDS_ACROSS, _WORD_KEY = 3, 132
_SPEAKERS_APART = 132
_LONGEST = 11
_COLOURS = ("#ffe27a", "#b9e79b", "#ffc09a", "#d9c6ff", "#a5e3f5")
_SPARE_LETTERS = "jkqvx"
"""In no word."""
# Ways to go out with no answer to show.
_OUT_WITHOUT_ANSWER = {
    TIMEOUT: N_("{name} ran out of time, and is out."),
    MISS: N_("{name} got it wrong, and is out."),
    AWAY: N_("{name} has gone away, and is out."),
}


class _Layout(NamedTuple):
    width: float
    height: float
    words: Sequence[Box]
    erase: Box


@cached_part
def _layout(words: int, tall: bool) -> _Layout:
    """Many words get a second row on a tall screen, and a wider board on any other."""
    top = _POND + 6 + 2 * _ROW
    if words > _WORDS_ACROSS and tall:
        each = 5 * _KEY / _WORDS_ACROSS
        places = (divmod(index, _WORDS_ACROSS) for index in range(2 * _WORDS_ACROSS))
        boxes = [Box(_MARGIN + col * each, top + row * _ROW, each, _ROW) for row, col in places]
        return _Layout(_WIDTH, _HEIGHT + _ROW, boxes[:words], boxes[-1])
    row = max(4 * _KEY, words * _WORD_KEY)
    boxes = [Box(_MARGIN + n * row / words, top, row / words, _ROW) for n in range(words)]
    return _Layout(row + _KEY + 2 * _MARGIN, _HEIGHT, boxes, Box(_MARGIN + row, top, _KEY, _ROW))


def _letter(words: Sequence[str], word: str) -> str:
    """A word's key is a letter that tells it apart, so that typing it out works too."""
    own = (letter for letter in word if "".join(words).count(letter) == 1)
    return next(own, _SPARE_LETTERS[words.index(word)])


def colour_of(game: CountingGame, move: str) -> str:
    """The colour of an answer's first word. A number is white."""
    colours = dict(zip(game.words(), _COLOURS, strict=False))
    return colours.get(move.partition("-")[0], palette.WHITE)


@cached_drawing
def bubble(
    game: CountingGame, move: str, width: float, height: float, edge: str = palette.INK
) -> list[Shape]:
    """A speech bubble about the origin."""
    lines, half = spoken(move), height / 2
    size = min(height * 0.82 / max(len(lines), 1.3), width * 1.3 / max(map(len, [*lines, "00"])))
    fill = colour_of(game, move)
    return [
        Rect(-width / 2, -half, width, height, 26, fill=fill, stroke=edge, width=4),
        Path(f"M-14 {half - 3}L0 {half + 18}L14 {half - 3}", fill=fill),
        Path(f"M-12 {half}L0 {half + 18}L12 {half}", stroke=edge, width=4),
        *(
            Text(0, (row - (len(lines) - 1) / 2) * size, line, size, fill=palette.INK)
            for row, line in enumerate(lines)
        ),
    ]


@cached_drawing
def _backdrop(width: float, height: float) -> list[Shape]:
    """Sky, water, and the sand that the keypad lies on."""
    ripples = (148, 270), (280, 216), (424, 266), (618, 222)
    return [
        scenery.ground(width, height, palette.FOAM, palette.WATER),
        scenery.cloud((96, 60)),
        scenery.cloud((318, 44), 0.7),
        Rect(8, 196, width - 16, 160, fill=palette.WATER),
        Rect(8, _POND - 4, width - 16, height - _POND - 4, 30, fill=palette.SAND),
        *(scenery.ripple((x + width - _WIDTH, y), 0.7) for x, y in ripples),
        scenery.reeds((30, _POND - 4), 0.75),
        scenery.reeds((width - 32, _POND - 4), 0.7, mirror=True),
    ]


@cached_drawing
def _key_drawing(key: Target, colour: str, meanings: tuple[str, ...]) -> list[Shape]:
    assert key.box
    x, y, w, h = key.box
    edge = palette.ACCENT if key.selected else palette.BARK
    middle = y + h / 2 - (3, 17, 29)[len(meanings)]
    size = 46 if len(key.label) == 1 else min(36, w * 1.45 / len(key.label))
    below = middle + (36 if len(meanings) == 1 else 31)
    longest = max([10, *map(len, meanings)])
    small = min(26 if len(meanings) == 1 else 21, w * 1.65 / longest)
    return [
        Rect(x + 5, y + 9, w - 10, h - 12, 22, fill=edge),
        Rect(x + 5, y + 4, w - 10, h - 14, 22, fill=colour, stroke=edge, width=3),
        Text(x + w / 2, middle, key.label, size, fill=palette.INK),
        *(
            Text(x + w / 2, below + 25 * row, meaning, small, fill=palette.INK)
            for row, meaning in enumerate(meanings)
        ),
        *([markers.tick((x + w - 18, y + 14))] if key.selected else []),
    ]


@cached_part
def _bug_below(badge: Badge, y: float, scale: float) -> Group:
    return Group(bug(badge), 0, y, scale=scale)


class CountingBoard(Board[Position]):
    game: CountingGame
    cards_on_a_key: ClassVar[int] = 2
    """A word with more says nothing of them, since part of its rule would mislead."""

    def scene(self, view: View[Position]) -> Scene:
        entry = view.picked if view.active and self._is_entry(view.picked) else ""
        layout, number = _layout(len(self.game.words()), view.tall), view.position.number
        width, height = layout.width, layout.height
        shapes = [*_backdrop(width, height), *self._recent_answers(view, width)]
        shapes.append(self._speaker(view, entry, width))
        if view.last and not view.result and view.last.after.out > view.last.before.out:
            shapes.append(self._just_out(view.badge(view.last.before.seat), width))
        keys = [] if view.result else self._keypad(entry, view.tall, view.active)
        if view.result:
            shapes.append(Group(self.ending(number), width / 2, (_POND + height) / 2, key="final"))
        shapes += [drawing for _key, drawing in keys]
        why = "" if entry else _("First type a number, or tap the words.")
        say = Target("say", _("Say it!"), move=entry, why=why, shortcuts=("Enter",))
        so_far = self._so_far(number)
        targets = [
            Target("count", so_far, Box(0, 0, width, _POND), why=so_far),
            *(key for key, _drawing in keys),
            say,
        ]
        prompt = _("Say {answer}?").format(answer=said(entry)) if entry else self.prompt(number)
        return Scene(width, height, shapes, targets, prompt)

    def prompt(self, number: int) -> str:
        """What to do when a number is owed."""
        return _("What comes next?") if self.game.counted(number) else _("Start the count!")

    def before_the_count(self) -> list[Shape]:
        """What stands about the origin, where the answers will be."""
        return []

    def _meanings(self, key: str) -> list[str]:
        """What a word's key is for. On a phone the rules are out of sight."""
        labels = [it.label() for it in self.game.conditions(key)]
        if len(labels) > self.cards_on_a_key:
            return []
        return [*labels[:1], *(_("or {numbers}").format(numbers=it) for it in labels[1:])]

    def ending(self, number: int) -> list[Shape]:
        """What stands about the origin, where the keys were."""
        game = self.game
        words = _("All the way down to") if number == FINISHED else _("The count got to")
        if not (last := game.recent(number, 1)) and game.numbers[:2] != range(1, 3):
            words, last = _("The count stopped at"), game.numbers
        count = last[0] if last else 0
        return [
            Text(0, -80, words, 44, fill=palette.INK),
            Text(0, 40, str(count), 140 if count < 10**6 else 80, fill=palette.DEEP),
        ]

    def _is_entry(self, text: str) -> bool:
        digits = re.fullmatch(rf"[0-9]{{1,{_LONGEST}}}", text)
        words = text.split("-")
        return bool(digits) or words == [word for word in self.game.words() if word in words]

    def _so_far(self, number: int) -> str:
        if last := self.game.recent(number, 1):
            return _("The count has got to {number}.").format(number=last[0])
        return _("Nobody has counted yet.")

    def _recent_answers(self, view: View[Position], width: float) -> Iterator[Group]:
        """The last few right answers, each over the bug who gave it."""
        right = width - 182
        numbers = self.game.recent(view.position.number, int((right - 80) // _SPEAKERS_APART))
        speakers = {
            step.before.number: step.before.seat
            for step in view.steps[-len(numbers) - self.game.players :]
            if step.after.number != step.before.number
        }
        if not numbers and (sign := self.before_the_count()):
            yield Group(sign, right / 2 - 20, 116, key="sign")
        for ago, number in enumerate(numbers, -len(numbers)):
            drawing = self._answer(number)
            if number in speakers:
                drawing.append(_bug_below(view.badge(speakers[number]).unnamed, 124, 0.72))
            yield Group(drawing, right + ago * _SPEAKERS_APART, 116, key=f"said{number}")

    @cached_drawing
    def _answer(self, number: int) -> list[Shape]:
        answer = self.game.answer(number)
        drawing = bubble(self.game, answer, 118, 104)
        if answer != str(number):
            drawing.append(Text(0, -74, str(number), 26, fill=palette.SOFT_INK))
        return [*drawing, scenery.lily_pad((0, 122), 42, 40)]

    def _speaker(self, view: View[Position], entry: str, width: float) -> Group:
        """The bug whose turn it is. When the game ends, the slip that ended it, or a cheer."""
        seat, answer, last = view.position.seat, entry or "?", view.last
        marks: list[Shape] = []
        if view.position.number == FINISHED:
            answer, marks = "", [Group([markers.tick((0, 0), palette.GAIN)], scale=3)]
        elif view.result and last:
            seat, answer = last.before.seat, "" if last.move in _OUT_WITHOUT_ANSWER else last.move
            answer = answer[: _LONGEST * 2] if answer.isdigit() else answer
            marks.append(markers.cross((76, -58), 18) if answer else markers.cross((0, 0), 44))
        drawing = [
            *bubble(self.game, answer, 200, 140, palette.ACCENT if view.active else palette.INK),
            scenery.lily_pad((0, 140), 48, -30),
            _bug_below(view.badge(seat).unnamed, 142, 0.85),
            *marks,
        ]
        return Group(drawing, width - 128, 98, key="speaker")

    def _just_out(self, badge: Badge, width: float) -> Group:
        """The bug who has just slipped, beside the one who now owes the same number."""
        drawing = [Group(bug(badge), scale=0.55, opacity=0.7), markers.cross((0, -30), 19)]
        return Group(drawing, width - 224, 250, key="out")

    @cached_drawing
    def _keypad(self, entry: str, tall: bool, active: bool) -> Iterator[tuple[Target, Group]]:
        for key, colour in self._keys(entry, _layout(len(self.game.words()), tall)):
            drawing = _key_drawing(key._replace(pick=None), colour, (*self._meanings(key.key),))
            yield key, Group(drawing, opacity=1 if active else 0.5)

    def _keys(self, entry: str, layout: _Layout) -> Iterator[tuple[Target, str]]:
        """Each key of the pad, with its colour."""
        digits, each = entry if entry.isdigit() else "", (layout.width - 2 * _MARGIN) / 5
        for index, digit in enumerate("1234567890"):
            box = Box(_MARGIN + index % 5 * each, _POND + 6 + index // 5 * _ROW, each, _ROW)
            pick = (digits + digit)[:_LONGEST]
            yield Target(digit, digit, box, pick=pick, shortcuts=(digit,)), palette.WHITE
        words, chosen = self.game.words(), entry.split("-")
        for word, box in zip(words, layout.words, strict=True):
            pick = "-".join(other for other in words if (other in chosen) != (other == word))
            keys = (_letter(words, word),)
            key = Target(word, said(word), box, pick=pick, selected=word in chosen, shortcuts=keys)
            yield key, colour_of(self.game, word)
        keys_to_erase = "Backspace", "Delete"
        erase = Target("erase", _("Erase"), layout.erase, pick=digits[:-1], shortcuts=keys_to_erase)
        yield erase, palette.PAPER

    def cause(self, view: View[Position], result: Result) -> Cause:
        last = view.last
        if result.ending is Ending.GOAL:
            if result.winner:
                own, other = _("You counted all the way down"), _("{name} counted all the way down")
                return Cause(result.winner, own, other)
            return Cause(None, "", _("The count got all the way down"), before=_("Well counted!"))
        if result.winner and (self.game.seats > 2 or not last or last.move == AWAY):
            return Cause(result.winner, _("Only you are still in"), _("Only {name} is still in"))
        if last and last.move == TIMEOUT:
            clauses = _("You ran out of time on {number}"), _("{name} ran out of time on {number}")
        else:
            clauses = _("You slipped on {number}"), _("{name} slipped on {number}")
        return Cause(last.before.seat if last else 1, *clauses, {"number": view.position.number})

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        before, ended = step.before, self.game.result(step.after)
        if step.after.number != before.number:
            message = _("{name} said {said}.")
        elif step.move in _OUT_WITHOUT_ANSWER:
            message = _(_OUT_WITHOUT_ANSWER[step.move])
        else:
            message = _("{name} said {said}, and is out.")
        message = message.format(name=badges[before.seat - 1].name, said=said(step.move))
        if not ended or ended.ending is Ending.GOAL:
            return message  # The next player owes the same number, so the answer stays a secret.
        answer = said(self.game.answer(before.number))
        return " ".join([message, _("The answer was {answer}.").format(answer=answer)])

    def tip(self, text: str, answer: str) -> Tip:
        """A line of the rules, beside what is said."""
        return Tip(text, scenery.vignette([Group(bubble(self.game, answer, 200, 140), 0, -8)]))

    def cover(self) -> Scene:
        words = self.game.words()
        shapes = [
            Group(bubble(self.game, words[0], 112, 72), -60, -44, -6),
            Group(bubble(self.game, (*words, "?")[1], 112, 72), 62, -34, 6),
            Group(bug(Badge(1)), -56, 52, 12, 0.75),
            Group(bug(Badge(2)), 56, 58, -12, 0.7),
        ]
        return scenery.vignette(shapes, 260)

    def diagram(self, view: View[Position]) -> str:
        return self._so_far(view.position.number)
