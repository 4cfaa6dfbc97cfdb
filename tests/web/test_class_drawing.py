"""The quick ways of drawing give just what the plain ways give."""

import asyncio
import json
import os
from itertools import islice
from random import Random

import pytest

from tests.every_game import GAMES
from tests.playing import random_move, random_play, scene_of
from waterbug import Match
from waterbug.api.screen import screen_text
from waterbug.play.live import LiveMatch
from waterbug.render.svg import board_svg, to_svg
from waterbug.store.matches import Entry
from waterbug.web.painter import Painter


@pytest.mark.parametrize("game", GAMES)
def test_kept_shapes_make_the_same_svg(game):
    for match in islice(random_play(game, 1), 12):
        assert board_svg(scene_of(match)) == to_svg(scene_of(match))


def process_id(_live):
    return os.getpid()


def test_the_second_process_draws_the_same_screens_and_its_death_loses_none():
    async def run():
        painter, rng = Painter(), Random(0)
        painter.start()
        while not painter.ready:
            await asyncio.sleep(0.02)
        for (game,), _marks, _id in GAMES:
            lives = [LiveMatch.new("a", Match(game), ["human"] * 2).then(None, rng)]
            while len(lives) < 4 and lives[-1].to_move:
                lives.append(lives[-1].then(Entry("move", random_move(lives[-1].match, rng)), rng))
            for live in [*lives, lives[0]]:
                view = "a", 0, "", False, 0
                assert await painter.draw(screen_text, live, *view) == screen_text(live, *view)
        pid = await painter.draw(process_id, live)
        assert pid != os.getpid()
        os.kill(pid, 9)
        assert json.loads(await painter.draw(screen_text, live, *view))["id"] == live.record.id
        await painter.close()

    asyncio.run(run())
