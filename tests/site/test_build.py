"""What `waterbug site` writes, and where it will not."""

import json
import re
import shutil
import tarfile
import zipfile
from base64 import b64encode
from hashlib import sha256

import pytest

from tests.commands import run_waterbug
from tests.site.hosting import SUB_PATH
from waterbug.core.errors import WaterbugError
from waterbug.site.build import packages
from waterbug.site.build.contents import Contents, write_folder, write_zip

ANY_HOST_KNOWS = {"html", "js", "css", "json", "svg", "png", "ttf", "pdf", "txt", "bin"}


def small_site(version):
    site = Contents({"index.html": version, "service-worker.js": version})
    site[f"app-{version.decode() * 12}/frame.html"] = b""
    site.add_hashed("start.bin", version)
    return site


def files_in(folder):
    found = filter(lambda it: it.is_file(), folder.rglob("*"))
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in found}


def test_a_new_version_replaces_the_old_and_leaves_the_owners_files(tmp_path):
    own = {".htaccess": b"a", "CNAME": b"b", "files/notes.txt": b"c"}
    (tmp_path / ".htaccess").write_bytes(b"a")
    write_folder(small_site(b"1"), tmp_path)
    for path, content in own.items():
        (tmp_path / path).write_bytes(content)
    write_folder(small_site(b"2"), tmp_path)
    assert files_in(tmp_path) == {**small_site(b"2"), **own}


def test_the_zip_has_the_same_files(tmp_path):
    write_zip(small_site(b"1"), tmp_path / "site.zip")
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == small_site(b"1")


@pytest.mark.parametrize(("name", "words"), [("", "other files"), ("index.html", "is a file")])
def test_somebody_elses_files_are_never_written_over(tmp_path, name, words):
    (tmp_path / "index.html").write_text("Our school")
    done = run_waterbug("site", tmp_path / name)
    assert (done.returncode, words in done.stderr) == (2, True)
    assert files_in(tmp_path) == {"index.html": b"Our school"}


def test_a_missing_node_is_named_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = run_waterbug("site", tmp_path / "site")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Install Node.js" in done.stderr


def test_a_missing_pip_is_named(monkeypatch):
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr(packages, "find_spec", lambda name: None)
    monkeypatch.setattr(shutil, "which", {"node": "node", "npm": "npm"}.get)
    with pytest.raises(WaterbugError, match="pip or uv"):
        packages.check_programs()


def test_a_failed_download_says_why_and_leaves_nothing_to_be_taken_for_it(tmp_path, monkeypatch):
    monkeypatch.setenv("WATERBUG_PACKAGES", str(tmp_path))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(WaterbugError, match=r"(?s)pack .*pyodide@.*ENOTCACHED"):
        packages.pyodide_folder()
    assert [it.name for it in tmp_path.iterdir() if it.is_dir()] == ["npm"]


def test_every_file_is_plain_and_all_but_the_packs_are_kept_offline(site_root):
    files = files_in(site_root / SUB_PATH)
    assert {path.rpartition(".")[2] for path in files} <= ANY_HOST_KNOWS
    listed = json.loads(re.search(rb"\{.*\}", files.pop("service-worker.js"))[0])["files"]
    assert listed == {
        path: f"sha256-{b64encode(sha256(content).digest()).decode()}"
        for path, content in files.items()
        if not path.endswith(".pdf")
    }
    assert {path for path in files if path.endswith(".pdf")} == {
        f"packs/waterbug-nim-{code}-{paper}.pdf"
        for code in ("en", "es")
        for paper in ("a4", "letter")
    }


def test_every_package_comes_with_its_licence(site_root):
    _start, *parts = (
        (site_root / SUB_PATH / "licences.txt").read_text("utf-8").split("=" * 80 + "\n")
    )
    texts = {
        name.split()[0].strip(","): text for name, text in zip(parts[::2], parts[1::2], strict=True)
    }
    assert {"Waterbug", "Pyodide", "Python", packages.POLYGONS[0], *packages.WHEELS} <= {*texts}
    assert [name for name, text in texts.items() if len(text) < 500] == []
    assert "Mozilla Public License" in texts["Pyodide"]


def test_a_package_is_unpacked_by_a_python_whose_tarfile_takes_no_filter(tmp_path, monkeypatch):
    def pack(_command, folder):
        with tarfile.open(folder / "some.tgz", "w:gz") as archive:
            archive.add(__file__, "package/index.js")

    extract = tarfile.TarFile.extractall
    monkeypatch.setattr(tarfile.TarFile, "extractall", lambda archive, path: extract(archive, path))
    monkeypatch.setattr(packages, "run", pack)
    monkeypatch.setenv("WATERBUG_PACKAGES", str(tmp_path))
    assert [*files_in(packages.npm_package("some", "1.0.0"))] == ["index.js"]
