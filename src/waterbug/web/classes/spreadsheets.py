"""A class as CSV: its games, for programs or for a teacher's Excel, and its children's work."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from babel import Locale, localedata
from babel.core import get_global

from waterbug.classroom.charts import HELP
from waterbug.classroom.inventions import rules_in_words
from waterbug.classroom.seats import counts_alone
from waterbug.classroom.work.entry import HOMEWORK, Entry
from waterbug.classroom.work.gathering import by_child
from waterbug.classroom.work.record import subject_name
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.core.match import Match
from waterbug.core.tutor import tutor_of
from waterbug.games import make_game
from waterbug.play.nicknames import translated
from waterbug.play.tally import place_name, place_of
from waterbug.store.results import Outcome
from waterbug.store.work import StoredWork

from . import titles

# What a spreadsheet would run as a formula, or turn into a number.
_MISREAD = re.compile(r"[=+\-@\t\r].*|\d+,\d+|\d{1,3}(,\d{3})+", re.DOTALL)
_SEMICOLONS_WITH_A_POINT = ("CH", "LI")


def for_programs(finished: Sequence[Outcome]) -> bytes:
    """With commas, and with games, options and bots as they are typed."""
    keys = list(dict.fromkeys(key for game in finished for key in game.ending.statistics))
    start = ["round", "game", "options", "start", "players", "winner", "winner_name", "length"]
    rows: list[list[Any]] = [[*start, *keys, *HELP, "paper"]]
    for game in finished:
        ending, winner = game.ending, game.ending.winner
        kinds = ending.players
        names = [translated(name) or kind for name, kind in zip(game.names, kinds, strict=True)]
        row = [game.round, game.game, _typed(game.options), game.start, "; ".join(names), winner]
        row += [names[winner - 1] if winner and names else None, ending.length]
        row += [ending.statistics.get(key) for key in keys]
        rows.append([*row, *(getattr(ending, key) for key in HELP), game.round is None])
    return _written(rows, ",", "yes", "no")


def for_teachers(finished: Sequence[Outcome], separator: str) -> bytes:
    """In the reader's language and the screens' words. Its only numbers are whole ones."""

    @cache
    def kind(game: str, start: str, *options: tuple[str, str]) -> tuple[Match[Any], str]:
        match = Match(make_game(game, dict(options)), start)
        words = [titles.variation(match.game), " ".join(rules_in_words(match.game))]
        if match.start != match.game.start():
            words.append(_("From {position}").format(position=match.position))
        return match, " · ".join(filter(None, words))

    kinds = [kind(game.game, game.start, *game.options.items()) for game in finished]
    labels = [*dict.fromkeys(it.label for match, _rules in kinds for it in match.game.statistics)]
    heads = [_("Round"), _("Game"), _("Rules"), _("Players"), _("In order of play"), _("Winner")]
    heads += [_("Winner’s turn"), _("Moves in a game"), *map(_, labels)]
    rows: list[list[Any]] = [[*heads, _("Computer playing"), _("Hints"), _("Undo")]]
    for outcome, (match, rules) in zip(finished, kinds, strict=True):
        game, ending, names = match.game, outcome.ending, titles.names(outcome)
        winner, first = ending.winner, match.start.seat - 1
        measured = {it.label: ending.statistics.get(it.key) for it in game.statistics}
        row: list[Any] = [outcome.round or _("On paper"), game.name, rules, game.seats]
        row += [
            " · ".join(names[first:] + names[:first]),
            names[winner - 1] if winner and names else None,
        ]
        row += [place_name(place_of(match, ending)) if winner or not counts_alone(game) else None]
        row += [ending.length, *map(measured.get, labels)]
        rows.append([*row, *(getattr(ending, key) for key in HELP)])
    return _written(rows, separator, _("Yes"), _("No"))


def of_work(work: StoredWork, numbers: Sequence[int]) -> bytes:
    """A row for each thing that a child did, in the manner of `for_programs`. It is a job."""

    @cache
    def when(time: float) -> str:
        return datetime.fromtimestamp(time, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def rows() -> Iterator[Sequence[object]]:
        yield Entry._fields
        for child in by_child(work, numbers):
            for number, activity, time, game, options, *rest in child.entries:
                if activity != "game":
                    yield number, activity, when(time), game, _typed(options), *rest

    return _written(rows(), ",", "yes", "no")


def of_work_for_teachers(work: StoredWork, nicknames: Mapping[int, str], separator: str) -> bytes:
    """The same in the screens' words. The page puts real names into its second column."""
    kinds = {
        "move": _("Move"),
        "poll": _("Poll"),
        "prediction": _("Prediction"),
        "answer": _("Question"),
        "puzzle": _("Puzzle"),
        "pattern": _("Pattern"),
        "rule": _("Rule"),
        "proof": _("Proof"),
        "ladder": _("Ladder"),
        "claim": _("Claim"),
        "challenge": _("Challenge"),
        HOMEWORK: _("Homework (self-reported)"),
    }
    outcomes = {
        "first-try": _("First try"),
        "retry": _("After a retry"),
        "hint": _("With a hint"),
        "broken": _("Broke it"),
        "told": _("Asked to be told"),
    }

    @cache
    def in_words(game: str, position: str, move: str, *options: tuple[str, str]) -> list[str]:
        """The game, its rules, and a move."""
        with suppress(WaterbugError):
            match = Match(make_game(game, dict(options)), position or None)
            said = move and tutor_of(match.game).instruction(match.state, move)
            rules = " ".join(rules_in_words(match.game))
            return [match.game.name, rules or titles.variation_apart_from_start(match.game), said]
        return [subject_name(game), "", move]

    def rows() -> Iterator[Sequence[object]]:
        heads = [_("Number"), _("Name"), _("Date"), _("Activity"), _("Game"), _("Rules")]
        yield [*heads, _("Position"), _("Question"), _("Answer"), _("Right?"), _("With a hint")]
        for child in by_child(work, [*nicknames]):
            for it in (entry for entry in child.entries if entry.activity != "game"):
                move = it.answer * (it.activity in ("move", "poll", "puzzle"))
                game, rules, said = in_words(it.game, it.position, move, *it.options.items())
                who = it.number, nicknames[it.number], date.fromtimestamp(it.time)
                where = game, rules, it.position.partition(" seat=")[0], it.question
                answer = said or outcomes.get(it.answer, it.answer)
                yield *who, kinds[it.activity], *where, answer, it.right, it.hint

    return _written(rows(), separator, _("Yes"), _("No"))


