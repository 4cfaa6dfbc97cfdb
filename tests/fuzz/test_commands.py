"""Every command but `serve`, which would listen wherever a mutated `--host` said."""

import io
import json
import os
import sys
from contextlib import closing
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from typer.main import get_command

from tests.fuzz import mutate
from tests.fuzz.runner import CUT_SHORT, SearchCutShortError, check_readable, short_search_limit
from tests.fuzz.samples import some_design, some_game, some_match
from waterbug import cli
from waterbug.classroom.state import ClassState
from waterbug.coach import bots
from waterbug.core.errors import WaterbugError
from waterbug.games import game_class
from waterbug.site.build import site
from waterbug.site.build.contents import Contents
from waterbug.store import classes
from waterbug.store.backup import back_up
from waterbug.store.sqlite import SqliteDatabase

COMMANDS = {name: it for name, it in get_command(cli.app).commands.items() if name != "serve"}
# These are never mutated, so that nothing outside the test's own folder can be named.
ODD_FILES = ["", ".", "folder", "missing/a.pdf", "given/a.svg", "given", "~no one/a", "loop"]
ODD_FILES += ["n" * 300 + ".svg", "n" * 300 + ".pdf", "\udcff.svg", "a.txt", "-"]


@pytest.fixture
def database(name, request, monkeypatch):
    """The one command that needs PostgreSQL gets it, before the fuzzer forbids starting it."""
    if name == "transfer":
        monkeypatch.setenv("WATERBUG_DATABASE", request.getfixturevalue("postgres_storage").url)


@pytest.mark.parametrize("name", COMMANDS)
def test_command(database, fuzzer, name, tmp_path, monkeypatch):
    rng = fuzzer.rng
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0.002)
    # Making the real one takes a minute, and no word of the command bears on that.
    monkeypatch.setattr(site, "make_site", lambda: Contents({"index.html": b""}))
    if any(parameter.name in ("data", "source") for parameter in COMMANDS[name].params):
        with closing(SqliteDatabase(tmp_path / "folder")) as saved, saved.write() as connection:
            classes.add(ClassState("KMWQ47", "Otters", 0, frozenset("a")).record, connection)
        back_up(tmp_path / "folder", tmp_path / "copy.db")
    (tmp_path / "folder").mkdir(exist_ok=True)
    if os.name == "posix":
        (tmp_path / "loop").symlink_to("loop")
    for number in fuzzer.rounds(10):
        mutated = number % 6 if fuzzer.outcomes.keys() - {"refused"} else 0
        words, given = command_line(rng, name, mutated)
        (tmp_path / "given").write_bytes(given)
        with fuzzer.case(words, given), short_search_limit(), monkeypatch.context() as patched:
            run(words, given, patched)
    with fuzzer.case(), monkeypatch.context() as patched:
        run([name, "--no-such-flag"], b"", patched)
    fuzzer.assert_passed()


def command_line(rng, name, mutated):
    """The words of a command, and the content of the file or keyboard that it may read."""
    game = some_game(rng, game_class("nim") if name == "conjecture" and mutated < 4 else None)
    match = some_match(rng, game)
    position = game.text(match.state, full=True)
    known = {
        "game": game.about.id,
        "options": " ".join(map("=".join, game.options.items())),
        **rng.choice(({"position": position}, {"moves": match.record}, {"positions": "given"})),
        **rng.choice(({"design": "given"}, {"number": "41"})),
        **{"players": ",".join(rng.choices(("human", "bot:1", "bot:3"), k=game.seats))},
        **{"seconds": "0.01", "games": "1", "count": "2", "lang": "es", "data": "folder"},
        **{"link": rng.choice([None, "KMWQ47"]), "days": "0", "loses": "max(a, 2) % 3 == 1"},
        **{"out": "a.pdf" if name == "print" else "a.svg", "file": "copy.db", "output": "a.csv"},
        **{"folder": f"site {rng.random()}", "archive": rng.choice([None, "a.zip"])},
        **{"source": rng.choice(["copy.db", "folder"])},
    }
    given = "\n".join([position, *match.legal_moves[:3], "undo", "redo", "help"])
    given = json.dumps(some_design(rng)) if name == "tile" else given
    # A mutated `--database` would connect to wherever it said.
    parameters = [it for it in COMMANDS[name].params if "--database" not in it.opts]
    hints = get_type_hints(COMMANDS[name].callback)
    mutated_parameter = (
        rng.choice([it for it in parameters if not getattr(it, "is_flag", 0)]) if mutated else None
    )
    flags, arguments = [], []
    for it in parameters:
        kinds = get_args(hints[it.name]) or [hints[it.name]]
        choices = [one.value for kind in kinds if isinstance(kind, type(Enum)) for one in kind]
        good = known.get(it.name, rng.choice([None, *choices]))
        if it is mutated_parameter and (Path in kinds or it.metavar in ("FILE", "DIR")):
            good = rng.choice(ODD_FILES + ["given"] * 9)
        elif it is mutated_parameter:
            # No system passes on a NUL, nor a surrogate that stands for no byte.
            typed = mutate.encoded(mutate.text(rng, str(good or 1)).replace("\0", ""))
            good = typed.decode(errors="surrogateescape")
        if getattr(it, "is_flag", False):
            flags += it.opts[:1] * (rng.random() < 0.4)
        elif it.param_type_name == "argument":
            arguments += [] if good is None else [good]
        elif good is not None:
            flags.append(f"{it.opts[0]}={good}")
    content = mutate.data(rng, given) if mutated and rng.random() < 0.6 else given.encode()
    return [name, *flags, "--", *arguments], content


def run(words, typed, patched):
    """Run a command and judge what it prints. A refusal is raised, once it has passed."""
    streams = [io.TextIOWrapper(io.BytesIO(content), "utf-8") for content in (typed, b"", b"")]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
        patched.setattr(sys, name, stream)
    patched.setattr(sys, "argv", ["waterbug", *words])
    with pytest.raises(SystemExit) as exit_info:
        cli.main()
    for stream in streams[1:]:
        stream.seek(0)
    said, errors = streams[1].read(), streams[2].read().splitlines()
    if CUT_SHORT in " ".join(errors):
        raise SearchCutShortError
    if exit_info.value.code:
        assert exit_info.value.code == 2, errors
        if errors[0].startswith("Usage:"):
            raise WaterbugError("The command line's own parser refused it.")
        for line in errors:
            check_readable(line)
        raise WaterbugError(errors[0])
    if "--json" in words:
        assert all(json.loads(line) for line in said.splitlines() if "--output" not in str(words))
