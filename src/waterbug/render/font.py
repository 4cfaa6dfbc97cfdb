"""The usual font of every picture. `lettering.py` has the letters that it lacks."""

from importlib import resources
from importlib.resources.abc import Traversable

FAMILIES = "'Fredoka One', 'Arial Rounded MT Bold', 'Trebuchet MS', sans-serif"
HALF_CAP = 0.36
"""Half the height of a capital, in ems. Not every SVG reader can centre text by itself."""


def font_file() -> Traversable:
    """The TrueType file."""
    return resources.files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
