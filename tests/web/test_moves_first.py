"""Other work waits for a move, but not for ever."""

import asyncio

from waterbug.web import moves_first
from waterbug.web.moves_first import MovesFirst


async def order_of_events(seconds_moving):
    gate, events = MovesFirst(), []

    async def load_page(name):
        await gate.give_way()
        events.append(name)

    with gate.moving():
        pages = asyncio.gather(load_page("first page"), load_page("second page"))
        await asyncio.wait([pages], timeout=seconds_moving)
        events.append("move")
    await pages
    return events


def test_pages_wait_for_a_move_and_then_go_in_turn(monkeypatch):
    monkeypatch.setattr(moves_first, "PATIENCE_SECONDS", 3600)
    assert asyncio.run(order_of_events(0.05)) == ["move", "first page", "second page"]


def test_a_move_that_never_ends_holds_up_no_page(monkeypatch):
    monkeypatch.setattr(moves_first, "PATIENCE_SECONDS", 0.01)
    assert asyncio.run(order_of_events(60))[-1] == "move"
