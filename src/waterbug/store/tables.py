"""The tables as they are after every migration. The SQL is kept to what PostgreSQL also runs."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()

# An `owner` is a browser's player id, or a pupil as `CODE-NUMBER`. `ownership.py` moves work
# between them, and says what `brought_from` is.

matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("owner", sa.String(32), nullable=False),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("start", sa.Text, nullable=False),
    sa.Column("policy", sa.JSON, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # What the log leads to, kept so that a tally need not replay every game. Null until then.
    sa.Column("ending", sa.JSON(none_as_null=True)),
    # Only in a class, whose code is then the owner.
    sa.Column("round", sa.Integer),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("seconds_used", sa.Double, nullable=False, server_default="0"),
    sa.Column("brought_from", sa.String(32)),
    # No index has a column that a move changes, so a move writes to none.
    sa.Index("matches_by_owner", "owner", "game"),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player", sa.String(32)),
    sa.Column("level", sa.Integer),
    sa.Column("badge", sa.Integer, nullable=False),
    sa.Column("pupil", sa.Integer),
    sa.Column("name", sa.Text, nullable=False, server_default=""),
    sa.Index("seats_by_player", "player"),
)

log = sa.Table(
    "log",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("value", sa.Text, nullable=False),
)

designs = sa.Table(
    "designs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("owner", sa.String(32), nullable=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("file", sa.Text, nullable=False),
    sa.Column("brought_from", sa.String(32)),
    sa.Index("designs_by_owner", "owner", "updated"),
)

progress = sa.Table(
    "progress",
    metadata,
    sa.Column("owner", sa.String(32), primary_key=True),
    sa.Column("topic", sa.Text, primary_key=True),
    sa.Column("entries", sa.JSON, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("brought_from", sa.String(32)),
)

classes = sa.Table(
    "classes",
    metadata,
    sa.Column("code", sa.String(8), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
    sa.Column("used", sa.Double, nullable=False),
    # A `ClassPolicy`, so that a match can be played without loading its class.
    sa.Column("policy", sa.JSON, nullable=False, server_default="{}"),
    # It rises with every change to the class, its pupils, its gallery or its results from paper.
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("open", sa.Boolean, nullable=False, server_default=sa.false()),
)


def _of_a_class(name: str, *columns: sa.Column[Any]) -> sa.Table:
    of_class = sa.ForeignKey(classes.c.code, ondelete="CASCADE")
    return sa.Table(name, metadata, sa.Column("code", of_class, primary_key=True), *columns)


# A pass is a teacher's player id, or the hash of a private link.
teachers = _of_a_class("teachers", sa.Column("pass", sa.String(32), primary_key=True))

pupils = _of_a_class(
    "pupils",
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("nickname", sa.Text, nullable=False),
    sa.Column("player", sa.String(32)),
    sa.Column("removed", sa.Boolean, nullable=False),
    sa.Column("joined", sa.Double, nullable=False, server_default="0"),
    sa.Column("last_player", sa.String(32)),
    sa.Column("card", sa.String(16)),
)
sa.Index("pupils_by_player", pupils.c.player)

paper_results = _of_a_class(
    "paper_results",
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("start", sa.Text, nullable=False),
    sa.Column("ending", sa.JSON, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

# A copy of the design, so that what the teacher approved cannot be changed afterwards.
hand_ins = _of_a_class(
    "hand_ins",
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("pupil", sa.Integer, nullable=False),
    sa.Column("design", sa.String(32), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("approved", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("file", sa.Text, nullable=False),
    sa.Column("picture", sa.LargeBinary, nullable=False),
    sa.Column("removed", sa.Double),
)
sa.Index("hand_ins_by_removal", hand_ins.c.removed)

# An invention is its options. One with no pupil is the teacher's.
class_games = _of_a_class(
    "class_games",
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("pupil", sa.Integer),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("approved", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("removed", sa.Double),
)

# `acts.Act` explains the columns.
acts = _of_a_class(
    "acts",
    sa.Column("kind", sa.String(16), primary_key=True),
    sa.Column("subject", sa.String(64), primary_key=True),
    sa.Column("pupil", sa.Integer, primary_key=True),
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("position", sa.Text, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("correct", sa.Boolean),
    sa.Column("judged", sa.Boolean, nullable=False),
    sa.Column("detail", sa.JSON, nullable=False),
)
sa.Index("acts_by_pupil", acts.c.code, acts.c.pupil, acts.c.time)

# What the solver says of a match's moves, as they stood at a revision. It can be worked out again.
move_verdicts = sa.Table(
    "move_verdicts",
    metadata,
    sa.Column("match_id", sa.ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("moves", sa.JSON, nullable=False),
)

# A row for each server that shares the database. `presence.py` explains it.
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("server", sa.String(32), primary_key=True),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("seen", sa.Text, nullable=False),
    info={"passing": True},
)

# From these, each server learns to take a class out of the backups in its own folder.
deleted_classes = sa.Table(
    "deleted_classes",
    metadata,
    sa.Column("code", sa.String(8), primary_key=True),
    info={"passing": True},
)
