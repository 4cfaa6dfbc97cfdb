"""The studio's paints."""

from waterbug.core.i18n import N_

INK, WHITE = "#23384a", "#ffffff"
RED, ORANGE, YELLOW, GREEN = "#ef6a5b", "#f79d4b", "#fbd25a", "#74c476"
TEAL, BLUE, PURPLE, PINK = "#3dbdb2", "#5aa6e8", "#a489e0", "#f79ac0"

PAINTS = {
    RED: N_("Red"),
    ORANGE: N_("Orange"),
    YELLOW: N_("Yellow"),
    GREEN: N_("Green"),
    TEAL: N_("Teal"),
    BLUE: N_("Blue"),
    PURPLE: N_("Purple"),
    PINK: N_("Pink"),
    WHITE: N_("White"),
    INK: N_("Black"),
}

POND = (TEAL, YELLOW, BLUE, GREEN)
SUNSET = (ORANGE, "#ffe3a3", RED, PINK)
BERRIES = (PURPLE, "#ffd3e4", PINK, BLUE)
MEADOW = (GREEN, "#fff0b8", ORANGE, TEAL)
SKY = (BLUE, "#e3f3ff", PURPLE, TEAL)
PALETTES = {
    N_("Pond"): POND,
    N_("Sunset"): SUNSET,
    N_("Berries"): BERRIES,
    N_("Meadow"): MEADOW,
    N_("Sky"): SKY,
}
