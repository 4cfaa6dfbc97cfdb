"""Install Waterbug in each way that the manual offers, outside the checkout, and play a game.

A file left out of the package, or a dependency that only the tests bring in, shows up here. The
oldest Python gets the oldest dependencies that are allowed, and the newest gets the newest.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.site.hosting import SUB_PATH, hosted
from waterbug.lessons.topics import every_topic
from waterbug.site.build.packages import cache_folder

CHECKOUT = Path(__file__).resolve().parent.parent
OLDEST, NEWEST = "3.11", "3.15"
SERVE = "serve --port 0 --data data --no-browser"
# Enough empty squares to need the compiled engine. The score is that of the plain search.
ENDGAME, SCORE = "XXXXXX---XOXOOO-XOXXXOOO-OXXOOO-OOOOOXX-OOOOOXXOOXXXXXX-X----XXX", 14


def run(command, folder):
    words = shlex.split(command)
    return subprocess.run(words, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def python(version, scratch):
    """That Python: one that is installed, or else conda-forge's, or else one that uv fetches."""
    find = ["uv", "python", "find", "--no-project", "--system", version]
    if subprocess.run(find, cwd=scratch, capture_output=True).returncode:
        if shutil.which("micromamba"):
            run(f"micromamba create -yq -p ./{version} -c conda-forge python={version}", scratch)
            return scratch / version / "bin" / "python3"
        run(f"uv python install --quiet --no-bin {version}", scratch)
    return Path(run(shlex.join(find), scratch).strip())


def play(client):
    page = client.get("/play/row-nim", headers={"Accept-Language": "es"}).raise_for_status().text
    assert "Cómo se juega" in page
    font = f"{client.get('/api/static-path').json()}/fonts/FredokaOne-Regular.ttf"
    for path in {*re.findall(r'"(/static/[^"#]+)', page), font}:
        client.get(path).raise_for_status()
    for path in ("/", "/tiles", "/teach", "/lessons/nim", "/lessons/span.pdf"):
        client.get(path, follow_redirects=True).raise_for_status()
    body = {"game": "row-nim", "position": "4", "players": ["human", "bot:5"]}
    match = client.post("/api/matches", json=body).json()
    for _wait in range(600):
        if match["over"]:
            break
        if match["to_move"] == 1:
            move = {"move": "1", "version": match["version"]}
            client.post(f"/api/matches/{match['id']}/moves", json=move).raise_for_status()
        time.sleep(0.1)
        match = client.get(f"/api/matches/{match['id']}").json()
    assert match["moves"] == ["1", "2", "1"], match


def check(waterbug, folder, how):
    command = shlex.split(f"{waterbug} {SERVE}")
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                play(client)
        finally:
            server.terminate()
    print(f"{how}: it serves a playable game and a pack.", flush=True)


def check_site(folder):
    """Build the whole site, and play a move from its ZIP, under a sub-path."""
    run(".venv/bin/waterbug site site --zip waterbug-site.zip", folder)
    with zipfile.ZipFile(folder / "waterbug-site.zip") as archive:
        archive.extractall(folder / "www" / SUB_PATH)
    packs = [it for it in (folder / "site/packs").iterdir() if it.read_bytes().startswith(b"%PDF")]
    assert len(packs) == 4 * (len(every_topic()) + 1)
    with hosted(folder / "www") as host, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_default_timeout(180_000)
        page.goto(f"{host.url}#/play/tapatan")
        page.frame_locator("iframe").locator('[data-target="b2"]').click()
        page.frame_locator("iframe").locator("#undo:not([hidden])").wait_for(state="attached")
    print("The wheel makes a site on which a game can be played.", flush=True)


def check_packages(version, resolution, folder):
    """The wheel, and on the oldest Python the last commit by its git URL, in a folder's `.venv`."""
    (wheel,) = folder.parent.glob("*.whl")
    install = f"uv pip install --quiet --python .venv --resolution {resolution}"
    by_git = {"git URL": f"git+{CHECKOUT.as_uri()}"} if version == OLDEST else {}
    for how, source in ({"wheel": wheel.as_uri()} | by_git).items():
        # Naming the dependencies again makes them direct, which is what `lowest-direct` lowers.
        run(f"{install} -r ../clone/pyproject.toml {source}", folder)
        check(".venv/bin/waterbug", folder, f"Python {version}, {resolution}, from the {how}")
        if how == "wheel":
            solved = run(f".venv/bin/waterbug solve reversi --position {ENDGAME} --json", folder)
            assert json.loads(solved)["score"] == SCORE
        if how == "wheel" and version == NEWEST:
            check_site(folder)
        run("uv pip uninstall --quiet --python .venv waterbug", folder)


def main(scratch):
    clone, newest = scratch / "clone", scratch / "newest"
    for name in ("VIRTUAL_ENV", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    os.environ["UV_CACHE_DIR"] = run("uv cache dir", scratch).strip()
    os.environ["WATERBUG_LANG"] = "en"
    os.environ["WATERBUG_PACKAGES"] = str(cache_folder())
    run(f"git clone --quiet {CHECKOUT.as_uri()} clone", scratch)
    run(f"uv build --quiet --wheel --out-dir {shlex.quote(str(scratch))}", CHECKOUT)
    with zipfile.ZipFile(*scratch.glob("*.whl")) as wheel:
        assert set(run("git ls-files", CHECKOUT / "src").splitlines()) <= set(wheel.namelist())

    newest.mkdir()
    run(f"uv venv --quiet --python {shlex.quote(str(python(NEWEST, scratch)))}", newest)
    os.environ["PATH"] = f"{python(OLDEST, scratch).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["XDG_CACHE_HOME"] = os.environ["WATERBUG_CACHE"] = str(scratch / "cache")
    check_packages(NEWEST, "highest", newest)
    run("python3 -m venv .venv", clone)
    assert run(".venv/bin/python --version", clone).startswith(f"Python {OLDEST}.")
    check_packages(OLDEST, "lowest-direct", clone)

    run("sh -c '. .venv/bin/activate; pip install . --quiet; waterbug games'", clone)
    print("It installs with plain pip.")
    run("uv run --quiet --no-dev waterbug games", clone)
    check("sh start-linux.sh", clone, "By the start script")


with tempfile.TemporaryDirectory() as temporary:
    main(Path(temporary))
