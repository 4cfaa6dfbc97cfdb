"""By the name of each reason that a hint can give, what must be true of its words and marks."""

import re

from . import boards, counting, dice, taking  # noqa: F401
from .registry import CHECKS

LONGEST_SENTENCE = 14
"""Words, not counting numbers."""


def check_reason(game, before, found):
    reason = found.reason
    assert reason.rule in CHECKS, "Each kind of reason needs a check in tests/coach/ideas."
    CHECKS[reason.rule](game, before, game.after(before, reason.move), found)
    labels = [mark.text for mark in (*reason.look_marks, *reason.why_marks)]
    steps = [found.question, reason.look, reason.why]
    assert all(steps)
    for text in [*steps, *labels]:
        assert not re.search(r"\d\.\d|[{}]", text), text
    for sentence in re.split(r"[.?!] ", " ".join(steps)):
        assert len(re.findall(r"[A-Za-z’]+", sentence)) <= LONGEST_SENTENCE, sentence
