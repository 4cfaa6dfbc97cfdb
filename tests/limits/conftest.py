"""A hosted Waterbug: one server on SQLite, or two on PostgreSQL that browsers reach in turn."""

import json
import secrets
from contextlib import ExitStack
from itertools import count, cycle
from unittest.mock import patch

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from tests.classroom.driver import ok
from waterbug import cli
from waterbug.store.opening import open_database
from waterbug.web.app import create_app
from waterbug.web.guards import COOKIE
from waterbug.web.hosting import Hosting

URL, MAIN_KEY = "https://games.school.example", "a-long-secret-key"


class Browser:
    """Its cookie is made up, as any program's can be."""

    def __init__(self, host, address):
        self._host, self.address = host, address
        self._headers = {"cookie": f"{COOKIE}={secrets.token_hex(16)}"}

    def client(self, server=None):
        running = next(self._host.turns) if server is None else self._host.running[server]
        client = TestClient(running.app, URL, client=(self.address, 1), headers=self._headers)
        client.portal = running.portal
        return client

    def request(self, method, path, server=None, **settings):
        return self.client(server).request(method, path, **settings)

    def get(self, path, **settings):
        return self.request("GET", path, **settings)

    def post(self, path, server=None, **body):
        return self.request("POST", path, server, json=body)


class Host:
    def __init__(self, running, flags):
        self.running, self.turns, self._flags = running, cycle(running), flags
        self.services = [client.app.state.services for client in running]
        self._numbers = count(1)

    def new_address(self):
        return "10.0.{}.{}".format(*divmod(next(self._numbers), 256))

    def browser(self, address=None):
        return Browser(self, address or self.new_address())

    def new_class(self, key=MAIN_KEY, address=None, children=0):
        """Its teacher, its path, and its pupils."""
        teacher = self.browser(address)
        path = f"/api/classes/{ok(teacher.post('/api/classes', key=key))['code']}"
        pupils = [self.browser(teacher.address) for _child in range(children)]
        for pupil in pupils:
            ok(pupil.post(f"{path}/join"))
        return teacher, path, pupils

    def keys(self, *arguments):
        """What `waterbug keys --json` answers."""
        command = ["keys", *map(str, arguments), *self._flags, "--json"]
        return json.loads(CliRunner().invoke(cli.app, command, catch_exceptions=False).stdout)

    def new_key(self, *share):
        made = self.keys("--add", f"Room {next(self._numbers)}", *share)
        return made["label"], made["key"]


def _hosted(folder, url):
    with ExitStack() as held:
        running = []
        for name in "ab" if url else "a":
            database = open_database(folder / name, url)
            app = create_app(database, pace=10**6, hosting=Hosting(URL, MAIN_KEY))
            with patch("waterbug.web.app._warm_up"):
                running.append(held.enter_context(TestClient(app)))
        yield Host(running, ["--data", str(folder / "a"), *(["--database", url] if url else [])])


@pytest.fixture(scope="session")
def one_server(tmp_path_factory):
    yield from _hosted(tmp_path_factory.mktemp("limits"), None)


@pytest.fixture(scope="session")
def two_servers(tmp_path_factory, postgres):
    yield from _hosted(tmp_path_factory.mktemp("limits"), postgres.new_database())


@pytest.fixture(params=["one_server", "two_servers"])
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def afresh(one_server, monkeypatch):
    """The one server, which has counted nobody yet, and will read its limits again."""
    for name in ("requests", "crowd"):
        getattr(one_server.services[0], name)
        monkeypatch.delitem(vars(one_server.services[0]), name)
    return one_server
