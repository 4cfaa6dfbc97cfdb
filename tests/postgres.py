"""A PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

PASSWORD = "pond-7f3a-secret"


def programs():
    """The folder that has `initdb` and `pg_ctl`, or None. Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    """Running inside a `with` block. Without `fsync` it outlasts its own crash, but no other."""

    def __init__(self, fsync=False):
        self.port, self._fsync, self._numbers = free_port(), fsync, count(1)

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="waterbug-postgres-"))
        self.log = self.folder / "log"
        (self.folder / "password").write_text(PASSWORD)
        # PostgreSQL will not run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            *("initdb", "--no-sync", "--encoding=UTF8", "--locale=C", "--username=waterbug"),
            *("--auth=password", "--pwfile=password"),
        )
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self._fsync else "off",
        }
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())
        self.start()
        return self

    def __exit__(self, *_error):
        if self._pid_file.exists():
            self.kill()
        shutil.rmtree(self.folder)

    @property
    def pid(self):
        return int(self._pid_file.read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def kill(self):
        """Stop at once, so that the next start is a recovery from a crash."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def away(self):
        self.kill()
        try:
            yield
        finally:
            self.start()

    def url(self, name):
        return f"postgresql://waterbug:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template0"):
        """The URL of an empty database, or of a copy of one that nobody has open."""
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    @property
    def _pid_file(self):
        return self.folder / "data" / "postmaster.pid"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [programs() / program, *arguments, "--pgdata=data"],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert not done.returncode, done.stderr + (
            self.log.read_text() if self.log.exists() else ""
        )
