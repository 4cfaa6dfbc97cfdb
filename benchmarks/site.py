"""The static site: what it downloads, how soon it plays, and what it holds in memory.

    python -m benchmarks.site

Everything runs on loopback, in about six minutes. It needs Linux, Chromium and what `waterbug site`
needs. It exits with status 1 if a target is missed at full speed.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

import waterbug
from benchmarks.site_host import CountingHost, slowed
from benchmarks.site_memory import TOUR, TabMemory, tab_memory
from tests.browser.chromium import NOT_FOUND, launch, program
from tests.commands import serving
from tests.playing import lasting_move, taps_for
from waterbug.site.build.packages import pyodide_folder
from waterbug.site.build.site import make_site

FIRST_GAME = "tapatan"
TIMED_GAMES = ("tapatan", "reversi", "nim", "span", "chopsticks")
"""None has dice, whose tumbling would be timed too."""
MOVES = 8

BARE = {
    "bare/index.html": b"""<!doctype html><script>
        const worker = new Worker("worker.js", {type: "module"});
        window.started = new Promise((done) => worker.onmessage = () => done(performance.now()));
        </script>""",
    "bare/worker.js": b"""import {loadPyodide} from "./pyodide.mjs";
        (await loadPyodide()).runPython("1"); postMessage(0);""",
}
HELPERS = """
window.inner = () => document.querySelector("iframe")?.contentDocument ?? document;
window.until = async (selector) => {
  while (!inner().querySelector(selector)) await new Promise((done) => setTimeout(done, 4));
};
window.host = () => document.querySelector("iframe")?.waterbug;
window.ask = async (path, body) => (await (host()?.fetch ?? fetch)(path, {
  method: "POST", body: JSON.stringify(body),
  headers: {"Content-Type": "application/json"}})).json();
