"""The static site's page, made to answer to Playwright's names as a server's page does."""

import os
from contextlib import contextmanager

from playwright.sync_api import Page

from tests.browser.page_actions import BLANK

THOROUGH = os.environ.get("WATERBUG_BROWSER_CASES") == "all"
FRAME = "body:not([aria-busy]) > iframe"
"""The page that is showing, unless another is on its way."""
ARRIVED = f"""async (left) => {{
  for (const end = Date.now() + 90e3; [null, left].includes(document.querySelector("{FRAME}")); ) {{
    if (Date.now() > end) throw new Error("No page arrived");
    await new Promise((done) => setTimeout(done, 5));
  }}
}}"""
HOST_OF_FRAME = "document.querySelector('iframe').waterbug"
# A browser does this itself for a server's refusals, and so they fail a test.
_LOG_REFUSALS = """{
  const host = frameElement?.waterbug, fetch = host?.fetch;
  if (host) host.fetch = async (address, init) => {
    const noted = {address};
    (window.requests ??= []).push(noted);
    const response = await fetch(address, init);
    noted.status = response.status;
    const refused = response.status >= 400 && frameElement;  // A page that has gone hears nothing.
    if (refused) console.error(`${address}: a status of ${response.status}`);
    return response;
  };
}"""
_IF_STALLED = """async () => {
  const frame = document.querySelector("body:not([aria-busy]) > iframe");
  if (!frame?.contentDocument.querySelector("#game[aria-busy]")) return null;
  const page = frame.contentWindow, sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const inTime = (promise) => Promise.race([promise.then(() => true), sleep(5000)]);
  const requests = JSON.parse(JSON.stringify(page.requests ?? []));
  const files = page.performance.getEntriesByType("resource");
  return JSON.stringify({
    address: frame.waterbug.address(),
    draws: await inTime(new Promise((done) => page.requestAnimationFrame(done))),
    answers: await inTime(frame.waterbug.fetch("/api/study/switches")),
    requests,
    files: files.map((it) => `${it.name.split("/").at(-1)} ${it.decodedBodySize}`).join(),
  });
}"""
_CLEAR_DATABASE = """() => new Promise((done) => {
  indexedDB.open("waterbug").onsuccess = ({target: {result: database}}) => {
    const clearing = database.transaction(database.objectStoreNames, "readwrite");
    for (const name of database.objectStoreNames) clearing.objectStore(name).clear();
    clearing.oncomplete = () => done(database.close());
  };
})"""


def _found_in_frame(name):
    return lambda page, *how, **more: getattr(page.frame_locator(FRAME), name)(*how, **more)


def _done_in_frame(name):
    return lambda page, *how, **more: getattr(page.shown, name)(*how, **more)


def _done_to_first(name):
    def act(page, selector, *how, **more):
        return getattr(page.locator(selector).first, name)(*how, **more)

    return act


class FramedPage(Page):
    """Addresses are as a server has them. The mouse, the keyboard and downloads need no help."""

    changed_for_good = False

    @classmethod
    def take_over(cls, page, site):
        """The very object is changed, because a locator's `page` gives it back."""
        page.add_init_script(_LOG_REFUSALS)
        page.goto(f"{site}#{BLANK}")
        page.__class__, page.site = cls, site
        page.arrive()

    def arrive(self, left=None):
        self.main_frame.evaluate(ARRIVED, left)

    @property
    def shown(self):
        self.arrive()
        return self.main_frame.child_frames[-1]

    @property
    def url(self):
        self.arrive()
        return self.main_frame.url.partition("#")[2] or "/"

    def goto(self, address, **_until):
        """Python stays running, as it does when a link is followed."""
        self.main_frame.evaluate(f"(to) => {HOST_OF_FRAME}.go(to)", address)
        self.arrive()

    def show_afresh(self):
        """A new page from the Python that is running."""
        self.main_frame.evaluate(f"{HOST_OF_FRAME}.reload()")
        self.arrive()

    def reload(self):
        """Starting Python again takes seconds, so only a thorough run does."""
        (super().reload if THOROUGH else self.show_afresh)()

    def wait_for_selector(self, selector, **how):
        self.locator(selector).first.wait_for(**how)

    @contextmanager
    def expect_navigation(self):
        left = self.main_frame.evaluate_handle("document.querySelector('iframe')")
        yield
        self.arrive(left)
        left.dispose()

    def add_init_script(self, script):
        self.changed_for_good = True
        return super().add_init_script(script)

    @property
    def clock(self):
        self.changed_for_good = True
        return super().clock

    def route(self, *_how, **_more):
        raise NotImplementedError("The site's requests cross no network. See `held_requests`.")

    expect_request = expect_response = route_web_socket = route

    def stall_report(self):
        """What a page is waiting for, if it has loaded and has never shown its board."""
        return self.main_frame.evaluate(_IF_STALLED)

    def speak(self, locale):
        self.goto(f"/language/{locale}")

    def forget_work(self):
        self.main_frame.evaluate(_CLEAR_DATABASE)


for _adapt, _names in (
    (_found_in_frame, "locator get_by_alt_text get_by_label get_by_role get_by_text get_by_title"),
    (_done_in_frame, "content evaluate query_selector wait_for_function"),
    (_done_to_first, "check click dblclick fill focus hover press select_option set_input_files"),
    (_done_to_first, "tap get_attribute inner_text input_value is_visible text_content"),
):
    for _name in _names.split():
        setattr(FramedPage, _name, _adapt(_name))
