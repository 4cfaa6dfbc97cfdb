"""Good input to start from, for any game."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tests.playing import random_play
from waterbug.coach.conjectures.cards import menus
from waterbug.core.board import board_of
from waterbug.core.errors import WaterbugError
from waterbug.core.options import ChoiceOption, NumberOption
from waterbug.core.workshop import workshop_of
from waterbug.games import game_classes
from waterbug.tiles.design import Piece
from waterbug.tiles.isohedral import TYPES
from waterbug.tiles.starts import CREATURES, pattern_from
from waterbug.tiles.tile import TileMark


def some_game(rng, rules=None, on_screen=False):
    """A preset, often with options pushed to the ends of their ranges."""
    rules = rules or rng.choice(game_classes())
    game = rules(rng.choice(rules.presets).options if rules.presets else {})
    for key, option in rules.option_table().items():
        if rng.random() < 0.15:
            with suppress(WaterbugError):
                changed = game.changed({key: _extreme(rng, option)})
                if on_screen:
                    board_of(changed).check_fits()
                game = changed
    return game


def some_match(rng, game, whole=False):
    """A game after a few random moves, or many, or all."""
    length = 1_500 if whole else rng.choice((1, 2, 3, 6, 20, 70))
    return [*islice(random_play(game, rng.random()), length)][-1]


def some_rule(rng, topic, length):
    """Word cards with no blank. Small numbers make the clauses that say most."""
    slots = {slot: menu for slot, menu in menus(topic).items() if slot != "opening"}
    slots["number"], slots["base"] = slots["number"][:5], slots["base"][:9]
    clauses = [
        {slot: rng.choice(menu).value for slot, menu in slots.items()}
        | {"denied": rng.random() < 0.3, "join": rng.choice(("and", "or"))}
        for _clause in range(length)
    ]
    return {"clauses": clauses}


def some_edit(rng, game):
    """One that an invention's workshop offers."""
    workshop = workshop_of(game)
    cards, targets = workshop.cards(), workshop.drawing("", False).scene.targets
    edits = [
        *({"action": "add", "card": it.key} for it in workshop.spare_cards()),
        *({"action": "remove", "card": it.key} for it in cards if it.removable),
        *({"action": "touch", "value": it.pick} for it in targets if it.pick is not None),
    ]
    for card in cards:
        for key, blank in card.blanks.items():
            value = str(rng.choice([*blank.choices] or blank.numbers))
            edits.append({"action": "fill", "card": card.key, "blank": key, "value": value})
    return rng.choice(edits)


def some_design(rng):
    """The content of a design file."""
    design = pattern_from(rng.choice([*CREATURES, *map(str, rng.sample(TYPES, 6))]))
    design = replace(design, name="Zoë", size=40, painted={(1, -2, 0): "#123456"})
    if rng.random() < 0.5:
        design = replace(design, surface=((-50.0, -50.0), (50.0, -50.0), (0.0, 60.0)))
    if rng.random() < 0.15:
        length, reach = rng.choice((3, 30, 1_500)), rng.choice((0.001, 1, 5))
        points = tuple((rng.uniform(0, reach), rng.uniform(0, reach)) for _point in range(length))
        scribble = TileMark(rng.choice(("line", "patch", "eye")), points, "#000000", 0.02)
        design = replace(design, tile=replace(design.tile, marks=(scribble,)))
    if rng.random() < 0.4:
        pieces = (Piece(name, 0.5, 0.1, 30.0, True, "#abcdef") for name in ("own", "square"))
        design = replace(design, kind="cover", pieces=(*pieces,), challenge="4.8.8")
    return json.loads(json.dumps(design.to_json()))


def _extreme(rng, option):
    if isinstance(option, ChoiceOption):
        return rng.choice(list(option.choices))
    ends = option.least, option.least + 1, min(option.most, 100), option.most
    if isinstance(option, NumberOption):
        return rng.choice(ends)
    return rng.choices(ends, k=rng.choice((1, 2, min(10, option.longest), option.longest)))
