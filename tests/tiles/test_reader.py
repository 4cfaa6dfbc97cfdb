import codecs
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from waterbug.tiles.design import Design, Piece
from waterbug.tiles.errors import DesignError
from waterbug.tiles.export import export
from waterbug.tiles.reader import MAX_BYTES, read_design
from waterbug.tiles.starts import pattern_from

PATTERN = replace(pattern_from("ghosts"), name="Zoë’s café", painted={(1, -2, 0): "#123456"})
COVER = replace(
    PATTERN,
    kind="cover",
    surface=((-50, -50), (50, -50), (0, 60)),
    pieces=(
        Piece("own", 0.1, 2 / 3, 30, True, "#abcdef"),
        Piece("square", 0, 0, 0, False, "#000000"),
    ),
    challenge="4.8.8",
)


def altered(design, path, value):
    content = part = json.loads(json.dumps(design.to_json()))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(content).encode()


def paths(part, path=()):
    if isinstance(part, dict | list | tuple):
        for key, inner in part.items() if isinstance(part, dict) else enumerate(part[:2]):
            yield (*path, key)
            yield from paths(inner, (*path, key))


@pytest.mark.parametrize("design", [PATTERN, COVER], ids=["pattern", "cover"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_design_comes_back_the_same_however_an_editor_saved_it(design, encoding):
    text = json.dumps(design.to_json(), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_design(f"\r\n{text}\r\n".encode(encoding)) == design


@pytest.mark.parametrize("name", ["魚", "🐟🐟🐟!!!", "ÀÉÎÕÜ", "¡¿Ñandú?!", "aБcДe", "★☆★☆♥♥♥"])
def test_no_name_makes_utf_8_pass_for_something_else(name):
    text = json.dumps(Design("cover", name).to_json(), ensure_ascii=False)
    assert read_design(text.encode()).name == name


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a Waterbug design"),
        (codecs.BOM_UTF8, "not a Waterbug design"),
        (b"\x89PNG\r\n\x1a\n\x00\x81", "not a Waterbug design"),
        (b"[1, 2]", "not a Waterbug design"),
        (b'{"surface": [], "tiles": []}', "not a Waterbug design"),
        (b"[" * 100_000, "not a Waterbug design"),
        (b"1" * 10_000, "not a Waterbug design"),
        (b'{"format": "waterbug-tiles",\n"version": 1,\n"ki', "damaged at line 3"),
        (b'{"format": "waterbug-tiles", "version": 2, "kind": "hologram"}', "newer Waterbug"),
        (b" " * (MAX_BYTES + 1), "too big"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_design_is_refused(data, message):
    with pytest.raises(DesignError, match=message):
        read_design(data)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["size"], float("nan"), "“size” should be a number from 6 to 40"),
        (["size"], None, "“size” should be a number"),
        (["size"], True, "“size” should be a number"),
        (["name"], "x" * 61, "at most 60 letters"),
        (["pieces", 1, "colour"], 'red" onload="x', r"“pieces\[1\].colour” should be a colour"),
        (["pieces", 0, "x"], 1e300, r"“pieces\[0\].x” should be a number"),
        (["tile"], None, r"“pieces\[0\].shape” should be one of"),
        (["tile", "type"], 19, "no tiling type 19"),
        (["tile", "params"], [], "list of length 1"),
        (["tile", "params"], [9], "stretched too far"),
        (["tile", "edges"], [[[0.8, 0.2, False], [0.2, 0.2, False], [0.9, 0.4, False]]], "crosses"),
        (["surface"], [[0, 0], [90, 90], [90, 0], [0, 70]], "surface crosses itself"),
        (["surface"], [[0, 0], [9, 0], [0, 9]], "too small"),
        (["painted"], {"left": "#000000"}, "should name tiles"),
    ],
)
def test_damage_is_named(path, value, message):
    with pytest.raises(DesignError, match=message):
        read_design(altered(COVER, path, value))


@pytest.mark.parametrize(
    ("path", "value", "count", "limit"),
    [
        (["pieces"], [{}] * 3001, "3,001 pieces", "3,000"),
        (["surface"], [[0, 0]] * 301, "301 corners", "300"),
        (["tile", "marks"], [{}] * 81, "81 marks", "80"),
        (["tile", "marks"], [{"points": [[0, 0]] * 1501}] * 2, "3,002 points", "3,000"),
        (["tile", "edges"], [[[0, 0, False]] * 13], "13 dots", "12"),
        (["painted"], {f"{n},0,0": "#000000" for n in range(5001)}, "5,001 painted tiles", "5,000"),
    ],
    ids=range(6),
)
def test_a_design_past_a_limit_is_told_the_limit_and_not_called_damaged(path, value, count, limit):
    with pytest.raises(DesignError, match=f"has {count}, and the limit is {limit}.$") as refusal:
        read_design(altered(COVER, path, value))
    assert "damaged" not in str(refusal.value)


def test_a_name_loses_only_what_no_file_can_carry():
    name = read_design(altered(COVER, ["name"], "a\x00b\r\n<c>\ud800 魚")).name
    assert name == "a b <c> 魚"


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 99) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


@given(st.sampled_from(list(paths(COVER.to_json()))), junk)
@settings(max_examples=200)
def test_any_damage_is_either_refused_or_harmless(path, value):
    with suppress(DesignError):
        design = read_design(altered(COVER, path, value))
        assert export(design, "svg").endswith(b"</svg>")
        assert read_design(json.dumps(design.to_json()).encode()) == design
