"""Making the tables, or bringing them up to date. Either way, the migrations do it."""

from __future__ import annotations

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory


def revisions() -> list[str]:
    """Every migration's revision, oldest first."""
    return [it.revision for it in ScriptDirectory.from_config(_config()).walk_revisions()][::-1]


def make_current(connection: sa.Connection) -> bool:
    """False, with nothing changed, if a later release made the tables."""
    known, stored = revisions(), MigrationContext.configure(connection).get_current_revision()
    if stored in (None, *known[:-1]):
        migrate(connection, "head")
    return stored in (None, *known)


def migrate(connection: sa.Connection, revision: str) -> None:
    """Run the migrations up to a revision."""
    command.upgrade(_config(connection=connection), revision)


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", f"{__package__}:migrations")
    return config
