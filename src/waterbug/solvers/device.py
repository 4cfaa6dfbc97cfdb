"""Where the solvers are running, which sets how much they may take on."""

import sys

IN_BROWSER = sys.platform == "emscripten"
"""A tab has little memory and never gives any back. Its files are memory too, and do not last."""
