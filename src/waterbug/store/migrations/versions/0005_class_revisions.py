"""A revision for each class, and all its state in the store, with each activity's own fields."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Json = dict[str, Any]

# The first release stored a nickname in its child's language, and every release a seat's name.
_QUALITIES = (
    "Brave:Valiente Bright:Brillante Calm:Paciente Clever:Hábil Curious:Sagaz Daring:Audaz "
    "Eager:Entusiasta Gentle:Dulce Happy:Feliz Jolly:Jovial Kind:Amable Lucky:Genial Merry:Alegre "
    "Sunny:Radiante Swift:Veloz Wise:Prudente"
)
_CREATURES = (
    "Otter:Nutria Heron:Garza Frog:Rana Newt:Tritón Duck:Patito Swan:Cisne Turtle:Tortuga "
    "Minnow:Pececito Dragonfly:Libélula Tadpole:Renacuajo Trout:Trucha Crane:Grulla "
    "Firefly:Luciérnaga Pelican:Pelícano Salmon:Salmón Cricket:Grillo Puffin:Frailecillo "
    "Dolphin:Delfín Seal:Castor Robin:Petirrojo"
)


def _table(name: str, plain: str, json: str = "") -> sa.TableClause:
    as_json = (sa.column(column, sa.JSON) for column in json.split())
    return sa.table(name, *map(sa.column, plain.split()), *as_json)


_classes = _table("classes", "code open", json="state")
_pupils = _table("pupils", "code number nickname player removed")
_votes = _table("votes", "code voter move")
_matches = _table("matches", "id owner round created", json="policy ending")
_seats = _table("seats", "match_id pupil level name")


def upgrade() -> None:
    op.alter_column("classes", "lesson", new_column_name="state")
    op.add_column("classes", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "classes", sa.Column("open", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("pupils", sa.Column("joined", sa.Double, nullable=False, server_default="0"))
    op.add_column("hand_ins", sa.Column("removed", sa.Double))
    op.create_index("hand_ins_by_removal", "hand_ins", ["removed"])

    votes = defaultdict(list)
    for code, voter, move in _rows(_votes.select()):  # In the order in which they were cast.
        votes[code].append([voter, move])
    for code, _open, lesson in _rows(_classes.select()):
        fields = {"open": lesson.pop("open"), "state": _state(code, lesson, votes[code])}
        op.get_bind().execute(_classes.update().filter_by(code=code).values(fields))
    op.drop_table("votes")
    _put_in_english(_pupils, "nickname")
    _put_in_english(_seats, "name")


def _rows(query: sa.Executable) -> list[Any]:
    return list(op.get_bind().execute(query))


def _state(code: str, lesson: Json, votes: list[list[Any]]) -> Json:
    pupils = _rows(_pupils.select().filter_by(code=code))
    playing = {pupil.number for pupil in pupils if pupil.player and not pupil.removed}
    activity, previous = _activity(code, lesson["activity"]), lesson.pop("previous", {})
    if activity["kind"] == "poll":
        activity["votes"] = votes
    elif activity["kind"] == "round":
        activity |= _seating(code, activity["round"], playing)
    return lesson | {
        "activity": activity,
        "past": [_activity(code, previous)] if previous.get("game") else [],
        "last_number": max((pupil.number for pupil in pupils), default=0),
        "verdicts": {chart: _translations(words) for chart, words in lesson["verdicts"].items()},
    }


def _activity(code: str, old: Json) -> Json:
    kind = old["kind"]
    own = {
        "round": "round least most",
        "front": "round",
        "spoken": "round",
        "poll": "stage places",
        "puzzles": "seed",
        "patterns": "sheet",
        "tiles": "place",
    }
    new = {"kind": kind, **{name: old[name] for name in own.get(kind, "").split()}}
    if old["game"]:
        new["setup"] = {name: old[name] for name in ("game", "options", "position")}
    if kind in ("round", "spoken"):
        timed = old["ends"] is not None or old["left"] is not None
        new["timer"] = {"ends": old["ends"], "left": old["left"]} if timed else None
    if kind in ("front", "spoken"):
        (match,) = _rows(_matches.select().filter_by(owner=code, round=old["round"]))
        new["match_id"] = match.id
    if kind == "poll":
        new["values"] = {
            move: {"exact": True, **value, "worth": _translations(value["worth"])}
            for move, value in old["values"].items()
        }
    return new


def _seating(code: str, number: int, playing: set[int]) -> Json:
    """Each pupil is at the latest match that has a seat of theirs."""
    seats = (
        sa.select(
            _matches.c.id, _matches.c.policy, _matches.c.ending, _seats.c.pupil, _seats.c.level
        )
        .join_from(_matches, _seats, _matches.c.id == _seats.c.match_id)
        .where(_matches.c.owner == code, _matches.c.round == number, _seats.c.pupil.in_(playing))
    )
    main, practice, streaks, resting = {}, {}, dict[int, int](), {}
    for key, policy, ending, pupil, level in _rows(seats.order_by(_matches.c.created)):
        if policy.get("practice"):
            practice[pupil] = key
            streaks[pupil] = max(streaks.get(pupil, 0), ending["length"] - 1 if ending else 0)
        else:
            main[pupil], resting[pupil] = key, bool(level)
            practice.pop(pupil, None)
    away = [pupil for pupil in resting if resting[pupil]]
    return {"main": main, "practice": practice, "streaks": streaks, "resting": away}


def _translations(words: str | Json) -> Json:
    """The first release kept one language, unnamed. English is what every reader falls back on."""
    return {"en": words} if isinstance(words, str) else words


def _put_in_english(table: sa.TableClause, column: str) -> None:
    qualities, creatures = (
        {spanish: english for english, spanish in (pair.split(":") for pair in pairs.split())}
        for pairs in (_QUALITIES, _CREATURES)
    )
    for (name,) in _rows(sa.select(table.c[column]).distinct().where(table.c[column].like("% %"))):
        *number, creature, quality = name.split(" ")
        if creature in creatures and quality in qualities:
            english = " ".join([*number, qualities[quality], creatures[creature]])
            renaming = table.update().where(table.c[column] == name).values({column: english})
            op.get_bind().execute(renaming)
