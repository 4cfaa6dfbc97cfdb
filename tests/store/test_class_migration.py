"""A class that schema 0003 stored, in the middle of each kind of activity, carries on."""

import hashlib
import time

import pytest
import sqlalchemy as sa

from tests.classroom.driver import ClassDriver, ok
from tests.classroom.servers import LocalServer
from waterbug.classroom import activities
from waterbug.classroom.activity import KINDS
from waterbug.games import make_game
from waterbug.store.folder import FILE_NAME
from waterbug.store.schema import migrate
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web.guards import COOKIE

pytestmark = pytest.mark.sqlite_only("Only SQLite held data before this migration.")

CODE = "CDFHJK"
COOKIES = [digit * 32 for digit in "0123"]
"""The teacher's, and then each pupil's."""
PLAYERS = [hashlib.sha256(cookie.encode()).hexdigest()[:32] for cookie in COOKIES]
NICKNAMES = {1: "Nutria Valiente", 2: "Calm Duck", 3: "Wise Seal"}


def activity(kind, game="", **fields):
    """With every field, as all kinds had."""
    usual = {"position": None, "round": None, "least": 2, "most": 2, "ends": None, "left": None}
    usual |= {"seed": 0, "sheet": 0, "place": "", "stage": "voting", "places": {}, "values": {}}
    options = dict(make_game(game).options) if game else {}
    return {"kind": kind, "game": game, "options": options, **usual, **fields}


def match(key, game, pupils, bots=(), policy=None, ending=None):
    """In round 1. The teacher has any seat that is no pupil's."""
    rules = make_game(game, {"players": len(pupils)} if game == "bizz-buzz" else {})
    row = {"id": key, "owner": CODE, "game": game, "options": dict(rules.options), "round": 1}
    row |= {"start": rules.text(rules.start(), full=True), "policy": policy or {}, "ending": ending}
    seats = [
        {"match_id": key, "seat": seat, "badge": seat, "pupil": pupil or None}
        | {"name": f"#{pupil} {NICKNAMES[pupil]}" if pupil else ""}
        | ({"level": 2} if pupil in bots else {"player": PLAYERS[pupil]})
        for seat, pupil in enumerate(pupils, 1)
    ]
    return [
        ("matches", row | {"created": int(key, 16), "updated": 0}),
        *(("seats", s) for s in seats),
    ]


@pytest.fixture
def migrated(tmp_path, request):
    def make(current, rows=(), **fields):
        state = dict.fromkeys(("locked", "paused", "undo", "analysis", "count_helped"), False)
        state |= {"open": True, "hints": True, "rounds": current["round"] or 0, "serial": 4}
        state |= {"activity": current, "showing": "join", "subject": "", "verdicts": {}, **fields}
        pupils = (
            {"code": CODE, "number": n, "nickname": name, "player": PLAYERS[n], "removed": False}
            for n, name in NICKNAMES.items()
        )
        engine = sa.create_engine(f"sqlite:///{tmp_path / FILE_NAME}", poolclass=sa.NullPool)
        with engine.begin() as connection:
            migrate(connection, "0003")
            (old := sa.MetaData()).reflect(connection)
            for table, row in [
                ("classes", {"code": CODE, "name": "5B", "lesson": state, "used": time.time()}),
                ("teachers", {"code": CODE, "pass": PLAYERS[0]}),
                *(("pupils", pupil) for pupil in pupils),
                *rows,
            ]:
                given = {column: value for column, value in row.items() if value is not None}
                connection.execute(old.tables[table].insert(), given)
        server = LocalServer(SqliteDatabase(tmp_path)).__enter__()
        request.addfinalizer(server.__exit__)
        driver = ClassDriver(server.new_browser)
        driver.code, driver.path = CODE, f"/api/classes/{CODE}"
        driver.pupils = {number: server.new_browser() for number in range(len(COOKIES))}
        for browser, cookie in zip(driver.pupils.values(), COOKIES, strict=True):
            browser.cookies.set(COOKIE, cookie)
        driver.teacher = driver.pupils.pop(0)
        return driver

    return make


