"""The manual says what the product does. An example that nothing here runs fails the tests."""

import argparse
import doctest
import importlib.util
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
import typer

import waterbug
from tests import commands
from tests.doc_examples import PAGES, ROOT, examples, output_matches, text_of
from waterbug.cli import app
from waterbug.games import every_class
from waterbug.store.sqlite import SqliteDatabase

NOT_RUN = {
    "curl -LsSf https://astral.sh/uv/install.sh": "uv's own installer, from the internet",
    "powershell -ExecutionPolicy ByPass": "uv's own installer, for Windows",
    "# /etc/caddy/Caddyfile": "the settings of another program",
    "docker compose": "it needs a Docker engine",
    "export WATERBUG_": "`tests/district/servers.py` starts the servers and Caddy with these",
    "waterbug serve --port 864": "it needs PostgreSQL, with which `tests/district` runs it",
    "WATERBUG_URL=": "the settings of Docker Compose",
    "log_error_verbosity": "the settings of PostgreSQL",
    "caddy run": "`tests/browser/test_district.py` runs a lesson through it",
    "python -m http.server": "Python's own; `tests/site/hosting.py` serves the site with it",
    "python -m tests.promises.make": "it makes a new release's fixtures",
    "python -m tools.js_types": "it writes to the package; `test_js_types.py` checks its output",
}
RUN_IN_CI = {
    "uv run pytest": ".ci/run",
    "python3 -m venv .venv": ".ci/check_install.py",
    ". .venv/bin/activate": ".ci/check_install.py",
    "pip install .": ".ci/check_install.py",
    "sh start-linux.sh": ".ci/check_install.py",
    "uv run waterbug site site --zip waterbug-site.zip": ".ci/check_install.py",
}
"""These install or test the whole product, so a script runs each."""
TAKE_MINUTES = ("benchmarks.", "waterbug.games.reversi.", "tests.tour")
"""Modules that are stopped once they have read their arguments. `tests/reversi` runs small ones."""

