"""One connection that hears notifications and answers short statements, on the event loop.

psycopg's own connections do one or the other at a time, so this uses its binding of libpq.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

import psycopg
from psycopg.pq import ExecStatus


class Session:
    def __init__(self, connection: psycopg.Connection[Any], hear: Callable[[bytes], None]) -> None:
        self._connection, self._pq, self._hear = connection, connection.pgconn, hear
        self._socket, self._loop = self._pq.socket, asyncio.get_running_loop()
        self._asked: deque[tuple[str, asyncio.Future[bool]]] = deque()
        """The first has been sent."""
        self._answer = False
        self.closed: asyncio.Future[None] = self._loop.create_future()
        self._loop.add_reader(self._socket, self._read)

    def ask(self, statement: str) -> asyncio.Future[bool]:
        """Whether a statement gives true. It is run even if nobody waits, and is false if lost."""
        if len(self._asked) > 1 and self._asked[-1][0] == statement:
            return asyncio.shield(self._asked[-1][1])
        answer: asyncio.Future[bool] = self._loop.create_future()
        if self.closed.done():
            answer.set_result(False)
            return answer
        self._asked.append((statement, answer))
        if len(self._asked) == 1:
            self._send()
        return asyncio.shield(answer)

    def close(self) -> None:
        if not self.closed.done():
            self.closed.set_result(None)
            self._loop.remove_reader(self._socket)
            self._connection.close()
        while self._asked:
            self._asked.popleft()[1].set_result(False)

    def _send(self) -> None:
        self._answer = False
        try:
            self._pq.send_query(self._asked[0][0].encode())
        except psycopg.Error:
            self.close()

    def _read(self) -> None:
        try:
            self._pq.consume_input()
            while self._asked and not self._pq.is_busy():
                self._take_result()
            while not self.closed.done() and (notification := self._pq.notifies()):
                self._hear(notification.extra)
        except psycopg.Error:
            self.close()

    def _take_result(self) -> None:
        if (result := self._pq.get_result()) is None:
            self._asked.popleft()[1].set_result(self._answer)
            if self._asked:
                self._send()
        elif result.status == ExecStatus.FATAL_ERROR:
            self.close()
        else:
            self._answer = bool(result.ntuples) and result.get_value(0, 0) == b"t"
