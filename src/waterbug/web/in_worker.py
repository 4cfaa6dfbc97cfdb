"""What runs in a worker's own process. Each imports this, so it imports little: no asyncio."""

from __future__ import annotations

import ctypes
import os
import pickle
import signal
import sys
import threading
from multiprocessing.connection import Connection, wait
from typing import Any

from waterbug.solvers.progress import watching

_BELOW_NORMAL_PRIORITY = 0x4000
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")


class _StoppedError(Exception):
    """The job was told to stop."""


class Status(ctypes.Structure):
    """Memory that the server shares with the process, so that a report costs next to nothing."""

    _fields_ = (("done", ctypes.c_int64), ("total", ctypes.c_int64), ("stop", ctypes.c_bool))


_status = Status()
"""In the process, its side of that memory."""


def set_up(pipe: Connection, status: Status, niceness: int) -> None:
    global _status
    _status = status
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer.
    os.environ.update(dict.fromkeys(_ONE_THREAD, "1"))
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(niceness)
    threading.Thread(target=_exit_when_closed, args=(pipe,), daemon=True).start()


def _exit_when_closed(pipe: Connection) -> None:
    wait([pipe])
    os._exit(0)


def run(call: bytes) -> Any:
    with watching(_note_progress):
        return pickle.loads(call)()


def _note_progress(done: int, total: int | None) -> None:
    if _status.stop:
        raise _StoppedError
    _status.done, _status.total = done, total or 0
