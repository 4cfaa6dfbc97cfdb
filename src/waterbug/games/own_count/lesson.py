"""What is printed for an invented count."""

from __future__ import annotations

from waterbug.core.i18n import _
from waterbug.core.lesson import PrintedChart
from waterbug.games.families.counting_lesson import CountingLesson


class OwnCountLesson(CountingLesson):
    def chart(self) -> PrintedChart:
        columns = [_("Players"), _("The count got to"), _("The number that caught us out")]
        return PrintedChart(_("Fill in a row after each game. What do you notice?"), columns)
