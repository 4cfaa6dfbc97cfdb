"""What pupils' browsers stored when work was a browser's goes to the pupils."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.promises.sample_use import User
from tests.promises.stored_data import serving, unpack
from waterbug.store.folder import FILE_NAME

pytestmark = pytest.mark.sqlite_only("Only SQLite held data before this migration.")

KEPT = Path(__file__).parents[1] / "promises/kept/0.2.0/waterbug.sqlite3.gz"
CLASS, OTHER_CLASS = "/api/classes/4KY7HX", "/api/classes/WRDFDK"
TEACHER, FIRST_PUPIL = 3, 4
HANDED_IN = "5e42f7bb99dea480"


def designs(user):
    return {design["id"] for design in user.request("GET /api/tiles/designs")}


@pytest.fixture
def folder(tmp_path):
    unpack(KEPT, tmp_path)
    return tmp_path


def test_an_old_design_is_still_there_and_then_follows_its_pupil(folder):
    with serving(folder) as new_client:
        teacher, old, new = (User(new_client(), n) for n in (TEACHER, FIRST_PUPIL, 99))
        assert designs(old) == {HANDED_IN}
        new.request(f"POST {CLASS}/join", card=teacher.request(f"POST {CLASS}/cards")[0]["card"])
        assert (designs(old), designs(new)) == (set(), {HANDED_IN})
        teacher.request(f"DELETE {CLASS}")
        assert designs(old) == {HANDED_IN}


def test_a_tablet_in_two_classes_gives_each_child_what_is_known_to_be_theirs(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        run = connection.execute
        (tablet,) = run("SELECT owner FROM designs WHERE id = ?", [HANDED_IN]).fetchone()
        (home,) = run("SELECT owner FROM designs WHERE id = '712ca83795c21958'").fetchone()
        for change in ("designs SET owner = ? WHERE owner", "matches SET owner = ? WHERE owner"):
            run(f"UPDATE {change} = ?", [tablet, home])
        run("UPDATE seats SET player = ? WHERE player = ?", [tablet, home])
        run("UPDATE pupils SET player = ? WHERE code = 'WRDFDK' AND number = 1", [tablet])
        run("UPDATE classes SET used = used - 60 WHERE code = '4KY7HX'")
        games = run("SELECT id FROM matches WHERE owner = ?", [tablet]).fetchall()
    with serving(folder) as new_client:
        user = User(new_client(), FIRST_PUPIL)
        assert user.request(f"GET {OTHER_CLASS}/me")["number"] == 1
        assert len(designs(user) - {HANDED_IN}) == len(designs(user)) == 3
        seated = [bool(user.request(f"GET /api/matches/{key}")["my_seats"]) for (key,) in games]
        assert seated == [True] * 5
        assert user.request(f"POST {CLASS}/join")["number"] == 1
        assert designs(user) == {HANDED_IN}
