"""The static site, built once for a run, and a plain web host for it."""

import re
import subprocess
import sys
from contextlib import contextmanager

from filelock import FileLock

from waterbug.lessons.topics import topic_named
from waterbug.site.build.contents import write_folder
from waterbug.site.build.site import make_site

SUB_PATH = "school/math games"


def build_once(root):
    """The site's folder, at `SUB_PATH` under `root`. It has quick bots and Nim's packs."""
    folder = root / SUB_PATH
    with FileLock(f"{root}.lock"):
        if not folder.exists():
            write_folder(make_site(pace=0, packs=[[topic_named("nim")]]), folder)
    return folder


@contextmanager
def hosted(root):
    """`python -m http.server` on a folder, with the site's address as `url`."""
    command = [sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", "-d", root, "0"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, **quiet) as host:
        try:
            origin = re.search(r"http://[\d.:]+", host.stdout.readline())[0]
            host.url = f"{origin}/{SUB_PATH.replace(' ', '%20')}/"
            host.root = root
            yield host
        finally:
            host.kill()
