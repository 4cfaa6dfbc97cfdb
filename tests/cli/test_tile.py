import json

import pytest
from PIL import Image
from shapely import Polygon, union_all
from typer.testing import CliRunner

from tests.commands import run_waterbug
from waterbug.cli import app
from waterbug.cli.commands.tile import SurfaceName
from waterbug.core.errors import WaterbugError
from waterbug.tiles.starts import pattern_from
from waterbug.tiles.surfaces import SURFACES


@pytest.fixture
def tile(tmp_path, monkeypatch):
    """Runs the command in a folder that holds `cats.json`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cats.json").write_text(json.dumps(pattern_from("cats").to_json()), "utf-16")
    return lambda line: CliRunner().invoke(app, ["tile", *line.split()], catch_exceptions=False)


def test_a_type_and_a_seed_give_uncut_tiles_that_cover_the_surface(tile, tmp_path):
    line = "tile --type 21 --seed 4 --surface star --out"
    done = run_waterbug(*line.split(), tmp_path / "a.json")
    assert done.returncode == 0
    written = json.loads((tmp_path / "a.json").read_text())
    assert set(written) == {"surface", "tiles"}
    assert {key for one in written["tiles"] for key in one} == {"points", "colour"}
    star, tiles = Polygon(written["surface"]), [Polygon(one["points"]) for one in written["tiles"]]
    assert len(written["surface"]) == 10
    assert star.difference(union_all(tiles)).area < 1e-6 * star.area
    assert union_all(tiles).area > 1.2 * star.area

    tile("--type 21 --seed 4 --surface star --out same.json")
    tile("--type 21 --seed 5 --surface star --out other.json")
    first, same, other = (
        (tmp_path / f"{name}.json").read_text() for name in ("a", "same", "other")
    )
    assert first == same != other


def test_a_design_file_becomes_each_kind_of_picture(tile, tmp_path):
    for name in ("a.svg", "a.PNG", "a.pdf"):
        assert tile(f"cats.json --surface notebook --size 60 --out {name}").exit_code == 0
    assert 'aria-label="Cats"' in (tmp_path / "a.svg").read_text()
    assert Image.open(tmp_path / "a.PNG").size == (1600, round(1600 * 218 / 158))
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--type 19 --out a.svg", "no tiling type 19"),
        ("--type 1 --out a.gif", "must end in"),
        ("--out a.svg", "either a design file"),
        ("cats.json --type 1 --out a.svg", "either a design file"),
        ("dogs.json --out a.svg", "Cannot read dogs.json"),
        ("--type 1 --out nowhere/a.svg", "Cannot write"),
        ("cats.json --out ./cats.json", "write over the design"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(tile, tmp_path, line, message):
    before = (tmp_path / "cats.json").read_bytes()
    with pytest.raises(WaterbugError, match=message):
        tile(line)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_every_surface_is_offered():
    assert set(SurfaceName) == set(SURFACES)
