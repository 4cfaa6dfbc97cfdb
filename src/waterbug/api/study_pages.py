"""What the pages for studying a game open with: Explore, Patterns, Puzzles and Experiment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from waterbug.coach import avatars, patterns
from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.claims import has_claims
from waterbug.coach.experiments import plans_for
from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.patterns import sheets_of

from .conjectures import rule_data
from .context import Visitor
from .links import QueryPairs, link, linked_badges, linked_match
from .patterns import EXPERIMENT_GAMES, MAX_BATCH
from .requests import MAX_SEED, Seed

_OF_HOMEWORK = ("homework", "child")


class StudyPage(NamedTuple):
    kind: str
    match: Match[Any]
    data: Mapping[str, object]
    """For its script, besides the game and options."""
    values: Mapping[str, object]
    """For its text."""


class StudyTab(NamedTuple):
    key: str
    title: str
    blurb: str
    address: str


def study_tabs(game: Game[Any]) -> list[StudyTab]:
    """The pages on which a game can be studied under its options."""
    pages = [
        ("explore", _("Explore"), _("Set up any position, and see what each move is worth.")),
        ("patterns", _("Patterns"), _("Colour in your guesses, then have them checked.")),
        ("puzzles", _("Puzzles"), _("Find the move, from easy to hard.")),
    ]
    if plans_for(game):
        pages.append(("experiments", _("Experiment"), _("Pit two plans against each other.")))
    if has_claims(game):
        pages.append(("claims", _("Claims"), _("Some are true, and some are not. Break one!")))
    return [StudyTab(*entry, link(Match(game), entry[0])) for entry in pages]


def explore_page(visitor: Visitor, game_id: str, query: QueryPairs, line: str) -> StudyPage:
    """`line` is a list of moves to step through."""
    visitor.require_analysis()
    match = linked_match(game_id, query, "line")
    position = match.game.text(match.start, full=True)
    match.play_all(line)
    data = {"position": position, "line": match.moves, "badges": linked_badges(query, match)}
    return StudyPage("explore", match, data, {})


def patterns_page(game_id: str, query: QueryPairs, sheet: int | None) -> StudyPage:
    match = linked_match(game_id, query, "sheet", *_OF_HOMEWORK)
    sheet = sheets_of(match.game).usual if sheet is None else sheet
    every = enumerate(patterns.all_sheets(match.game))
    values = sheet_values(match.game, sheet) | {
        "sheets": [(it.title, link(match, "patterns", sheet=n)) for n, it in every]
    }
    return StudyPage("patterns", match, {"sheet": sheet}, values)


def sheet_values(game: Game[Any], sheet: int) -> dict[str, object]:
    """What the templates of a sheet and of its rule are filled in with."""
    pattern = patterns.sheet(game, sheet)
    values = {"pattern": pattern, "choices": patterns.choices(pattern), "link": link}
    if not (topic := pattern.topic):
        return values
    harder = pattern.harder and link(Match(game), "patterns", sheet=pattern.harder)
    return values | {
        "harder": harder,
        "rule_data": rule_data(game, sheet, topic),
        "bot_face": avatars.face(TOP_LEVEL),
    }


def puzzles_page(game_id: str, query: QueryPairs, seed: Seed) -> StudyPage:
    game = linked_match(game_id, query, "seed", *_OF_HOMEWORK).game
    match = Match(game.for_two())
    more = link(match, "puzzles", seed=seed % MAX_SEED + 1)
    earlier = link(match, "puzzles", seed=seed - 1) if seed > 1 else None
    return StudyPage("puzzles", match, {"seed": seed}, {"more": more, "earlier": earlier})


def experiments_page(visitor: Visitor, game_id: str, query: QueryPairs) -> StudyPage:
    visitor.require_analysis()
    match = linked_match(game_id, query)
    if not (plans := plans_for(match.game)):
        raise WaterbugError(_("Experiments are for dice games with two players."))
    data = {"games": EXPERIMENT_GAMES, "batch": MAX_BATCH}
    return StudyPage("experiments", match, data, {"plans": plans})
