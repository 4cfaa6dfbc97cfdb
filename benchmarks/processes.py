"""Starting the servers that benchmarks measure, and reading their time and memory from Linux."""

from __future__ import annotations

import asyncio
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

SERVE = ("serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")
WATERBUG = ("-m", "waterbug", *SERVE)


class Server(NamedTuple):
    port: int
    pid: int


@contextmanager
def serving(*arguments: str, **variables: str) -> Iterator[Server]:
    """Python with some arguments and environment variables, and a new `--data` folder."""
    environment = os.environ | variables
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, *arguments, "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as it:
            try:
                yield Server(int(re.search(r"127.0.0.1:(\d+)", it.stdout.readline())[1]), it.pid)
            finally:
                it.terminate()
                with suppress(subprocess.TimeoutExpired):
                    it.wait(5)
                it.kill()


async def until_quiet(*pids: int) -> None:
    """Wait for servers to finish starting, or to finish what their last move set off."""
    before = -math.inf
    while (now := processor_seconds(*pids)) - before > 0.05:
        before = now
        await asyncio.sleep(0.7)


def processor_seconds(*pids: int) -> float:
    """Used so far by all the threads of some processes and their descendants, living or not."""
    table = _process_table()
    ticks = sum(table[pid][1] for root in pids for pid in _family(root, table))
    return ticks / os.sysconf("SC_CLK_TCK")


def others_seconds() -> float:
    """Processor time used so far by all but this program and its descendants. Linux alone says."""
    if not Path("/proc/stat").exists():
        return math.nan
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    return (user + nice + system) / os.sysconf("SC_CLK_TCK") - processor_seconds(os.getpid())


def megabytes(pid: int) -> tuple[float, float]:
    """The resident memory of a server, and of its worker processes together."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [tuple(map(int, line.split())) for line in table.splitlines()]
    own = sum(rss for child, _parent, rss in rows if child == pid)
    return own * 1024 / 1e6, sum(rss for _child, parent, rss in rows if parent == pid) * 1024 / 1e6


def _process_table() -> dict[int, tuple[int, int]]:
    """Each process's parent, and its ticks with those of its children that have ended."""
    table = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = file.read_text().rpartition(")")[2].split()
            table[int(file.parent.name)] = int(fields[1]), sum(map(int, fields[11:15]))
    return table


def _family(root: int, table: dict[int, tuple[int, int]]) -> Iterator[int]:
    yield root
    for pid, (parent, _ticks) in table.items():
        if parent == root:
            yield from _family(pid, table)
