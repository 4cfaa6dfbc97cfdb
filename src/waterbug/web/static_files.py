"""Where scripts, styles and pictures are served: at a path that changes whenever they do."""

from __future__ import annotations

import hashlib
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def _digest(*folders: Path) -> str:
    files = (file for folder in folders for file in sorted(folder.rglob("*")) if file.is_file())
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:8]


STATIC = f"/static/{_digest(_PACKAGE / 'static', _PACKAGE / 'pages/templates')}"
"""So a browser never mixes two releases' files, and an open page can tell that it is old."""
