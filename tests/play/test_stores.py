"""What the `Store` port promises, asked of both databases and of the static site's store."""

import asyncio
from contextlib import closing
from dataclasses import replace
from random import Random
from time import time

import pytest

from tests.databases import Storage
from tests.play.memory import MemoryStore
from waterbug.core.errors import WaterbugError
from waterbug.play import progress
from waterbug.play.errors import StaleVersionError
from waterbug.play.live import LiveMatch, open_match
from waterbug.play.policy import BETWEEN_FRIENDS
from waterbug.play.record import LogEntry, Seat
from waterbug.web.metering import MeteredStore

run = asyncio.run


@pytest.fixture(params=["sqlite", "postgresql", "memory"])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
    else:
        on_postgres = request.param == "postgresql"
        storage = request.getfixturevalue("postgres_storage") if on_postgres else Storage(tmp_path)
        with closing(storage.open()) as database:
            yield MeteredStore(database)


def begin(store, owner="ana", position="1,1"):
    live = LiveMatch.new(owner, open_match("nim", {}, position), ["human", "human"])
    run(store.matches.add([live.record]))
    return live


def change(store, live, new):
    run(store.matches.update(live.record, new.record))
    return new


def play(store, live, *moves):
    for move in moves:
        live = change(store, live, live.apply(LogEntry("move", move), Random(0)))
    return live


def test_a_match_comes_back_as_it_was_stored_after_each_kind_of_change(store):
    live = begin(store)
    for step in (
        lambda live: live.apply(LogEntry("move", "1:1"), Random(0)),
        lambda live: live.hinted(),
        lambda live: live.reseated({2: Seat(None, 1, 2, name="Brave Otter")}),
        lambda live: live.apply(LogEntry("move", "2:1"), Random(0)),
        lambda live: live.apply(LogEntry("undo", "1"), Random(0)),
    ):
        live = change(store, live, step(live))
        assert run(store.matches.load(live.record.id)) == live.record
    assert run(store.matches.load("none")) is None


def test_a_change_from_a_stale_revision_is_refused_even_if_the_log_is_the_same(store):
    first = begin(store)
    hinted = change(store, first, first.hinted())
    with pytest.raises(StaleVersionError):
        play(store, first, "1:1")
    assert run(store.matches.load(first.record.id)) == hinted.record


def test_matches_are_added_all_or_none(store):
    taken = begin(store).record
    with pytest.raises(StaleVersionError):
        run(store.matches.add([replace(taken, id="new"), taken]))
    assert run(store.matches.count()) == 1


def test_a_clock_is_saved_only_for_the_turn_that_it_ran_in(store):
    first = begin(store)
    run(store.matches.save_clock(first.record, 2))
    assert run(store.matches.load(first.record.id)).seconds_used == 2
    play(store, first, "1:1")
    run(store.matches.save_clock(first.record, 3))
    assert run(store.matches.load(first.record.id)).seconds_used == 0


def test_endings_are_those_of_one_player_from_one_start(store):
    won = play(store, begin(store), "1:1", "2:1")
    play(store, begin(store, "ben"), "1:1", "2:1")
    play(store, begin(store, position="1"), "1:1")
    begin(store)
    assert [(it.winner, it.length) for it in run(store.matches.endings("ana", won.record))] == [
        (won.match.result.winner, 2)
    ]


def test_only_the_latest_match_is_offered_as_unfinished(store):
    begin(store)
    latest = begin(store)
    assert run(store.matches.unfinished("ana", "nim")) == (latest.record.id, "nim")
    assert run(store.matches.unfinished("ana", "pig")) is None
    play(store, latest, "1:1", "2:1")
    assert run(store.matches.unfinished("ana", "nim")) is None


def test_a_match_by_link_is_offered_until_it_is_old(store):
    alone = begin(store)
    shared = LiveMatch.seated("ben", alone.match, alone.record.seats, BETWEEN_FRIENDS)
    assert run(store.matches.unfinished_by_link("ana", 0)) is None
    run(store.matches.add([shared.record]))
    assert run(store.matches.unfinished_by_link("ana", 0)) == (shared.record.id, "nim")
    assert run(store.matches.unfinished_by_link("ana", time() + 1)) is None


def test_a_design_saved_over_a_stale_revision_is_kept_beside_the_newer(store):
    designs = store.designs
    first = run(designs.save("ana", "slide", "Fish", "one"))
    second = run(designs.save("ana", "slide", "Fish", "two", first[:2]))
    late = run(designs.save("ana", "slide", "Bird", "three", first[:2]))
    assert (second.id, run(designs.load("ana", first.id))) == (first.id, (2, "two"))
    assert run(designs.gallery("ana")) == [late, second]
    run(designs.remove("ben", first.id))
    run(designs.remove("ana", late.id))
    assert (run(designs.gallery("ana")), run(designs.load("ben", first.id))) == ([second], None)


def test_changes_to_progress_are_merged_and_each_owner_has_their_own(store):
    async def two_windows():
        changes = ({"1": 0, "2": 1}, {"3": [1]})
        await asyncio.gather(*(store.progress.change("ana", "sheet", it) for it in changes))

    run(two_windows())
    run(store.progress.change("ana", "sheet", {"2": None}))
    assert run(store.progress.load("ana", "sheet")) == {"1": 0, "3": [1]}
    assert run(store.progress.load("ben", "sheet")) == {}


def test_progress_past_a_limit_is_refused_by_name_and_loses_nothing(store, monkeypatch):
    monkeypatch.setattr(progress, "MOST_TOPICS", 1)
    run(store.progress.change("ana", "first", {"1": 0}))
    with pytest.raises(WaterbugError, match="limit is 1 "):
        run(store.progress.change("ana", "second", {"1": 0}))
    with pytest.raises(WaterbugError, match="32,000 bytes"):
        run(store.progress.change("ana", "first", {"1": 1, "2": "x" * 32_000}))
    assert run(store.progress.load("ana", "first")) == {"1": 0}
    run(store.progress.change("ana", "first", {"1": None}))
    run(store.progress.change("ana", "second", {"1": 0}))
