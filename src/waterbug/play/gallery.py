"""The limit on a player's designs, wherever they are kept."""

from __future__ import annotations

from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _

MOST_DESIGNS = 200


def check_room(designs_after: int) -> None:
    if designs_after > MOST_DESIGNS:
        message = _("Your gallery is full, with {most} designs. Remove one to make room.")
        raise WaterbugError(message.format(most=MOST_DESIGNS))
