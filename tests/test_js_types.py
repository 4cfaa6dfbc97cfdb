"""The scripts' types are generated from the Python types of the replies."""

import importlib
import pkgutil
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, get_type_hints

import pytest
from fastapi import Response
from fastapi.routing import APIRoute
from typing_extensions import TypedDict

from tools import js_types
from waterbug.web import routes


class Pair(NamedTuple):
    x: float
    smooth: bool


@dataclass
class Part:
    pairs: tuple[Pair, ...]


class Whole(TypedDict):
    kind: Literal["a", "b"]
    rows: list[list[int | None]]
    parts: dict[str, Part]
    note: "NotRequired[str | None]"


def test_the_generated_file_is_up_to_date():
    fresh = js_types.declarations(js_types.reply_types())
    assert js_types.OUTPUT.read_text("utf-8") == fresh, "Run `python -m tools.js_types`."


def test_a_type_is_written_as_its_json():
    assert js_types.declarations([Whole]).split("\n\n")[1:] == [
        "export interface Part {\n  pairs: [number, boolean][];\n}",
        "export interface Whole {\n"
        '  kind: "a" | "b";\n'
        "  rows: Array<Array<number | null>>;\n"
        "  parts: Record<string, Part>;\n"
        "  note?: string | null;\n"
        "}\n",
    ]


def test_a_type_that_says_nothing_is_refused():
    with pytest.raises(TypeError, match="no type in JSON"):
        js_types.declarations([TypedDict("Vague", {"things": dict[str, Any]})])


def test_two_types_with_one_name_are_refused():
    with pytest.raises(TypeError, match="both have a Whole"):
        js_types.declarations([Whole, TypedDict("Whole", {})])


def test_every_route_replies_with_a_type_that_the_scripts_are_given():
    replies = {}
    for found in pkgutil.iter_modules(routes.__path__):
        for route in importlib.import_module(f"{routes.__name__}.{found.name}").router.routes:
            if isinstance(route, APIRoute):
                reply = get_type_hints(route.endpoint)["return"]
                if not (isinstance(reply, type) and issubclass(reply, Response)):
                    replies[f"{found.name}.{route.name}"] = reply
    assert "one_child.matches.move" in replies
    written = js_types.declarations([TypedDict("Routes", replies)]).strip().split("\n\n")
    given = js_types.OUTPUT.read_text("utf-8")
    assert [block for block in written if block not in given and " Routes " not in block] == []
