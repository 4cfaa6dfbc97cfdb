"""Each kind of page in a pack, laid out in a page's body."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from waterbug.art.palette import INK
from waterbug.art.pieces import token
from waterbug.core.badges import Badge
from waterbug.core.i18n import _
from waterbug.core.lesson import Pieces, PrintedChart, PrintedPuzzle, PrintedSheet, Topic
from waterbug.core.scene import Box, Group, Path, Rect, Scene, Shape, Text

from .layout import Page, cells, horizontal_line, inset, paragraph, placed
from .monochrome import to_monochrome
from .topics import credit

_GAP = 1.5
_CHART_ROWS = 14


def rules_page(topic: Topic, box: Box) -> Page:
    """The story, then the rules in pictures."""
    story = " ".join(topic.lesson().story) if topic.usual else ""
    blurb = _(topic.about.blurb) if topic.usual else ""
    tips, small = topic.rules(), " ".join(topic.small_print())
    shapes: list[Shape] = []
    top = box.y - 6
    if story:
        frame = Box(box.x, top, box.w, 30)
        shapes += [
            Rect(*frame, 4, stroke=INK, width=0.3),
            paragraph(story, inset(frame, 3.5), 3.9, middle=True),
        ]
        top += frame.h + 4
    height = min(box.y + box.h - top - 14 * bool(small), 62 * len(tips))
    rows = cells(Box(box.x, top, box.w, height), len(tips), 1, 3)
    for number, (tip, row) in enumerate(zip(tips, rows, strict=True), 1):
        shapes += [
            placed(to_monochrome(tip.picture), row._replace(w=68)),
            Text(row.x + 77, row.y + row.h / 2, str(number), 9, fill=INK),
            paragraph(tip.text, Box(row.x + 86, row.y, row.w - 86, row.h), 5.4, middle=True),
        ]
    shapes.append(paragraph(small, Box(box.x, top + height + 2, box.w, 12), 4.3, middle=True))
    return Page(_("How to play"), blurb, shapes)


def sheet_page(sheet: PrintedSheet, box: Box) -> Page:
    """A board, turned on its side if that makes it much larger."""
    art = sheet.drawing
    if box.w * 1.05 < art.width <= box.h and art.height <= box.w:
        art = Scene(art.height, art.width, [Group(art.shapes, art.height, 0, angle=90)])
    return Page(sheet.title, sheet.note, [placed(art, box, most=1)], true_size=True)


def pieces_pages(pieces: Pieces, box: Box) -> Iterator[Page]:
    """The pieces in rows, on as many pages as they need."""
    shapes: list[Shape] = []
    y = box.y
    for row in _rows(pieces.drawings, box.w):
        height = max(piece.height for piece in row)
        if y + height > box.y + box.h:
            yield Page(_("Pieces to cut out"), pieces.note, shapes, true_size=True)
            shapes, y = [], box.y
        x = box.x
        for piece in row:
            shapes.append(Group(piece.shapes, x, y))
            x += piece.width + _GAP
        y += height + _GAP
    if shapes:
        yield Page(_("Pieces to cut out"), pieces.note, shapes, true_size=True)


def _rows(drawings: Sequence[Scene], width: float) -> Iterator[list[Scene]]:
    row: list[Scene] = []
    for drawing in drawings:
        if sum(piece.width + _GAP for piece in row) + drawing.width > width:
            yield row
            row = []
        row.append(drawing)
    if row:
        yield row


def chart_page(chart: PrintedChart, box: Box) -> Page:
    """An empty table, and lines on which to write what it shows."""
    table = Box(box.x + 10, box.y, box.w - 10, box.h - 46)
    places = cells(table, _CHART_ROWS + 1, across := len(chart.columns))
    shapes: list[Shape] = [Rect(*place, stroke=INK, width=0.3) for place in places]
    for heading, place in zip(chart.columns, places, strict=False):
        shapes.append(paragraph(heading, inset(place, 0.9), 4.2, centred=True, middle=True))
    shapes.append(Rect(*table._replace(h=places[0].h), stroke=INK, width=0.9))
    for number, place in enumerate(places[across::across], 1):
        shapes.append(Text(table.x - 3, place.y + place.h / 2, str(number), 4.2, "end", fill=INK))
    for row, prompt in enumerate((_("I notice:"), _("I think this is why:"))):
        y = table.y + table.h + 7 + 21 * row
        shapes += [
            Text(box.x, y, prompt, 4.4, "start", fill=INK),
            horizontal_line(box.x, y + 12, box.w),
        ]
    return Page(_("Record your results"), chart.note, shapes, signed=True)


def puzzles_page(puzzles: Sequence[PrintedPuzzle], seed: int, given: str, box: Box) -> Page:
    """Each puzzle in a frame, with a line for its answer."""
    shapes: list[Shape] = []
    for number, (puzzle, frame) in enumerate(zip(puzzles, cells(box, 3, 2, 4), strict=False), 1):
        inner, task = inset(frame, 3), puzzle.task
        if puzzle.mover:
            task = " ".join([_("{name} to move.").format(name=puzzle.mover.name), task])
        shapes += _numbered(frame, number, task, puzzle.mover)
        # The line goes under a wide picture, and beside any other.
        area = Box(inner.x, inner.y + 10.5, inner.w, inner.h - 10)
        wide = puzzle.picture.width > 1.15 * puzzle.picture.height
        area = area._replace(h=area.h - 8) if wide else area._replace(w=58)
        left = 0 if wide else area.w + 2
        shapes += [
            placed(puzzle.picture, area),
            horizontal_line(inner.x + left, inner.y + inner.h, inner.w - left),
        ]
    note = _("Mark each answer on its picture, or write it on the line. How can you be sure?")
    return Page(_("Puzzle set {seed}").format(seed=seed), f"{given} {note}", shapes, signed=True)


def answers(puzzles: Sequence[PrintedPuzzle], box: Box) -> Iterator[Shape]:
    """Each puzzle solved, with its move in words and its reason."""
    for number, (puzzle, frame) in enumerate(zip(puzzles, cells(box, 3, 2, 4), strict=False), 1):
        inner, (move, _break, reason) = inset(frame, 3), puzzle.answer.partition("\n")
        below = Box(inner.x, inner.y + 10.5, inner.w, inner.h - 10)
        # The reason goes under a wide picture, and beside any other.
        if puzzle.solved.width > 1.3 * puzzle.solved.height:
            picture = below._replace(h=below.h * 0.56)
            rest = below._replace(y=below.y + picture.h + 1, h=below.h - picture.h - 1)
        else:
            picture = below._replace(
                w=min(46, below.h * puzzle.solved.width / puzzle.solved.height)
            )
            rest = below._replace(x=below.x + picture.w + 2, w=below.w - picture.w - 2)
        yield from _numbered(frame, number, move, puzzle.mover)
        yield placed(puzzle.solved, picture)
        yield paragraph(reason, rest, 3.5, middle=True)


def _numbered(frame: Box, number: int, heading: str, mover: Badge | None) -> Iterator[Shape]:
    """A puzzle's frame, headed by its number, some words and the counter of whoever moves."""
    x, y, w, _h = inset(frame, 3)
    yield Rect(*frame, 4, stroke=INK, width=0.4)
    yield Text(x + 2.5, y + 4.5, str(number), 7, fill=INK)
    yield paragraph(heading, Box(x + 8, y - 0.5, w - 18, 10), 3.7, middle=True)
    if mover:
        yield placed(token(mover), Box(x + w - 9, y, 9, 9))


