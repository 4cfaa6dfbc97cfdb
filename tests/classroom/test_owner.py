"""The data folder's owner, and whoever can run commands on it, can get any class back."""

import json
import os
import re
import subprocess
import sys

import httpx
import pytest

from tests.classroom.driver import ClassDriver, ok
from tests.commands import WATERBUG, eventually, run_waterbug, serving
from waterbug.store.owners import owners_of
from waterbug.store.snapshot import backups_of

RESTORE = "/api/backup/restore"


@pytest.fixture
def server(storage):
    with storage.server() as running:
        yield running


def new_token(server):
    return owners_of(server.state.services.database).new_token()


def test_the_token_works_once_and_being_at_the_computer_is_not_enough(server):
    driver, token = ClassDriver(server.new_browser, name="Otters"), new_token(server)
    owner, second = server.new_browser(), server.new_browser()
    assert server.new_browser(address="192.0.2.7").get(f"/open?token={token}").status_code == 403
    assert owner.get(f"/open?token={token}").is_success
    assert second.get(f"/open?token={token}").status_code == 403
    server.restart()
    assert "Otters" in owner.get("/teach").text
    assert ok(driver.do("PATCH", owner, name="Herons"))["name"] == "Herons"
    assert owner.get("/api/backup").content.startswith(b"SQLite format 3")
    assert "Herons" not in second.get("/teach").text
    assert driver.do("GET", second).status_code == 403
    copied_cookie = server.new_browser(owner, "192.0.2.7")
    for browser in (second, driver.teacher, copied_cookie):
        assert "Download a backup" not in browser.get("/teach").text
        asked = [browser.get("/api/backup"), browser.post(RESTORE), browser.post(f"{RESTORE}/1")]
        assert [answer.status_code for answer in asked] == [403] * 3


def test_an_owners_open_page_follows_a_class_that_never_knew_that_browser(server):
    driver, owner = ClassDriver(server.new_browser), server.new_browser()
    assert "start Waterbug again" in owner.get(f"/teach/{driver.code}").text
    owner.get(f"/open?token={new_token(server)}")
    assert "Pause everyone" in driver.view("lesson", owner)


def test_the_classes_command_lists_links_and_deletes_under_a_running_server(server, storage):
    driver, teacher = ClassDriver(server.new_browser, 2, "Otters"), server.new_browser()

    def classes(*flags):
        return run_waterbug("classes", *storage.flags, *flags)

    assert re.fullmatch(rf"{driver.code}  [\d-]{{10}} +2 children  Otters\n", classes().stdout)
    made = json.loads(classes("--link", driver.code.lower(), "--json").stdout)
    assert made["link"].endswith(f"/teach#{driver.code}-{made['secret']}")
    ok(driver.do("POST /teachers", teacher, secret=made["secret"]))
    assert len(driver.get(by=teacher)["pupils"]) == 2
    # The server would put its own daily backup in the place of a daily one.
    backup = backups_of(driver.services.database).add("before-clean-up")
    assert b"Otters" in backup.read_bytes()
    assert classes("--delete", driver.code).returncode == 0
    if not storage.url:  # PostgreSQL's servers are told at once.
        driver.run(driver.services.classes.refresh)
    assert driver.do("GET").status_code == 404
    assert b"Otters" not in backup.read_bytes()
    refused = classes("--link", driver.code)
    assert (refused.returncode, "no class with the code" in refused.stderr) == (2, True)


@pytest.mark.sqlite_only("The question is asked before any database is changed.")
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "left"), [(b"\n", 1), (b"yes\n", 0)])
def test_in_a_terminal_deleting_a_class_asks_first(server, tmp_path, typed, left):
    driver = ClassDriver(server.new_browser, 2, "Otters")
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    command = [*WATERBUG, "classes", "--data", tmp_path, "--delete", driver.code]
    asked = subprocess.run(command, stdin=terminal, capture_output=True, text=True).stderr
    os.close(keyboard)
    os.close(terminal)
    assert "Otters, with the work of 2 children" in asked
    assert len(json.loads(run_waterbug("classes", "--json", "--data", tmp_path).stdout)) == left


def test_the_classes_command_makes_no_data_in_a_mistyped_folder(tmp_path):
    answer = run_waterbug("classes", "--data", str(tmp_path / "typo"))
    assert (answer.returncode, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.sqlite_only("PostgreSQL is not restored in place.")
def test_a_restore_from_the_page_can_itself_be_undone(tmp_path):
    def names():
        return re.findall(r"Otters|Herons", owner.get("/teach").text)

    def restored():
        try:
            return owner.get(RESTORE).json() == {"busy": False, "problem": ""}
        except httpx.TransportError:
            return False

    arguments = ("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--no-browser")
    with (
        serving(*arguments) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as owner,
    ):
        owner.get(re.search(r"/open\S+", server.said)[0])
        driver = ClassDriver(lambda: owner, name="Otters")
        backup = owner.get("/api/backup").content
        ok(driver.do("PATCH", name="Herons"))
        refused = owner.post(f"{RESTORE}?name=essay.docx", content=b"An essay. " * 9_999)
        assert refused.json()["detail"].startswith("essay.docx cannot be restored")
        assert "Stop Waterbug first" in run_waterbug("restore", "x", "--data", str(tmp_path)).stderr
        ok(owner.post(RESTORE, content=backup))
        assert eventually(restored)
        assert names() == ["Otters"]
        assert "1 class, 0 games" in owner.get("/teach").text
        [replaced] = tmp_path.glob("backups/*before-restore*")
        ok(owner.post(f"{RESTORE}/{int(replaced.name[:5])}"))
        assert eventually(restored)
        assert names() == ["Herons"]
        assert driver.get()["name"] == "Herons"
    assert not (tmp_path / "uploaded.sqlite3").exists()
