"""The workshop, in which a child invents a game."""

from __future__ import annotations

from waterbug.api import workshop, workshop_critic, workshop_shelf
from waterbug.api.context import Visitor
from waterbug.api.links import QueryPairs, read_query
from waterbug.api.study_pages import study_tabs
from waterbug.api.workshop_view import try_out
from waterbug.coach import avatars
from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.players import LEVELS
from waterbug.core.game_names import FIRST_WORDS, SECOND_WORDS
from waterbug.core.workshop import workshop_of
from waterbug.games import describe, invention_classes
from waterbug.pages.routing import Page, Routes, page

routes = Routes()
routes.add("POST", "/api/workshop/draft", workshop.edit)
routes.add("POST", "/api/workshop/answer", workshop_critic.answer)
routes.add("POST", "/api/workshop/challenge", workshop_critic.judge)
routes.add("POST", "/api/workshop/shelf", workshop_shelf.shelf)


@routes.at("GET", "/invent")
def kinds() -> Page:
    return page(
        "workshop/kinds.html",
        kinds=[(describe(rules), workshop_shelf.starts(rules)) for rules in invention_classes()],
        most_listed=workshop_shelf.MOST_LISTED,
    )


@routes.at("GET", "/invent/{game_id}")
def editor(visitor: Visitor, game_id: str, query: QueryPairs, challenge: str = "") -> Page:
    """With a `challenge`, that one is chosen, and gives the options if the link has none."""
    options = read_query(query, "challenge")
    draft = workshop.open_draft(game_id, options)
    if challenge:
        chosen = workshop_critic.challenge_named(draft, challenge)
        draft = draft.draft(options or chosen.start)
    return page(
        "workshop/editor.html",
        draft=draft,
        playable=try_out(draft)[1].good,
        starts=workshop_shelf.starts(type(draft)),
        challenges=workshop_of(draft).challenges(),
        challenge=challenge,
        activities=study_tabs(type(draft)()),
        switches=visitor.switches(),
        opponents=[(level, avatars.name(level), avatars.face(level)) for level in LEVELS],
        heron=avatars.face(TOP_LEVEL),
        name_words=(FIRST_WORDS, SECOND_WORDS),
    )
