"""`python -m tests.tour FOLDER`: drive every screen into mid-use, and write contact sheets."""

import argparse
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import NOT_FOUND, launch
from tests.commands import serving
from waterbug.core.i18n import languages

from . import claims, classroom, games, homework, ladders, projector, studio, study, workshop
from .camera import Camera
from .coverage import pages_missed
from .sheets import write_sheets

SIZES = {"phone": (390, 660), "chromebook": (1366, 620), "projector": (1920, 1000)}
PARTS = {
    "games": games,
    "study": study,
    "claims": claims,
    "ladders": ladders,
    "homework": homework,
    "studio": studio,
    "workshop": workshop,
    "projector": projector,
    "classroom": classroom,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    for name, known in (("size", SIZES), ("language", languages()), ("part", PARTS)):
        parser.add_argument(f"--{name}", nargs="+", choices=[*known], default=[*known])
    asked = parser.parse_args()
    problems, visited = [], set()
    with (
        TemporaryDirectory() as data,
        serving("serve", "--host", "127.0.0.1", "--port", 0, "--data", data, "--no-browser") as it,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright) or sys.exit(NOT_FOUND)
        for size, language in product(asked.size, asked.language):
            name = f"{size}-{language}"
            camera = Camera(browser, it.url, Path(data), SIZES[size], language, asked.folder / name)
            for scene in (scene for part in asked.part for scene in PARTS[part].SCENES):
                camera.run(scene)
            print(*write_sheets(camera.shots, SIZES[size], asked.folder / name), sep="\n")
            problems += [f"{name}: {problem}" for problem in camera.problems]
            visited |= camera.visited
    if {*asked.part} == {*PARTS}:
        problems += [f"The tour never shows {page}" for page in pages_missed(visited)]
    print(*problems, sep="\n", file=sys.stderr)
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
