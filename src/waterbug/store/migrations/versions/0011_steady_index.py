"""An index of matches that a move does not change."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.drop_index("matches_by_owner", "matches")
    op.create_index("matches_by_owner", "matches", ["owner", "game"])
