"""Firefox and WebKit through Selenium, with the few of Playwright's names that the tests use."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from time import sleep
from types import SimpleNamespace

import pytest
from PIL import Image, ImageGrab
from selenium import webdriver
from selenium.common import NoSuchFrameException, NoSuchWindowException, WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.framed_page import ARRIVED, HOST_OF_FRAME
from tests.browser.page_actions import BLANK

os.environ["SE_OFFLINE"] = "true"  # Selenium would otherwise download drivers.

_PAINT_SECONDS = 0.3
_EVALUATE = """const [argument, done] = arguments;
Promise.resolve(%s).then((it) => (typeof it === "function" ? it(argument) : it))
  .then((value) => done({value}), (error) => done({error: String(error)}));"""
_WATCH = """() => {
  const note = (error) => sessionStorage.setItem("problem", String(error));
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
}"""


def needed(name, *places):
    """The path of a program. Without it a test is skipped, except in CI."""
    found = next(filter(None, map(shutil.which, places or [name])), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
    return found


@contextmanager
def firefox(base):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("Firefox", "firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It would call its makers.
    # With no voices installed it would say so in a bar, which shrinks the page until it reloads.
    options.set_preference("media.webspeech.synth.dont_notify_on_error", True)
    options.set_preference("ui.prefersReducedMotion", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield Page(driver, base, lambda: Image.open(BytesIO(driver.get_screenshot_as_png())))


@contextmanager
def webkit(base):
    """It cannot run without a screen, so it is given a virtual one."""
    options = webdriver.WebKitGTKOptions()
    found = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = needed("MiniBrowser", *map(str, found))
    options.add_argument("--automation")
    program = needed("WebKitWebDriver")
    screen = [needed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            number = display.stdout.readline().strip()
            environment = {"DISPLAY": f":{number}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            environment["JSC_useOMGJIT"] = "false"  # Optimising the site's Python would not pay.
            service = webdriver.WebKitGTKService(program, env=os.environ | environment)
            with webdriver.WebKitGTK(options, service) as driver:

                def look():
                    """Its driver never answers a request for a picture, so the screen is read."""
                    bar = driver.execute_script("return outerHeight - innerHeight")
                    sleep(_PAINT_SECONDS)
                    whole = ImageGrab.grab(xdisplay=f":{number}")
                    return whole.crop((0, bar, *whole.size))

                yield Page(driver, base, look)
        finally:
            display.terminate()


class Page:
    def __init__(self, driver, base, look):
        self.driver, self.base, self.look = driver, base, look
        self.mouse = SimpleNamespace(click=lambda x, y: self.drag((x, y)))
        driver.set_page_load_timeout(30)
        driver.set_script_timeout(120)

    @property
    def url(self):
        return self.driver.current_url

    @property
    def problem(self):
        """The last error in any script, since this was last asked."""
        return self.evaluate("() => [sessionStorage.problem, sessionStorage.clear()][0] ?? null")

    def goto(self, path):
        self.driver.get(self.base + path)
        self.evaluate(_WATCH)

    def reload(self):
        self.goto(self.url.removeprefix(self.base))

    def evaluate(self, script, argument=None):
        answer = self.driver.execute_async_script(_EVALUATE % script, argument)
        if "error" in answer:
            raise WebDriverException(answer["error"])
        return answer.get("value")

    def wait_for_selector(self, selector, state="attached"):
        waiting = WebDriverWait(self.driver, 60, 0.05, ignored_exceptions=[WebDriverException])
        return waiting.until(lambda _driver: self._find(selector), selector)

    def _find(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        self.wait_for_selector(selector).click()

    def drag(self, first, *rest):
        actions = ActionBuilder(self.driver, duration=20)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for place in rest:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def screenshot(self, clip):
        x, y, cropped = clip["x"], clip["y"], BytesIO()
        self.look().crop((x, y, x + clip["width"], y + clip["height"])).save(cropped, "png")
        return cropped.getvalue()


class FramedPage(Page):
    """The static site, in the window of a `Page`. `framed_page.py` does this for Chromium."""

    def __init__(self, page, site):
        super().__init__(page.driver, site, page.look)
        self.site = site
        self.driver.get(f"{site}#{BLANK}")
        self._watch()

    @property
    def url(self):
        self._enter()
        return super().url.partition("#")[2] or "/"

    def goto(self, path):
        self._in_shell(f"(to) => {HOST_OF_FRAME}.go(to)", path)
        self.evaluate(_WATCH)

    def show_afresh(self):
        self.goto(self.url)

    def reload(self):
        """The driver's own is a forced reload in Firefox, which goes round a service worker."""
        url = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(url)
        self._watch()

    def evaluate(self, script, argument=None):
        """WebKit's driver may still have the frame that has gone, or not yet have the next."""

        def in_frame(_driver):
            self._enter()
            return [Page.evaluate(self, script, argument)]

        behind = [NoSuchFrameException, NoSuchWindowException]
        return WebDriverWait(self.driver, 60, 0.05, behind).until(in_frame)[0]

    def _find(self, selector):
        self._enter()
        return super()._find(selector)

    def _watch(self):
        self._in_shell(_WATCH)
        self.evaluate(_WATCH)

    def _in_shell(self, script, argument=None):
        self.driver.switch_to.default_content()
        return super().evaluate(script, argument)

    def _enter(self):
        self._in_shell(ARRIVED)
        self.driver.switch_to.frame(0)
