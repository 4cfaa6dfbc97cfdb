"""Work for another process, under names that can be imported without loading `polygons`."""

from __future__ import annotations

import json

from .design import Design


def check(design: Design) -> bytes:
    """The coverage report, already as JSON, so that the server has only to pass it on."""
    from .coverage import report

    return json.dumps(report(design)).encode()
