"""Real servers on one PostgreSQL database, and Caddy in front with the Caddyfile in `deploy/`."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.commands import WATERBUG, eventually
from tests.postgres import free_port

DEPLOY = Path(__file__).parents[2] / "deploy"
KEY = "the-district-key"
"""The teacher's key of every server that is started here."""


def browser(url, **settings):
    """A client with cookies of its own. Plain HTTP needs no certificates, which load slowly."""
    return httpx.Client(base_url=url, verify=False, timeout=120, trust_env=False, **settings)


def status_of(url):
    """That of a GET, or None if nothing answers."""
    with suppress(httpx.TransportError), browser(url) as client:
        return client.get(url).status_code


class Server:
    """`waterbug serve` on loopback. It keeps its port, and so its `url`, if it is started again."""

    def __init__(self, database_url, folder, *flags, **environment):
        self.url = f"http://127.0.0.1:{(port := free_port())}"
        self.process = None
        self._output = Path(folder) / f"server-{port}.log"
        self._command = [*WATERBUG, "serve", f"--port={port}", f"--data={folder}", *flags]
        self._environment = {"WATERBUG_DATABASE": database_url, "WATERBUG_TEACHER_KEY": KEY}
        self._environment |= environment

    @property
    def log(self):
        """All that it has printed, in every run."""
        return self._output.read_text("utf-8")

    def start(self):
        """This does not wait, so that several can start together."""
        with self._output.open("a") as output:
            self.process = subprocess.Popen(
                self._command, stdout=output, stderr=output, env=os.environ | self._environment
            )
        return self

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, self.log
            return status_of(f"{self.url}/readyz") == 200

        eventually(ready)
        return self

    def drain(self):
        """Stop it as a supervisor does, and give its exit status."""
        self.process.terminate()
        return self.process.wait(120)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def metrics_text(self):
        """It must have been given `--metrics-port=0`."""
        with browser(re.findall(r"(http://\S+)/metrics", self.log)[-1]) as client:
            return client.get("/metrics").text

    def metric(self, name, **labels):
        """The sum of the samples that have those labels."""
        return sum(
            sample.value
            for family in text_string_to_metric_families(self.metrics_text())
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        )


@contextmanager
def servers(count, database_url, folder, *flags, **environment):
    """Servers that start together, with one data folder, once all are ready."""
    with ExitStack() as held:
        started = []
        for _server in range(count):
            started.append(Server(database_url, folder, *flags, **environment).start())
            held.callback(started[-1].kill)
        yield [server.wait_until_ready() for server in started]


@contextmanager
def caddy(url, upstreams, folder):
    """Caddy at a plain-HTTP `url` on loopback, so with no certificates. This gives its log's path.

    The servers need `--public-url` with the same `url`.
    """
    if not (program := shutil.which(os.environ.get("CADDY", "caddy"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy is not installed.")
    assert url.startswith("http://127.0.0.1:")
    environment = {
        "WATERBUG_URL": url,
        "WATERBUG_BIND": "127.0.0.1",
        "WATERBUG_SERVERS": " ".join(urlsplit(server.url).netloc for server in upstreams),
        **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder)),
    }
    command, log = [program, "run", "--config", DEPLOY / "Caddyfile"], Path(folder) / "caddy.log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=environment) as process,
    ):

        def answers():
            assert process.poll() is None, log.read_text()
            return status_of(f"{url}/healthz") == 200

        try:
            eventually(answers)
            yield log
        finally:
            process.kill()
