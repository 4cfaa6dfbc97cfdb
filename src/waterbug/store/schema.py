"""Making the tables, or bringing them up to date. Either way, the migrations do it."""

from __future__ import annotations

from functools import cache

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory


@cache
def revisions() -> list[str]:
    """Every migration's revision, oldest first."""
    return [it.revision for it in ScriptDirectory.from_config(_config()).walk_revisions()][::-1]


def migrate(connection: sa.Connection, revision: str) -> None:
    """Run the migrations up to a revision."""
    command.upgrade(_config(connection=connection), revision)


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", f"{__package__}:migrations")
    return config
