"""What happens to every request: who it is from, whether to let it in, and the answer's headers."""

from __future__ import annotations

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.ports import job_owner

from .answer_headers import usual_headers, with_usual_headers
from .body_limits import with_body_limits
from .context import Services, followed_class, restore_mark, signed_in
from .refusals import answer_to
from .senders import Sender, address_of, current_sender

COOKIE = "waterbug"

_KEY = re.compile(r"[0-9a-f]{32}")
# 400 days is the longest that browsers allow.
_COOKIE_RULES = f"Max-Age={400 * 24 * 3600}; Path=/; HttpOnly; SameSite=Lax"
_FILES_A_REQUEST = 10
"""So many static files count as one request, since a first page takes dozens."""
_OPEN_WHEN_FULL = re.compile(
    r"/(join$|j/|class/|teach|open$|language/|favicon"
    r"|api/(classes|matches/|waiting/|static-path|backup))"
)
"""The ways back into a lesson, and the rest of a game. `admission.py` stops newcomers on these."""


class Guards:
    """ASGI middleware. It leaves the visitor's `player` id and `sender` in `request.state`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request, path = HTTPConnection(scope), scope["path"]
        services: Services = request.app.state.services
        is_socket, static = scope["type"] == "websocket", path.startswith("/static/")
        if detail := _cross_site_refusal(request, services):
            refusal: ASGIApp = _close if is_socket else JSONResponse({"detail": detail}, 403)
            await refusal(scope, receive, send)
            return
        key = request.cookies.get(COOKIE, "")
        known = _KEY.fullmatch(key) is not None
        key = key if known else secrets.token_hex(16)
        # Only a hash is stored, so a copy of the data lets nobody act as a browser.
        player = request.state.player = hashlib.sha256(key.encode()).hexdigest()[:32]
        sender = request.state.sender = Sender(player, address_of(request))
        current_sender.set(sender)
        job_owner.set(player if known else sender.address)
        restore_mark.set(mark := services.database.restore_mark)
        followed_class.set(None)
        signed_in.set(None)
        # The projector page shows a review in a frame.
        projected = b"projector=1" in scope["query_string"].split(b"&")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Not `Secure` on a laptop, which a class reaches over plain HTTP.
                secure = services.hosting.public_url and scope["scheme"] == "https"
                cookie = f"{COOKIE}={key}; {_COOKIE_RULES}{'; Secure' if secure else ''}"
                usual = usual_headers(projected, known and static, mark)
                message["headers"] = with_usual_headers(
                    message["headers"], usual, cookie, not known
                )
            await send(message)

        try:
            await services.requests.admit(sender, 1 / _FILES_A_REQUEST if static else 1)
            await services.moves_first.give_way()
            if not static:
                await _let_in(services, sender, path)
            if known and not (static or path.startswith("/api/")):
                await _note_pupil(services, player, path, projected)
            seat = services.crowd.socket(sender) if is_socket else None
        except WaterbugError as error:
            refusal = _close if is_socket else answer_to(request, error)
            await refusal(scope, receive, send_with_headers)
            return
        if seat:
            with seat:
                await self.app(scope, receive, send)
        else:
            await self.app(scope, with_body_limits(receive, path), send_with_headers)


async def _let_in(services: Services, sender: Sender, path: str) -> None:
    await services.database.peers.catch_up()
    services.classes.hear(sender.player)
    place = sender.place(services.classes)
    if not (place or _OPEN_WHEN_FULL.match(path)):
        services.crowd.check_room()
    elif place == sender.player and path.endswith("/me"):
        services.crowd.note_child(sender.player)


async def _note_pupil(services: Services, player: str, path: str, projected: bool) -> None:
    """Say whom a page is being made for, and which class it is to follow."""
    attended = None if path.startswith(("/teach", "/j")) else services.classes.attended_by(player)
    if attended and not (projected and player in attended.state.teachers):
        followed_class.set(attended.code)
    signed_in.set(await services.classes.signed_in(player))


def _cross_site_refusal(request: HTTPConnection, services: Services) -> str | None:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    if not services.hosting.answers_to(host):
        return _("Waterbug does not answer to that name. Its host can give --public-url.")
    if request.scope.get("method") in ("GET", "HEAD"):
        return None
    crossed = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if crossed or (origin is not None and not services.hosting.is_own_origin(origin, host)):
        return _("That request came from another site, so it was ignored.")
    return None


async def _close(_scope: Scope, _receive: Receive, send: Send) -> None:
    await send({"type": "websocket.close"})