EXAMPLES = [example for page in PAGES for example in examples(page.name, text_of(page))]
COMMANDS = typer.main.get_command(app).commands
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.mark.parametrize("page", [p for p in PAGES if ">>> " in text_of(p)], ids=lambda p: p.name)
def test_python_examples_give_what_they_show(page):
    blocks = [it.text for it in EXAMPLES if it.page == page.name and ">>> " in it.text]
    test = doctest.DocTestParser().get_doctest("\n\n".join(blocks), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(test).failed == 0


class ExampleRunner:
    """Does what the manual says, in a folder that has the files which it mentions."""

    def __init__(self, folder, exit_stack):
        self.folder, self.exit_stack = folder, exit_stack
        self.servers, self.code = {}, None
        SqliteDatabase(folder / "data").close()
        shutil.copy(ROOT / "src/waterbug/tiles/creatures/fish.json", folder / "fish.tiles.json")

    def check(self, example):
        if example.text.startswith(tuple(NOT_RUN)) or is_diagram(example):
            return
        if script := RUN_IN_CI.get(example.text):
            assert example.text.replace("uv run waterbug", "waterbug") in text_of(script)
        elif example.kind == "command":
            printed = self.command(example.text.replace("/var/lib/waterbug", "data"))
            assert output_matches(example.output, printed), printed
        elif example.kind == "json":
            (self.folder / "shown.json").write_text(example.text, "utf-8")
            self.command("waterbug tile shown.json --out shown.svg")
        elif example.kind == "python":
            assert ">>> " in example.text or is_excerpt(example.text)
        else:
            pytest.fail(f"Nothing runs this block:\n{example.text}")

    def command(self, text):
        """What a command prints."""
        words = shlex.split(re.sub(r"^([A-Z_]+=\S+ )*(uv run( --\S+)*)?", "", text))
        match words:
            case []:
                return ""
            case ["waterbug", name, *rest] if name != "serve" and is_synopsis(name, rest):
                flags = {flag for names in flags_of(name) for flag in names}
                assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", " ".join(rest))) <= flags
            case ["waterbug"] | ["waterbug", "serve", *_]:
                self.server(*words[2:])
            case ["waterbug", *rest]:
                return self.run([*commands.WATERBUG, *rest], typed="quit\n")
            case ["curl", *_]:
                return self.curl(text)
            case ["python", "-m", "waterbug.locale", *codes]:
                self.update_catalogues(*codes)
            case ["python", "-m", name, *rest] if name.startswith(TAKE_MINUTES):
                parse_only(name.replace("NAME", "weight"), rest)
            case ["pytest", *paths]:
                assert all((ROOT / path).exists() for path in paths if not path.startswith("-"))
            case ["pip", "install", wanted] if extra := re.fullmatch(r"\.\[(\w+)]", wanted):
                assert f"\n{extra[1]} = [" in text_of("pyproject.toml")
            case _:
                pytest.fail(f"Nothing runs this command: {text}")
        return ""

    def run(self, words, typed=""):
        ran = subprocess.run(
            words, cwd=self.folder, input=typed, capture_output=True, encoding="utf-8"
        )
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    def server(self, *flags):
        """The address of a server with some flags. The last of two flags counts."""
        if flags not in self.servers:
            own = ("--host", "127.0.0.1", "--port", 0, "--no-browser")
            data = ("--data", self.folder / f"served {len(self.servers)}")
            serving = self.exit_stack.enter_context(commands.serving("serve", *flags, *own, *data))
            httpx.get(serving.url, timeout=60, trust_env=False).raise_for_status()
            self.servers[flags] = serving.url
        return self.servers[flags]

    def curl(self, text):
        """The manual's server and class are stood in for by our own."""
        _curl, *words = shlex.split(text.replace("localhost:8642", self.server()))
        assert any(word.startswith(self.server()) for word in words)
        words = [re.sub(r"/[A-Z]{6}/", f"/{self.code}/", word) for word in words]
        printed = self.run(["curl", "--fail-with-body", "--noproxy", "*", *words])
        if made := re.search(r'"code":"(\w+)"', printed):
            self.code = made[1]
        return printed

    def update_catalogues(self, *codes):
        """It writes to the package, so it gets a copy. `test_translations.py` judges the result."""
        copy = self.folder / "waterbug"
        shutil.copytree(ROOT / "src/waterbug", copy, dirs_exist_ok=True)
        ran = subprocess.run(
            [sys.executable, "-m", "waterbug.locale", *codes], cwd=self.folder, capture_output=True
        )
        assert b"Traceback" not in ran.stderr
        assert all((copy / "locale" / f"{code}.po").exists() for code in codes)
        shutil.rmtree(copy)


def flags_of(command):
    """The names of each of a command's options."""
    options = [it for it in COMMANDS[command].params if it.param_type_name == "option"]
    return [option.opts + option.secondary_opts for option in options]


def is_synopsis(name, words):
    """Whether a command is only named, or has placeholders."""
    named = name != "games" and all(word.startswith("-") for word in words)
    return named or any(
        re.fullmatch(r"\[?(GAME|FILE|CODE|DIR|LABEL|N)\]?|\[.*", word) for word in words
    )


def is_diagram(example):
    return example.kind == "text" and not set(example.text).isdisjoint("►▼→")


def is_excerpt(code):
    lines = set(map(str.strip, code.splitlines()))
    files = (file for top in ("src", "tests") for file in (ROOT / top).rglob("*.py"))
    return any(lines <= {"", *map(str.strip, text_of(file).splitlines())} for file in files)


def parse_only(module, arguments):
    parse = argparse.ArgumentParser.parse_args

    def stop(parser):
        parse(parser, arguments)
        raise InterruptedError

    if importlib.util.find_spec(module).submodule_search_locations:
        module += ".__main__"
    file = importlib.util.find_spec(module).origin
    if "parse_args()" not in text_of(file):
        assert not arguments
        runpy.run_module(module)
        return
    with pytest.MonkeyPatch.context() as patch, pytest.raises(InterruptedError):  # noqa: PT012
        patch.setattr(argparse.ArgumentParser, "parse_args", stop)
        patch.delitem(sys.modules, module, raising=False)
        runpy.run_module(module, run_name="__main__")


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    with ExitStack() as exit_stack:
        yield ExampleRunner(tmp_path_factory.mktemp("reader"), exit_stack)


@each_page
def test_every_command_and_example_works_as_shown(runner, page):
    for example in dict.fromkeys(it for it in EXAMPLES if it.page == page.name):
        print(example.text)
        runner.check(example)


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nport: 80\n```",
        "```sh\nmake install\n```",
        "```python\nnever = written\n```",
        "```console\n$ waterbug games\nChess …\n```",
        "Run `waterbug solve GAME --fast`.",
        "Run `waterbug solve chess`.",
    ],
)
def test_an_example_that_is_wrong_or_that_nothing_runs_is_caught(runner, text):
    (example,) = examples("made up", text)
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        runner.check(example)


def test_nothing_is_excused_that_the_manual_lacks():
    for start in (*NOT_RUN, *RUN_IN_CI):
        assert any(example.text.startswith(start) for example in EXAMPLES), start


def test_the_manual_and_the_start_scripts_install_uv_by_the_same_lines():
    scripts = text_of("start-linux.sh") + text_of("start-windows.bat")
    lines = [it.text for it in EXAMPLES if "astral.sh" in it.text]
    assert len(lines) == 2
    assert all(line in scripts for line in lines)


def test_every_command_and_flag_is_documented():
    manual = "".join(map(text_of, PAGES))
    for name in COMMANDS:
        assert f"`waterbug {name}" in text_of("docs/command-line.md")
        assert [flags for flags in flags_of(name) if not any(it in manual for it in flags)] == []


@each_page
def test_links_lead_to_pages_and_headings_that_exist(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)[)"]', text_of(page))
    for file, heading in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", text_of(target).lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]


def test_the_readme_lists_every_page():
    assert {page.name for page in PAGES[1:]} <= set(
        re.findall(r"docs/([\w.-]+)", text_of("README.md"))
    )


def test_every_option_and_public_name_is_documented():
    parts = (text_of("docs/games.md") + text_of("docs/inventing.md")).split("\n## ")
    sections = {found[1]: part for part in parts if (found := re.match(r".*: `(.*)`", part))}
    for rules in every_class():
        keys = rules.option_table().keys() - {"name"}
        for key in keys if rules.__module__.startswith("waterbug") else ():
            assert f"`{key}" in sections[rules.about.id]
    assert [name for name in waterbug.__all__ if f"`{name}" not in text_of("docs/python.md")] == []
