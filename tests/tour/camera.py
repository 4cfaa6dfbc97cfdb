"""The devices of one tour, and the pictures taken of them."""

import shutil
from urllib.parse import urlsplit

from playwright.sync_api import Error

from tests.browser.chromium import device
from tests.browser.page_actions import by_mouse, by_touch, tap

_AT_REST = """async () => {
  await document.fonts.ready;
  const busy = () => document.querySelector("[data-working], [aria-busy=true]")
    || document.getAnimations().some(({effect}) => effect.target?.closest("svg g"));
  for (const end = Date.now() + 3000; busy() && Date.now() < end; ) {
    await new Promise((done) => setTimeout(done, 30));
  }
  await new Promise((done) => setTimeout(done, 250));
  return document.documentElement.scrollWidth > innerWidth;
}"""


class Camera:
    """Pages have the defaults that users have: motion on, and touch on a phone."""

    def __init__(self, browser, server, data, size, language, folder):
        self.data = data
        self.browser, self.server, self.size, self.language = browser, server, size, language
        self.touch = by_touch if device(size) else by_mouse
        self.folder, self.shots, self.problems, self.visited = folder, [], [], set()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)

    def run(self, scene):
        """A scene that goes wrong is noted, and the tour goes on."""
        try:
            scene(self)
        except (Error, AssertionError) as error:
            self.problems.append(f"{scene.__name__}: {error}")
        for context in self.browser.contexts:
            context.close()

    def page(self, path=None):
        """A new device."""
        width, height = self.size
        context = self.browser.new_context(
            viewport={"width": width, "height": height},
            base_url=self.server,
            locale=self.language,
            **device(self.size),
        )
        page = context.new_page()
        page.problems = []
        page.on("pageerror", lambda error: self.problems.append(f"{page.url}: {error}"))
        page.on("request", lambda request: self.visited.add(urlsplit(request.url).path))
        if path:
            page.goto(path)
        return page

    def press(self, page, *selectors):
        for selector in selectors:
            control = page.locator(selector).locator("visible=true").first
            tap(control) if device(self.size) else control.click()

    def shoot(self, page, name, once=None):
        """Take a picture, `once` something can be seen."""
        if once:
            page.locator(once).locator("visible=true").first.wait_for()
        if page.evaluate(_AT_REST):
            self.problems.append(f"{name}: it scrolls sideways")
        path = self.folder / f"{len(self.shots) + 1:03} {name}.png"
        page.screenshot(path=path)
        self.shots.append(path)
