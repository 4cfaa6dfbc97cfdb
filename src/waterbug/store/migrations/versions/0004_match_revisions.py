"""A revision and a clock for each match, and each class's policy for its matches."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "matches", sa.Column("seconds_used", sa.Double, nullable=False, server_default="0")
    )
    op.add_column("classes", sa.Column("policy", sa.JSON, nullable=False, server_default="{}"))
    columns = sa.column("lesson", sa.JSON), sa.column("policy", sa.JSON)
    classes = sa.table("classes", sa.column("code"), *columns)
    for code, lesson, _policy in op.get_bind().execute(classes.select()).all():
        policy = {
            "round": lesson["activity"]["round"],
            "undo": lesson["undo"],
            "hints": lesson["hints"],
            "paused": lesson["paused"] and lesson["activity"]["kind"] == "round",
        }
        op.get_bind().execute(classes.update().filter_by(code=code).values(policy=policy))
