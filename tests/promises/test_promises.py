"""Each folder in `kept/` was recorded by `make.py`. All of it must still hold."""

import copy
import json
from pathlib import Path

import pytest

from tests.promises.documented import ROUTES
from tests.promises.interface import breaking_changes, interface
from tests.promises.json_fields import printed_fields
from tests.promises.make import places
from tests.promises.sample_use import SampleUse, User
from tests.promises.stored_data import comparable, serving, stored_part, unpack
from waterbug.tiles.reader import read_design

KEPT = sorted((Path(__file__).parent / "kept").iterdir())
each_release = pytest.mark.parametrize("release", KEPT, ids=lambda folder: folder.name)


def kept(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


@pytest.fixture(scope="module")
def offered():
    return json.loads(json.dumps(interface() | {"printed": printed_fields()}))


@each_release
@pytest.mark.parametrize("part", ["python", "commands", "games", "routes", "printed"])
def test_nothing_public_has_gone_or_changed(release, part, offered):
    assert breaking_changes(kept(release, "interface")[part], offered[part]) == []


def test_every_documented_route_exists(offered):
    assert ROUTES.keys() - offered["routes"].keys() == set()


@pytest.mark.sqlite_only("The fields are the same whatever stores them.")
def test_the_routes_still_answer_with_every_field(new_browser):
    designs = [kept(KEPT[0], f"designs/{name}") for name in kept(KEPT[0], "places")]
    use = SampleUse(new_browser, designs)
    use.at_home()
    use.in_class()
    for release in KEPT:
        assert breaking_changes(kept(release, "interface")["answered"], use.seen) == []


@each_release
def test_an_old_database_opens_whole_and_its_games_go_on(release, storage, tmp_path):
    unpack(release / "waterbug.sqlite3.gz", tmp_path)
    with serving(tmp_path, storage.with_folders_data().url) as new_client:
        waiting = []
        for request, promised in kept(release, "stored").items():
            number, path = request.split()
            user = User(new_client(), int(number))
            answer = user.request(f"GET {path}")
            assert breaking_changes(stored_part(path, promised), comparable(answer), path) == []
            if "my_seats" in promised and answer["to_move"] in answer["my_seats"]:
                waiting += [(user, answer)] * (answer["players"] == ["human", "human"])
        assert waiting
        for user, match in waiting:
            moves = [*match["moves"], match["legal_moves"][0]]
            assert user.act(match, "moves", move=moves[-1])["moves"][: len(moves)] == moves


@each_release
def test_old_design_files_open_whole_and_lie_as_they_did(release):
    for name, promised in kept(release, "places").items():
        design = read_design((release / "designs" / f"{name}.json").read_bytes())
        saved_again = json.loads(json.dumps(design.to_json()))
        assert (
            breaking_changes(comparable(kept(release, f"designs/{name}")), comparable(saved_again))
            == []
        )
        assert places(design) == promised


@pytest.mark.parametrize(
    ("path", "value", "breaks"),
    [
        ("python/solve", None, True),
        ("python/new", {}, False),
        ("python/Match/in order", ["position", "game"], True),
        ("python/Match/in order", ["game", "position", "new"], False),
        ("python/Match/required", ["game", "position"], True),
        ("python/Match/defaults/position", "''", True),
        ("python/MoveError/any of", ["MoveError", "Exception"], True),
        ("commands/solve/--value-only", None, True),
        ("commands/solve/required", ["word", "--seconds"], True),
        ("games/reversi/options/size/any of", ["8", "6"], True),
        ("games/reversi/options/size/any of", ["10", "8", "6", "4"], False),
        ("games/pig/options/goal/most", 199, True),
        ("games/pig/options/goal/least", 1, False),
        ("printed/solve nim/.grundy/any of", ["text"], True),
    ],
)
def test_an_addition_is_allowed_and_a_removal_or_change_is_caught(path, value, breaks):
    promised = kept(KEPT[0], "interface")
    changed = holder = copy.deepcopy(promised)
    *steps, last = path.split("/")
    for step in steps:
        holder = holder[step]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    assert bool(breaking_changes(promised, changed)) == breaks
