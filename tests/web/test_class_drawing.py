"""The quick way of drawing gives just what the plain way gives."""

from itertools import islice

import pytest

from tests.every_game import GAMES
from tests.playing import random_play, scene_of
from waterbug.render.svg import board_svg, to_svg


@pytest.mark.parametrize("game", GAMES)
def test_kept_shapes_make_the_same_svg(game):
    for match in islice(random_play(game, 1), 12):
        assert board_svg(scene_of(match)) == to_svg(scene_of(match))
