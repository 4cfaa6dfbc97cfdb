"""What must hold for every game, under every preset and under random options."""

import gettext
import pickle
import re
from contextlib import suppress
from itertools import islice
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.every_game import GAMES, PRESETS
from tests.playing import games_of, random_play, scene_of, taps_for_each
from waterbug import Match, MoveError, PositionError
from waterbug.core.board import View, board_of
from waterbug.core.i18n import use_language
from waterbug.render.svg import board_svg

SEEDS = range(3)


def check_rules(game, seed):
    """Plays one random game, checking at each position. That it returns shows that play ends."""
    history = [match.copy() for match in random_play(game, seed)]
    seen = {move for match in history for move in [*match.legal_moves, *match.moves]}
    for match in history:
        state, legal = match.state, match.legal_moves
        assert game.load(game.text(state, full=True)) == (game, state)
        assert Match(game, f"\ufeff {match.position.upper()}\r\n").position == match.position
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (not match.over and not game.dice_due(state))
        for move in legal:
            assert game.check(state, f" {move.upper()} ") == move
        if not game.free_entry:
            check_refusals(match, seen - set(legal), Random(seed))
    replayed = Match(game)
    replayed.play_all(" ".join(history[-1].moves))
    assert replayed.summary() == history[-1].summary()
    assert replayed.result.reason


def check_refusals(match, unlisted, rng):
    """An unlisted move is refused, unless it is another spelling of a listed one, or a throw."""
    chances = dict(match.game.chances(match.state)) if match.game.dice_due(match.state) else {}
    for move in rng.sample(sorted(unlisted), min(len(unlisted), 12)):
        trial = match.copy()
        try:
            trial.play(move)
        except MoveError:
            assert trial.moves == match.moves
        else:
            assert trial.moves[-1] in (*match.legal_moves, *chances)
            assert move in chances or trial.moves[-1] != move


def check_scene(match):
    for tall in (False, True):
        scene = scene_of(match, tall=tall)
        keys = [target.key for target in scene.targets]
        assert len(set(keys)) == len(keys)
        assert all(target.label for target in scene.targets)
        for x, y, w, h in filter(None, (target.box for target in scene.targets)):
            assert -10 <= x < x + w <= scene.width + 10
            assert -10 <= y < y + h <= scene.height + 10
        pieces = [g.get("data-key") for g in ElementTree.fromstring(board_svg(scene))]
        assert len(set(filter(None, pieces))) == len(list(filter(None, pieces)))


def check_board(game, seed, every):
    for match in islice(random_play(game, seed), seed % every, 40 * every, every):
        check_scene(match)
        # The server makes a forced pass.
        taps = taps_for_each(match, [move for move in match.legal_moves if move != "pass"])
        assert [move for move in taps if not taps[move]] == [], match


@pytest.mark.parametrize("game", PRESETS)
def test_rules_hold_in_every_preset(game):
    for seed in SEEDS:
        check_rules(game, seed)


@pytest.mark.parametrize("game", PRESETS)
def test_each_legal_move_can_be_made_through_the_targets(game):
    check_board(game, 0, every=1)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 999))
def test_rules_and_board_hold_under_random_options(game, data, seed):
    game = data.draw(games_of(type(game)))
    check_rules(game, seed)
    check_board(game, seed, every=7)
    assert all(board_svg(tip.picture) for tip in board_of(game).tips())


@pytest.mark.parametrize("game", PRESETS)
def test_the_ending_is_drawn_and_every_move_is_told(game):
    *_earlier, match = random_play(game, 1)
    check_scene(match)
    view = View.of(match)
    assert board_of(game).diagram(view)
    assert board_of(game).announce(match.steps[-1], view.badges)


@pytest.mark.parametrize("game", GAMES)
def test_the_chances_of_a_throw_add_up_to_one(game):
    for match in islice(random_play(game, 0), 12):
        if game.dice_due(match.state):
            assert sum(chance for _move, chance in game.chances(match.state)) == pytest.approx(1)


@pytest.mark.parametrize("game", PRESETS)
def test_a_game_can_be_sent_to_another_process(game):
    assert pickle.loads(pickle.dumps(game)) == game


@pytest.mark.parametrize("game", GAMES)
def test_damaged_text_is_read_or_refused_but_never_crashes(game):
    rng, refused = Random(0), 0
    scraps = [*"0159xo.-,/:@*= ;²é", "seat=2", " seat=0", " out=1", " due", "r:", "9" * 50, ""]

    def damaged(text):
        at = rng.randrange(len(text) + 1)
        return text[:at] + rng.choice(scraps) + text[at + rng.randrange(3) :]

    for match in islice(random_play(game, 2), 20):
        for _attempt in range(30):
            move = damaged(rng.choice(match.legal_moves or match.moves or ["r:1"]))
            with suppress(MoveError):
                match.copy().play(move)
            scene_of(match, picked=move)
            try:
                loaded = Match(game, damaged(match.position))
            except PositionError:
                refused += 1
            else:
                full = loaded.summary()["full_position"]
                assert Match(loaded.game, full).state == loaded.state
    assert refused


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return f"⟦{plural}⟧"


@pytest.mark.parametrize("game", PRESETS)
def test_every_word_on_a_board_is_translated(game):
    with use_language(Bracketed()):
        texts = [game.name, *(tip.text for tip in board_of(game).tips())]
        for match in islice(random_play(game, 0), 12):
            scene, view = scene_of(match), View.of(match)
            texts += [scene.prompt, *ElementTree.fromstring(board_svg(scene)).itertext()]
            texts += [text for target in scene.targets for text in (target.label, target.why)]
            texts += [board_of(game).announce(step, view.badges) for step in match.steps[-1:]]
    bare = [text for text in texts if re.search(r"[A-Za-z]{2}", re.sub("⟦.*⟧", "", text))]
    assert bare == []
