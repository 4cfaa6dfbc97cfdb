"""One child's use of Waterbug through `api/`, with what a browser lacks made unimportable.

Each story in `api_alone.py` is run in a process of its own.
"""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
import sys
for name in ("fastapi", "starlette", "sqlalchemy", "jinja2", "numba", "llvmlite", "shapely", "PIL"):
    sys.modules[name] = None
from tests import api_alone
api_alone.run(*sys.argv[1:])
"""


@pytest.mark.parametrize(
    "story",
    [
        "beat_the_best_bot_by_hints",
        "play_reversi_to_its_end_with_a_hint",
        "solve_a_puzzle",
        "load_and_review_a_record",
    ],
)
def test_a_child_needs_no_server(story):
    command, root = [sys.executable, "-c", PROGRAM, story], Path(__file__).parent.parent
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert not done.returncode, done.stderr
