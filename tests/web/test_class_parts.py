"""A view writes only what has changed, and a round's games are counted once."""

import asyncio

from tests.classroom.driver import ClassDriver
from tests.commands import eventually
from waterbug.classroom.work import visits
from waterbug.web.classes.parts import Parts
from waterbug.web.moves_first import MovesFirst


def test_an_item_is_written_again_only_when_it_or_what_it_depends_on_changes():
    calls, parts = [], Parts({})

    def write(item, _mode):
        calls.append(item)
        return f"<li>{item}</li>"

    for items, mode in (("ab", 1), ("cb", 1), ("cb", 2)):
        parts = Parts(parts.written)
        parts.each("wall", write, items, mode)
        shown = asyncio.run(parts.finish((), MovesFirst().give_way))
        assert [html for *_names, html in shown] == [f"<li>{item}</li>" for item in items]
    assert calls == [*"abccb"]


def test_other_work_gets_a_turn_between_the_items_of_a_wall():
    events, parts = [], Parts({})

    def write(item):
        events.append(item)
        asyncio.get_running_loop().call_soon(events.append, "move")
        return item

    parts.each("wall", write, "abc")
    asyncio.run(parts.finish((), MovesFirst().give_way))
    assert events[:5] == ["a", "move", "b", "move", "c"]


def test_a_game_counts_once_towards_a_visit_whoever_had_it_judged(new_browser, monkeypatch):
    monkeypatch.setattr(visits, "JUDGING_SECONDS", 0)
    driver = ClassDriver(new_browser, 2)
    driver.round("row-nim", options={"counters": "15", "take": "1,2", "last": "loses"})

    def said():
        return {it.why for it in driver.run(visits.round_visits, driver.loaded)}

    def play():
        driver.play(1, "1 2 1 2 1 2 1 2 1 1 1")  # Each has five wins, and misses all but the last.
        driver.again(1)

    def found(count, of):
        return f"Had a winning move {of} times, and found it {count}."

    play()
    eventually(lambda: found("once", 5) in said())
    play()
    assert driver.do("GET /records/1").is_success  # This has the second game judged.
    play()
    eventually(lambda: said() == {found("once", 15), found("2 times", 15)})
