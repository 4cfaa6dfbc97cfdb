"""Both editions, in Chromium pages that fail a test on any console error or foreign request."""

import os
import threading
import warnings
from collections import Counter
from random import Random
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import CLASSROOM_HOST, NOT_FOUND, THRIFTY, device, launch
from tests.browser.framed_page import THOROUGH, FramedPage
from tests.browser.page_actions import BLANK
from tests.commands import serving
from tests.site.hosting import hosted
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web.app import create_app
from waterbug.web.http_server import new_server
from waterbug.web.listening import listen

_LENT = pytest.StashKey[list]()
_USUAL_SIZE = (1024, 700)
_PATIENCE_MS = 60_000
"""The server's workers have low priority, so they are slow while other tests fill the processor."""
# To preload, axe copies style sheets inline, which the content policy refuses. Its rules that need
# that are one that is off by default, and one about <audio> and <video>, which no page has.
_VIOLATIONS = """(part) => axe
  .run(part ?? document, {resultTypes: ["violations"], preload: false})
  .then((found) => found.violations)"""

expect.set_options(timeout=_PATIENCE_MS)


def pytest_configure(config):
    config.addinivalue_line("markers", "same_on_site: the site gets it in a thorough run only")


def pytest_generate_tests(metafunc):
    """A test with a page runs on both editions, unless it says why not.

    `edition` is the name of the fixture that has the address.
    """
    if "edition" not in metafunc.fixturenames:
        return
    editions = ["server", "site"]
    for edition in editions:
        if only := metafunc.definition.get_closest_marker(f"{edition}_only"):
            assert only.args, f"Say why {metafunc.definition.name} runs on one edition."
            editions = [edition]
    metafunc.parametrize("edition", editions)


def pytest_collection_modifyitems(config, items):
    """The site has no toy game, and gets only some cases. `docs/testing.md` has the marks."""
    seen, left_out = Counter(), set()
    for item in items:
        case = item.callspec.params if hasattr(item, "callspec") else {}
        if case.get("edition") != "site":
            continue
        item.add_marker(pytest.mark.flaky(reruns=1, only_rerun="StalledPageError"))
        toy = type(case.get("game")).__module__.startswith("tests.")
        if toy or (not THOROUGH and item.get_closest_marker("same_on_site")):
            left_out.add(item)
        elif not THOROUGH and (spread := item.get_closest_marker("spread")):
            if seen[item.function] % spread.args[0]:
                left_out.add(item)
            seen[item.function] += 1
    config.hook.pytest_deselected(items=[*left_out])
    items[:] = [item for item in items if item not in left_out]


class StalledPageError(Exception):
    """The one failure after which a test is tried again. `docs/testing.md` says why."""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except (AssertionError, PlaywrightTimeoutError) as error:
        for _kind, page in item.stash.get(_LENT, []):
            if isinstance(page, FramedPage) and (report := page.stall_report()):
                warnings.warn(f"A page of the site stalled: {report}", stacklevel=1)
                raise StalledPageError(report) from error
        raise


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        if not (browser := launch(playwright, *THRIFTY)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NOT_FOUND)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The address of a server with the real settings, but for bots that do not pause."""
    app = create_app(SqliteDatabase(tmp_path_factory.mktemp("data")), pace=0, dice=Random(1))
    running = new_server(app)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        running.should_exit = True
        thread.join()


@pytest.fixture(scope="package")
def real_server(tmp_path_factory):
    """The address of `waterbug serve` itself, whose bots take their time."""
    data = tmp_path_factory.mktemp("data")
    with serving("serve", "--host", "127.0.0.1", "--port", 0, "--data", data, "--no-browser") as it:
        yield it.url


@pytest.fixture(scope="package")
def site(site_root):
    """The address of the static site, under a sub-path of a plain web host."""
    with hosted(site_root) as host:
        yield host.url


def _open(chromium, address, size=_USUAL_SIZE, classroom=False, framed=False, **settings):
    base = address.replace("127.0.0.1", CLASSROOM_HOST) if classroom else address
    settings = {"base_url": base} | device(size) | settings
    if framed and not THOROUGH:  # Each context would save the whole site for use offline.
        settings.setdefault("service_workers", "block")
    context = chromium.new_context(viewport={"width": size[0], "height": size[1]}, **settings)
    context.set_default_timeout(_PATIENCE_MS)
    page = context.new_page()
    page.problems = problems = []
    ours = (urlsplit(settings["base_url"]).netloc, "")
    page.on("console", lambda line: _is_error(line) and problems.append(line.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    # No other host can be reached. Hearing of every request would slow each page by a quarter.
    context.on("requestfailed", lambda r: urlsplit(r.url).netloc in ours or problems.append(r.url))
    if framed:
        FramedPage.take_over(page, base)
    return page


def _is_error(line):
    """What the site's Python logs comes out as warnings."""
    return line.type == "error" or line.text.startswith("Traceback")


@pytest.fixture
def new_page(request, chromium, edition):
    """Makes pages, each in a browser context of its own.

    `classroom=True` reaches the server by a plain-HTTP host name. Other keywords go to
    Playwright's `new_context`. A test that expects console errors clears `page.problems`.
    """
    if edition == "site":  # A new context would have to start Python.
        yield request.getfixturevalue("pooled_page")
        return
    pages, server = [], request.getfixturevalue("server")

    def make(*size, **settings):
        pages.append(_open(chromium, server, *size, **settings))
        return pages[-1]

    yield make
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert problems == []


@pytest.fixture(scope="package")
def _page_pool():
    """Pages between tests, by their settings."""
    return {}


@pytest.fixture
def pooled_page(request, chromium, edition, _page_pool):
    """Like `new_page`, but lends a page that earlier tests used, with nothing of theirs left.

    That is twice as quick. It does not suit a test that changes the page for good, as a route does.
    """
    lent, address, framed = [], request.getfixturevalue(edition), edition == "site"
    request.node.stash[_LENT] = lent

    def lend(size=_USUAL_SIZE, reduced_motion="no-preference", **settings):
        settings = {"framed": framed} | device(size) | settings
        # One running Python serves every language, but a region is the browser's own setting.
        locale = settings.get("locale", "en")
        if framed and "-" not in locale:
            settings.pop("locale", None)
        kind = frozenset(settings.items())
        page = _page_pool.pop(kind, None) or _open(chromium, address, **settings)
        lent.append((kind, page))
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=reduced_motion)
        if framed:
            page.speak(locale)
        return page

    yield lend
    problems = [problem for _kind, page in lent for problem in page.problems]
    for kind, page in lent:
        if kind in _page_pool or (framed and page.changed_for_good):
            page.context.close()
            continue
        page.goto(BLANK)
        page.mouse.move(-1, -1)  # Left where it was, it would hover over the next test's page.
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        (page.forget_work if framed else page.context.clear_cookies)()
        page.problems.clear()
        _page_pool[kind] = page
    assert problems == []


@pytest.fixture
def page(pooled_page):
    return pooled_page()


@pytest.fixture(scope="package")
def check_axe():
    """Fails on any accessibility violation in a page as it now stands, or in a part of it."""

    def check(page, part=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        results = AxeResults({"violations": page.evaluate(_VIOLATIONS, part)})
        assert results.violations_count == 0, results.generate_report()

    return check
