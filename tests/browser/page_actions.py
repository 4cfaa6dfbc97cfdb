"""Driving the game page as a person would."""

import json
from contextlib import contextmanager
from math import dist
from random import Random
from time import monotonic, time

from playwright.sync_api import Error
from selenium.common import WebDriverException

from tests.commands import eventually
from tests.playing import lasting_move, taps_for
from waterbug import Match
from waterbug.games import make_game
from waterbug.web.static_files import STATIC

BLANK = f"{STATIC}/shared/home.css"
"""An address of ours at which nothing runs."""
HOST = "(frameElement?.waterbug ?? window)"
"""In a page's script: what has the `fetch` that reaches Python, in either edition."""
VIEWPORTS = [(390, 660), (1024, 700), (1366, 620), (1920, 1000)]
FAULTS = """() => {
  const within = document.querySelector("dialog[open]") ?? document.documentElement;
  const faults = within.scrollWidth > within.clientWidth ? ["It scrolls sideways"] : [];
  for (const part of within.querySelectorAll("a, button, input, select, textarea, summary")) {
    if (!part.checkVisibility({visibilityProperty: true})) continue;
    const spills = part.matches("a, button") && part.scrollWidth > part.clientWidth + 8;
    const beside = part.getBoundingClientRect().right > innerWidth;
    part.scrollIntoView({block: "center"});
    const {x, y, width, height} = part.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    const covered = !part.contains(top) && !top?.matches("[data-target]");
    if (spills || beside || covered) faults.push(part.outerHTML.slice(0, 90));
  }
  return faults;
}"""
"""The controls that spill over, lie beside the screen, or are covered."""

_IDLE = "#game:not([aria-busy]):not([data-working])"
_READY = "#game:not([data-working]) #status.yours, #game.over:not([data-working])"
_APPEARS = """async (selector) => {
  for (const end = Date.now() + 5000; !document.querySelector(selector); ) {
    if (Date.now() > end) throw new Error("Not yet");
    await new Promise((done) => setTimeout(done, 5));
  }
}"""
_MIDDLE = """(key) => {
  const box = document.querySelector(`[data-target="${key}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_KEY_TOWARDS = """(selector) => {
  const [goal, focus] = [document.querySelector(selector), document.activeElement];
  return goal === focus ? "Enter" : goal.compareDocumentPosition(focus) & 4 ? "Shift+Tab" : "Tab";
}"""
_HOLD = """(host, part) => {
  const {fetch} = host, asked = [], answers = [];
  let release;
  const released = new Promise((done) => { release = done; });
  host.fetch = (address, init) => {
    if (!address.includes(part)) return fetch(address, init);
    asked.push(address);
    answers.push(released.then(() => fetch(address, init)));
    return answers.at(-1);
  };
  window.releaseRequests = async () => {
    host.fetch = fetch;
    release();
    await Promise.all(answers);
    return asked;
  };
}"""
# The page takes a second touch within this time and distance as a double tap.
_DOUBLE_TAP_SECONDS, _FINGER_PIXELS = 0.46, 25


def wait_for(page, selector):
    """Playwright's own wait looks ever less often, so the page is first asked to watch."""
    try:
        page.evaluate(_APPEARS, selector)
    except (Error, WebDriverException):  # It is taking long, or another page has opened.
        page.wait_for_selector(selector, state="attached")


def settle(page):
    wait_for(page, _IDLE)


def resize(page, size):
    """Change the window, and let the page hear of it."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def fetch_json(page, path, body=None):
    """A request from inside the page, which alone can reach the classroom's host name."""
    headers = {"Content-Type": "application/json"}
    post = {"method": "POST", "body": json.dumps(body), "headers": headers}
    return page.evaluate(
        f"([path, init]) => {HOST}.fetch(path, init).then((response) => response.json())",
        [path, {} if body is None else post],
    )


def start(page, game, players=("human", "human"), **body):
    if page.url == "about:blank":
        page.goto(BLANK)
    match = fetch_json(page, "/api/matches", {"game": game, "players": players, **body})
    page.goto(f"/match/{match['id']}")
    settle(page)


def state(page):
    return fetch_json(page, f"/api/matches/{page.url.rpartition('/')[2]}")


def local_match(summary):
    """A copy of the server's match."""
    match = Match(make_game(summary["game"], summary["options"]), summary["start"])
    match.play_all(" ".join(summary["moves"]))
    return match


def target(page, key):
    return page.locator(f'[data-target="{key}"]')


