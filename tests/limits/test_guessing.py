"""Guessing with a new cookie each time, on any server, beside a school that must get in."""

import asyncio
from collections import Counter
from contextlib import suppress
from time import time

import pytest

from tests.classroom.driver import ok
from tests.limits.conftest import MAIN_KEY
from waterbug.play.errors import LimitError
from waterbug.store.access_tables import guesses as table
from waterbug.web import guesses
from waterbug.web.senders import Sender

WRONG = "/api/classes/AAAAAA/join"


@pytest.fixture
def three_tries(monkeypatch):
    monkeypatch.setattr(guesses, "TRIES_OF_AN_ADDRESS", 3)
    monkeypatch.setattr(guesses, "SECONDS_A_TRY", 600)


def test_a_browsers_wrong_tries_add_up_over_the_servers(host, monkeypatch):
    now = time()
    monkeypatch.setattr(guesses, "time", lambda: now)
    guesser = host.browser()
    assert [guesser.post(WRONG).status_code for _try in range(11)] == [404] * 10 + [429]


@pytest.mark.usefixtures("three_tries")
def test_new_cookies_get_no_more_tries_and_cannot_tell_a_right_code_from_a_wrong_one(host):
    (_teacher, path, _pupils), address = host.new_class(), host.new_address()
    answers = [host.browser(address).post(it) for it in (*[WRONG] * 4, f"{path}/join")]
    assert [it.status_code for it in answers] == [404, 404, 404, 429, 429]
    assert answers[-1].text == answers[-2].text
    ok(host.browser().post(f"{path}/join"))


@pytest.mark.usefixtures("three_tries")
def test_a_class_gets_in_from_an_address_where_somebody_is_guessing(host):
    teacher, taught_here, _pupils = host.new_class()
    _other, joined_here, _none = host.new_class()
    ok(host.browser(teacher.address).post(f"{joined_here}/join"))
    assert [host.browser(teacher.address).post(WRONG).status_code for _ in range(4)][-1] == 429
    for path in (taught_here, joined_here):
        ok(host.browser(teacher.address).post(f"{path}/join"))
    host.new_class(address=teacher.address)


@pytest.mark.usefixtures("three_tries")
@pytest.mark.parametrize(
    ("route", "field"), [("/join", "card"), ("/teachers", "secret"), ("", "key")]
)
def test_new_cookies_get_no_more_tries_at_a_card_a_link_or_a_key(host, route, field):
    teacher, path, _pupils = host.new_class(children=1)
    teacher.get(f"/teach/{path.rpartition('/')[2]}/cards")
    classroom = host.running[0].portal.call(host.services[0].classes.find, path[-6:])
    secret = ok(teacher.post(f"{path}/links", 0))["link"].rpartition("-")[2]
    right = {"card": classroom.state.pupils[1].card, "secret": secret, "key": MAIN_KEY}[field]
    target, address = path + route if route else "/api/classes", host.new_address()
    answers = [host.browser(address).post(target, **{field: it}) for it in (*"abc", right)]
    assert [it.status_code == 429 for it in answers] == [False, False, False, True]
    ok(host.browser().post(target, **{field: right}))


@pytest.mark.usefixtures("three_tries")
@pytest.mark.parametrize(
    ("addresses", "last"),
    [
        ([f"2001:db8:0:1:{n}::1" for n in range(4)], 429),
        ([f"2001:db8:1:{n}::1" for n in range(4)], 404),
        (["192.0.2.9"] * 3 + ["::ffff:192.0.2.9"], 429),
        ([f"::ffff:192.0.2.{n}" for n in range(4)], 404),
    ],
)
def test_an_ipv6_network_is_one_address(one_server, addresses, last):
    assert [one_server.browser(it).post(WRONG).status_code for it in addresses][-1] == last


def tried_at_once(host, address, codes):
    """How many of these tries are let through, for each code. Each has a cookie of its own."""
    passed = Counter()

    async def attempt(number, code):
        with suppress(LimitError):
            await host.services[0].guesses.try_code(Sender(f"{address} {number}", address), code)
            passed[code] += 1

    async def together():
        await asyncio.gather(*map(attempt, range(len(codes)), codes))

    host.running[0].portal.call(together)
    return passed


@pytest.mark.usefixtures("three_tries")
def test_tries_that_are_sent_together_get_no_further(host):
    assert tried_at_once(host, host.new_address(), [None] * 40) == {None: 3}


def test_a_school_of_1500_gets_in_though_one_in_three_mistypes_the_code(one_server):
    codes = [code for child in range(1500) for code in [None] * (child % 3 == 0) + [child % 50 + 1]]
    passed = tried_at_once(one_server, one_server.new_address(), codes)
    assert passed.total() - passed[None] == 1500


def test_no_address_is_stored(two_servers):
    guesser = two_servers.browser()
    guesser.post(WRONG)
    with two_servers.services[0].database.read() as connection:
        rows = connection.execute(table.select()).all()
    assert rows
    assert guesser.address not in repr(rows)
