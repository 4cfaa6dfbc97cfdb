"""What only the static site does: start early, work offline, take an update, and keep work."""

import json
import re
import shutil
from html import unescape
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.browser.chromium import CLASSROOM_HOST
from tests.site.hosting import SUB_PATH, hosted
from waterbug.site.build.contents import Contents, write_folder
from waterbug.site.build.shell import add_shell

YOUR_TURN = "#game:not([data-working]) #status.yours"
_ASK = """async ([path, body]) => {
  const init = body ? {method: "POST", body: JSON.stringify(body)} : {};
  return (await document.querySelector("iframe").waterbug.fetch(path, init)).json();
}"""
_RELEASE = """() => getComputedStyle(document.querySelector("iframe").contentDocument.body)
  .getPropertyValue("--release")"""


@pytest.fixture
def context(chromium):
    with chromium.new_context(viewport={"width": 1024, "height": 700}) as made:
        made.set_default_timeout(60_000)
        made.faults = []
        made.on("weberror", lambda fault: made.faults.append(str(fault.error)))
        yield made
    assert made.faults == []


@pytest.fixture
def host(site_root):
    with hosted(site_root) as it:
        yield it


def inside(page, selector):
    return page.frame_locator("iframe").locator(selector)


def visit(page, url, address, selector=YOUR_TURN):
    page.goto(f"{url}#{address}")
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
    inside(page, selector).first.wait_for(state="attached")
    return page


def place(page, point):
    """A move in Tapatan."""
    inside(page, YOUR_TURN).wait_for()
    inside(page, f'[data-target="{point}"]').click()
    inside(page, YOUR_TURN).wait_for()


def moves(page):
    return page.evaluate(_ASK, [f"/api/matches/{page.url.rpartition('/')[2]}", None])["moves"]


def two_people(page, url):
    body = {"game": "tapatan", "players": ["human", "human"]}
    visit(page, url, f"/match/{page.evaluate(_ASK, ['/api/matches', body])['id']}")


def downloaded(page, selector, folder):
    with page.expect_download() as waiting:
        inside(page, selector).click()
    waiting.value.save_as(file := folder / waiting.value.suggested_filename)
    return file


def test_pages_show_before_python_starts_and_an_unfinished_game_is_not_lost(context, host):
    page = visit(context.new_page(), host.url, "/play/tapatan")
    place(page, "b2")
    match, held = page.url, []
    with context.browser.new_context(service_workers="block", locale="es-MX") as other:
        other.route("**/files/start-*", lambda route: held.append(route))
        early = visit(other.new_page(), host.url, "/", ".games")
        inside(early, 'a[href="/lessons"]').click()
        inside(early, 'a[href="/lessons/span"]').click()
        expect(inside(early, "#plan h2")).to_have_text("El plan")
        visit(early, host.url, "/play/span", "#drawing svg")
        expect(early.locator("#starting")).to_contain_text(re.compile(r"Preparando.* \d+"))
        held[0].abort()
        expect(early.locator("#failed")).to_contain_text("No se pudieron iniciar")
    # The opening board is shown here too at first, and must not begin a game of its own.
    page.goto("about:blank")
    visit(page, host.url, "/play/tapatan")
    assert (page.url, moves(page)[0]) == (match, "b2")


def test_it_plays_on_after_its_host_is_stopped(context, host, tmp_path):
    asked = set()
    context.on("request", lambda request: asked.add(request.url))
    page = visit(context.new_page(), host.url, "/lessons/nim", "[data-offline=yes]")
    ready_made = downloaded(page, "#pack-download", tmp_path).read_bytes()
    assert ready_made == (host.root / SUB_PATH / "packs/waterbug-nim-en-letter.pdf").read_bytes()
    assert any(url.endswith("nim-en-letter.pdf") for url in asked)
    with PdfDocument(ready_made) as pack:
        pages = len(pack)
    host.kill()
    host.wait()
    context.new_cdp_session(page).send("Network.clearBrowserCache")

    # Each of these needs a file that nothing has fetched yet: ReportLab, NumPy, the polygons.
    with PdfDocument(downloaded(page, "#pack-download", tmp_path).read_bytes()) as pack:
        assert len(pack) == pages
        assert "Nim" in pack[0].get_textpage().get_text_range()
    page.close()
    page = visit(context.new_page(), host.url, "/play/tapatan")
    place(page, "b2")
    assert len(moves(page)) == 2
    body = {"game": "pig", "options": {"goal": 23}}
    assert "detail" not in page.evaluate(_ASK, ["/api/study/values", body])
    visit(page, host.url, "/tiles/make/birds", "#meter[data-state=complete]")
    inside(page, "[data-dialog=files]").click()
    with Image.open(downloaded(page, "[data-export=png][data-style=picture]", tmp_path)) as picture:
        assert (picture.format, picture.width) == ("PNG", 1600)
        assert len(picture.getcolors(1 << 24)) > 100
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []


def test_the_browsers_own_print_gives_the_sheets_that_the_server_does(context, host, server):
    def sheets(page):
        with PdfDocument(page.pdf()) as printed:
            return [sheet.get_textpage().get_text_range().split() for sheet in printed]

    page = visit(context.new_page(), host.url, "/lessons/row-nim", "#plan")
    page.on("console", lambda line: line.type == "error" and context.faults.append(line.text))
    ours = sheets(page)
    expect(page.locator("#plan")).to_have_count(0)
    page.goto(f"{server}/lessons/row-nim")
    assert len(ours) > 1
    assert ours == sheets(page)


