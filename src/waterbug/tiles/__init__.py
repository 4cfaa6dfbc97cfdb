"""Tessellations: their geometry, the design file, the coverage check and the pictures.

Only `coverage`, `picture`, `printing` and `export` need Shapely. The rest is pure Python, so the
server can use it without loading compiled libraries.
"""
