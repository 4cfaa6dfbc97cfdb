"""A class that is restarted at any point comes back as it was, but for who is connected."""

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.databases import THOROUGH
from tests.match_routes import play, read
from waterbug.classroom import presence
from waterbug.classroom.activities.round import REPLAY_SECONDS
from waterbug.classroom.activity import KINDS
from waterbug.tiles.design import Design

TEACHERS_VIEWS = ("lesson", "projector", "results", "gallery", "settings")
TEACHERS_PATHS = ("", "/activity", "/poll", "/charts", "/gallery", "/games", "/results.csv")
PUPILS_PATHS = ("/me", "/poll/screen", "/gallery", "/views/handing-in")


def script(driver, tablet):
    """A lesson with every kind of activity. It yields after each step."""

    def do(line, by=None, **body):
        return ok(driver.do(line, by, **body))

    one, two, three, four = driver.pupils.values()
    yield do("PATCH", name="Year 6", hints=True, undo=True)
    yield do("POST /device-test", one, sockets=False)
    yield do("PUT /me/neighbour", one, number=4)
    yield do("POST /join", tablet, number=2)
    yield do("POST /pupils/2/approval", approved=False)

    yield driver.round(**TWO_MOVES, pairing="neighbour", seconds=600)
    assert sorted(driver.seats(1)) == [1, 4]
    yield driver.play(1, "1")
    yield do("PATCH", paused=True)
    yield do("PATCH", paused=False)
    yield driver.play(1, "1")
    yield driver.wait(REPLAY_SECONDS)
    yield driver.play(2, "2")
    yield do("PUT /pupils/1/bot")
    yield driver.again(2)
    yield do("POST /me/back", one)
    yield do("DELETE /pupils/4")
    do("POST /join", tablet, number=4)
    yield do("POST /pupils/4/approval", approved=True)
    driver.pupils[4] = tablet
    yield driver.wait(presence.CONNECTED_SECONDS)

    driver.round("bizz-buzz", groups=[[1, 2, 3, 4]])
    yield driver.play(1, "1 9")
    yield driver.wait(presence.CONNECTED_SECONDS)
    yield play(two, driver.match(2), "2 bizz 4 bizz")
    yield driver.wait(presence.CONNECTED_SECONDS)
    assert driver.me(2)["streak"] == 3
    yield do("DELETE /activity")

    do("POST /join", three, sharing=True)
    yield (version := do("POST /poll", **TWO_MOVES)["version"])
    for move, number in (("1", 3), ("2", 5), ("2", 3)):  # Whoever voted longest ago is next.
        yield do("POST /poll/moves", three, move=move, version=version, number=number)
    yield do("POST /poll/hands", move="1")
    yield do("POST /poll/reveal", stage="values")
    yield do("DELETE /pupils/5")
    yield do("DELETE /me/notice", three)

    yield do("POST /puzzles", game="nim")
    yield do("POST /study/patterns", game="nim", sheet=1)
    yield do("POST /study/experiments", game="pig")
    yield do("POST /study/explore", game="row-nim", position="6")

    yield do("POST /invent", place="/own-take")
    yield do("POST /games", one, game="own-take", options={"name": "frog-race"})

    yield do("POST /study/ladder", game="nim")
    yield do("POST /study/claims", game="tapatan")
    yield do("POST /lesson", lesson="row-nim")
    yield do("PUT /pupils/1/path", path="easier")
    yield do("POST /team", **TWO_MOVES)
    yield do("POST /team/moves", two, move="1", version=0)
    yield do("DELETE /lesson")

    yield (front := do("POST /front", **TWO_MOVES)["matches"][0])
    yield play(driver.teacher, read(driver.teacher, front), "2")
    yield do("PUT /projector", showing="review", subject=front["id"])
    yield do("POST /spoken", game="bizz-buzz", options={"seconds": "600"})
    yield do("POST /spoken/answers", verdict="right", version=0)

    yield (chart := do("POST /paper", **TWO_MOVES)["chart"])
    yield do(f"POST /charts/{chart}/paper", winner=1)
    yield do(f"PUT /charts/{chart}/perfect-play")
    yield do(f"PATCH /results/{front['id']}", taken_off=True)

    yield (pair := do("POST /tournament", **TWO_MOVES, rounds=2)["pairings"][0]["pupils"])
    yield driver.play(pair[0], "2")
    yield driver.again(pair[0])
    yield do("POST /tournament/rounds", force=True)
    yield do("POST /tournament/finish", force=True)

    yield do("POST /tiles", place="/cover")
    design = ok(one.post("/api/tiles/designs", json=Design("cover", "Roofs").to_json()))["id"]
    do("POST /gallery", one, design=design)
    path = f"/gallery/{driver.get('/gallery')[0]['id']}"
    yield do(f"POST {path}/approval", approved=True)
    yield do(f"DELETE {path}")
    yield do(f"POST {path}/restore")

    do("POST /join", four, number=1)
    yield do("PATCH", open=False)
    do("PATCH", open=True)
    yield driver.join()
    assert max(driver.pupils) == 6


def everything_seen(driver, children):
    """By who asks, and for what."""

    def ask(browser, address):
        answer = browser.get(address)
        content = answer.text if address.endswith(".csv") else answer.json()
        return answer.status_code, content | {"now": 0} if isinstance(content, dict) else content

    seen = {}
    for child, browser in enumerate(children):
        seen |= {(child, path): ask(browser, driver.path + path) for path in PUPILS_PATHS}
        if match := seen[child, "/me"][1].get("match"):
            seen[child, "match"] = ask(browser, f"/api/matches/{match}/screen")
    paths = [*TEACHERS_PATHS, *(f"/views/{name}" for name in TEACHERS_VIEWS)]
    return seen | {("teacher", path): ask(driver.teacher, driver.path + path) for path in paths}


def test_a_restart_after_any_step_changes_nothing_that_anybody_sees(storage, monkeypatch):
    monkeypatch.setattr(presence.Presence, "_silence", lambda *_player: 0)
    with storage.server() as server:
        driver, tablet = ClassDriver(server.new_browser, 4), server.new_browser()
        children, kinds, last = [*driver.pupils.values(), tablet], set(), None
        for step, _result in enumerate(script(driver, tablet)):
            kinds.add(driver.get()["activity"])
            if storage.url and step % 9 and not THOROUGH:
                continue
            before = everything_seen(driver, children)
            assert before != last, f"Step {step} did nothing."
            server.restart()
            assert (last := everything_seen(driver, children)) == before, f"After step {step}."
    assert kinds == KINDS.keys()
