"""For `benchmarks.site`: a web host that counts what it sends, and a way to slow a processor."""

from __future__ import annotations

import gzip
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from multiprocessing.synchronize import Event
from urllib.parse import unquote, urlsplit

_RUNNING_SECONDS = 0.001


class CountingHost(ThreadingHTTPServer):
    """It compresses with gzip, and lets a browser keep a file for ten minutes."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.zipped = cache(lambda path: gzip.compress(files[path], 6))
        self.files = files
        self.sent: list[tuple[float, str, int]] = []
        """When each file was asked for, its path, and its size."""
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def sent_before(self, when: float) -> int:
        return sum(size for asked, _path, size in self.sent if asked < when)


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    server: CountingHost

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)[1:] or "index.html"
        if path not in self.server.files:
            return self.send_error(404)
        asked, body = time.time(), self.server.zipped(path)
        self.server.sent.append((asked, path, len(body)))
        self.send_response(200)
        self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)
        return None

    def log_message(self, *_arguments: object) -> None:
        """Quiet."""


@contextmanager
def slowed(groups: Sequence[int], times: int) -> Iterator[None]:
    """Let some process groups run for one millisecond in so many.

    Chromium's own throttle slows only a page's main thread, and Python is not there.
    """
    if times == 1:
        yield
        return
    spawn = multiprocessing.get_context("spawn")
    done = spawn.Event()
    process = spawn.Process(target=_stop_and_go, args=(groups, times, done))
    process.start()
    try:
        yield
    finally:
        done.set()
        process.join()


def _stop_and_go(groups: Sequence[int], times: int, done: Event) -> None:
    running = stopped = 0.0
    while not done.is_set():
        began = time.monotonic()
        time.sleep(_RUNNING_SECONDS)
        for group in groups:
            os.killpg(group, signal.SIGSTOP)
        middle = time.monotonic()
        running += middle - began
        # A sleep overruns, so each is cut to keep the whole in proportion.
        time.sleep(max(0, running * (times - 1) - stopped))
        for group in groups:
            os.killpg(group, signal.SIGCONT)
        stopped += time.monotonic() - middle
