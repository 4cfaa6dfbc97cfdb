"""Figures for Prometheus, on a port of their own, to which no proxy leads.

A label is a route's pattern, a status or a lane, and so never names a child, a class or a match.
"""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from importlib.metadata import version
from time import perf_counter
from typing import cast

import prometheus_client as prometheus
from fastapi import FastAPI
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from waterbug.jobs.scheduler import Scheduler
from waterbug.play.ports import Lane

from .context import Services
from .listening import cannot_listen
from .sockets import ON_ANSWER

SAMPLE_SECONDS = 1
_LAG_SAMPLES = 10
"""For each sample of the other figures."""
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """They are read on another thread, so that they can be had from a server that is stuck."""

    def __init__(self) -> None:
        self.registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        gauge = partial(prometheus.Gauge, namespace="waterbug", registry=registry)
        counter = partial(prometheus.Counter, namespace="waterbug", registry=registry)
        histogram = partial(
            prometheus.Histogram, namespace="waterbug", registry=registry, buckets=_BUCKETS
        )
        gauge("info", "This server's release", ["version"]).labels(version("waterbug")).set(1)
        self._classes = gauge("classes", "Classes in a lesson, on all servers")
        self._children = gauge("children", "Children connected to those classes, on all servers")
        self._here = gauge("children_here", "Children who count towards this server's limit")
        self._sockets = gauge("sockets", "Open WebSockets")
        self._moves = counter("moves", "Moves that this server has stored")
        self._queued = gauge("jobs_queued", "Jobs waiting for a worker", ["lane"])
        self._running = gauge("jobs_running", "Jobs in a worker", ["lane"])
        self._connected = gauge("database_up", "Whether the database can be reached")
        self._leading = gauge("leading", "Whether this server keeps the classes' timers")
        self._commits = histogram("commit_seconds", "From asking for a commit until it is stored")
        self._lag = histogram("loop_lag_seconds", "How late the event loop wakes a sleeper")
        requests = histogram("request_seconds", "Until a request's answer begins", ["route"])
        refusals = counter("refusals", "Answers of 400 or more", ["status"])
        self._requests, self._refusals = cache(requests.labels), cache(refusals.labels)

    @contextmanager
    def published(self, host: str, port: int) -> Iterator[int]:
        """Answer Prometheus meanwhile. This gives the port, which for 0 is any that is free."""
        prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
        try:
            server, _thread = prometheus.start_http_server(port, host, self.registry)
        except (OSError, UnicodeError) as error:
            raise cannot_listen(host, port, error) from None
        with server:
            try:
                yield server.server_port
            finally:
                server.shutdown()

    def measuring(self, app: FastAPI) -> ASGIApp:
        """The application, measured."""
        kinds = {"lifespan": self._lifespan, "http": self._request, "websocket": self._socket}

        async def measured(scope: Scope, receive: Receive, send: Send) -> None:
            await kinds[scope["type"]](app, scope, receive, send)

        return measured

    async def _request(self, app: FastAPI, scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._answered(_route_of(scope), message["status"], perf_counter() - began)
            await send(message)

        await app(scope, receive, noting)

    def _answered(self, route: str, status: int, seconds: float) -> None:
        self._requests(route).observe(seconds)
        if status >= 400:
            self._refusals(status).inc()

    async def _socket(self, app: FastAPI, scope: Scope, receive: Receive, send: Send) -> None:
        accepted, scope[ON_ANSWER] = False, self._answered

        async def noting(message: Message) -> None:
            nonlocal accepted
            if not accepted and (accepted := message["type"] == "websocket.accept"):
                self._sockets.inc()
            await send(message)

        try:
            await app(scope, receive, noting)
        finally:
            if accepted:
                self._sockets.dec()
            else:
                self._refusals("socket").inc()

    async def _lifespan(self, app: FastAPI, scope: Scope, receive: Receive, send: Send) -> None:
        sampling: list[asyncio.Task[None]] = []

        async def noting(message: Message) -> None:
            if message["type"] == "lifespan.startup.complete":
                sampling.append(asyncio.create_task(self._keep_sampling(app.state.services)))
            await send(message)

        try:
            await app(scope, receive, noting)
        finally:
            for task in sampling:
                task.cancel()

    async def _keep_sampling(self, services: Services) -> None:
        services.database.on_commit = self._commits.observe
        counted, pause = 0, SAMPLE_SECONDS / _LAG_SAMPLES
        while True:
            self._sample(services)
            self._moves.inc(services.matches.moves - counted)
            counted = services.matches.moves
            for _sample in range(_LAG_SAMPLES):
                due = perf_counter() + pause
                await asyncio.sleep(pause)
                self._lag.observe(max(0, perf_counter() - due))

    def _sample(self, services: Services) -> None:
        classes = services.classes.in_session()
        self._classes.set(len(classes))
        self._children.set(
            sum(it.presence.connected(pupil.player) for it in classes for pupil in it.state.members)
        )
        self._here.set(services.crowd.children)
        self._connected.set(services.database.peers.connected)
        self._leading.set(services.database.peers.leading)
        for lane in Lane:
            queued, running = cast(Scheduler, services.jobs).load(lane)
            self._queued.labels(lane.name.lower()).set(queued)
            self._running.labels(lane.name.lower()).set(running)


def _route_of(scope: Scope) -> str:
    if scope["path"].startswith("/static/"):
        return "/static"
    return getattr(scope.get("route"), "path", "other")
