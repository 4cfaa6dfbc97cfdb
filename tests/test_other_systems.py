"""What Windows and macOS do differently, as far as it can be shown on any system."""

import asyncio
import mimetypes
import os
import shutil
import socket
import struct
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient

from tests.commands import serving
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web.app import create_app
from waterbug.web.loop import accept_retrying
from waterbug.web.static_files import STATIC
from waterbug.web.window_closing import console_handler

ROOT = Path(__file__).parent.parent


def test_a_registry_that_calls_everything_plain_text_is_not_believed(tmp_path):
    wanted = {
        "play/play.js": "text/javascript",
        "shared/base.css": "text/css",
        "bug.svg": "image/svg",
    }
    for name in wanted:
        mimetypes.add_type("text/plain", Path(name).suffix)
    with TestClient(create_app(SqliteDatabase(tmp_path))) as client:
        for name, kind in wanted.items():
            assert client.get(f"{STATIC}/{name}").headers["content-type"].startswith(kind)


@pytest.mark.parametrize(
    ("setting", "encoding"), [({}, "utf-8"), ({"PYTHONIOENCODING": "cp437"}, "cp437")]
)
def test_redirected_output_is_utf_8_whatever_the_code_page_unless_one_is_named(setting, encoding):
    old = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "WATERBUG_LANG": "es"}
    command = [sys.executable, "-m", "waterbug", "replay", "nim", "--moves", "1:9"]
    answer = subprocess.run(command, env=os.environ | old | setting, capture_output=True)
    assert answer.returncode == 2
    assert "montón" in answer.stderr.decode(encoding)


@pytest.mark.parametrize(("event", "closes"), [(0, False), (1, False), (2, True), (6, True)])
def test_closing_the_console_stops_the_server_and_waits_for_it(event, closes):
    """By Microsoft's numbers: Ctrl-C, Ctrl-Break, the window's close button, and shutting down."""
    stopped = threading.Event()
    stop = threading.Timer(0.05, stopped.set).start
    assert console_handler(stop, stopped)(event) is closes
    assert stopped.is_set() is closes


def test_every_connection_asks_macos_to_flush_the_drive(tmp_path):
    with closing(SqliteDatabase(tmp_path)) as database, database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_accepting_goes_on_past_a_peer_that_has_gone_but_not_past_a_closed_listener():
    answers = ["a connection", ConnectionResetError(), OSError("Unexpected network error")]

    async def accept(listener):
        if (answer := answers.pop() if answers else OSError("closed")) != "a connection":
            raise answer
        return answer

    with socket.socket() as listener:
        assert asyncio.run(accept_retrying(accept, listener)) == "a connection"
    with pytest.raises(OSError, match="closed"):
        asyncio.run(accept_retrying(accept, listener))


def test_devices_that_drop_off_as_they_connect_neither_stop_the_server_nor_alarm(tmp_path):
    abruptly = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with serving("serve", "--port", 0, "--data", tmp_path, "--no-browser") as server:
        for _device in range(20):
            with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)) as device:
                device.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
        assert httpx.get(server.url, timeout=60, trust_env=False).is_success
        server.terminate()
        assert "Traceback" not in server.stdout.read()


def test_no_file_has_a_name_that_windows_or_macos_would_refuse_or_confuse():
    paths = [path.relative_to(ROOT) for top in ("src", "docs") for path in (ROOT / top).rglob("*")]
    devices = {"con", "prn", "aux", "nul", "com1", "lpt1"}
    assert len({str(path).lower() for path in paths}) == len(paths)
    for path in paths:
        assert path.stem.lower() not in devices
        assert not set(path.name) & set('<>:"|?*')


@pytest.mark.skipif(sys.platform == "win32", reason="runs shell scripts")
@pytest.mark.parametrize("script", ["start-linux.sh", "start-mac.command"])
def test_a_start_script_asks_before_installing_uv_and_only_once(tmp_path, script):
    """`curl` is a stand-in, whose installer makes a `uv` that says how it was run."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("sh", "dirname", "mkdir", "cp"):
        (tools / name).symlink_to(shutil.which(name))
    (tmp_path / "uv").write_text('#!/bin/sh\necho "$PWD: $UV_SYSTEM_CERTS $*"')
    (tools / "curl").write_text("#!/bin/sh\necho 'mkdir -p ~/.local/bin; cp ~/uv ~/.local/bin'")
    for program in (tmp_path / "uv", tools / "curl"):
        program.chmod(0o755)

    def start(typed):
        command, bare = [ROOT / script, "games"], {"PATH": str(tools), "HOME": str(tmp_path)}
        ran = subprocess.run(command, cwd=tools, env=bare, input=typed, capture_output=True)
        return ran.stdout.decode()

    assert "Press Enter" in start(b"")
    assert not (tmp_path / ".local").exists()
    assert start(b"\n").endswith(" waterbug games\n")
    assert start(b"").startswith(f"{ROOT.resolve()}: true run --no-dev ")


def test_the_windows_start_script_has_uv_trust_the_systems_certificates():
    before_running = (ROOT / "start-windows.bat").read_text().partition("uv run")[0]
    assert 'set "UV_SYSTEM_CERTS=true"' in before_running.splitlines()
