"""Everybody looks at the projector, which has a slide of the lesson."""

from dataclasses import dataclass

from waterbug.classroom.activity import Activity


@dataclass(frozen=True, kw_only=True)
class SlideActivity(Activity):
    kind = "slide"
    showing = "lesson"
