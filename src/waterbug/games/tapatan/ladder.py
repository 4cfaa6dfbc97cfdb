"""The ladder of Tapatan: lines, blocks, and threats that Heron must answer."""

from __future__ import annotations

from waterbug.core.i18n import N_
from waterbug.core.ladder import Find, Ladder, Play, beat_heron, break_the_claim, first_or_second
from waterbug.games.families.line_game import Position


class TapatanLadder(Ladder[Position]):
    stages = (
        Play(
            "line",
            N_("Three in a line"),
            N_("Place your last counter to make three in a line."),
            N_("A line can go across, down, or corner to corner."),
            ("xx./o.o/... x", "..x/.x./.oo x"),
            hand=True,
        ),
        Play(
            "slide",
            N_("Slide to win"),
            N_("All your counters are down. Slide one to make a line."),
            N_("A counter slides along a line to the next empty point."),
            (".oo/o.x/xx. x", "o.x/..o/xox x"),
            hand=True,
        ),
        Find(
            "spot-the-win",
            N_("Spot the win"),
            N_("Tap each board where Red can make a line in one move."),
            N_("Look for two red pieces on a line, and a third nearby."),
            ("xx./.o./oxo x", "x.x/oxo/..o x", "xox/o../.xo x", "xox/..o/o.x x"),
            ("x.x/oxo/..o x", "xox/..o/o.x x"),
            wanted="win",
        ),
        Play(
            "block",
            N_("Block it"),
            N_("Heron is about to make a line. Stop it!"),
            N_("Before you move, look at what Heron could do next."),
            (".x./oo./x.. x", "xox/.o./x.o x"),
            turns=1,
        ),
        Play(
            "two-turns",
            N_("Win in two"),
            N_("Get ready to make a line that Heron cannot block."),
            N_("Aim for a spot that Heron cannot reach in time."),
            ("o.x/x../.o. x", "..x/.xo/oox x"),
        ),
        Play(
            "hold-the-draw",
            N_("Stay safe"),
            N_("You each have a corner. Stay safe for five turns."),
            N_("Before you move, look at what Heron could do next."),
            ("o../.../..x x",),
            turns=5,
        ),
        Play(
            "threats",
            N_("Make Heron block"),
            N_("Make threats that drag Heron’s counters out of your way."),
            N_("While Heron must block, you choose where Heron’s counters go."),
            (".o./.x./... x",),
        ),
        first_or_second(N_("Start, and take the centre. It is on four lines."), (".../.../... x",)),
        break_the_claim(N_("A line along a side misses the centre."), "needs-centre"),
        beat_heron(
            N_("Take the centre, and then make threats."),
            (
                "o../.../.x. x",
                "..o/.../.x. x",
                ".../x../..o x",
                "..o/x../... x",
                "o../.x./... x",
                ".../ox./... x",
                "..o/.x./... x",
            ),
            first="you",
        ),
    )
