"""Making the tables, or bringing them up to date. Either way, the migrations do it."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import sqlalchemy as sa


@cache
def revisions() -> list[str]:
    """Every migration's revision, which begins its file's name, oldest first."""
    files = Path(__file__).with_name("migrations").glob("versions/[0-9]*.py")
    return sorted(file.name.partition("_")[0] for file in files)


def migrate(connection: sa.Connection, revision: str) -> None:
    """Run the migrations up to a revision."""
    # Importing Alembic is a tenth of a start, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    command.upgrade(config, revision)
