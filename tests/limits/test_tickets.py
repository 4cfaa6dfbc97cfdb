"""A ticket is followed through a server other than the one that is doing its work."""

from itertools import count

import pytest

from tests.commands import eventually
from tests.web.test_slow_requests import ASYNC, BATCH, follow
from waterbug.web import shared_tickets, slow_requests

SEEDS = count(100)


@pytest.fixture
def waiting(two_servers, busy, monkeypatch):
    """A browser, what it has asked the first server for, and its ticket."""
    monkeypatch.setattr(slow_requests, "REPLY_SECONDS", 0.02)
    monkeypatch.setattr(shared_tickets, "REPORT_SECONDS", 0.02)
    browser, body = two_servers.browser(), BATCH | {"seed": next(SEEDS)}
    answer = browser.request("POST", "/api/experiments", 0, json=body, headers=ASYNC)
    assert answer.status_code == 202
    return browser, body, answer.json()["ticket"]


def test_another_server_gives_the_progress_and_then_the_answer(two_servers, waiting, busy):
    browser, body, ticket = waiting
    assert browser.get(ticket, server=1).json()["place"] > 0
    stranger = two_servers.browser()
    stranger.request("DELETE", ticket, 1)
    assert stranger.get(ticket, server=1).status_code == 410
    busy.finish()
    answer = follow(browser.client(1), browser.get(ticket, server=1))
    plain = browser.post("/api/experiments", 0, **body)
    assert (answer.status_code, answer.json()) == (200, plain.json())
    assert answer.headers["content-type"] == plain.headers["content-type"]


@pytest.mark.parametrize("server", [0, 1])
def test_giving_up_through_any_server_stops_the_work(waiting, busy, server):
    browser, _body, ticket = waiting
    assert browser.request("DELETE", ticket, server).status_code == 204
    assert browser.get(ticket, server=1).status_code == 410
    eventually(lambda: not busy.waiting)
    assert browser.get(ticket, server=0).status_code == 410


def test_asking_another_server_keeps_a_ticket_from_lapsing(two_servers, waiting, monkeypatch):
    browser, _body, ticket = waiting
    monkeypatch.setattr(shared_tickets, "_ASKED_SECONDS", 0)
    held = two_servers.services[0].tickets._held[ticket]
    lapse = held._lapse
    browser.get(ticket, server=1)
    eventually(lapse.cancelled)


def test_a_ticket_whose_server_has_fallen_silent_is_gone(waiting, monkeypatch):
    browser, _body, ticket = waiting
    monkeypatch.setattr(shared_tickets, "SILENT_SECONDS", 0)
    assert browser.get(ticket, server=1).status_code == 410
    assert browser.get("/api/waiting/%00", server=1).status_code == 410
