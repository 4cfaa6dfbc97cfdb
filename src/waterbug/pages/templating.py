"""What every template can use. `_` translates; the filters draw a Scene (`svg`) or a game's id."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache
from threading import Lock

import jinja2
from cachetools import LRUCache, cached
from markupsafe import Markup

from waterbug.api.lessons import lesson_address
from waterbug.api.links import workshop_link
from waterbug.core.board import board_of
from waterbug.core.i18n import _, language, language_names, ngettext, pgettext
from waterbug.games import make_game
from waterbug.play.nicknames import translated
from waterbug.render.svg import board_svg, to_svg

_MOST_KEPT = 100


def templates(loader: jinja2.BaseLoader | None = None, **of_edition: object) -> jinja2.Environment:
    """An edition gives `static`, the path of its files, and may change any other global."""
    environment = jinja2.Environment(
        loader=loader or jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(on_site=False, signed_in=lambda: None, restore_mark=str)
    environment.globals.update(
        _=_,
        kept=_keeper(),
        ngettext=ngettext,
        pgettext=pgettext,
        language_names=language_names,
        board_of=board_of,
        lesson_address=lesson_address,
        translated=translated,
        workshop_link=workshop_link,
    )
    environment.globals.update(of_edition)
    environment.filters["svg"] = lambda scene, label=None: Markup(
        to_svg(scene, label) if label else board_svg(scene)
    )
    environment.filters["cover"] = lambda game_id: _cover(game_id, language())
    return environment


def _keeper() -> Callable[..., str]:
    """For `{% call kept(...) %}`, whose arguments are all that its body depends on but language."""

    @cached(LRUCache(_MOST_KEPT), lambda *key, caller: (language(), key), Lock())
    def kept(*_key: Hashable, caller: Callable[[], str]) -> str:
        return caller()

    return kept


@cache
def _cover(game_id: str, _language: str) -> Markup:
    return Markup(board_svg(board_of(make_game(game_id)).cover()))
