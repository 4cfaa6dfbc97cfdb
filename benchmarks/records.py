"""How long a class's records take after a year: `python -m benchmarks.records`."""

import tempfile
import time
from pathlib import Path

import httpx

from tests.classroom.driver import ClassDriver
from tests.classroom.year_of_work import write_year
from tests.commands import serving
from waterbug.store.database import Database

CHILDREN = 30


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        serving("serve", "--host", "127.0.0.1", "--port", 0, "--data", data, "--no-browser") as it,
    ):
        driver = ClassDriver(lambda: httpx.Client(base_url=it.url, timeout=None), CHILDREN)
        database = Database(Path(data))
        write_year(database, driver.code, CHILDREN)
        database.close()
        for what, path in (
            ("One child, with nothing judged", "/records/1"),
            ("work.csv, judging the rest", "/work.csv"),
            ("One child", "/records/2"),
            ("The whole class's pages", "/records"),
            ("work.csv", "/work.csv"),
        ):
            began = time.monotonic()
            answer = driver.do(f"GET {path}").raise_for_status()
            size = f"{len(answer.content) / 1e6:.1f} MB, {answer.text.count(chr(10)):,} lines"
            print(f"{what}: {time.monotonic() - began:.1f} s ({size})", flush=True)


if __name__ == "__main__":
    main()
