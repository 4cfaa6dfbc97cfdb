"""A hosted server's log says what failed and where, with none of the values."""

import asyncio
import io
import logging
import pickle
import traceback
from contextlib import closing
from functools import partial

import pytest
import sqlalchemy as sa

from waterbug.play.errors import NotFoundError, StorageError
from waterbug.web.logs import PrivateHandler
from waterbug.web.worker_process import WorkerProcess

TYPED = "Wiśniewska"


def written(records):
    handler = PrivateHandler(stream := io.StringIO())
    for record in records:
        handler.handle(record)
    return stream.getvalue().rstrip()


@pytest.fixture
def log(caplog):
    """Gives what has been logged, which without the handler would have had the typed text."""

    def read():
        assert TYPED in caplog.text
        text = written(caplog.records)
        assert TYPED not in text
        return text

    return read


def fail_with(typed=TYPED):
    raise ValueError(typed)


def test_a_traceback_keeps_its_kinds_and_places_through_causes_and_groups(log):
    try:
        try:
            fail_with()
        except ValueError as error:
            raise ExceptionGroup(TYPED, [FileNotFoundError(2, "No such file", TYPED)]) from error
    except ExceptionGroup:
        logging.getLogger("uvicorn.error").exception("Exception in ASGI application\n")
    for part in ("ERROR uvicorn.error: Exception in", "ValueError", "in fail_with", "errno 2"):
        assert part in log()


def test_a_failed_statement_is_logged_without_its_parameters(log):
    engine = sa.create_engine("sqlite://")
    with engine.connect() as connection, pytest.raises(sa.exc.OperationalError) as failure:
        connection.execute(sa.text("SELECT :name FROM missing"), {"name": TYPED})
    engine.dispose()
    logging.getLogger("waterbug.store").error("It failed: %s", failure.value)
    assert log().endswith("It failed: sqlalchemy.exc.OperationalError")


def test_a_refusal_loses_its_words_unless_it_is_about_the_storage(log):
    ours = logging.getLogger("waterbug.classroom")
    ours.warning("%s, %s, %d", NotFoundError(TYPED), StorageError("The disk is full."), 7)
    assert log().endswith("NotFoundError, waterbug.play.errors.StorageError: The disk is full., 7")


def test_a_library_logs_numbers_but_no_text(log):
    logging.getLogger("uvicorn.error").warning("%s was answered %d", TYPED, 403)
    logging.getLogger("uvicorn.error").error(KeyError(TYPED))
    with pytest.raises(ValueError, match=TYPED) as failure:
        fail_with()
    logging.getLogger("uvicorn.error").error("".join(traceback.format_exception(failure.value)))
    for part in ("… was answered 403", "KeyError", "in fail_with"):
        assert part in log()


def test_the_event_loop_logs_a_failed_callback_or_task_without_its_values(log):
    async def task():
        fail_with()

    async def fail_unwatched():
        asyncio.get_running_loop().call_soon(fail_with, TYPED)
        await asyncio.wait([asyncio.create_task(task())])

    asyncio.run(fail_unwatched())
    for part in ("Exception in callback fail_with", "Task exception was never retrieved"):
        assert part in log()


def test_a_job_that_fails_in_a_worker_is_placed_in_the_worker(log):
    with closing(WorkerProcess((), 0)) as worker:
        try:
            asyncio.run(worker.run(pickle.dumps(partial(int, TYPED))))
        except ValueError:
            logging.getLogger("waterbug.play").exception("A bot failed.")
    assert "in _process_worker" in log()


def test_a_flood_of_one_entry_is_cut_short_each_minute_and_hides_no_other():
    def record(message, second):
        return logging.makeLogRecord({"name": "waterbug", "msg": message, "created": second})

    flood = [record("Away.", second / 10) for second in range(600)]
    text = written([*flood, record("Back.", 59.9), record("Away.", 60)])
    assert (text.count("Away."), text.count("left out"), text.count("Back.")) == (6, 1, 1)
    assert text.splitlines()[-1].startswith("1970-01-01T00:01:00Z")