def dotted_page(box: Box) -> Page:
    """Dots a centimetre apart, on a side that would otherwise be blank."""
    dots = "".join(
        f"M{box.x + 3 + x:.1f} {box.y + y:.1f}L{box.x + 3.01 + x:.2f} {box.y + y:.1f}"
        for x in range(0, int(box.w), 10)
        for y in range(0, int(box.h), 10)
    )
    note = _("Draw your own boards and cases here.")
    return Page(_("Room to think"), note, [Path(dots, stroke=INK, width=0.7)], signed=True)


def contents_page(starts: Mapping[int, Topic], box: Box) -> Page:
    """Each topic of a booklet, with the page on which it starts."""
    shapes: list[Shape] = []
    rows = cells(Box(box.x, box.y - 5, box.w, box.h - 8), len(starts), 1, 1.5)
    for (number, topic), row in zip(starts.items(), rows, strict=True):
        name = Box(row.x + 30, row.y + 0.5, row.w - 46, row.h * 0.55)
        shapes += [
            placed(to_monochrome(topic.cover()), row._replace(w=25)),
            paragraph(topic.name, name, 5.6, middle=True),
            paragraph(_(topic.about.blurb), name._replace(y=name.y + name.h, h=row.h * 0.4), 3.6),
            Text(row.x + row.w, row.y + row.h / 2, str(number), 6, "end", fill=INK),
        ]
    shapes.append(paragraph(credit(), Box(box.x, box.y + box.h - 10, box.w, 10), 3.3))
    return Page(_("Contents"), _("Math games to play, solve and teach."), shapes)
