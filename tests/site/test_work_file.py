"""Saving a browser's work to a file, and loading it in another."""

import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.site.driving import Browser
from waterbug.play import gallery
from waterbug.site.runtime import work_file
from waterbug.site.runtime.application import PLAYER
from waterbug.tiles.starts import pattern_from


def draw(browser, name):
    design = {**pattern_from("birds").to_json(), "name": name}
    return browser.json("POST", "/api/tiles/designs", design)


def note(browser, topic, **entries):
    asyncio.run(browser.store.progress.change(PLAYER, topic, entries))


def noted(browser, topic):
    return asyncio.run(browser.store.progress.load(PLAYER, topic))


def saved(browser):
    return browser.send("GET", "/api/work").body


def load(browser, file):
    return browser.json("POST", "/api/work", file)["added"]


@pytest.fixture(scope="module")
def file():
    browser = Browser()
    browser.begin("1:3", "2:4")
    browser.begin("1:1")
    draw(browser, "¡Ñandú!")
    note(browser, "sheet", a=1)
    return saved(browser)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_all_the_work_arrives_and_only_once(file, encoding):
    browser, data = Browser(), file.decode().encode(encoding)
    assert load(browser, data) == {"matches": 2, "designs": 1, "topics": 1}
    assert load(browser, data) == {"matches": 0, "designs": 0, "topics": 0}
    resumed = browser.send("GET", "/play/nim").headers["Location"]
    assert browser.json("GET", resumed.replace("/match/", "/api/matches/"))["moves"] == ["1:1"]
    assert [it["name"] for it in browser.json("GET", "/api/tiles/designs")] == ["¡Ñandú!"]
    assert noted(browser, "sheet") == {"a": 1}
    assert json.loads(saved(browser)) == json.loads(file)


def test_a_file_in_the_first_format_still_opens():
    first = Path(__file__).with_name("work-version-1.json").read_bytes()
    assert load(Browser(), first) == {"matches": 2, "designs": 1, "topics": 1}


def test_a_game_goes_on_from_the_further_copy_and_never_back():
    home, school = Browser(), Browser()
    path = home.begin("1:1")
    early = saved(home)
    load(school, early)
    school.play(path, "2:1")
    load(home, saved(school))
    load(home, early)
    assert home.json("GET", path)["moves"] == ["1:1", "2:1"]
    assert home.json("GET", home.play(path, "1:1"))["version"] == 3


def test_a_game_played_on_in_two_places_is_kept_twice():
    home, school = Browser(), Browser()
    path = home.begin("1:1")
    load(school, saved(home))
    home.play(path, "2:1")
    school.play(path, "2:2")
    assert [load(home, saved(school))["matches"] for _again in range(2)] == [1, 0]
    logs = [record["log"][-1][1] for _changed, record in json.loads(saved(home))["matches"]]
    assert sorted(logs) == ["2:1", "2:2"]


def test_guesses_here_stand_but_more_stars_win():
    home, school = Browser(), Browser()
    note(home, "sheet", a=1)
    note(school, "sheet", a=0, b=0)
    note(home, "ladder nim", one={"stars": 1}, two={"stars": 3})
    note(school, "ladder nim", one={"stars": 2}, two={"stars": 2})
    load(home, saved(school))
    assert noted(home, "sheet") == {"a": 1, "b": 0}
    assert noted(home, "ladder nim") == {"one": {"stars": 2}, "two": {"stars": 3}}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda file: b"", "not a whole file"),
        (lambda file: file[:-40], "not a whole file"),
        (lambda file: b"[" * 100_000, "not a whole file"),
        (lambda file: json.dumps(json.loads(file)["designs"][0]).encode(), "not a whole file"),
        (lambda file: file.replace(b'"version":1', b'"version":2', 1), "newer Waterbug"),
        (lambda file: file.replace(b'"2:4"', b'"2:9"'), "damaged"),
        (lambda file: file.replace(b'"nim"', b'"chess"'), "damaged"),
        (lambda file: file.replace(b'"winner":2', b'"winner":7'), "damaged"),
        (lambda file: file.replace(b'"pattern"', b'"poem"'), "damaged"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(file, change, words):
    browser = Browser()
    empty, answer = saved(browser), browser.send("POST", "/api/work", change(file))
    assert (answer.status, words in answer.body.decode()) == (400, True)
    assert saved(browser) == empty


def test_a_file_past_a_limit_is_refused_whole(file, monkeypatch):
    browser = Browser()
    draw(browser, "Mine")
    before = saved(browser)
    monkeypatch.setattr(gallery, "MOST_DESIGNS", 1)
    assert b"gallery is full" in browser.send("POST", "/api/work", file).body
    monkeypatch.setattr(work_file, "MOST_BYTES", 1000)
    assert b"1,000 bytes" in browser.send("POST", "/api/work", file).body
    assert saved(browser) == before


def _places(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield (*path, key)
        if isinstance(part, dict | list):
            yield from _places(part, (*path, key))


@settings(max_examples=60)
@given(st.data(), st.sampled_from([None, True, -1, 0, 3, 1e99, "", "x", "undo", [], {}]))
def test_whatever_loads_can_be_opened(file, data, value):
    work = {**json.loads(file), "designs": []}
    *path, last = data.draw(st.sampled_from([*_places(work)]))
    holder = work
    for key in path:
        holder = holder[key]
    holder[last] = value
    browser = Browser()
    assert browser.send("POST", "/api/work", work).status in (200, 400)
    assert browser.send("GET", "/").status == 200
    for _changed, record in json.loads(saved(browser))["matches"]:
        for part in ("screen", "tally", "coach"):
            browser.json("GET", f"/api/matches/{record['id']}/{part}")
