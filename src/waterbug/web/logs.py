"""A hosted server's log, which says what failed and where, but never with what values.

An exception's text may hold anything: a class's code, typed words, the parameters of a statement.
So it is left out, and so is any text that a library puts into a message. The log is in English.
"""

from __future__ import annotations

import logging
import re
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from waterbug.play.errors import StorageError

MOST_REPEATS = 5
"""Of one entry in a minute. When the database goes, every child's request fails alike."""
_FRAME = re.compile(r'^[ |]*(File "[^"\n]+", line \d+, in \S+)$', re.MULTILINE)


def log_privately() -> None:
    """Send Waterbug's news, every library's warnings, and a crash, to standard error."""
    logging.basicConfig(level=logging.WARNING, handlers=[PrivateHandler(sys.stderr)], force=True)
    ours = logging.getLogger("waterbug")
    ours.setLevel(logging.INFO)
    sys.excepthook = lambda _kind, error, _traceback: ours.critical("Crashed.", exc_info=error)


class PrivateHandler(logging.Handler):
    """An entry has the time in UTC, the level, the module and the message."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream
        self._minute = ""
        self._repeats: Counter[str] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        if self._minute != (minute := when.rpartition(":")[0]):
            self._minute, self._repeats = minute, Counter()
        text = f"{record.levelname} {record.name}: {_message(record)}"
        if record.exc_info and (error := record.exc_info[1]):
            text = "\n  ".join([text, *_trace(error, set())])
        self._repeats[text] += 1
        if (count := self._repeats[text]) <= MOST_REPEATS:
            note = "\n  Any more of these this minute are left out." * (count == MOST_REPEATS)
            with suppress(OSError):  # A full disk or a closed pipe is no reason to fail a request.
                print(f"{when} {text}{note}", file=self._stream, flush=True)


def _message(record: logging.LogRecord) -> str:
    ours = record.name.partition(".")[0] == "waterbug"
    if not isinstance(record.msg, str):
        return str(_shown(record.msg, ours))
    message = record.msg
    if not ours:
        # Uvicorn may give a whole traceback as its message, and asyncio a call with its arguments.
        first = re.split(r"[(<\n]", message, maxsplit=1)[0].strip()
        message = "\n  ".join([first, *_FRAME.findall(message)])
    if record.args and isinstance(record.args, tuple):
        try:
            return message % tuple(_shown(value, ours) for value in record.args)
        except (TypeError, ValueError):
            pass
    return message


def _shown(value: object, ours: bool) -> object:
    if isinstance(value, BaseException):
        return _described(value)
    return value if isinstance(value, int | float) or (ours and isinstance(value, str)) else "…"


def _described(error: BaseException) -> str:
    kind = type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    if isinstance(error, StorageError):  # Its text is only ever about the disk or the database.
        return f"{name}: {error}".partition("\n")[0]
    if isinstance(error, OSError) and error.errno:
        return f"{name}: errno {error.errno}"
    return name


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    yield _described(error)
    if type(error).__name__ == "_RemoteTraceback":  # A worker's frames come only as text.
        yield from (f"  {frame}" for frame in _FRAME.findall(str(error)))
    for frame in traceback.extract_tb(error.__traceback__):
        yield f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}'
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    within = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (*within, cause):
        if earlier is not None and id(earlier) not in seen:
            yield "Caused by:"
            yield from _trace(earlier, seen)
