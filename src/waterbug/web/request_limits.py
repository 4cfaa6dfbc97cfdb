"""How many requests are taken, and from whom. `senders.py` says why they are counted so."""

from __future__ import annotations

import asyncio

from waterbug.classroom.registry import ClassRegistry
from waterbug.core.i18n import _
from waterbug.play.errors import LimitError

from .senders import Sender
from .throttle import RateLimiter

# So many at once, and then so many a second.
FROM_A_BROWSER = 600, 100
FROM_A_PLACE = 200, 3
FROM_AN_ADDRESS = 20_000, 500
FROM_ALL_ADDRESSES = 40_000, 1_000

_MOST_QUEUED_SECONDS = 1


class RequestLimits:
    def __init__(self, classes: ClassRegistry) -> None:
        self._classes = classes
        self._browsers, self._places = RateLimiter(*FROM_A_BROWSER), RateLimiter(*FROM_A_PLACE)
        self._addresses, self._all = RateLimiter(*FROM_AN_ADDRESS), RateLimiter(*FROM_ALL_ADDRESSES)

    async def admit(self, sender: Sender, count: float = 1) -> None:
        """Count a request or a socket's message. Past a limit it queues, and then is refused."""
        if (own_wait := self._browsers.wait(sender.player)) > _MOST_QUEUED_SECONDS:
            message = _("That is too many requests: the limit is {most} a second. Try again soon.")
            raise LimitError(message.format(most=FROM_A_BROWSER[1]))
        wait = max(self._addresses.wait(sender.address), self._all.wait(""))
        place = sender.place(self._classes)
        if place and (place_wait := self._places.wait(place)) <= min(wait, _MOST_QUEUED_SECONDS):
            wait = place_wait
            self._places.spend(place, count)
        elif wait <= _MOST_QUEUED_SECONDS:
            self._addresses.spend(sender.address, count)
            self._all.spend("", count)
        else:
            raise LimitError(_("Waterbug is very busy just now. Try again in a moment."))
        self._browsers.spend(sender.player, count)
        if wait or own_wait:
            await asyncio.sleep(max(wait, own_wait))
