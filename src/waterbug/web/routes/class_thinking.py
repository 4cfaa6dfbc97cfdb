"""What the teacher's walls show that is not in a view."""

from __future__ import annotations

from fastapi import Response

from waterbug.classroom.thinking import designs
from waterbug.web.roles import AsTeacher
from waterbug.web.routing import json_router

router = json_router("/api/classes/{code}")


@router.get("/pupils/{number}/design.png")
async def design_in_progress(number: int, classroom: AsTeacher) -> Response:
    png = await designs.picture(classroom, number)
    return Response(png, 200, {"Cache-Control": "private, no-cache"}, "image/png")