def separator_for(tags: Sequence[str], zone: str) -> str:
    """What Excel splits a row at for a browser's languages: `;` where decimals have a comma.

    A tag such as `es` or `es-419` names no country, so that comes from the time `zone`.
    """
    spoken = [tag.replace("_", "-").split("-") for tag in tags] or [["en"]]
    language = spoken[0][0].lower()
    regions = (parts[-1].upper() for parts in spoken if parts[0].lower() == language and parts[1:])
    region = next(regions, "")
    if len(region) != 2:
        zone = get_global("zone_aliases").get(zone, zone)
        region = get_global("zone_territories").get(zone, region)
    usual = get_global("likely_subtags").get(f"und_{region}", "en").partition("_")[0]
    known = {*localedata.locale_identifiers()}
    likely = (f"{language}_{region}", f"{usual}_{region}", language, "en")
    locale = Locale.parse(next(filter(known.__contains__, likely)))
    comma = locale.number_symbols["latn"]["decimal"] == ","
    return ";" if comma or region in _SEMICOLONS_WITH_A_POINT else ","


def _typed(options: Mapping[str, str]) -> str:
    return " ".join(f"{key}={value}" for key, value in options.items())


def _written(rows: Iterable[Sequence[object]], separator: str, yes: str, no: str) -> bytes:
    def cell(value: object) -> object:
        if isinstance(value, bool):
            return yes if value else no
        return f"'{value}" if isinstance(value, str) and _MISREAD.fullmatch(value) else value

    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # The byte-order mark tells Excel that it is UTF-8.
