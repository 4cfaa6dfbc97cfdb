"""A key for each teacher, and what several servers share of who may use them."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "teacher_keys",
        sa.Column("label", sa.Text, primary_key=True),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sa.Column("share", sa.JSON, nullable=False),
    )
    of_class = sa.ForeignKey("classes.code", ondelete="CASCADE")
    op.create_table(
        "key_classes",
        sa.Column("code", sa.String(8), of_class, primary_key=True),
        sa.Column("label", sa.Text, sa.ForeignKey("teacher_keys.label"), nullable=False),
    )
    op.create_index("key_classes_by_label", "key_classes", ["label"])
    op.create_table(
        "settings",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
    )
    op.create_table("secrets", _name(), sa.Column("value", sa.Text, nullable=False))
    op.create_table("owners", _name())
    # These two are of no use after a crash, and do not belong in an archive.
    unlogged = ["UNLOGGED"] if op.get_bind().dialect.name == "postgresql" else []
    until = sa.Column("until", sa.Double, nullable=False)
    op.create_table("guesses", _name(), until, prefixes=unlogged)
    op.create_index("guesses_by_age", "guesses", ["until"])
    op.create_table(
        "tickets",
        _name(),
        sa.Column("player", sa.String(32), nullable=False),
        sa.Column("began", sa.Double, nullable=False),
        sa.Column("asked", sa.Double, nullable=False),
        sa.Column("held", sa.Double, nullable=False),
        sa.Column("progress", sa.JSON, nullable=False),
        sa.Column("status", sa.Integer),
        sa.Column("headers", sa.JSON),
        sa.Column("body", sa.LargeBinary),
        prefixes=unlogged,
    )


def _name() -> sa.Column[str]:
    return sa.Column("name", sa.String(80), primary_key=True)
