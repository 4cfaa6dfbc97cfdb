"""A refusal's status, and plain words for a request that is malformed."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from waterbug.core.errors import UnknownGameError, WaterbugError
from waterbug.core.i18n import _
from waterbug.core.notation import listed, quoted
from waterbug.play import errors

_STATUS: dict[type[WaterbugError], int] = {
    errors.NotYourSeatError: 403,
    errors.SwitchedOffError: 403,
    errors.NotAllowedError: 403,
    errors.NoSuchMatchError: 404,
    errors.NotFoundError: 404,
    UnknownGameError: 404,
    errors.StaleVersionError: 409,
    errors.HaltedError: 409,
    errors.LimitError: 429,
    errors.StorageError: 507,
}


def status_of(error: WaterbugError) -> int:
    return next((_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS), 400)


def not_json() -> str:
    return _("The request must be a JSON object, sent as application/json.")


def explain(problem: Mapping[str, Any]) -> str:
    """One of Pydantic's complaints, in plain words."""
    place = problem["loc"] if isinstance(problem["loc"], tuple) else ()
    kind, details = str(problem["type"]), problem.get("ctx", {})
    if kind == "json_invalid" or len(place) < 2:
        return not_json()
    field = ".".join(map(str, place[1:]))
    if limit := _past_limit(kind, field, details):
        return limit
    if kind == "missing":
        message = _("The request is missing {field}.")
    elif kind == "extra_forbidden":
        message = _("The request has a field {field} that this address does not take.")
    elif kind == "literal_error":
        message = _("{field} must be one of: {choices}.")
    elif kind.startswith("int"):
        message = _("{field} must be a whole number.")
    elif kind.startswith("bool"):
        message = _("{field} must be true or false.")
    elif kind == "string_type":
        message = _("{field} must be text.")
    elif kind.startswith("list"):
        message = _("{field} must be a list.")
    elif kind.startswith("dict"):
        message = _("{field} must be an object of keys and values.")
    else:
        message = _("{field} has a value that is not allowed.")
    choices = listed(re.findall("'([^']+)'", details.get("expected", "")))
    return message.format(field=quoted(field), choices=choices)


def _past_limit(kind: str, field: str, details: Mapping[str, Any]) -> str | None:
    """A sentence that names the limit, if the complaint is of one. Every bound is whole."""
    if kind in ("less_than_equal", "less_than"):
        limit = details["le"] if "le" in details else details["lt"] - 1
        if field == "seconds" and not limit % 60:
            message = _("That is too long. The limit is {minutes:,} minutes ({limit:,} seconds).")
            return message.format(minutes=limit // 60, limit=limit)
        message = _("That is too much. The most for {field} is {limit:,}.")
    elif kind in ("greater_than_equal", "greater_than"):
        limit = details["ge"] if "ge" in details else details["gt"] + 1
        message = _("That is too little. The least for {field} is {limit:,}.")
    elif kind == "string_too_long":
        limit = details["max_length"]
        message = _("That is too long. The limit for {field} is {limit:,} characters.")
    elif kind == "too_long":
        limit = details["max_length"]
        message = _("That is too many. The limit for {field} is {limit:,}.")
    elif kind in ("string_too_short", "too_short"):
        limit = details["min_length"]
        message = _("That is too short. The least length for {field} is {limit:,}.")
    else:
        return None
    return message.format(field=quoted(field), limit=limit)
