"""What happens to every request: who it is from, whether to let it in, and the answer's headers."""

from __future__ import annotations

import asyncio
import hashlib
import re
import secrets
from collections import Counter
from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from waterbug.core.i18n import _
from waterbug.play.ports import job_owner

from .context import Services, followed_class, restore_mark, signed_in
from .throttle import RateLimiter

COOKIE = "waterbug"
BODY_LIMIT = 64_000
LARGER_BODIES = {
    "/api/tiles.*": 2_000_000,
    "/api/(matches|invitations)": 600_000,
    "/api/backup/restore": 2_000_000_000,
}
"""By the pattern of a path: a design, the record of the longest match, or a backup."""
BODY_SECONDS = 30
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 600, 100
"""From one browser. Past this its requests queue, and past a second of queue they are refused."""
SOCKETS_EACH, SOCKETS_IN_ALL = 24, 6_000

# 400 days is the longest that browsers allow.
_COOKIE_RULES = f"Max-Age={400 * 24 * 3600}; Path=/; HttpOnly; SameSite=Lax"
_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors '{framed}'"
)

Headers = list[tuple[bytes, bytes]]


class Guards:
    """ASGI middleware. It leaves the visitor's player id in `request.state.player`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._requests = RateLimiter(REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request, path = HTTPConnection(scope), scope["path"]
        services: Services = request.app.state.services
        key = request.cookies.get(COOKIE, "")
        known = re.fullmatch(r"[0-9a-f]{32}", key) is not None
        key = key if known else secrets.token_hex(16)
        # Only a hash is stored, so a copy of the data lets nobody act as a browser.
        player = request.state.player = hashlib.sha256(key.encode()).hexdigest()[:32]
        client = player if known else address_of(request)
        if refusal := _cross_site_refusal(request, services) or await self._too_many(scope, client):
            await _refuse(scope, receive, send, *refusal)
            return
        if not path.startswith("/static/"):
            await services.database.peers.catch_up()
        services.classes.hear(player)
        job_owner.set(client)
        projected = b"projector=1" in scope["query_string"].split(b"&")
        pupils_page = not path.startswith(("/api/", "/static/", "/teach", "/j"))
        attended = services.classes.attended_by(player) if pupils_page else None
        projecting = attended and projected and player in attended.state.teachers
        followed_class.set(attended.code if attended and not projecting else None)
        a_page = known and not path.startswith(("/api/", "/static/"))
        signed_in.set(await services.classes.signed_in(player) if a_page else None)
        restore_mark.set(services.database.restore_mark)

        # The projector page shows a review in a frame.
        static = known and path.startswith("/static/")
        usual = _usual_headers(projected, static, services.database.restore_mark)
        # Not `Secure` on a laptop, which a class reaches over plain HTTP.
        secure = services.hosting.public_url and scope["scheme"] == "https"
        cookie = f"{COOKIE}={key}; {_COOKIE_RULES}{'; Secure' if secure else ''}"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _with_usual_headers(
                    message["headers"], usual, cookie, not known
                )
            await send(message)

        if scope["type"] == "http":
            await self.app(scope, _with_body_limits(receive, path), send_with_headers)
            return
        self._sockets[client] += 1
        try:
            await self.app(scope, receive, send)
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    async def _too_many(self, scope: Scope, client: str) -> tuple[int, str] | None:
        wait = self._requests.wait(client)
        if wait <= 1:
            self._requests.spend(client)
        if 0 < wait <= 1:
            await asyncio.sleep(wait)
        crowded = scope["type"] == "websocket" and (
            self._sockets[client] >= SOCKETS_EACH or self._sockets.total() >= SOCKETS_IN_ALL
        )
        if wait > 1 or crowded:
            message = _("That is too many requests: the limit is {most} a second. Try again soon.")
            return 429, message.format(most=REQUESTS_A_SECOND)
        return None


@cache
def _usual_headers(framed: bool, static: bool, mark: str) -> Headers:
    headers = {
        "content-security-policy": _CONTENT_SECURITY_POLICY.format(
            framed="self" if framed else "none"
        ),
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "waterbug-restore": mark,
        # Each activity is a new page, for which a class need not ask again for thirty files.
        "cache-control": "private, max-age=300" if static else "no-cache",
    }
    return [(name.encode(), value.encode()) for name, value in headers.items()]


def _with_usual_headers(own: Headers, usual: Headers, cookie: str, new: bool) -> Headers:
    """An answer's headers, with the usual ones that it lacks. Each page renews the cookie."""
    given = dict(own)
    headers = [*own, *(header for header in usual if header[0] not in given)]
    if new or given.get(b"content-type", b"").startswith(b"text/html"):
        headers.append((b"set-cookie", cookie.encode()))
    return headers


def address_of(request: HTTPConnection) -> str:
    """The network address that a request came from."""
    return request.client.host if request.client else ""


def _cross_site_refusal(request: HTTPConnection, services: Services) -> tuple[int, str] | None:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    if not services.hosting.answers_to(host):
        return 403, _("Waterbug does not answer to that name. Its host can give --public-url.")
    if request.scope.get("method") in ("GET", "HEAD"):
        return None
    crossed = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if crossed or (origin is not None and not services.hosting.is_own_origin(origin, host)):
        return 403, _("That request came from another site, so it was ignored.")
    return None


async def _refuse(scope: Scope, receive: Receive, send: Send, status: int, detail: str) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    else:
        await JSONResponse({"detail": detail}, status)(scope, receive, send)


def _with_body_limits(receive: Receive, path: str) -> Receive:
    larger = (limit for paths, limit in LARGER_BODIES.items() if re.fullmatch(paths, path))
    limit, received, complete = next(larger, BODY_LIMIT), 0, False
    deadline = asyncio.get_running_loop().time() + BODY_SECONDS

    async def counting() -> Message:
        nonlocal received, complete
        try:
            async with asyncio.timeout_at(None if complete else deadline):
                message = await receive()
        except TimeoutError:
            detail = _("That took too long to send: the limit is {seconds} seconds. Try again.")
            raise HTTPException(408, detail.format(seconds=BODY_SECONDS)) from None
        received += len(message.get("body", b""))
        complete = not message.get("more_body", False)
        if received > limit:
            detail = _("That is too large to send: the limit is {limit:,} bytes.")
            raise HTTPException(413, detail.format(limit=limit))
        return message

    return counting
