"""On every page that draws a board, in every game, the picture is the position.

Once motion has ended, the board's pixels must be those of a fresh load.
"""

from random import Random

import pytest

from tests.browser.pictures import check_board, picture, redraw
from tests.browser.playing import button, by_touch, make_move, mirror, settle, start, state
from tests.every_game import GAMES
from tests.playing import random_move

PHONE = (390, 660)


def play_on(page, count, touch=by_touch):
    """Some moves for whoever has the turn. None ends the game if another would not."""
    rng = Random(2)
    for _move in range(count):
        match = mirror(state(page))
        if match.over:
            return
        moves = [random_move(match, rng) for _try in range(5)]
        lasting = (m for m in moves if not match.game.result(match.game.after(match.state, m)))
        make_move(page, next(lasting, moves[0]), touch, match)


@pytest.mark.parametrize("game", GAMES)
def test_the_game_page_after_moves_undo_and_redo(used_page, game):
    page = used_page(PHONE)
    start(page, game.about.id)
    opening = picture(page)
    play_on(page, 3)
    played = check_board(page, changed_from=opening)
    for step in ("Undo", "Redo") if state(page)["can_undo"] else ():
        button(page, step).click()
        settle(page)
        played = check_board(page, changed_from=played)