def release_again(folder):
    """Another version of the site, in whose pages `--release` is 2."""
    old = Contents()
    old.add_folder(folder, ".")
    settings = json.loads(
        unescape(re.search(r"data-settings='(.*)'", old["./index.html"].decode())[1])
    )
    app = f"app-{'2' * 12}"
    new = Contents({path[2:].replace(settings["app"], app): it for path, it in old.items()})
    new[f"{app}/static/shared/base.css"] += b"body { --release: 2 }"
    new["licences.txt"] = b"Other licences"
    del new["service-worker.js"]
    add_shell(new, app, settings)
    write_folder(new, folder)


def test_a_new_version_takes_over_only_when_whole_and_keeps_the_work(context, site_root, tmp_path):
    folder = shutil.copytree(site_root / SUB_PATH, tmp_path / SUB_PATH)
    update = """async () => {
      const {installing} = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((done) => installing.onstatechange = done);
      return installing.state;
    }"""
    heard = """new Promise((done) => {
      navigator.serviceWorker.addEventListener("message", done);
      navigator.serviceWorker.controller.postMessage("save");
    }).then(() => {})"""
    with hosted(tmp_path) as host:
        page = visit(context.new_page(), host.url, "/play/tapatan", "[data-offline=yes]")
        place(page, "b2")
        match = page.url.partition("#")[2]
        release_again(folder)
        script = next(folder.glob("app-*/static/play/play.js"))
        whole = script.read_bytes()
        script.write_bytes(whole[:100])  # It is still being uploaded.
        assert page.evaluate(update) == "redundant"
        visit(page, host.url, "/", ".games")
        visit(page, host.url, match)
        assert page.evaluate(_RELEASE) == ""

        script.write_bytes(whole)
        assert page.evaluate(update) == "activated"
        page.evaluate(heard)
    # The tab that is open finishes with the old files, and its next page is of the new.
    inside(page, "#ask-hint").click()
    expect(inside(page, "#hint-more")).to_be_visible()
    inside(page, 'header a[href="/"]').click()
    inside(page, "[data-offline=yes] .games").first.wait_for()
    visit(page, host.url, match)
    assert (page.evaluate(_RELEASE), moves(page)[0]) == ("2", "b2")
    assert len(page.evaluate("caches.keys()")) == 1
    assert page.evaluate("fetch('licences.txt').then((it) => it.text())") == "Other licences"


def test_two_tabs_share_one_game_and_a_file_takes_it_elsewhere(context, host, tmp_path, check_axe):
    context.add_init_script(
        "(navigator.storage ?? {}).persist = async () => top.askedToKeep = true"
    )
    one = visit(context.new_page(), host.url, "/", ".games")
    two_people(one, host.url)
    match = one.url.partition("#")[2]
    two = visit(context.new_page(), host.url, match)
    assert not one.evaluate("window.askedToKeep")
    place(one, "b2")
    assert one.evaluate("window.askedToKeep")
    expect(inside(two, "#said")).to_contain_text("b2")
    place(two, "a1")
    expect(inside(one, "#said")).to_contain_text("a1")
    path = match.replace("/match/", "/api/matches/")
    both = """([path, move]) => (window.sent = document.querySelector("iframe").waterbug.fetch(
      path, {method: "POST", body: JSON.stringify({move, version: 2})})) && null"""
    one.evaluate(both, [f"{path}/moves", "c1"])
    two.evaluate(both, [f"{path}/moves", "c3"])
    assert sorted(tab.evaluate("sent.then((it) => it.status)") for tab in (one, two)) == [200, 409]
    assert moves(one) == moves(two)
    played = moves(two)
    two.close()

    visit(one, host.url, "/work", "#save-work")
    check_axe(one.frames[-1])
    file = downloaded(one, "#save-work", tmp_path)
    one.goto("about:blank")
    cleared = {
        "origin": host.url.removesuffix(urlsplit(host.url).path),
        "storageTypes": "indexeddb",
    }
    context.new_cdp_session(one).send("Storage.clearDataForOrigin", cleared)
    visit(one, host.url, "/work", "#save-work")
    expect(inside(one, "#kept-matches")).to_have_text("0")
    with one.expect_file_chooser() as choosing:
        inside(one, "#load-work").press("Enter")
    choosing.value.set_files(file)
    expect(inside(one, "#work-news")).to_contain_text("Loaded! Games: 1.")
    assert moves(visit(one, host.url, match)) == played


def test_a_full_browser_says_so_and_loses_nothing(context, host):
    # Plain HTTP has no service worker, and the site must do without.
    url = host.url.replace("127.0.0.1", CLASSROOM_HOST)
    page = visit(context.new_page(), url, "/", ".games")
    assert not page.evaluate("isSecureContext")
    origin = {"origin": url.removesuffix(urlsplit(url).path)}
    tools = context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    visit(page, url, "/play/tapatan", "#status.failed")
    expect(inside(page, "#headline")).to_contain_text("This browser is full")
    tools.send("Storage.overrideQuotaForOrigin", origin)
    page.reload()
    place(page, "b2")
    assert moves(page)[0] == "b2"
    visit(page, url, "/work", "#save-work")
    expect(inside(page, ".when-not-saved")).to_be_visible()


def test_a_browser_that_keeps_nothing_says_so_and_still_plays(chromium, host):
    refuse = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(self, name, {get() { throw new Error("Blocked"); }});"""

    def in_the_worker(route):
        route.fulfill(response=(answer := route.fetch()), body=refuse + answer.text())

    with chromium.new_context(service_workers="block") as context:
        context.set_default_timeout(60_000)
        context.add_init_script(refuse)
        context.route("**/site/database.js", in_the_worker)
        page = visit(context.new_page(), host.url, "/play/tapatan")
        expect(page.locator("#not-kept")).to_contain_text("not keeping your work")
        page.locator("#not-kept button").click()
        place(page, "b2")
        visit(page, host.url, "/work", "#save-work")
        expect(inside(page, "#kept-matches")).to_have_text("1")
