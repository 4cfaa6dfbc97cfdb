"""A Scene as a PNG, which PDFium draws from its PDF."""

from __future__ import annotations

import io
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from pypdfium2 import PdfDocument

from waterbug.core.scene import Scene

from .pdf import to_pdf

_LEAST_DRAWN = 1600
"""PDFium draws no line thinner than a pixel, so a narrower picture is drawn large and reduced."""
_PALETTE_SIZE = 256
_UNSEEN_ERROR = 4
"""The mean squared distance, in levels of 255, by which a palette may move a picture's pixels."""


def to_png(scene: Scene, width: int = 1600, background: str | None = "#ffffff") -> bytes:
    """The picture, `width` pixels wide. With no `background` it is transparent."""
    times = math.ceil(_LEAST_DRAWN / width)
    behind = ImageColor.getcolor(background or "#0000", "RGBA")
    height = max(1, round(width * scene.height / scene.width))
    fitted = Scene(scene.width, scene.width * height / width, scene.shapes)
    with PdfDocument(to_pdf([fitted])) as document:
        page = document[0]
        scale = (times * width - 0.1) / page.get_width()  # The size is rounded up.
        image = page.render(scale, fill_color=behind, rev_byteorder=True).to_pil()
        image = image.reduce(times).convert("RGBA")
    out = io.BytesIO()
    _with_palette(image).save(out, "PNG")
    return out.getvalue()


def _with_palette(image: Image.Image) -> Image.Image:
    """At a byte a pixel, which is smaller and quicker to compress, unless that would show.

    Pillow's own `quantize` shifts flat colours, and merges white with cream.
    """
    pixels = np.frombuffer(image.tobytes(), np.uint32)
    # Runs of one colour are far fewer than pixels, and so quicker to sort.
    starts = np.flatnonzero(np.r_[True, pixels[1:] != pixels[:-1]])
    lengths = np.diff(starts, append=len(pixels))
    colours, colour_of = np.unique(pixels[starts], return_inverse=True)
    channels = colours.view(np.uint8).reshape(-1, 4)
    palette, nearest, error = _choose_palette(channels, np.bincount(colour_of, lengths))
    if error > _UNSEEN_ERROR:
        return image
    indexed = Image.frombytes("P", image.size, nearest[colour_of].repeat(lengths).tobytes())
    indexed.putpalette(palette.tobytes(), "RGBA")
    return indexed


def _choose_palette(
    colours: NDArray[np.uint8], counts: NDArray[np.number]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], float]:
    """A palette, each colour's nearest place in it, and the mean squared error of a pixel.

    Each in turn is the colour whose pixels are furthest off in all, so flat colours stay exact.
    """
    channels = np.ascontiguousarray(colours.T, np.int32)
    errors = np.full(len(colours), 4 * 256**2)
    chosen, nearest = [], np.zeros(len(colours), np.uint8)
    for place in range(min(_PALETTE_SIZE, len(colours))):
        chosen.append(int(np.argmax(errors * counts)))
        distances = np.square(channels - channels[:, chosen[-1], None]).sum(axis=0)
        nearest[distances < errors] = place
        errors = np.minimum(errors, distances)
    return colours[chosen], nearest, float(np.average(errors, weights=counts))
