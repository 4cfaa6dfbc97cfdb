"""Weeks of a class's work, written straight into its data, with every game and kind of act."""

import json
import time
from functools import cache, partial
from itertools import cycle
from random import Random

from waterbug import Match
from waterbug.coach import patterns
from waterbug.core.ladder import ladder_of
from waterbug.games import make_game
from waterbug.play.live import LiveMatch
from waterbug.play.policy import MatchPolicy
from waterbug.play.record import LogEntry, Seat
from waterbug.store import acts, matches, tables
from waterbug.store.acts import Act

GAMES = ("reversi", "tapatan", "span", "grid-nim", "shisima", "lady-luck", "chopsticks")
GAMES += ("pig", "bizz-buzz", "wythoff", "nim", "row-nim")
WEEK = 7 * 86_400
_QUESTION = "When you leave your partner two equal piles, what do you do after each of their moves?"


def write_year(database, code, children, weeks=36, games_a_week=6, games=GAMES):
    """Three weeks go to each game. Moves and guesses are at random."""
    rng, now = Random(0), time.time()
    with database.write() as connection:
        for week in range(weeks):
            game, when = make_game(games[week // 3 % len(games)]), now - (weeks - week) * WEEK
            for first in [*range(1, children, 2)] * games_a_week:
                record = _played(code, game, (first, first + 1), week + 1, rng)
                matches._add(record, connection)
                connection.execute(
                    tables.matches.update().filter_by(id=record.id).values(updated=when)
                )
            for number in range(1, children + 1):
                for act in _acts(game, number, week, when, rng):
                    acts.put(code, act, connection)
                for topic, entries in _topics(game, when, rng) if week % 3 == 2 else ():
                    row = {"topic": topic, "entries": entries, "updated": when}
                    connection.execute(
                        tables.progress.insert(), {"owner": f"{code}-{number}", **row}
                    )


def _played(code, game, numbers, round_number, rng):
    match = Match(game.changed({"players": 2}) if game.seats != 2 else game)
    seats = [Seat(f"player {number}", None, seat, number) for seat, number in enumerate(numbers, 1)]
    live = LiveMatch.seated(code, match, seats, MatchPolicy(), round_number).apply(None, rng)
    while live.to_move and live.version < 200:
        live = live.apply(LogEntry("move", rng.choice(live.match.legal_moves)), rng)
    return live.record


def _acts(game, number, week, when, rng):
    match = Match(game)
    match.advance(rng)
    where = when, game.about.id, dict(game.options), game.text(match.state, full=True)
    move = partial(rng.choice, match.legal_moves)
    said = {"asked": {"en": _QUESTION}, "said": {"en": "I copy it on the other pile"}}
    for key in "abc":
        yield Act("poll", f"{week}{key}", number, "", *where, move(), judged=False)
        yield Act("puzzle", f"{week}{key}", number, "", *where, move(), rng.random() < 0.7)
    yield Act("prediction", str(week), number, "", *where, rng.choice("12"), None, False, said)
    yield Act("answer", str(week), number, "", *where, "1", rng.random() < 0.5, detail=said)


@cache
def _sheets(game):
    return patterns.all_sheets(game)[:2]


def _topics(game, when, rng):
    def topic(name):
        return json.dumps([name, {"game": game.about.id, "options": dict(game.options)}])

    for sheet, pattern in enumerate(_sheets(game)):
        choices, places = len(patterns.choices(pattern)), range(len(pattern.cases) * 3 // 4)
        yield topic(f"pattern {sheet}"), {str(place): rng.randrange(choices) for place in places}
    if about := _sheets(game)[0].topic:
        quantities, tests = cycle(about.vocabulary.quantities), ["odd", "even"] * 3
        clauses = [{"of": next(quantities).key, "test": test, "join": "or"} for test in tests]
        yield topic(f"rule {about.vocabulary.name}"), {"cards": {"clauses": clauses}}
    stage = {"stars": 2, "passed": "retry", "misses": 1, "updated": when}
    yield f"ladder {game.about.id}", {it.name: stage for it in ladder_of(game).stages}
