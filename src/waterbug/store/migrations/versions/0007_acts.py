"""What each pupil did and whether it was right, and the verdicts on the moves of matches."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    of_class = sa.ForeignKey("classes.code", ondelete="CASCADE")
    op.create_table(
        "acts",
        sa.Column("code", sa.String(8), of_class, primary_key=True),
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
    op.create_index("acts_by_pupil", "acts", ["code", "pupil", "time"])
    of_match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    op.create_table(
        "move_verdicts",
        sa.Column("match_id", sa.String(32), of_match, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("moves", sa.JSON, nullable=False),
    )
