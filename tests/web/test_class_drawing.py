"""The quick way of drawing gives just what the plain way gives."""

import pickle
from gettext import NullTranslations
from itertools import islice
from random import Random

import pytest

from tests.every_game import GAMES
from tests.playing import random_play, scene_of
from waterbug.api.frames import SeatView, frame
from waterbug.art import caching
from waterbug.core.board import board_of
from waterbug.core.i18n import _, use_language
from waterbug.core.match import Match
from waterbug.games import make_game
from waterbug.render.svg import board_svg, to_svg


@pytest.mark.parametrize("game", GAMES)
def test_kept_shapes_make_the_same_svg(game):
    for match in islice(random_play(game, 1), 12):
        assert board_svg(scene_of(match)) == to_svg(scene_of(match))


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_made_of_kept_parts_equals_a_fresh_one(game, monkeypatch):
    rng, seats = Random(0), range(1, game.seats + 1)
    for match in islice(random_play(game, 2), 6):
        picked = ""
        for mine in ([match.state.seat], [match.state.seat], []):
            names = [f"Child {rng.randrange(9)}" for _seat in seats]
            viewer = SeatView(rng.sample(seats, len(seats)), [None] * len(seats), mine, names)
            asked = match, viewer, picked, rng.random() < 0.5
            with use_language(rng.choice(["en", "es"])), monkeypatch.context() as patch:
                kept = frame(*asked)
                patch.setattr(caching, "_kept", {})
                patch.setattr(caching, "_keep", lambda _key, part: part)
                assert kept == frame(*asked)
            picked = rng.choice([it.get("pick", "") for it in kept["targets"]] or [""])


@pytest.mark.parametrize("game", GAMES)
def test_a_target_plays_its_move_only_if_the_rules_allow_it(game):
    seats = range(1, game.seats + 1)
    for match in islice(random_play(game, 3), 6):
        for target in frame(match, SeatView(seats, [None] * len(seats), seats))["targets"]:
            assert "move" not in target or not board_of(game).refusal(match.state, target["move"])


def test_kept_words_are_in_the_language_of_whoever_asks():
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message.upper()

    word = caching.cached_part(lambda: _("Take"))
    assert word() == "Take"
    with use_language(Shouting()):
        assert word() == "TAKE"
    with use_language("es"):
        assert word() == _("Take") != "Take"


def test_the_oldest_parts_are_dropped_once_too_many_shapes_are_kept():
    drawn = []

    @caching.cached_drawing
    def half(name):
        drawn.append(name)
        return range(caching.MOST_KEPT // 2)

    for name in "aabba":
        half(name)
    assert drawn == ["a", "b", "a"]


def test_a_match_is_the_same_job_whatever_has_been_asked_of_it():
    match = Match(make_game("nim"))
    before = pickle.dumps(match)
    match.summary()
    assert pickle.dumps(match) == before
