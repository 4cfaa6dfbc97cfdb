"""The Common Core standards that the lessons serve, each summed up in our own words."""

from __future__ import annotations

from waterbug.core.i18n import N_

STANDARDS = {
    "MP1": N_("Make sense of a problem, and keep at it."),
    "MP2": N_("Reason with quantities."),
    "MP3": N_("Build an argument, and question other people’s."),
    "MP4": N_("Model a situation with mathematics."),
    "MP7": N_("Look for structure, and use it."),
    "MP8": N_("Notice when reasoning repeats, and turn it into a rule."),
    "2.OA.B.2": N_("Add and subtract fluently within 20."),
    "2.OA.C.3": N_("Tell odd from even by pairing things up."),
    "2.NBT.B.5": N_("Add and subtract fluently within 100."),
    "3.OA.C.7": N_("Multiply and divide fluently within 100."),
    "3.OA.D.9": N_("Find patterns in arithmetic, and explain them."),
    "4.OA.B.4": N_("Work with factors and multiples up to 100."),
    "4.OA.C.5": N_("Make a pattern from a rule, and notice what the rule does not say."),
    "4.MD.C.7": N_("Add angles, and find a missing one."),
    "4.G.A.3": N_("Recognise lines of symmetry."),
    "6.NS.B.4": N_("Find common factors and least common multiples."),
    "6.SP.B.5": N_("Sum up data with measures such as the mean."),
    "7.SP.C.6": N_("Estimate a probability from many trials."),
    "7.SP.C.7": N_("Build a probability model, and compare it with what happens."),
    "8.G.A.1": N_("Explore what turns, flips and slides do to figures."),
    "8.G.A.2": N_("Show that figures are congruent by turning, flipping and sliding."),
}
