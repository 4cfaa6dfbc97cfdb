"""The invented games that a class has been handed."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    of_class = sa.ForeignKey("classes.code", ondelete="CASCADE")
    op.create_table(
        "class_games",
        sa.Column("code", sa.String(8), of_class, primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("pupil", sa.Integer),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("approved", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("removed", sa.Double),
    )
