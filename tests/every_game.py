"""Every game and preset, with the toy and random inventions, for the suites that hold for all."""

import os
from importlib import import_module
from random import Random

import pytest

from waterbug.games import every_class, game_classes, invention_classes

INVENTIONS_EACH = int(os.environ.get("WATERBUG_INVENTIONS", "2"))

READY_MADE = [pytest.param(rules(), id=rules.about.id) for rules in game_classes()]

GAMES = [pytest.param(rules(), id=rules.about.id) for rules in every_class()]


def random_invention(rules, seed):
    module = import_module(f"tests.inventions.{rules.about.id.replace('-', '_')}")
    return module.random_game(Random(seed))


INVENTIONS = [
    pytest.param(random_invention(rules, seed), id=f"{rules.about.id}-random{seed}")
    for rules in invention_classes()
    for seed in range(INVENTIONS_EACH)
]

PRESETS = [
    pytest.param(
        rules(options),
        id="-".join([rules.about.id, *(f"{key}={value}" for key, value in options.items())]),
    )
    for rules in every_class()
    for options in [preset.options for preset in rules.presets] or [{}]
] + INVENTIONS
