"""What a busy server makes all day is freed with no full collection, which stops every game."""

import asyncio
import gc
import weakref
from unittest.mock import AsyncMock

import pytest
from jinja2 import DictLoader, Environment

from waterbug.web import context
from waterbug.web.sockets import Conversation


@pytest.fixture
def only_young_collections():
    before = gc.get_threshold()
    gc.set_threshold(50, 0, 10**9)
    yield
    gc.set_threshold(*before)


@pytest.mark.usefixtures("only_young_collections")
def test_a_socket_that_has_closed_is_freed():
    async def talk():
        async with Conversation(AsyncMock(scope={})) as page:
            await asyncio.sleep(0)
            gc.collect(1)  # It has been open for long enough to be old.
        await asyncio.sleep(0)
        return weakref.ref(page)

    assert asyncio.run(talk())() is None


@pytest.mark.usefixtures("only_young_collections")
def test_what_a_template_was_given_is_freed(monkeypatch):
    source = "{% macro count() %}{{ make() | length }}{% endmacro %}{{ count() }}"
    monkeypatch.setattr(context, "_templates", Environment(loader=DictLoader({"wall": source})))

    def make():
        return [[] for _list in range(1_000)]

    assert context.fill("wall", make=make) == "1000"
    given = weakref.ref(make)
    del make
    gc.collect(1)
    assert given() is None
