import pytest

from waterbug.solvers import exact, tables


@pytest.fixture
def restart(tmp_path, monkeypatch):
    """Begins with an empty cache in `tmp_path`. Call it to forget all that is only in memory."""

    def forget():
        tables.in_memory.clear()
        exact.solver_of.cache_clear()

    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path))
    forget()
    return forget
