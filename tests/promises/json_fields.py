"""The fields that JSON answers have."""

import json

from typer.testing import CliRunner

from waterbug import cli

COMMANDS = (
    "games",
    "games nim",
    "replay reversi size=4 --moves b1",
    "replay span --moves a1",
    "replay nim piles=1 --moves 1:1",
    "solve nim",
    "solve row-nim --value-only",
    "table nim piles=1,1 --best",
    "hint nim",
    "review row-nim counters=3 --moves 1,1,1",
    "puzzles nim --count 1",
    "arena row-nim --first 1 --games 2 --seed 1",
)
# Their keys are data, such as moves or seats.
_MAPPINGS = {"options", "votes", "values", "wins", "lengths", "statistics", "painted"}
_TYPES = {bool: "boolean", int: "number", float: "number", str: "text", list: "list", dict: "map"}


def fields(answer, found=None, path=""):
    """The path of every field in an answer, with the types seen there other than null."""
    found = {} if found is None else found
    types = found.setdefault(path or "answer", {"any of": []})["any of"]
    if answer is not None and _TYPES[type(answer)] not in types:
        types.append(_TYPES[type(answer)])
    if isinstance(answer, list):
        for item in answer:
            fields(item, found, f"{path}[]")
    elif isinstance(answer, dict) and path.rpartition(".")[2] not in _MAPPINGS:
        for key, value in answer.items():
            fields(value, found, f"{path}.{key}")
    return found


def printed_fields():
    """The fields that each of `COMMANDS` prints with `--json`."""
    found = {}
    for command in COMMANDS:
        result = CliRunner().invoke(cli.app, [*command.split(), "--json"], catch_exceptions=False)
        for line in result.stdout.splitlines():
            fields(json.loads(line), found.setdefault(command, {}))
    return found
