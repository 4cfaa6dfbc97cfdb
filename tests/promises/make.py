"""Records what this version promises: `python -m tests.promises.make tests/promises/kept/NAME`.

Run it once for each release. What it has written is never changed.
"""

import gzip
import json
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from tests.promises.documented import documented_part
from tests.promises.interface import interface
from tests.promises.json_fields import printed_fields
from tests.promises.sample_use import SampleUse, User
from tests.promises.stored_data import comparable, serving, unpack
from waterbug.store.backup import back_up
from waterbug.tiles.design import Design, Piece
from waterbug.tiles.reader import read_design
from waterbug.tiles.shapes import OWN, SHAPES
from waterbug.tiles.starts import cover_for, pattern_from
from waterbug.tiles.surprise import surprise


def designs():
    """Between them they use every part of the file format."""
    shapes = enumerate([*SHAPES, OWN])
    pieces = [Piece(it, n % 4 - 2, n // 4, 15 * n, n % 2 == 0, "#3dbdb2") for n, it in shapes]
    outline = ((-80.0, -60.0), (80.0, -60.0), (0.0, 70.0))
    cats = pattern_from("cats")
    return {
        "pattern": replace(cats, colouring="stripes", painted={(0, -1, 0): "#e0473c"}),
        "cover": Design("cover", "Mosaico", outline, 20, surprise(4, 1), pieces=tuple(pieces)),
        "challenge": replace(
            cover_for("4.8.8"), pieces=(Piece("octagon", 0, 0, 0, False, "#f79d4b"),)
        ),
    }


def places(design):
    """Where a design's first shapes lie, to a hundredth of a millimetre, and their colours."""
    return {
        str(number): f"{laid.colour} {[round(value, 2) + 0.0 for value in laid.matrix]}"
        for number, laid in enumerate(design.placed_shapes()[:20])
    }


def write(file, content, depth):
    """JSON with a line for each thing at some depth."""

    def text(value, level):
        if level == depth or not isinstance(value, dict):
            return json.dumps(value, ensure_ascii=False, sort_keys=True)
        lines = (f"{json.dumps(key)}: {text(item, level + 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + "\n}"

    file.write_text(text(content, 0) + "\n", "utf-8")


def make(folder, scratch):
    (folder / "designs").mkdir(parents=True)
    files = {name: json.dumps(design.to_json()).encode() for name, design in designs().items()}
    for name, content in files.items():
        (folder / "designs" / f"{name}.json").write_bytes(content)
    write(folder / "places.json", {name: places(read_design(it)) for name, it in files.items()}, 1)

    with serving(scratch / "data") as new_client:
        use = SampleUse(new_client, [json.loads(content) for content in files.values()])
        use.at_home()
        use.in_class()
        answered = json.loads(json.dumps(use.seen))
        use.every_game()
    back_up(scratch / "data", scratch / "copy")
    packed = folder / "waterbug.sqlite3.gz"
    packed.write_bytes(gzip.compress((scratch / "copy").read_bytes(), mtime=0))

    unpack(packed, scratch / "again")
    with serving(scratch / "again") as new_client:
        stored = {
            f"{number} {path}": comparable(User(new_client(), number).request(f"GET {path}"))
            for number, path in use.saved
        }
    write(folder / "stored.json", stored, 1)
    fields = {"printed": printed_fields(), "answered": answered}
    write(folder / "interface.json", documented_part(interface() | fields), 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WATERBUG_CACHE"] = scratch
        make(Path(sys.argv[1]), Path(scratch))
