"""All that a browser keeps, as one file. Loading one adds to what is there, and removes nothing."""

from __future__ import annotations

import json
import secrets
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from waterbug.api.ladder_records import read_records
from waterbug.api.progress import LADDER_TOPIC, ProgressRequest
from waterbug.coach.players import read_players, write_player
from waterbug.core.encoding import decoded
from waterbug.core.errors import WaterbugError
from waterbug.core.i18n import _
from waterbug.play.gallery import check_room
from waterbug.play.live import LiveMatch, read_badges
from waterbug.play.ports import JobRunner, SavedDesign
from waterbug.play.progress import Entries, changed_entries
from waterbug.play.record import MatchRecord
from waterbug.solvers.progress import report
from waterbug.tiles.reader import parse_design

from . import match_rows
from .match_rows import DatedMatch, match_in, match_row
from .rows import Change
from .store import BrowserStore, design_row, progress_row

FORMAT, VERSION = "waterbug work", 1
MOST_BYTES = 100_000_000


class WorkFile(BaseModel):
    format: Literal["waterbug work"]
    version: Literal[1]
    matches: list[DatedMatch]
    designs: list[dict[str, Any]]
    """Design files, the oldest first."""
    progress: list[ProgressRequest]


class Counts(NamedTuple):
    matches: int
    designs: int
    topics: int


async def count(store: BrowserStore, owner: str) -> Counts:
    designs, topics = await store.designs.gallery(owner), await store.progress.topics(owner)
    return Counts(await store.matches.count(), len(designs), len(topics))


async def write(store: BrowserStore, owner: str) -> bytes:
    rows = [await store.rows.get(it.key) for it in await store.rows.tagged(match_rows.KEY)]
    topics = await store.progress.load_many(owner, await store.progress.topics(owner))
    work = WorkFile.model_construct(
        format=FORMAT,
        version=VERSION,
        matches=[match_in(row) for row in rows if row],
        designs=[json.loads(file) for file in await _design_files(store, owner)],
        progress=[ProgressRequest(topic=it, changes=dict(held)) for it, held in topics.items()],
    )
    return work.model_dump_json().encode()


async def load(store: BrowserStore, jobs: JobRunner, owner: str, data: bytes) -> Counts:
    """What was added or brought up to date. It is all stored, or none of it."""
    work = await jobs.run(read, data, owner)
    while True:
        parts = [
            [change async for change in changes(store, owner, work)]
            for changes in (_new_matches, _new_designs, _new_progress)
        ]
        if await store.rows.swap(*(change for part in parts for change in part)):
            return Counts(*map(len, parts))


def read(data: bytes, owner: str) -> WorkFile:
    """A file, with every match replayed and every design checked."""
    if len(data) > MOST_BYTES:
        raise too_large()
    try:
        content = json.loads(str(decoded(data) or ""))
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise WaterbugError(_("That is not a whole file of Waterbug work. Nothing was changed."))
    if isinstance(content.get("version"), int) and content["version"] > VERSION:
        raise WaterbugError(_("A newer Waterbug saved that file. Load it there instead."))
    try:
        work = WorkFile.model_validate(content)
        work.designs = [dict(parse_design(json.dumps(it)).to_json()) for it in work.designs]
        for done, (_changed, record) in enumerate(work.matches):
            report(done, len(work.matches))
            _check(record, owner)
    except (ValidationError, WaterbugError, ValueError, LookupError):
        raise WaterbugError(_("That file is damaged, so nothing was changed.")) from None
    return work


def too_large() -> WaterbugError:
    message = _("That is too large to send: the limit is {limit:,} bytes.")
    return WaterbugError(message.format(limit=MOST_BYTES))


def _check(record: MatchRecord, owner: str) -> None:
    match = LiveMatch.replayed(record).match
    read_players([write_player(seat.level) for seat in record.seats], match)
    read_badges([seat.badge for seat in record.seats], match)
    winner = match.result and match.result.winner
    ends_so = (record.ending and record.ending.winner) == winner
    own = all(seat.level or seat.player == owner for seat in record.seats) and not record.round
    if not (ends_so and own and record.id.isalnum() and 0 <= record.revision < 2**31):
        raise ValueError


async def _design_files(store: BrowserStore, owner: str) -> list[str]:
    saved = reversed(await store.designs.gallery(owner))
    return [found[1] for it in saved if (found := await store.designs.load(owner, it.id))]


async def _new_matches(store: BrowserStore, _owner: str, work: WorkFile) -> AsyncIterator[Change]:
    """A game that was played on in two places becomes two games."""
    for dated in work.matches:
        key, log = dated.record.id, dated.record.log
        while (there := await store.matches.load(key)) and not _one_leads_on(there, dated.record):
            key += "0"
        if there and len(there.log) >= len(log):
            continue
        revision = max(dated.record.revision, there.revision + 1 if there else 0)
        record = replace(dated.record, id=key, revision=revision)
        yield Change(there.revision + 1 if there else 0, match_row(dated._replace(record=record)))


def _one_leads_on(one: MatchRecord, other: MatchRecord) -> bool:
    return all(a == b for a, b in zip(one.log, other.log, strict=False))


async def _new_designs(store: BrowserStore, owner: str, work: WorkFile) -> AsyncIterator[Change]:
    there = [json.loads(file) for file in await _design_files(store, owner)]
    files = (json.dumps(design, separators=(",", ":")) for design in work.designs)
    new = [file for file in files if json.loads(file) not in there]
    check_room(len(there) + len(new))
    for file in new:
        design = parse_design(file)
        saved = SavedDesign(secrets.token_hex(8), 1, design.kind, design.name)
        yield Change(0, design_row(owner, saved, file))


async def _new_progress(store: BrowserStore, owner: str, work: WorkFile) -> AsyncIterator[Change]:
    topics = len(await store.progress.topics(owner))
    for it in work.progress:
        revision, stored = await store.progress.with_revision(owner, it.topic)
        if changes := _worth_taking(it.topic, stored, it.changes):
            entries = changed_entries(stored, changes, topics)
            topics += not stored
            yield Change(revision, progress_row(owner, it.topic, revision + 1, entries))


def _worth_taking(topic: str, stored: Entries, offered: Entries) -> Entries:
    """Where both have an entry this browser's stands, unless the other has more stars."""
    better = set(offered) - set(stored)
    if topic.startswith(LADDER_TOPIC):
        own = {name: record.stars for name, record in read_records(stored).items()}
        better |= {it for it, new in read_records(offered).items() if new.stars > own.get(it, -1)}
    return {name: offered[name] for name in better}
