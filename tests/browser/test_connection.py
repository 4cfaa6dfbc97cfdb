"""A lost connection is said, and a page carries on by itself. So is a browser that is too old."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

import waterbug
from tests.browser.page_actions import by_mouse, make_move, offline, settle, start, state
from tests.browser.screenshots import check_board
from tests.commands import serving

pytestmark = pytest.mark.server_only("A connection to lose")


def test_a_bots_move_made_while_the_network_was_down_arrives_by_itself(new_page, real_server):
    page = new_page(base_url=real_server)
    start(page, "reversi", ["human", "bot:1"], options={"size": 6})
    make_move(page, "c2")
    with offline(page):
        expect(page.locator("#connection")).to_contain_text("Lost the connection")
    expect(page.locator("#said")).to_contain_text("played")
    expect(page.locator("#headline")).to_have_text("Your turn!")
    check_board(page)


def test_a_move_made_while_the_server_was_down_is_played_when_it_is_back(new_page, tmp_path):
    arguments = ("serve", "--data", tmp_path, "--no-browser", "--port")
    with serving(*arguments, 0) as first:
        page = new_page(base_url=first.url)
        start(page, "span")
        make_move(page, "a1")
    expect(page.locator("#connection")).to_contain_text("Lost the connection")
    by_mouse(page, "b2")
    with serving(*arguments, first.url.rpartition(":")[2]):
        settle(page)
        expect(page.locator("#connection")).to_be_empty()
        assert state(page)["moves"] == ["a1", "b2"]
        page.close()
    page.problems[:] = [line for line in page.problems if "ERR_" not in line]


@pytest.mark.parametrize("left_open", [True, False])
def test_after_an_upgrade_a_page_runs_the_new_scripts(new_page, tmp_path, left_open):
    newer = shutil.copytree(Path(waterbug.__file__).parent, tmp_path / "newer/waterbug")
    with (newer / "static/shared/api.js").open("a") as script:
        script.write('document.body.dataset.release = "newer";')
    arguments = ("serve", "--data", tmp_path / "data", "--no-browser", "--port")
    with serving(*arguments, 0) as first:
        page = new_page(base_url=first.url)
        start(page, "span")
        make_move(page, "a1")
        game = page.url
        if not left_open:
            page.goto("about:blank")
    with serving(*arguments, first.url.rpartition(":")[2], PYTHONPATH=str(newer.parent)):
        if not left_open:
            page.goto(game)
        expect(page.locator("body")).to_have_attribute("data-release", "newer")
        assert state(page)["moves"] == ["a1"]
        page.close()
    page.problems[:] = [line for line in page.problems if "ERR_" not in line]


@pytest.mark.parametrize(
    "lack",
    ["delete AbortSignal.timeout", "delete Array.prototype.toSorted", "CSS.supports = () => false"],
)
def test_an_older_browser_gets_one_sentence_that_says_so(new_page, lack):
    page = new_page()
    page.add_init_script(lack)
    for path in ("/", "/play/span", "/tiles/cover", "/join"):
        page.goto(path)
        assert page.inner_text("body") == (
            "This browser is too old for Waterbug, "
            "which needs Safari 16.4, Chrome 111 or Firefox 115, or newer."
        )
    page.close()
    page.problems.clear()


def test_a_request_to_any_other_host_goes_nowhere_and_fails_its_test(new_page, server):
    page, elsewhere = new_page(), f"{server}/".replace("127.0.0.1", "localhost")
    with page.expect_event("requestfailed"), pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(elsewhere)
    assert elsewhere in page.problems
    page.close()
    page.problems.clear()
