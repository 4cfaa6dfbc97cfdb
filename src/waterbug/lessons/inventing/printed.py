"""The pages on which a game is invented with no screen, in millimetres."""

from __future__ import annotations

from waterbug.art import paper
from waterbug.art.palette import INK
from waterbug.core.i18n import _
from waterbug.core.lesson import PRINT_AREA, PrintedSheet
from waterbug.core.scene import Box, Ellipse, Rect, Scene, Shape, Text
from waterbug.lessons.layout import cells, horizontal_line, inset, paragraph

_WIDE, _HIGH = PRINT_AREA
_CARD = Box(-30.4, -16, 60.8, 32)
_DOTS_APART = 30
"""Room for a counter on every dot."""


def _prompt(words: str, box: Box, lines: int) -> list[Shape]:
    """A frame with a question at its top, over lines to write on."""
    inner = inset(box, 3)
    ruled = (horizontal_line(inner.x, inner.y + inner.h - 9 * n, inner.w) for n in range(lines))
    return [
        Rect(*box, 4, stroke=INK, width=0.5),
        paragraph(words, inner._replace(h=6), 4.4),
        *ruled,
    ]


def inventors_sheet() -> PrintedSheet:
    start, rules = cells(Box(0, 25, _WIDE, 92), 1, 2, 3)
    move, end = cells(rules, 2, 1, 3)
    guess, found, change = cells(Box(0, 120, _WIDE, _HIGH - 120), 3, 1, 3)
    shapes = [
        *_prompt(_("The name of my game, and who made it"), Box(0, 0, _WIDE, 22), 1),
        *_prompt(_("It starts like this. Draw it!"), start, 0),
        *_prompt(_("On your turn, you may…"), move, 3),
        *_prompt(_("The game ends when… The winner is…"), end, 3),
        *_prompt(_("My guess: who can always win, or where do the words meet?"), guess, 2),
        *_prompt(_("I tested my guess, and found that…"), found, 2),
        *_prompt(_("If I change one rule, then…"), change, 2),
    ]
    note = _("Write your rules so that another pair can play without asking you anything.")
    return PrintedSheet(_("Inventor’s sheet"), note, Scene(_WIDE, _HIGH, shapes))


def dotted_board() -> PrintedSheet:
    across, down = _WIDE // _DOTS_APART, _HIGH // _DOTS_APART
    dots = [
        Ellipse((x + 0.5) * _DOTS_APART, (y + 0.5) * _DOTS_APART, 1, fill=INK)
        for x in range(across)
        for y in range(down)
    ]
    note = _(
        "Circle up to 12 dots, and join them with lines to slide along. Colour the rows that win."
    )
    drawing = Scene(across * _DOTS_APART, down * _DOTS_APART, dots)
    return PrintedSheet(_("Dotted board"), note, drawing)


def hundred_square() -> PrintedSheet:
    shapes: list[Shape] = []
    for number, cell in enumerate(cells(Box(0, 0, _WIDE, _WIDE), 10, 10), 1):
        figure = Text(cell.x + cell.w / 2, cell.y + cell.h / 2, str(number), 6, fill=INK)
        shapes += [Rect(*cell, stroke=INK, width=0.4), figure]
    note = _("Give each of your words a mark, and mark its numbers. Where do the marks meet?")
    return PrintedSheet(_("The hundred square"), note, Scene(_WIDE, _WIDE, shapes))


def rule_cards() -> list[Scene]:
    """Sentences with gaps, a row for each kind of game, and then cards with nothing on them."""
    sentences = [
        _("Say ______ when the number is a multiple of ____."),
        _("Say ______ when the number ends in ____."),
        _("Start at ____, and count in steps of ____."),
        _("Start with ____ piles of ____ stones."),
        _("You may take ____, ____ or ____ stones."),
        _("Whoever makes the last move ________."),
        _("Each player has ____ pieces."),
        _("Place your pieces in turn. Then ________."),
        _("You win when ____________."),
    ]
    words = inset(_CARD, 3.5)
    faces: list[list[Shape]] = [[paragraph(it, words, 5, True, True)] for it in sentences]
    ruled: list[Shape] = [horizontal_line(words.x, y, words.w) for y in (-2, 9)]
    return [paper.card(face, _CARD.w, _CARD.h) for face in (*faces, *[ruled] * 6)]
