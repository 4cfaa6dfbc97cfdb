import os
import signal
import sys
import time

import httpx
import pytest

from tests.commands import eventually, run_waterbug, serving
from tests.match_routes import create, play, read, until
from waterbug.store.instance_lock import instance_lock
from waterbug.web.listening import listen

unix_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders and signals")


@unix_only
def test_the_bare_command_opens_a_browser_moves_off_a_busy_port_and_stops_cleanly(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part"; mv "{opened}.part" "{opened}"\n')
    browser.chmod(0o755)
    with (
        listen("127.0.0.1", None) as taken,
        serving(BROWSER=str(browser), XDG_DATA_HOME=str(tmp_path)) as server,
    ):
        assert "is busy" in server.said
        assert server.url.startswith("http://127.0.0.1:")
        assert not server.url.endswith(str(taken.getsockname()[1]))
        assert "Shisima" in httpx.get(server.url, timeout=30, trust_env=False).text
        for _wait in range(200):
            time.sleep(0 if opened.exists() else 0.05)
        assert opened.read_text().startswith(f"{server.url}/open?token=")
        assert "token" not in server.said
        assert (tmp_path / "waterbug" / "waterbug.sqlite3").exists()
        server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stdout.read()) == (0, "")


def test_a_port_that_was_asked_for_and_is_busy_is_refused(tmp_path):
    with listen("127.0.0.1", 0) as taken:
        port = str(taken.getsockname()[1])
        answer = run_waterbug("serve", "--port", port, "--data", str(tmp_path), "--no-browser")
    assert answer.returncode == 2
    assert f"port {port}" in answer.stderr


def test_a_killed_server_loses_no_move_and_the_bot_carries_on(tmp_path):
    arguments = ("serve", "--port", 0, "--data", tmp_path, "--no-browser")
    with httpx.Client(timeout=30, trust_env=False) as client:
        with serving(*arguments) as server:
            client.base_url = server.url
            match = play(client, create(client, "nim", ["human", "bot:1"]), "3:1")
        with serving(*arguments) as server:
            client.base_url = server.url
            assert read(client, match)["my_seats"] == [1]
            assert until(client, match, lambda m: m["to_move"] == 1)["moves"][0] == "3:1"


def test_a_second_start_leads_to_the_first_and_a_killed_one_is_no_obstacle(tmp_path):
    with serving("serve", "--port", 0, "--data", tmp_path, "--no-browser") as first:
        second = run_waterbug("serve", "--data", str(tmp_path), "--no-browser")
        assert (second.returncode, second.stderr) == (0, "")
        assert second.stdout.startswith(f"Waterbug is running already, at {first.url}/\n")
        with httpx.Client(timeout=30, trust_env=False, follow_redirects=True) as browser:
            browser.get(second.stdout.split()[-1])
            assert browser.get(f"{first.url}/api/backup").is_success
        third = run_waterbug("serve", "--data", str(tmp_path), "--no-browser", "--port", "0")
        assert third.returncode == 2
        assert f"running already with the data in {tmp_path}, at {first.url}/" in third.stderr
    with instance_lock(tmp_path) as free:
        assert free


@unix_only
def test_closing_the_terminal_leaves_everything_in_the_database_file_itself(tmp_path):
    with serving("serve", "--port", 0, "--data", tmp_path, "--no-browser") as server:
        with httpx.Client(base_url=server.url, timeout=30, trust_env=False) as client:
            match = create(client, "nim", ["human", "human"])
        server.send_signal(signal.SIGHUP)
        assert server.wait(30) == 0
    assert not (tmp_path / "waterbug.sqlite3-wal").exists()
    assert match["id"].encode() in (tmp_path / "waterbug.sqlite3").read_bytes()


@unix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_a_stop_that_reaches_the_workers_too_is_quiet_and_ends_with_a_backup(tmp_path, name):
    with serving(
        "serve", "--port", 0, "--data", tmp_path, "--no-browser", own_group=True
    ) as server:
        assert eventually(lambda: any(tmp_path.glob("backups/*.sqlite3")))
        with httpx.Client(base_url=server.url, timeout=30, trust_env=False) as client:
            match = create(client, "nim", ["bot:1", "human"])
            until(client, match, lambda view: view["moves"])
        os.killpg(server.pid, signal.Signals[name])
        assert server.stdout.read() == ""
    latest = max(tmp_path.glob("backups/*.sqlite3"))
    assert match["id"].encode() in latest.read_bytes()
