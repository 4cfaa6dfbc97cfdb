"""The palette, and the pieces, dice and hands that boards are drawn with."""
