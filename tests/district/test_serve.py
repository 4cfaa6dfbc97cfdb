"""`waterbug serve --database`, when the database is not as it should be."""

import sys
from contextlib import ExitStack
from urllib.parse import quote

import psycopg
import pytest

from tests.postgres import PASSWORD
from waterbug import cli
from waterbug.store import opening
from waterbug.web import server

AWKWARD = [
    "toad@newt",
    "toad/newt",
    "toad:newt@frog/eel",
    "toad#newt",
    "toad?newt=frog",
    "toad%newt",
    "toad%00newt",
    "toad newt",
    "[toad]'newt\"",
    "toad\nnewt",
    "toadñnewt\udcff",
]


@pytest.fixture
def serve(monkeypatch, capfd, tmp_path):
    """Gives all that the command printed before it was refused, or None if it began to serve."""
    served = []
    monkeypatch.setattr(server, "_serve", lambda *_server: served.append(True))
    for changes_the_process in ("log_privately", "tune_process"):
        monkeypatch.setattr(server, changes_the_process, lambda *_arguments: None)
    monkeypatch.setattr("signal.signal", lambda *_handler: None)
    monkeypatch.setattr(server, "DATABASE_SECONDS", 0)

    def run(*arguments):
        usual = ["waterbug", "serve", "--port=0", f"--data={tmp_path}"]
        monkeypatch.setattr(sys, "argv", [*usual, *arguments])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        run.said = "".join(capfd.readouterr())
        assert stop.value.code == (0 if served else 2)
        return None if served else run.said

    return run


def has_no_password(said):
    return not any(part in said for part in ("toad", "newt", "frog", "eel"))


@pytest.mark.parametrize("password", AWKWARD)
def test_no_part_of_a_wrong_password_is_repeated_however_it_is_written(serve, postgres, password):
    right, escaped = postgres.url("postgres"), quote(password, safe="", errors="surrogateescape")
    without = right.replace(f":{PASSWORD}", "")
    for written in (password, escaped):
        for url in (right.replace(PASSWORD, written), f"{without}?password={written}"):
            said = serve("--database", url)
            assert has_no_password(said), url
            assert said.count("\n") == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["--database", "mysql://waterbug:toad@127.0.0.1/games"],
        ["--database", "waterbug:toad@127.0.0.1/games"],
        ["--database", "host=127.0.0.1 password=toad"],
        ["--database", ""],
        ["--data", "postgresql://waterbug:toad@127.0.0.1/games"],
        ["--host", "postgresql://waterbug:toad@127.0.0.1/games"],
        ["--port=postgresql://waterbug:toad@127.0.0.1/games"],
        ["postgresql://waterbug:toad@127.0.0.1/games"],
    ],
)
def test_a_mistyped_database_is_refused_and_not_repeated(serve, tmp_path, arguments):
    said = serve(*arguments)
    assert "postgresql://USER" in said or "--database" in said
    assert has_no_password(said)
    assert not (tmp_path / "waterbug.sqlite3").exists()


def test_a_missing_psycopg_is_named_as_an_extra(serve, postgres, monkeypatch):
    monkeypatch.setattr(opening, "find_spec", lambda _name: None)
    assert "[postgres]" in serve("--database", postgres.url("postgres"))


def test_a_wrong_password_or_name_is_not_waited_for(serve, postgres, monkeypatch):
    monkeypatch.setattr(server, "DATABASE_SECONDS", 600)
    wrong = postgres.url("postgres").replace(PASSWORD, "toad")
    assert "password authentication failed" in serve("--database", wrong)
    assert "does not exist" in serve("--database", postgres.url("unmade"))


def test_a_database_that_is_not_up_yet_is_waited_for_but_not_for_ever(serve, postgres, monkeypatch):
    monkeypatch.setenv("WATERBUG_DATABASE", postgres.new_database())
    with ExitStack() as outage:
        outage.enter_context(postgres.away())
        assert "Connection refused" in serve()
        monkeypatch.setattr(server, "DATABASE_SECONDS", 600)
        monkeypatch.setattr(server, "sleep", lambda _seconds: outage.close())
        assert serve() is None
    assert "Waiting for it" in serve.said
    assert PASSWORD not in serve.said


def test_a_server_on_postgresql_opens_no_browser_and_prints_no_token_or_password(
    serve, postgres, monkeypatch
):
    opened, url, password = [], postgres.new_database(), "toad@newt/frog:%eel"
    monkeypatch.setattr("webbrowser.open", opened.append)
    user = f"owner_of_{url.rpartition('/')[2]}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE ROLE {user} LOGIN PASSWORD '{password}'")
        connection.execute(f"GRANT CREATE ON SCHEMA public TO {user}")
    monkeypatch.setenv("PGPASSWORD", password)
    assert serve("--database", url.replace(f"waterbug:{PASSWORD}", user)) is None
    assert f"saved in postgresql://127.0.0.1:{postgres.port}/" in serve.said
    assert has_no_password(serve.said)
    assert ("token" in serve.said, opened) == (False, [])
