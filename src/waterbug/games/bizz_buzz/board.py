"""Bizz Buzz Bang: bugs saying the count, and a keypad. Nothing depends on the answer now owed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from waterbug.art import markers, palette, scenery
from waterbug.art.caching import cached_drawing
from waterbug.art.pieces import bug
from waterbug.core.badges import Badge
from waterbug.core.board import Board, Cause, Tip, View
from waterbug.core.game import AWAY, MISS, TIMEOUT
from waterbug.core.i18n import N_, _
from waterbug.core.position import Result, Step
from waterbug.core.scene import Box, Group, Path, Rect, Scene, Shape, Target, Text

from .rules import BizzBuzz, Position

_WIDTH, _HEIGHT, _POND = 660, 680, 300
_KEY, _ROW = 126, 120
_RECENT = 3
_LONGEST = 11
# A word, its colour, and its key: the one letter that tells it apart, so typing it out works too.
_WORDS = {
    "bizz": (N_("BIZZ"), "#ffe27a", "i"),
    "buzz": (N_("BUZZ"), "#b9e79b", "u"),
    "bang": (N_("BANG"), "#ffc09a", "a"),
}
# Ways to go out with no answer to show.
_OUT_WITHOUT_ANSWER = {
    TIMEOUT: N_("{name} ran out of time, and is out."),
    MISS: N_("{name} got it wrong, and is out."),
    AWAY: N_("{name} has gone away, and is out."),
}


def spoken(move: str) -> list[str]:
    """An answer as the words to show."""
    return [_(_WORDS[word][0]) if word in _WORDS else word for word in move.split("-")]


def _bubble(move: str, width: float, height: float, edge: str = palette.INK) -> list[Shape]:
    """A speech bubble about the origin."""
    lines, half = spoken(move), height / 2
    size = min(height * 0.82 / max(len(lines), 1.3), width * 1.3 / max(map(len, [*lines, "00"])))
    fill = _WORDS.get(move.partition("-")[0], ("", palette.WHITE))[1]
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
def _backdrop() -> list[Shape]:
    """Sky, water, and the sand that the keypad lies on."""
    return [
        scenery.ground(_WIDTH, _HEIGHT, palette.FOAM, palette.WATER),
        scenery.cloud((96, 60)),
        scenery.cloud((318, 44), 0.7),
        Rect(8, 196, _WIDTH - 16, 160, fill=palette.WATER),
        Rect(8, _POND - 4, _WIDTH - 16, _HEIGHT - _POND - 4, 30, fill=palette.SAND),
        *(scenery.ripple(at, 0.7) for at in ((148, 270), (280, 216), (424, 266), (618, 222))),
        scenery.reeds((30, _POND - 4), 0.75),
        scenery.reeds((_WIDTH - 32, _POND - 4), 0.7, mirror=True),
    ]


class BizzBuzzBoard(Board[Position]):
    game: BizzBuzz

    def scene(self, view: View[Position]) -> Scene:
        entry = view.picked if view.active and self._is_entry(view.picked) else ""
        shapes = [*_backdrop(), *self._recent_answers(view), self._speaker(view, entry)]
        if view.last and not view.result and view.last.after.out > view.last.before.out:
            shapes.append(self._just_out(view.badge(view.last.before.seat)))
        keys = [] if view.result else list(self._keys(entry))
        if view.result:
            shapes.append(self._final_count(view.position.number - 1))
        for key, face, colour in keys:
            assert key.box
            x, y, w, h = key.box
            edge = palette.ACCENT if key.selected else palette.BARK
            meaning = self._meaning(key.key)
            middle, size = y + h / 2 - (17 if meaning else 3), 46 if len(face) == 1 else 36
            drawing: list[Shape] = [
                Rect(x + 5, y + 9, w - 10, h - 12, 22, fill=edge),
                Rect(x + 5, y + 4, w - 10, h - 14, 22, fill=colour, stroke=edge, width=3),
                Text(x + w / 2, middle, face, size, fill=palette.INK),
                *(
                    [Text(x + w / 2, middle + 36, meaning, min(26, w / 8.5), fill=palette.INK)]
                    if meaning
                    else []
                ),
                *([markers.tick((x + w - 18, y + 14))] if key.selected else []),
            ]
            shapes.append(Group(drawing, opacity=1 if view.active else 0.5))
        why = "" if entry else _("First type a number, or tap the words.")
        say = Target("say", _("Say it!"), move=entry, why=why, shortcuts=("Enter",))
        number = view.position.number
        so_far = self._so_far(number)
        targets = [
            Target("count", so_far, Box(0, 0, _WIDTH, _POND), why=so_far),
            *(key for key, _face, _colour in keys),
            say,
        ]
        if entry:
            prompt = _("Say {answer}?").format(answer=" ".join(spoken(entry)))
        else:
            prompt = _("Start the count!") if number == 1 else _("What comes next?")
        return Scene(_WIDTH, _HEIGHT, shapes, targets, prompt)

    def _meaning(self, key: str) -> str:
        """What a word's key is for, if that is short. On a phone the rules are out of sight."""
        game = self.game
        number = {"bizz": game.bizz, "buzz": game.buzz, "bang": game.bang}.get(key)
        return _("multiples of {n}").format(n=number) if number and not game.digits else ""

    def _final_count(self, count: int) -> Group:
        drawing: list[Shape] = [
            Text(0, -80, _("The count got to"), 44, fill=palette.INK),
            Text(0, 40, str(count), 140 if count < 10**6 else 80, fill=palette.DEEP),
        ]
        return Group(drawing, _WIDTH / 2, (_POND + _HEIGHT) / 2, key="final")

    def _is_entry(self, text: str) -> bool:
        digits = re.fullmatch(rf"[0-9]{{1,{_LONGEST}}}", text)
        words = text.split("-")
        return bool(digits) or words == [word for word in self.game.words() if word in words]

    def _so_far(self, number: int) -> str:
        if number == 1:
            return _("Nobody has counted yet.")
        return _("The count has got to {number}.").format(number=number - 1)

    def _recent_answers(self, view: View[Position]) -> Iterator[Group]:
        """The last few right answers, each over the bug who gave it."""
        current = view.position.number
        speakers = {
            step.before.number: step.before.seat
            for step in view.steps[-_RECENT - self.game.players :]
            if step.after.number > step.before.number
        }
        for number in range(max(1, current - _RECENT), current):
            answer = self.game.answer(number)
            drawing = _bubble(answer, 118, 104)
            if answer != str(number):
                drawing.append(Text(0, -74, str(number), 26, fill=palette.SOFT_INK))
            drawing.append(scenery.lily_pad((0, 122), 42, 40))
            if number in speakers:
                drawing.append(Group(bug(view.badge(speakers[number])), 0, 124, scale=0.72))
            yield Group(drawing, 478 - (current - number) * 132, 116, key=f"said{number}")

    def _speaker(self, view: View[Position], entry: str) -> Group:
        """The bug whose turn it is. When the game ends, the slip that ended it."""
        seat, said, last = view.position.seat, entry or "?", view.last
        marks: list[Shape] = []
        if view.result and last:
            seat, said = last.before.seat, "" if last.move in _OUT_WITHOUT_ANSWER else last.move
            said = said[: _LONGEST * 2]
            marks.append(markers.cross((76, -58), 18) if said else markers.cross((0, 0), 44))
        drawing = [
            *_bubble(said, 200, 140, palette.ACCENT if view.active else palette.INK),
            scenery.lily_pad((0, 140), 48, -30),
            Group(bug(view.badge(seat)), 0, 142, scale=0.85),
            *marks,
        ]
        return Group(drawing, 532, 98, key="speaker")

    def _just_out(self, badge: Badge) -> Group:
        """The bug who has just slipped, beside the one who now owes the same number."""
        drawing = [Group(bug(badge), scale=0.55, opacity=0.7), markers.cross((0, -30), 19)]
        return Group(drawing, 436, 250, key="out")

    def _keys(self, entry: str) -> Iterator[tuple[Target, str, str]]:
        """Each key of the pad, with what is written on it and its colour."""
        left, top = (_WIDTH - 5 * _KEY) / 2, _POND + 6
        digits = entry if entry.isdigit() else ""
        for index, digit in enumerate("1234567890"):
            box = Box(left + index % 5 * _KEY, top + index // 5 * _ROW, _KEY, _ROW)
            pick = (digits + digit)[:_LONGEST]
            yield Target(digit, digit, box, pick=pick, shortcuts=(digit,)), digit, palette.WHITE
        words, chosen = self.game.words(), entry.split("-")
        key_width = 4 * _KEY / len(words)
        for index, word in enumerate(words):
            name, colour, letter = _WORDS[word]
            box = Box(left + index * key_width, top + 2 * _ROW, key_width, _ROW)
            pick = "-".join(other for other in words if (other in chosen) != (other == word))
            key = Target(
                word, _(name), box, pick=pick, selected=word in chosen, shortcuts=(letter,)
            )
            yield key, _(name), colour
        box = Box(left + 4 * _KEY, top + 2 * _ROW, _KEY, _ROW)
        undo = Target("erase", _("Erase"), box, pick=digits[:-1], shortcuts=("Backspace", "Delete"))
        yield undo, _("Erase"), palette.PAPER

    def cause(self, view: View[Position], result: Result) -> Cause:
        last = view.last
        if result.winner and (self.game.seats > 2 or not last or last.move == AWAY):
            return Cause(result.winner, _("Only you are still in"), _("Only {name} is still in"))
        if last and last.move == TIMEOUT:
            clauses = _("You ran out of time on {number}"), _("{name} ran out of time on {number}")
        else:
            clauses = _("You slipped on {number}"), _("{name} slipped on {number}")
        return Cause(last.before.seat if last else 1, *clauses, {"number": view.position.number})

    def announce(self, step: Step[Position], badges: Sequence[Badge]) -> str:
        before, ended = step.before, self.game.result(step.after)
        if step.after.number > before.number:
            message = _("{name} said {said}.")
        elif step.move in _OUT_WITHOUT_ANSWER:
            message = _(_OUT_WITHOUT_ANSWER[step.move])
        else:
            message = _("{name} said {said}, and is out.")
        message = message.format(
            name=badges[before.seat - 1].name, said=" ".join(spoken(step.move))
        )
        if not ended:
            return message  # The next player owes the same number, so the answer stays a secret.
        answer = " ".join(spoken(self.game.answer(before.number)))
        return " ".join([message, _("The answer was {answer}.").format(answer=answer)])

    def tips(self) -> list[Tip]:
        game = self.game

        def tip(text: str, said: str, **values: int) -> Tip:
            return Tip(
                text.format(**values), scenery.vignette([Group(_bubble(said, 200, 140), 0, -8)])
            )

        if game.digits:
            bizz = _("Say BIZZ for a multiple of {n}, or a number with {n} written in it.")
            buzz = _("Say BUZZ for a multiple of {n}, or a number with {n} written in it.")
        else:
            bizz, buzz = _("Say BIZZ for a multiple of {n}."), _("Say BUZZ for a multiple of {n}.")
        tips = [tip(bizz, "bizz", n=game.bizz), tip(buzz, "buzz", n=game.buzz)]
        if game.bang:
            tips.append(tip(_("Say BANG for a multiple of {n}."), "bang", n=game.bang))
        if game.both == "bang":
            tips.append(tip(_("If it is both BIZZ and BUZZ, just say BANG."), "bang"))
        else:
            tips.append(tip(_("If more than one word fits, say them all."), "bizz-buzz"))
        return [tip(_("Count up in turn. Get one wrong and you are out."), "?"), *tips]

    def cover(self) -> Scene:
        shapes = [
            Group(_bubble("bizz", 112, 72), -60, -44, -6),
            Group(_bubble("buzz", 112, 72), 62, -34, 6),
            Group(bug(Badge(1)), -56, 52, 12, 0.75),
            Group(bug(Badge(2)), 56, 58, -12, 0.7),
        ]
        return scenery.vignette(shapes, 260)

    def diagram(self, view: View[Position]) -> str:
        return self._so_far(view.position.number)
