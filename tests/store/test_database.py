import sys
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.databases import Storage
from waterbug.play.errors import StorageError
from waterbug.store.folder import FILE_NAME
from waterbug.store.schema import migrate, revisions
from waterbug.store.sqlite import SqliteDatabase
from waterbug.store.tables import metadata

about_the_file = pytest.mark.sqlite_only("PostgreSQL has no file in the folder.")


def shape(storage):
    """Every table's columns, keys and indexes, and the revision."""
    with closing(storage.open()) as database, database.read() as connection:
        context, found = MigrationContext.configure(connection), sa.inspect(connection)
        assert compare_metadata(context, metadata) == []
        asks = (found.get_columns, found.get_foreign_keys, found.get_indexes)
        return context.get_current_revision(), {
            table: [sorted(map(repr, ask(table))) for ask in asks]
            for table in found.get_table_names()
        }


@pytest.mark.sqlite_only("No release before this one ran on PostgreSQL.")
@pytest.mark.parametrize("revision", revisions())
def test_old_data_is_migrated_to_the_very_tables_that_new_data_gets(tmp_path, revision):
    engine = sa.create_engine(f"sqlite:///{tmp_path / FILE_NAME}", poolclass=sa.NullPool)
    with engine.begin() as connection:
        migrate(connection, revision)
    odd = "née 100% new#" if sys.platform == "win32" else "née 100% new?"
    assert shape(Storage(tmp_path)) == shape(Storage(tmp_path / odd / "folder"))


def test_the_migrations_give_the_tables_that_the_code_expects(storage):
    with closing(storage.open()) as database, database.read() as connection:
        context, found = MigrationContext.configure(connection), sa.inspect(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == revisions()[-1]
        for table in metadata.sorted_tables:
            defaults = [it["name"] for it in found.get_columns(table.name) if it["default"]]
            assert defaults == [it.name for it in table.c if it.server_default]
            key = found.get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


@about_the_file
def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    path.write_text("A shopping list. " * 99)
    with pytest.raises(StorageError, match="not a Waterbug data file"):
        SqliteDatabase(tmp_path)
    assert path.read_text() == "A shopping list. " * 99


def test_data_from_a_newer_release_is_refused(storage):
    with closing(storage.open()) as database, database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Waterbug"):
        storage.open()


@about_the_file
def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="--data"):
        SqliteDatabase(tmp_path / "file" / "folder")
