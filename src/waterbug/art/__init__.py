"""The palette, and the scenery, markers, pieces, dice and hands that boards are drawn with."""
