"""For `benchmarks.site`: the most memory that the site's tab holds on a tour of everything.

The page drives itself, since a debugger makes a tab keep every response.
"""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import waterbug
from benchmarks.site_host import CountingHost, slowed
from tests.browser.chromium import ONLY_LOOPBACK

_GAMES = [f"/play/{game}?opponent=bot:5" for game in waterbug.game_ids()]
# Pig to 60 is no preset, so it loads NumPy.
_STUDY = ["/puzzles/span", "/patterns/grid-nim", "/explore/lady-luck", "/explore/pig?goal=60"]
_STUDY += ["/ladder/reversi", "/tiles/make/birds", "/lessons/nim", "/lessons/nim/slides"]
_MOST_SECONDS = 900

TOUR = {
    "tour/toured": b"",
    "tour/done": b"",
    "tour/index.html": b"""<!doctype html><script type="module" src="tour.js"></script>
        <iframe src="../" style="position: fixed; inset: 0; width: 100%; height: 100%"></iframe>""",
    "tour/tour.js": b"""
        const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
        const frame = () => frames[0].document.querySelector("iframe");
        const find = (selector) => frame()?.contentDocument?.querySelector(selector);
        const until = async (met) => { while (!met()) await sleep(50); };
        await until(() => find("[data-offline=yes]"));
        for (const address of %s) {
          const before = frame();
          before.waterbug.go(address);
          await until(() => frame() !== before && find("main"));
          await sleep(1000);
          for (const selector of ["#ask-hint", "[data-target]", "#actions button"]) {
            find(selector)?.click();
            await sleep(1000);
            await until(() => !find(".progress-bar"));
          }
        }
        await fetch("toured");
        await frame().waterbug.fetch("/lessons/nim.pdf?seed=2");
        await fetch("done");
        """
    % json.dumps(_GAMES + _STUDY).encode(),
}


class TabMemory(NamedTuple):
    """In MB. All but the last count what the process has for itself, as a task manager does."""

    usual: float
    most_on_tour: float
    most: float
    """A pack is then made in the browser."""
    most_with_shared: float
    """With its share of the browser's own program, and of what else is shared."""


def tab_memory(chromium: str, host: CountingHost, slower: int) -> TabMemory:
    host.sent.clear()
    sizes, deadline = [], time.monotonic() + _MOST_SECONDS
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", ONLY_LOOPBACK]
        # The port is never used. Without one, a headless browser leaves when its page has loaded.
        flags += [
            "--remote-debugging-port=0",
            f"--user-data-dir={profile}",
            "--window-size=1024,700",
        ]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)
        command = [chromium, *flags, f"{host.url}tour/index.html"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, start_new_session=True, **quiet) as browser:
            try:
                with slowed([browser.pid], slower):
                    while not any(path == "tour/done" for _when, path, _size in host.sent):
                        assert time.monotonic() < deadline, "The tour did not end."
                        time.sleep(0.25)
                        sizes.append((time.time(), *_largest_tab(browser.pid)))
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
    toured = next(when for when, path, _size in host.sent if path == "tour/toured")
    on_tour = [own for when, own, _shared in sizes if when < toured]
    _end, most, with_shared = map(max, zip(*sizes, strict=True))
    return TabMemory(median(on_tour), max(on_tour), most, with_shared)


def _largest_tab(group: int) -> list[float]:
    """Its anonymous memory, and its whole proportional set size."""
    sizes = [[0.0, 0.0]]
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # It has just ended.
            ours = os.getpgid(int(process.name)) == group
            if ours and b"--type=renderer" in (process / "cmdline").read_bytes():
                rollup = (process / "smaps_rollup").read_text()
                found = (re.findall(rf"\n{kind}: +(\d+)", rollup) for kind in ("Pss_Anon", "Pss"))
                sizes.append([int(kilobytes[0]) * 1024 / 1e6 for kilobytes in found])
    return max(sizes)
