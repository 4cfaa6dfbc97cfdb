"""The two ports with nothing behind them: a store in memory, and jobs run on the spot."""

from waterbug.site.runtime.rows import MemoryRows
from waterbug.site.runtime.store import BrowserStore


class InlineJobs:
    async def run(self, function, *arguments, lane=None, remember=False):
        return function(*arguments)

    def start(self, function, *arguments):
        """Nobody waits for the answer, so there is no need to find it."""


class MemoryStore(BrowserStore):
    def __init__(self):
        super().__init__(MemoryRows())
