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
from tempfile import TemporaryDirectory

import waterbug
from benchmarks.site_host import CountingHost, slowed
from tests.browser.chromium import ONLY_LOOPBACK

_GAMES = [f"/play/{game}?opponent=bot:5" for game in waterbug.game_ids()]
# Pig to 60 is no preset, so it loads NumPy.
_STUDY = ["/puzzles/span", "/patterns/grid-nim", "/explore/lady-luck", "/explore/pig?goal=60"]
_STUDY += ["/ladder/reversi", "/tiles/make/birds", "/lessons/nim", "/lessons/nim/slides"]
_MOST_SECONDS = 900

TOUR = {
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
        await frame().waterbug.fetch("/lessons/nim.pdf?seed=2");
        await fetch("done");
        """
    % json.dumps(_GAMES + _STUDY).encode(),
}


def tab_memory(chromium: str, host: CountingHost, slower: int) -> tuple[float, float]:
    """In MB: the median and the most."""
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
                        sizes.append(_largest_tab(browser.pid))
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
    return sorted(sizes)[len(sizes) // 2], max(sizes)


def _largest_tab(group: int) -> float:
    """Its proportional set size: what it has for itself, and its share of what is shared."""
    sizes = [0]
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # It has just ended.
            ours = os.getpgid(int(process.name)) == group
            if ours and b"--type=renderer" in (process / "cmdline").read_bytes():
                rollup = (process / "smaps_rollup").read_text()
                sizes.append(int(re.findall(r"\nPss: +(\d+)", rollup)[0]))
    return max(sizes) * 1024 / 1e6
