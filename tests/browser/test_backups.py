"""The data folder's owner, on the Teach page of `waterbug serve` itself."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page_actions import follow_link, make_move, start, tap
from tests.commands import serving

pytestmark = pytest.mark.server_only("A server’s data folder")

GONE = re.compile("has been deleted|There is no")


def test_the_owner_downloads_a_backup_and_restores_it(new_page, check_axe, tmp_path):
    data = tmp_path / "data"
    with serving("serve", "--host", "127.0.0.1", "--port", 0, "--data", data, "--no-browser") as it:
        page = new_page((390, 660), base_url=it.url)
        page.goto(re.search(r"/open\S+", it.said)[0])
        assert page.url == f"{it.url}/"
        code = page.request.post("/api/classes", data={"name": "Otters"}).json()["code"]
        page.goto("/teach")
        page.get_by_text("Backups", exact=True).tap()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download a backup").tap()
        download.value.save_as(tmp_path / "monday.sqlite3")
        check_axe(page)
        page.request.patch(f"/api/classes/{code}", data={"name": "Herons"})

        page.evaluate("scrollTo(0, 0)")
        essay = {"name": "essay.pdf", "mimeType": "application/pdf", "buffer": b"Essay. " * 999}
        page.locator("#backup-file").set_input_files(essay)
        tap(page.get_by_role("alertdialog").get_by_role("button", name="Restore"))
        expect(page.get_by_text("essay.pdf cannot be restored")).to_be_in_viewport(ratio=0.9)
        page.problems.clear()

        # As when it asks just as the server is down, and first hears of the restore another way.
        page.route(
            "**/api/backup/restore",
            lambda it: it.abort() if it.request.method == "GET" else it.continue_(),
        )
        page.locator("#backup-file").set_input_files(tmp_path / "monday.sqlite3")
        expect(page.get_by_role("alertdialog")).to_contain_text("Restore monday.sqlite3?")
        tap(page.get_by_role("alertdialog").get_by_role("button", name="Restore"))
        expect(page.get_by_text("The backup is restored.")).to_be_visible()
        follow_link(page, "Otters")
        expect(page.locator("#class-name")).to_have_text("Otters")
        page.close()
        page.problems[:] = [it for it in page.problems if "net::ERR_" not in it]


def test_a_game_that_is_open_goes_back_with_a_restore(new_page, tmp_path):
    with serving(
        "serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--no-browser"
    ) as it:
        player, watcher = new_page(base_url=it.url), new_page(base_url=it.url)
        player.goto(re.search(r"/open\S+", it.said)[0])
        start(player, "tapatan")
        backup = player.request.get("/api/backup").body()
        make_move(player, "b2")
        watcher.goto(player.url)
        expect(watcher.locator("#said")).to_contain_text("b2")
        assert player.request.post("/api/backup/restore", data=backup).ok
        expect(watcher.locator("#headline")).to_contain_text("Red")
        expect(watcher.locator("#said")).not_to_contain_text("b2")
        for page in (player, watcher):
            page.close()
            page.problems[:] = [it for it in page.problems if "net::ERR_" not in it]


def test_undoing_a_wrong_restore_brings_every_page_back(new_page, tmp_path):
    flags = ("--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--no-browser")
    with serving("serve", *flags) as it:
        teacher, child, player = pages = [new_page(base_url=it.url) for _device in range(3)]
        teacher.goto(re.search(r"/open\S+", it.said)[0])
        empty = teacher.request.get("/api/backup").body()
        code = teacher.request.post("/api/classes", data={}).json()["code"]
        child.request.post(f"/api/classes/{code}/join")
        teacher.goto(f"/teach/{code}")
        child.goto(f"/class/{code}")
        start(player, "tapatan")
        whole = teacher.request.get("/api/backup").body()
        assert teacher.request.post("/api/backup/restore", data=empty).ok
        for page in pages:
            expect(page.locator("main")).to_contain_text(GONE)
        assert teacher.request.post("/api/backup/restore", data=whole).ok
        for page, back in zip(pages, ("#register", "#waiting", "#headline"), strict=True):
            expect(page.locator(back)).to_be_visible()
            page.close()
            page.problems.clear()
