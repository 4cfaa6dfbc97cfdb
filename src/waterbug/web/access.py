"""Dependencies that apply a teacher's switches to every tab of a pupil's browser."""

from __future__ import annotations

from fastapi import HTTPException

from waterbug.core.i18n import _

from .context import Player, Server


async def allow_hints(server: Server, player: Player) -> None:
    """Refuse a pupil of a live class in which hints are off."""
    if not server.school.allows(player, "hints"):
        raise HTTPException(403, _("Your teacher has switched hints off for now."))


async def allow_analysis(server: Server, player: Player) -> None:
    """Refuse a pupil of a live class in which analysis is off."""
    if not server.school.allows(player, "analysis"):
        raise HTTPException(403, _("Your teacher has hidden the answers for now."))
