"""Looking at a board's pixels, which is what a child does, rather than at its markup."""

from functools import reduce
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from PIL import Image, ImageChops

from tests.browser.page_actions import on_site, resize, settle

_SHADE, _SPECKS = 48, 12
"""Edges are smoothed a little differently from one drawing to the next."""
_OVERLAYS = "#targets, #marks, #refusal, #meter, .confetti-piece"
_AT_REST = """async ([board, overlays]) => {
  const moving = () => document.getAnimations().some(({effect, playState}) =>
    playState === "running" && effect.target?.closest(board));
  for (const end = Date.now() + 10000; moving() && Date.now() < end; ) {
    await new Promise((done) => setTimeout(done, 20));
  }
  await document.fonts.load('1em "Fredoka One"');
  for (const part of document.querySelectorAll(overlays)) part.style.visibility = "hidden";
  document.querySelector(board).scrollIntoView({block: "nearest"});
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return document.querySelector(board).getBoundingClientRect().toJSON();
}"""
_RESTORE = """(overlays) => {
  for (const part of document.querySelectorAll(overlays)) part.style.visibility = "";
}"""


def picture(page, board="#drawing > svg"):
    """The board once motion has ended, without the buttons and marks that lie over it."""
    box, before = page.evaluate(_AT_REST, [board, _OVERLAYS]), None
    while box != before:  # A button that arrives late may move the board.
        clip = {side: round(box[side]) for side in ("x", "y", "width", "height")}
        shot = Image.open(BytesIO(page.screenshot(clip=clip))).convert("RGB")
        box, before = page.evaluate(_AT_REST, [board, _OVERLAYS]), box
    page.evaluate(_RESTORE, _OVERLAYS)
    return shot


def differing(one, other):
    """How many pixels of either picture are plainly unlike all near that place in the other.

    Firefox may set a letter one pixel to the side of where it did before.
    """
    if one.size != other.size:
        return max(one.width * one.height, other.width * other.height)
    if not (box := ImageChops.difference(one, other).getbbox()):
        return 0
    wider = box[0] - 1, box[1] - 1, box[2] + 1, box[3] + 1
    one, other = (np.asarray(each.crop(wider), np.int16) for each in (one, other))
    excess = np.maximum(_beyond_neighbours(one, other), _beyond_neighbours(other, one))
    return int((excess >= _SHADE).any(axis=2).sum())


def _beyond_neighbours(this, that):
    """How much lighter or darker each colour of a pixel is than in all nine around it in `that`."""
    height, width, _colours = that.shape
    padded = np.pad(that, [(1, 1), (1, 1), (0, 0)], "edge")
    near = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
    return np.maximum(this - reduce(np.maximum, near), reduce(np.minimum, near) - this)


def reload(page):
    (page.show_afresh if on_site(page) else page.reload)()
    settle(page)


def redraw(page):
    """As fresh as a reload, for a page whose address does not say where it has got to.

    Turning the screen makes it ask the server again, and it finds no board left to patch.
    """
    size = page.viewport_size["width"], page.viewport_size["height"]
    resize(page, (390, 900) if size[0] > size[1] else (1200, 600))
    settle(page)
    page.evaluate("document.getElementById('drawing').replaceChildren()")
    resize(page, size)
    settle(page)


def check_board(page, afresh=reload, board="#drawing > svg", changed_from=None):
    """Fail unless the board looks as it does when it is loaded afresh. Returns its picture."""
    seen = picture(page, board)
    afresh(page)
    fresh = picture(page, board)
    if (count := differing(seen, fresh)) > _SPECKS:
        folder = Path(mkdtemp(prefix="waterbug-board-"))
        seen.save(folder / "seen.png")
        fresh.save(folder / "fresh.png")
        raise AssertionError(f"{count} pixels are not those of a fresh load. See {folder}")
    if changed_from:
        assert differing(changed_from, fresh) > _SPECKS, "The board has not changed."
    return fresh
