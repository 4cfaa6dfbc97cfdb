import sqlite3
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from waterbug.play.errors import StorageError
from waterbug.store.folder import FILE_NAME
from waterbug.store.schema import migrate, revisions
from waterbug.store.sqlite import SqliteDatabase
from waterbug.store.tables import metadata


def shape(folder):
    """Every table's columns, keys and indexes, and the revision."""
    with closing(SqliteDatabase(folder)) as database, database.read() as connection:
        context, found = MigrationContext.configure(connection), sa.inspect(connection)
        assert compare_metadata(context, metadata) == []
        asks = (found.get_columns, found.get_foreign_keys, found.get_indexes)
        return context.get_current_revision(), {
            table: [sorted(map(repr, ask(table))) for ask in asks]
            for table in found.get_table_names()
        }


@pytest.mark.parametrize("revision", revisions())
def test_old_data_is_migrated_to_the_very_tables_that_new_data_gets(tmp_path, revision):
    engine = sa.create_engine(f"sqlite:///{tmp_path / FILE_NAME}", poolclass=sa.NullPool)
    with engine.begin() as connection:
        migrate(connection, revision)
    odd = "née 100% new#" if sys.platform == "win32" else "née 100% new?"
    assert shape(tmp_path) == shape(tmp_path / odd / "folder")


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    path.write_text("A shopping list. " * 99)
    with pytest.raises(StorageError, match="not a Waterbug data file"):
        SqliteDatabase(tmp_path)
    assert path.read_text() == "A shopping list. " * 99


def test_data_from_a_newer_release_is_refused(tmp_path):
    SqliteDatabase(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Waterbug"):
        SqliteDatabase(tmp_path)


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="--data"):
        SqliteDatabase(tmp_path / "file" / "folder")
