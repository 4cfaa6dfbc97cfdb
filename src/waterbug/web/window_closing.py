"""Stopping properly when the terminal's window is closed, as Ctrl-C does."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6
_WINDOWS_SECONDS = 4.5
"""Windows ends the process when the handler returns, or after five seconds."""


@contextmanager
def stopping_with_window(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop` if the window is closed during the block, which is then given time to end."""
    if sys.platform == "win32":
        import ctypes

        stopped = threading.Event()
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(console_handler(stop, stopped))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            stopped.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(signal.SIGHUP, lambda _number, _frame: stop())
        yield


def console_handler(stop: Callable[[], None], stopped: threading.Event) -> Callable[[int], bool]:
    """What Windows calls, on a thread of its own. False passes Ctrl-C on to Python."""

    def handle(event: int) -> bool:
        if closing := event in (_CLOSE, _LOG_OFF, _SHUT_DOWN):
            stop()
            stopped.wait(_WINDOWS_SECONDS)
        return closing

    return handle
