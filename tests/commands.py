"""Running `waterbug` as a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

WATERBUG = [sys.executable, "-X", "utf8", "-m", "waterbug"]


def run_waterbug(*arguments, typed=""):
    return subprocess.run(
        [*WATERBUG, *arguments], input=typed, capture_output=True, encoding="utf-8", check=False
    )


def eventually(condition):
    """What a condition gives once it is true. A worker may wait long for a busy processor."""
    deadline = time.monotonic() + 120
    while not (met := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return met


@contextmanager
def serving(*arguments, own_group=False, **environment):
    """A running server, with its address as `url` and what it printed as `said`."""
    with subprocess.Popen(
        [*WATERBUG, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | environment,
        start_new_session=own_group,
    ) as process:
        try:
            process.said = ""
            for line in process.stdout:
                process.said += line
                if "Ctrl-C" in line:
                    break
            found = re.search(r"(http://\S+)/$", process.said, re.MULTILINE)
            assert found, process.said
            process.url = found[1]
            yield process
        finally:
            process.kill()
