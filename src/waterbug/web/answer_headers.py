"""The headers that every answer has."""

from __future__ import annotations

from functools import cache

_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors '{framed}'"
)

Headers = list[tuple[bytes, bytes]]


@cache
def usual_headers(framed: bool, static: bool, mark: str) -> Headers:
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


def with_usual_headers(own: Headers, usual: Headers, cookie: str, new: bool) -> Headers:
    """An answer's headers, with the usual ones that it lacks. Each page renews the cookie."""
    given = dict(own)
    headers = [*own, *(header for header in usual if header[0] not in given)]
    if new or given.get(b"content-type", b"").startswith(b"text/html"):
        headers.append((b"set-cookie", cookie.encode()))
    return headers
