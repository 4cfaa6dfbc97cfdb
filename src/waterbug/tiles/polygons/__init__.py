"""`Region`, a part of the plane, from whichever polygon library runs here.

Both have the same methods, which `with_shapely` describes.
"""

import sys

if sys.platform == "emscripten":
    from .with_manifold import Region
else:
    from .with_shapely import Region

__all__ = ["Region"]