def tap_at(page, x, y):
    """One deliberate touch, late enough not to be the double of the last."""
    place, when = getattr(page, "last_touch", ((x, y), 0))
    if dist(place, (x, y)) < _FINGER_PIXELS:
        page.wait_for_timeout(1000 * max(0, when + _DOUBLE_TAP_SECONDS - monotonic()))
    page.touchscreen.tap(x, y)
    page.last_touch = (x, y), monotonic()


def _middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(control):
    tap_at(control.page, *_middle(control))


def double_tap(control, gap=0.15, at=None, between=None):
    """Two presses of one spot, `gap` seconds apart, whatever lies there by then.

    They carry their own times, so that they are a double however busy the computer is, and
    however long `between` takes.
    """
    page, (x, y) = control.page, at or _middle(control)
    touched = page.evaluate("navigator.maxTouchPoints > 0")
    send = page.context.new_cdp_session(page).send
    page.wait_for_timeout(1000 * _DOUBLE_TAP_SECONDS)
    began = time()
    for count in (1, 2):
        when = {"timestamp": began + gap * (count - 1)}
        if touched:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | when)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                send("Input.dispatchMouseEvent", press | when)
        page.wait_for_timeout(1000 * gap)
        if between:
            between()
    page.last_touch = (x, y), monotonic()


def by_mouse(page, key):
    page.mouse.click(*page.evaluate(_MIDDLE, key))


def by_touch(page, key):
    tap_at(page, *page.evaluate(_MIDDLE, key))


def by_keyboard(page, key):
    tab_to_and_press(page, f'[data-target="{key}"]')


def tab_to_and_press(page, selector):
    """Tab or Shift-Tab to something, and press Enter."""
    for _press in range(60):
        way = page.evaluate(_KEY_TOWARDS, selector)
        page.keyboard.press(way)
        if way == "Enter":
            return
    raise AssertionError(f"Tab never reached {selector}")


def make_move(page, move, touch=by_mouse, match=None):
    for key in taps_for(match or local_match(state(page)), move):
        touch(page, key)
        settle(page)


def play_on(page, count, touch=by_mouse, seed=2):
    """Some moves for whoever has the turn. None ends the game if another would not."""
    rng = Random(seed)
    for _move in range(count):
        wait_for(page, _READY)
        match = local_match(state(page))
        if match.over:
            return
        make_move(page, lasting_move(match, rng), touch, match)
    wait_for(page, _READY)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).locator("visible=true").last


def tool(page, name):
    """A control of the game page, by its name or its #id, with the way to it opened."""
    within = page.locator("#tools, #menu, #ways")
    named = {"name": name, "exact": True, "include_hidden": True}
    found = within.get_by_role("button", **named).or_(within.get_by_role("link", **named))
    control = (page.locator(name) if name[0] == "#" else found).and_(page.locator(":not([hidden])"))
    if closed := control.evaluate("(control) => control.closest('dialog:not([open])')?.id"):
        tool(page, "#new" if closed == "ways" else "#open-menu").press("Enter")
    return control


def notice_lost_connection(page):
    """A server's page says so. The site has nothing to lose."""
    wait_for(page, "#connection:empty" if on_site(page) else "#connection:not(:empty)")


def follow_link(page, name, exact=False):
    """A click alone returns before the next page's scripts have run, when its buttons are dead."""
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=exact).click()


def next_match(page, action):
    with page.expect_navigation():
        action()
    settle(page)
    return state(page)


def rematch(page, action):
    """The next game, which takes the finished one's place on its page."""
    finished = page.url
    action()
    eventually(lambda: page.locator("#game").count() and page.url != finished)
    settle(page)
    return state(page)


def hold_requests(page, part):
    """Those with `part` in their address wait, for as long as this page is open."""
    page.evaluate(f"(part) => ({_HOLD})({HOST}, part)", part)


@contextmanager
def held_requests(page, part=""):
    """Afterwards they are answered, and their addresses are in the list."""
    hold_requests(page, part)
    yield (asked := [])
    asked += page.evaluate("releaseRequests()")


def on_site(page):
    return hasattr(page, "site")


@contextmanager
def offline(page):
    """Drop the page's network for a while. The failed requests are no problem."""
    if on_site(page):
        wait_for(page, "[data-offline=yes]")
    page.context.set_offline(True)
    yield
    page.context.set_offline(False)
    wait_for(page, "#connection:empty")
    page.problems[:] = [line for line in page.problems if "ERR_INTERNET_DISCONNECTED" not in line]
