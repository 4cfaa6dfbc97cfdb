"""Running a test on SQLite and on PostgreSQL. `conftest.py` loads this as a plugin.

A test in `ON_BOTH` runs on each if it uses `storage`, `client` or `new_browser`.
"""

import os
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import psycopg
import pytest

from tests.classroom.servers import LocalServer
from waterbug.store.copying import data_tables
from waterbug.store.opening import open_database
from waterbug.store.transfer import transfer

ON_BOTH = (
    *("tests/store/", "tests/play/", "tests/classroom/", "tests/web/test_class_"),
    *(f"tests/web/test_{it}.py" for it in ("matches", "pupils_work", "records", "ladders")),
    *("tests/web/test_tiles.py", "tests/promises/"),
)
THOROUGH = os.environ.get("WATERBUG_POSTGRES_CASES") == "all"
TOO_SLOW = (
    "tests/fuzz/test_routes.py",
    "tests/classroom/test_durability.py",  # tests/district kills servers on PostgreSQL.
    "tests/web/test_records.py::test_the_longest_match",
)
"""These run on PostgreSQL only when it gets all its cases."""


@dataclass
class Storage:
    """Where some data is. With no `url`, that is the folder's own file."""

    folder: Path
    url: str | None = None

    @property
    def flags(self):
        return ["--data", str(self.folder), *(["--database", self.url] if self.url else [])]

    def open(self):
        return open_database(self.folder, self.url)

    def with_folders_data(self):
        """Once the folder's file has been written by hand: PostgreSQL is given what it holds."""
        if self.url:
            with closing(self.open()) as database:
                transfer(self.folder, database)
        return self

    def server(self, hosting=None):
        return LocalServer(self.open(), hosting, self.url)


def everything_in(database):
    """The rows of each table of data, in no order."""
    with database.read() as connection:
        return {
            table.name: Counter(map(repr, connection.execute(table.select())))
            for table in data_tables()
        }


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only(why): a test that does not run on PostgreSQL")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    chosen = THOROUGH if test.nodeid.startswith(TOO_SLOW) else test.nodeid.startswith(ON_BOTH)
    if chosen and "dialect" in metafunc.fixturenames and not test.get_closest_marker("sqlite_only"):
        metafunc.parametrize("dialect", ["sqlite", "postgresql"])


def pytest_collection_modifyitems(config, items):
    """Of a test marked `spread(n)`, PostgreSQL gets every nth case."""
    seen, left_out = Counter(), set()
    for item in items:
        case = item.callspec.params if hasattr(item, "callspec") else {}
        spread = item.get_closest_marker("spread")
        if case.get("dialect") == "postgresql" and spread and not THOROUGH:
            if seen[item.function] % spread.args[0]:
                left_out.add(item)
            seen[item.function] += 1
    config.hook.pytest_deselected(items=[*left_out])
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture
def dialect():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres_template(postgres, tmp_path_factory):
    """The name of a database that has been migrated, since copying one is quicker."""
    url = postgres.new_database()
    open_database(tmp_path_factory.mktemp("template"), url).close()
    return url.rpartition("/")[2]


@pytest.fixture
def postgres_storage(postgres, postgres_template, tmp_path):
    """A PostgreSQL database with tables and no rows."""
    url = postgres.new_database(postgres_template)
    yield Storage(tmp_path, url)
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture
def storage(dialect, tmp_path, request):
    """An empty database of the test's own."""
    return Storage(tmp_path) if dialect == "sqlite" else request.getfixturevalue("postgres_storage")
