"""The JSON routes of games and matches, and of the coach in a match."""

from __future__ import annotations

from waterbug.api import coach, matches, tosses
from waterbug.pages.routing import Routes

_MATCH = "/api/matches/{match_id}"

routes = Routes()
routes.add("POST", f"{_MATCH}/moves", matches.move)
routes.add("GET", f"{_MATCH}/screen", matches.view)
routes.add("GET", _MATCH, matches.read)
routes.add("POST", "/api/matches", matches.create)
routes.add("POST", f"{_MATCH}/undo", matches.undo)
routes.add("POST", f"{_MATCH}/redo", matches.redo)
routes.add("POST", f"{_MATCH}/rematch", matches.rematch)
routes.add("GET", f"{_MATCH}/tally", matches.read_tally)

routes.add("GET", f"{_MATCH}/coach", coach.offers)
routes.add("POST", f"{_MATCH}/hint", coach.hint)
routes.add("GET", f"{_MATCH}/review", coach.review)
routes.add("GET", f"{_MATCH}/review/outline", coach.review_outline)
routes.add("GET", f"{_MATCH}/review/screen", coach.earlier_board)

routes.add("GET", "/api/games", matches.games)
routes.add("POST", "/api/games/check", matches.check_options)
routes.add("POST", "/api/tosses/signs", tosses.show_signs)
routes.add("POST", "/api/tosses/throws", tosses.throw_dice)
