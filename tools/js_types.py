"""Write the types of the server's replies for the scripts: `python -m tools.js_types`.

Every `TypedDict` in `api`, `pages`, `classroom` or `web` is written, with the types it names.
"""

from __future__ import annotations

import json
import pkgutil
from collections import abc
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin

from typing_extensions import ReadOnly, get_type_hints, is_typeddict

from waterbug.games import GameDescription
from waterbug.play.live import MatchReply
from waterbug.play.tally import TallyReply
from waterbug.tiles.coverage_report import CoverageReport
from waterbug.tiles.design import DesignFile
from waterbug.tiles.isohedral import Tiling

OUTPUT = Path(__file__).parent.parent / "src/waterbug/static/shared/replies.d.ts"

_PACKAGES = ("waterbug.api", "waterbug.pages", "waterbug.classroom", "waterbug.web")
_FROM_ELSEWHERE = (CoverageReport, DesignFile, GameDescription, MatchReply, TallyReply, Tiling)
_HEADER = "// Generated from the Python types by `python -m tools.js_types`. Do not edit.\n"
_SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def reply_types() -> Iterator[type]:
    """The `TypedDict`s that the packages define, and the replies that they only pass on."""
    yield from _FROM_ELSEWHERE
    for package in map(import_module, _PACKAGES):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for value in vars(import_module(found.name)).values():
                if is_typeddict(value) and value.__module__ == found.name:
                    yield value


def declarations(roots: Iterable[type]) -> str:
    """A TypeScript interface for each class, and for each class that one of them names."""
    classes: dict[str, type] = {}
    bodies: dict[str, str] = {}

    def interface(cls: Any) -> str:
        name: str = cls.__name__
        if classes.setdefault(name, cls) is not cls:
            raise TypeError(f"{cls.__module__} and {classes[name].__module__} both have a {name}.")
        if name not in bodies:
            bodies[name] = ""  # So that a class may name itself.
            for key, hint, optional in _fields(cls):
                try:
                    bodies[name] += f"  {key}{'?' * optional}: {written(hint)};\n"
                except TypeError as error:
                    error.add_note(f"In {name}.{key}")
                    raise
        return name

    def written(hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SCALARS:
            return _SCALARS[hint]
        if hint is object:
            return "unknown"
        if origin in (Annotated, NotRequired, ReadOnly, Required):
            return written(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(written, parts)))
        if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
            item = written(parts[0])
            return f"Array<{item}>" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(written, parts))}]"
        if origin in (dict, abc.Mapping):
            return f"Record<string, {written(parts[1])}>"
        if is_typeddict(hint) or is_dataclass(hint):
            return interface(hint)
        if hasattr(hint, "_fields"):  # JSON has a named tuple as an array.
            return f"[{', '.join(map(written, get_type_hints(hint).values()))}]"
        raise TypeError(f"{hint} has no type in JSON.")

    for root in roots:
        interface(root)
    blocks = (f"export interface {name} {{\n{body}}}\n" for name, body in sorted(bodies.items()))
    return "\n".join([_HEADER, *blocks])


def _fields(cls: Any) -> list[tuple[str, Any, bool]]:
    """Each field's name and type, and whether it may be left out."""
    hints = get_type_hints(cls, include_extras=True)
    optional: object = NotRequired
    if is_dataclass(cls):
        return [(field.name, hints[field.name], False) for field in fields(cls)]
    # Where annotations are postponed, `__optional_keys__` misses `NotRequired`.
    return [
        (key, hint, key in cls.__optional_keys__ or get_origin(hint) is optional)
        for key, hint in hints.items()
    ]


if __name__ == "__main__":
    OUTPUT.write_text(declarations(reply_types()), encoding="utf-8", newline="\n")