window.tap = (key) => new Promise((done) => {
  const [game, began] = [inner().getElementById("game"), performance.now()];
  new MutationObserver(() => "working" in game.dataset || done(performance.now() - began))
    .observe(game, {attributeFilter: ["data-working"]});
  inner().querySelector(`[data-target="${key}"]`).click();
});
window.READY = "#game:not([data-working]) #status.yours";
"""
FIRST_MOVE = """async () => {
  await until("#drawing svg");
  await inner().fonts.ready;
  const picture = Date.now();
  await until(READY);
  await tap(inner().querySelector("[data-target]").dataset.target);
  return {picture, moved: Date.now(), took: performance.now()};
}"""
OPEN = """async (address) => {
  const [before, began] = [inner(), performance.now()];
  host().go(address);
  while (inner() === before) await new Promise((done) => setTimeout(done, 4));
  await until("#game:not([aria-busy]) [data-target]");
  return performance.now() - began;
}"""
LONGEST_GAP = """async () => {
  let [longest, last] = [0, performance.now()];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 4);
  await new Promise((done) => setTimeout(done, 6000));
  clearInterval(timer);
  return longest;
}"""


class Figure(NamedTuple):
    name: str
    value: float
    limit: float
    detail: str = ""


def new_page(browser: Browser) -> Page:
    page = browser.new_context(viewport={"width": 1024, "height": 700}, locale="es").new_page()
    page.add_init_script(HELPERS)
    return page


def downloads(page: Page, host: CountingHost) -> list[Figure]:
    """A first visit. It leaves the site saved for use offline."""
    host.sent.clear()
    page.goto(f"{host.url}#/play/{FIRST_GAME}", wait_until="commit")
    times = page.evaluate(FIRST_MOVE)
    page.evaluate("until('[data-offline=yes]')")
    # Python's files are asked for as soon as the picture is up, and are no part of it.
    python = min(when for when, path, _size in host.sent if path.endswith("app-worker.js"))
    assert times["picture"] / 1000 < python + 0.25
    whole = f"{host.sent_before(time.time()) / 1e6:.1f} MB in all, for use offline"
    return [
        Figure("First picture, kB", host.sent_before(python) / 1e3, 200),
        Figure("First move, MB", host.sent_before(times["moved"] / 1000) / 1e6, 8, whole),
    ]


def starts(page: Page, host: CountingHost, runs: int) -> list[Figure]:
    """From the cache, each in turn with a bare Pyodide."""
    ours, bare = [], []
    tools = page.context.new_cdp_session(page)
    for _run in range(runs + 1):
        page.goto(f"{host.url}bare/index.html")
        bare.append(page.evaluate("started"))
        page.goto("about:blank")
        cleared = {"origin": host.url.rstrip("/"), "storageTypes": "indexeddb"}
        tools.send("Storage.clearDataForOrigin", cleared)
        page.goto(f"{host.url}#/play/{FIRST_GAME}", wait_until="commit")
        ours.append(page.evaluate(FIRST_MOVE)["took"])
    first, base = median(ours[1:]), median(bare[1:])
    page.wait_for_timeout(3 * first)  # The first game is being played.
    others = [it for it in waterbug.game_ids() if it != FIRST_GAME]
    opened = [page.evaluate(OPEN, f"/play/{game}") for game in others]
    second = f"{median(opened):.0f} ms, and {max(opened):.0f} at worst"
    return [
        Figure("First move / bare start", first / base, 1.5, f"{first:.0f} ms against {base:.0f}"),
        Figure("Second game / first move", median(opened) / first, 0.1, second),
    ]


def move_times(page: Page, go: Callable[[str], Any], game: str) -> list[float]:
    """From the last tap of a move until the new board is on the page, with two at one screen."""
    made = page.evaluate("(game) => ask('/api/matches', {game, players: ['human', 'human']})", game)
    go(f"/match/{made['id']}")
    page.evaluate("until(READY)")
    match, rng, times = waterbug.Match(waterbug.game(game)), Random(1), []
    while len(times) < MOVES and not match.over:
        move = lasting_move(match, rng)
        for key in taps_for(match, move):
            page.wait_for_timeout(400)
            took = page.evaluate("(key) => tap(key)", key)
        times.append(took)
        match.play(move)
    return times


def moves(page: Page, server: str) -> Figure:
    other = new_page(page.context.browser)
    other.goto(server)
    ours, theirs = [], []
    for game in TIMED_GAMES:
        ours += move_times(page, lambda address: page.evaluate(OPEN, address), game)
        theirs += move_times(other, lambda address: other.goto(server + address), game)
    other.context.close()
    detail = f"{median(ours):.1f} ms against {median(theirs):.1f}"
    return Figure("A move / the server's", median(ours) / median(theirs), 2, detail)


def blocking(page: Page) -> Figure:
    """Heron plays itself at Reversi. 50 ms is what browsers call a long task."""
    made = page.evaluate("ask('/api/matches', {game: 'reversi', players: ['bot:5', 'bot:5']})")
    page.evaluate(OPEN, f"/match/{made['id']}")
    return Figure("Longest block while a bot thinks, ms", page.evaluate(LONGEST_GAP), 50)


def memory(held: TabMemory) -> list[Figure]:
    shared = f"{held.most_with_shared:.0f} with what is shared"
    return [
        Figure(
            "The tab's memory on a tour, MB", held.most_on_tour, 400, f"{held.usual:.0f} is usual"
        ),
        Figure("Then making a pack, MB", held.most, 400, shared),
    ]


def process_group(browser: Browser) -> int:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return os.getpgid(next(it["id"] for it in found if it["type"] == "browser"))


def measure(browser: Browser, host: CountingHost, server: str, runs: int) -> list[Figure]:
    page = new_page(browser)
    figures = [*downloads(page, host), *starts(page, host, runs), moves(page, server)]
    figures.append(blocking(page))
    page.context.close()
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5, help="of each start")
    parser.add_argument("--slower", type=int, nargs="+", default=[1, 4], help="so many times")
    asked = parser.parse_args()
    bare = {f"bare/{it.name}": it.read_bytes() for it in pyodide_folder().iterdir()}
    host, missed = CountingHost({**make_site(packs=()), **bare, **BARE, **TOUR}), False
    for path in host.files:
        host.zipped(path)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        command = ("serve", "--host=127.0.0.1", "--port=0", f"--data={data}", "--no-browser")
        with serving(*command, own_group=True) as server:
            for times in asked.slower:
                browser = launch(playwright) or sys.exit(NOT_FOUND)
                with slowed([process_group(browser), server.pid], times):
                    figures = measure(browser, host, server.url, asked.runs)
                browser.close()
                figures += memory(tab_memory(program(playwright), host, times))
                print("At full speed" if times == 1 else f"Slowed {times} times")
                for name, value, limit, detail in figures:
                    print(f"  {name:38}{value:8.3g}  limit {limit:<5g}{detail}", flush=True)
                missed |= times == 1 and any(it.value > it.limit for it in figures)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
