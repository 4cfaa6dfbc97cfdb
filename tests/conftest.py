import gc
import os
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings

from tests.busy import BusyLane
from tests.postgres import Cluster, programs
from tests.site import hosting
from waterbug import games
from waterbug.store.opening import open_database
from waterbug.web.app import create_app

pytest_plugins = ["tests.databases"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# The commands that tests run speak English, whatever the language of whoever runs them.
os.environ["WATERBUG_LANG"] = "en"
# Nor do they ever reach that person's database.
os.environ.pop("WATERBUG_DATABASE", None)
# Without bytecode, each process that a test starts would compile every library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

games.register("tests.toy.hop")


def pytest_collection_finish():
    """The plain searches make millions of objects. Looking for cycles among them is slow."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _temporary_cache(tmp_path_factory, pytestconfig, worker_id):
    """No test reads or writes the cache of whoever runs it.

    All runs share one compiled engine, and the processes of one run share its tables.
    """
    own = tmp_path_factory.getbasetemp()
    os.environ["NUMBA_CACHE_DIR"] = str(pytestconfig.rootpath / ".compiled_cache")
    os.environ["WATERBUG_CACHE"] = str((own if worker_id == "master" else own.parent) / "cache")


@pytest.fixture(scope="session")
def site_root(tmp_path_factory, worker_id):
    """What a web host serves. The static site is in it, at `hosting.SUB_PATH`."""
    own = tmp_path_factory.getbasetemp()
    root = (own if worker_id == "master" else own.parent) / "www"
    # To save building it at every try, name the folder that an earlier run left.
    root = Path(os.environ.get("WATERBUG_TEST_SITE") or root)
    hosting.build_once(root)
    return root


@pytest.fixture(scope="session")
def postgres():
    if not (programs() or os.environ.get("CI")):
        pytest.skip("PostgreSQL is not installed")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def _sqlite_app(tmp_path_factory):
    database = open_database(tmp_path_factory.mktemp("data"), None)
    with TestClient(create_app(database, pace=0)) as client:
        yield client


@pytest.fixture(scope="session")
def _postgresql_app(tmp_path_factory, postgres):
    database = open_database(tmp_path_factory.mktemp("data"), postgres.new_database())
    with TestClient(create_app(database, pace=0)) as client:
        yield client


@pytest.fixture
def running_app(dialect, request):
    """One application on each database for the whole run, with bots that do not pause."""
    return request.getfixturevalue(f"_{dialect}_app")


@pytest.fixture
def new_browser(running_app):
    """Makes API clients, each with a cookie jar of its own."""

    def make(address="127.0.0.1"):
        client = TestClient(running_app.app, client=(address, 50_000))
        client.portal = running_app.portal  # Share the event loop that the bots run on.
        return client

    return make


@pytest.fixture
def client(new_browser):
    return new_browser()


@pytest.fixture
def busy(monkeypatch, tmp_path):
    """Slow work has to wait behind other children's, until `busy.finish()`."""
    lane = BusyLane(monkeypatch, tmp_path / "finished")
    yield lane
    lane.finish()
