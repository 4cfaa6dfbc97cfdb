"""Tessellations: their geometry, the design file, the coverage check and the pictures.

Only `coverage`, `picture`, `printing` and `export` need `polygons`. The rest is pure Python, so it
can be used without loading a polygon library.
"""
