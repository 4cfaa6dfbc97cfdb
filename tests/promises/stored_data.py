"""Opening a kept database, and reading from it what a later release must find there too."""

import csv
import gzip
import hashlib
import io
import sqlite3
import time
from contextlib import closing, contextmanager
from random import Random

from fastapi.testclient import TestClient

from tests.promises.documented import PUPIL_STATE
from waterbug.store.folder import FILE_NAME
from waterbug.store.opening import open_database
from waterbug.web.app import create_app

# Sentences may be reworded, and who is present is not stored.
_MAY_CHANGE = {"reason", "label", "now", "flag"}


@contextmanager
def serving(folder, url=None):
    """Runs a server on a data folder, and gives a maker of clients for it."""
    with TestClient(create_app(open_database(folder, url), pace=0, dice=Random(0))) as running:

        def new_client():
            client = TestClient(running.app, client=("127.0.0.1", 50_000))
            client.portal = running.portal
            return client

        yield new_client


def unpack(packed, folder):
    """Put a kept database in a data folder, dated as if just used so that nothing has expired."""
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(gzip.decompress(packed.read_bytes()))
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        age = time.time() - connection.execute("SELECT max(used) FROM classes").fetchone()[0]
        connection.execute("UPDATE classes SET used = used + ?", [age])
        connection.execute("UPDATE matches SET updated = updated + ?", [age])


def stored_part(path, answer):
    """An answer without the fields that only Waterbug's own pages read, and that may change."""
    if path.endswith("/me"):
        return {key: answer[key] for key in PUPIL_STATE.split() if key in answer}
    if path.endswith("/tally"):  # The one way to see which games count. Its route is not promised.
        return {key: answer[key] for key in ("games", "totals")}
    return answer


def comparable(answer):
    """An answer as nested mappings, so that a later one can be seen to hold all of it."""
    if isinstance(answer, bytes) and answer.startswith(b"\x89PNG"):
        return hashlib.sha256(answer).hexdigest()
    if isinstance(answer, bytes):
        return comparable(list(csv.DictReader(io.StringIO(answer.decode("utf-8-sig")))))
    if isinstance(answer, list) and any(isinstance(item, dict) for item in answer):
        return {"length": len(answer)} | {str(n): comparable(item) for n, item in enumerate(answer)}
    if isinstance(answer, dict):
        return {key: comparable(value) for key, value in answer.items() if key not in _MAY_CHANGE}
    return answer