PROJECTED = match("a1", "bizz-buzz", [0, 0], policy={"aloud": True})
WAITING = f"/class/{CODE}"
EVERY_KIND = [
    (activity("none"), [], WAITING, "Ready when you are"),
    (activity("round", "nim", round=1), match("a1", "nim", [2, 1]), "/match/a1", "Round 1: Nim"),
    (activity("poll", "nim", position="1,2"), [], f"{WAITING}/poll", "Show the votes"),
    (activity("puzzles", "nim", seed=7), [], "/puzzles/nim?seed=7", "Puzzles: Nim"),
    (activity("patterns", "nim", sheet=1), [], "/patterns/nim?sheet=1", "Find the pattern: Nim"),
    (activity("experiments", "pig"), [], "/experiments/pig", "Experiment: Pig"),
    (activity("explore", "row-nim", position="6"), [], "/explore/row-nim?position=6", "Explore: "),
    (activity("tiles", place="/cover"), [], "/tiles/cover", "See what is handed in"),
    (activity("front", "nim", round=1), match("a1", "nim", [0, 0]), WAITING, 'href="/match/a1"'),
    (activity("spoken", "bizz-buzz", round=1, left=5), PROJECTED, WAITING, "Start the clock"),
    (activity("paper", "span"), [], WAITING, "On paper: Span"),
]


def test_every_kind_that_could_be_stored_then_is_tried():
    activities.kinds()
    later = {"invent", "claims", "ladder", "slide", "team", "tournament"}
    assert {old["kind"] for old, *_rest in EVERY_KIND} == KINDS.keys() - later


@pytest.mark.parametrize(
    ("old", "rows", "place", "shown"), EVERY_KIND, ids=[it[0]["kind"] for it in EVERY_KIND]
)
def test_each_kind_carries_on_and_can_be_looked_back_on(migrated, old, rows, place, shown):
    driver = migrated(old, rows, previous=old)
    assert (driver.get()["activity"], driver.get()["hints"]) == (old["kind"], True)
    assert driver.me(1)["place"] == place
    assert shown in driver.view("lesson")
    assert driver.loaded.state.previous.kind == (old["kind"] if old["game"] else "none")
    assert ok(driver.do("POST /join", driver.new_browser()))["number"] == 4


def test_a_round_keeps_its_seats_streaks_stand_ins_and_timer(migrated):
    slip = {"winner": None, "length": 5, "statistics": {}}
    rows = [
        *match("a1", "bizz-buzz", [1, 2, 3]),
        *match("a2", "bizz-buzz", [1], policy={"practice": True}, ending=slip),
        *match("a3", "bizz-buzz", [2, 3, 1], bots=[3]),
        *match("a4", "bizz-buzz", [2], policy={"practice": True}),
    ]
    driver = migrated(activity("round", "bizz-buzz", round=1, left=90), rows, paused=True)
    seen = [[driver.me(n)[key] for key in ("match", "streak", "resting")] for n in NICKNAMES]
    assert seen == [["a3", 4, False], ["a4", 0, False], ["a3", 0, True]]
    assert driver.get()["timer"] == {"ends": None, "left": 90}


def test_a_poll_keeps_its_votes_in_order_and_values_in_one_language(migrated):
    votes = [(3, "2"), (-1, "1"), (1, "2")]
    rows = [("votes", {"code": CODE, "voter": voter, "move": move}) for voter, move in votes]
    values = {"1": {"worth": "Gana", "best": True}}
    driver = migrated(activity("poll", "row-nim", stage="values", values=values), rows)
    assert list(driver.loaded.state.activity.votes) == votes
    assert driver.get("/poll")["values"] == {"1": {"worth": "Gana", "best": True, "exact": True}}


def test_names_that_were_stored_in_spanish_are_in_each_readers_language(migrated):
    driver = migrated(activity("round", "nim", round=1), match("a1", "nim", [1, 2]))
    assert driver.me(1)["nickname"] == "Brave Otter"
    assert "#1 Brave Otter" in driver.pupils[1].get("/api/matches/a1/screen").text
