"""The `Store` port, on a database."""

from .database import Database
from .designs import SqlDesigns
from .matches import SqlMatches
from .progress import SqlProgress


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.matches = SqlMatches(database)
        self.designs = SqlDesigns(database)
        self.progress = SqlProgress(database)
