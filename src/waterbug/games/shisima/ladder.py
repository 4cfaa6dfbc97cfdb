"""The ladder of Shisima: lines, blocks, and how the centre becomes a trap."""

from __future__ import annotations

from waterbug.core.i18n import N_
from waterbug.core.ladder import Find, Ladder, Play, beat_heron, break_the_claim
from waterbug.games.families.line_game import Position


class ShisimaLadder(Ladder[Position]):
    stages = (
        Play(
            "line",
            N_("Three in a line"),
            N_("Slide a red bug to make a line through the centre."),
            N_("Every winning line goes through the centre."),
            ("ox.o.xox. x", "o.x.o.oxx x"),
            hand=True,
        ),
        Find(
            "spot-the-win",
            N_("Spot the win"),
            N_("Tap each board where Red can make a line in one move."),
            N_("Look for two red pieces on a line, and a third nearby."),
            (".oxoo..xx x", "..o.xoxox x", "ooo.xx..x x", "oxo.x.o.x x"),
            (".oxoo..xx x", "oxo.x.o.x x"),
            wanted="win",
        ),
        Play(
            "block",
            N_("Block it"),
            N_("Heron is about to make a line. Stop it!"),
            N_("Before you move, look at what Heron could do next."),
            ("x.ox..xoo x", ".o.xox.xo x"),
            turns=1,
        ),
        Play(
            "two-turns",
            N_("Win in two"),
            N_("Get ready to make a line that Heron cannot block."),
            N_("Aim for a spot that Heron cannot reach in time."),
            ("..xooxox. x", "oo.xxox.. x"),
        ),
        Play(
            "box-in",
            N_("Box them in"),
            N_("Heron has the centre. Leave Heron no other bug to move."),
            N_("When the rim bugs are stuck, the centre bug must leave."),
            ("x..x.oxoo x", "x...xooxo x"),
        ),
        Play(
            "hold-the-draw",
            N_("Stay safe"),
            N_("Nobody need lose this game. Stay safe for five turns."),
            N_("In the centre, keep room for your rim bugs to move."),
            ("xxx.ooo.. x",),
            turns=5,
        ),
        break_the_claim(
            N_("The centre can be a trap, with your rim bugs side by side."), "centre-safe"
        ),
        Play(
            "close-in",
            N_("Close in"),
            N_("Heron’s rim bugs are side by side. Close in from both ends."),
            N_("The centre is a trap when your rim bugs have no room."),
            (".x.oox.xo x",),
        ),
        beat_heron(
            N_("Box in Heron’s rim bugs, and the centre will be yours."),
            (
                ".xxoox..o x",
                "..xxoox.o x",
                "xoox...xo x",
                ".xooxx..o x",
                ".ox.xx.oo x",
                "oxx.x.o.o x",
                "x.o.ox.xo x",
            ),
            first="you",
        ),
    )
