"""The routes and JSON fields that the user docs show. No others are promised."""

ALL = None
"""The docs name every field of the answer, or describe it as a whole."""

_MATCH = (
    "id version players badges my_seats open_seats start can_undo can_redo game options moves "
    "record position full_position to_move legal_moves truncated over winner reason scores "
    "counters_left slip margin lead winning_total count_reached"
)
_GAME = "id name options presets"
_CLASS = "code name link pupils open locked paused undo hints analysis count_helped"
_POLL = "votes values version stage"
PUPIL_STATE = "nickname number match place paused timer notice"

_PAGES = (
    "/ /play/{} /match/{} /review/{} /explore/{} /patterns/{} /puzzles/{} /experiments/{} /lessons "
    "/lessons/{} /lessons/{}.pdf /teach /j/{} /join /tiles /tiles/challenges /tiles/starts "
    "/tiles/cover /tiles/make/{} /tiles/designs/{}"
)
_CLASS_ROUTES = {
    "GET": _CLASS,
    "PATCH": _CLASS,
    "DELETE": "",
    "POST /join": "number nickname waiting",
    "POST /teachers": "",
    "POST /device-test": "",
    "WebSocket /device-test/live": "",
    "GET /me": PUPIL_STATE,
    "WebSocket /me/live": "",
    "DELETE /me/notice": "",
    "DELETE /me/ask": "",
    "POST /me/back": "",
    "PUT /me/neighbour": "",
    "POST /links": "link",
    "DELETE /links": "",
    "DELETE /pupils/{}": "",
    "POST /pupils/{}/approval": "",
    "PUT /pupils/{}/bot": "",
    "DELETE /pupils/{}/bot": "",
    "POST /rounds": "",
    "POST /front": "",
    "POST /spoken": "",
    "POST /spoken/answers": "",
    "POST /paper": "chart",
    "POST /puzzles": "",
    "POST /tiles": "",
    "POST /study/{}": "",
    "GET /activity": "at_stake",
    "DELETE /activity": "",
    "POST /poll": _POLL,
    "GET /poll": _POLL,
    "GET /poll/screen": "",
    "POST /poll/moves": "",
    "POST /poll/hands": "",
    "POST /poll/reveal": "",
    "PUT /projector": "",
    "GET /charts": "id games rounds lengths statistics players results",
    "POST /charts/{}/paper": "",
    "DELETE /charts/{}/paper": "",
    "PUT /charts/{}/perfect-play": "",
    "DELETE /charts/{}/perfect-play": "",
    "PATCH /results/{}": "",
    "GET /results.csv": "",
    "GET /spreadsheet.csv": "",
    "GET /gallery": "id approved",
    "POST /gallery": "",
    "GET /gallery/{}.png": "",
    "DELETE /gallery/{}": "",
    "POST /gallery/{}/approval": "",
    "POST /gallery/{}/restore": "",
    "GET /gallery.pdf": "",
    "GET /views/{}": "",
    "WebSocket /views/{}/live": "",
}
ROUTES = {
    **{f"GET {page}": "" for page in _PAGES.split()},
    "GET /api/games": _GAME,
    "POST /api/matches": _MATCH,
    "GET /api/matches/{}": _MATCH,
    "POST /api/matches/{}/moves": _MATCH,
    "POST /api/matches/{}/undo": _MATCH,
    "POST /api/matches/{}/redo": _MATCH,
    "POST /api/matches/{}/rematch": _MATCH,
    "WebSocket /api/matches/{}/live": "",
    "POST /api/invitations": _MATCH,
    "POST /api/matches/{}/link": ALL,
    "POST /api/matches/{}/seats": _MATCH,
    "GET /api/tiles/types/{}": ALL,
    "POST /api/tiles/check": ALL,
    "POST /api/tiles/surprise": "edges",
    "POST /api/tiles/export/{}": "",
    "GET /api/tiles/designs": ALL,
    "POST /api/tiles/designs": "id revision",
    "GET /api/tiles/designs/{}": ALL,
    "PUT /api/tiles/designs/{}": "id revision",
    "DELETE /api/tiles/designs/{}": "",
    "GET /api/tiles/designs/{}/{}.png": "",
    "POST /api/classes": _CLASS,
    **{
        f"{method} /api/classes/{{}}{path}": names
        for route, names in _CLASS_ROUTES.items()
        for method, _space, path in [route.partition(" ")]
    },
}
"""Each route, with the documented fields of its answer. What lies within a field goes with it."""

_PRINTED = {"games": _GAME, "games nim": _GAME}
"""Of other commands, every field is documented."""
_PRIVATE_QUERIES = {"?known", "?picked", "?tall", "?projector", "?line", "?rules"}
"""Only Waterbug's own pages send these."""


def documented_part(interface):
    """What the docs show of a whole interface, as `make.py` gathers it."""
    return interface | {
        "routes": {
            route: {key: it for key, it in accepted.items() if key not in _PRIVATE_QUERIES}
            for route, accepted in interface["routes"].items()
            if route in ROUTES
        },
        "printed": {
            command: _only(_PRINTED.get(command, ALL), fields)
            for command, fields in interface["printed"].items()
        },
        "answered": {
            route: _only(ROUTES[route], fields)
            for route, fields in interface["answered"].items()
            if ROUTES.get(route, "") != ""
        },
    }


def _only(names, fields):
    def outermost(path):
        return path.removeprefix("[]").lstrip(".").replace("[]", ".").partition(".")[0]

    if names is ALL:
        return fields
    return {
        path: it for path, it in fields.items() if outermost(path) in ["answer", *names.split()]
    }
