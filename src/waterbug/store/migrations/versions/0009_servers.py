"""What several servers tell each other: who is connected, and which classes were deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "presence",
        sa.Column("server", sa.String(32), primary_key=True),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("seen", sa.Text, nullable=False),
        # It is written all the time, and is of no use after a crash or in an archive.
        prefixes=["UNLOGGED"] if op.get_bind().dialect.name == "postgresql" else [],
    )
    op.create_table("deleted_classes", sa.Column("code", sa.String(8), primary_key=True))
