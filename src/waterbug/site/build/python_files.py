"""The Python that a browser runs: Pyodide, the libraries and Waterbug, compiled and bundled."""

from __future__ import annotations

import gzip
import json
import lzma
import shutil
import zipfile
from collections import ChainMap
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from waterbug.core.i18n import compiled_catalogue, language_names, languages
from waterbug.site.runtime.downloads import INDEX

from . import packages
from .contents import Contents

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent.parent
_LIBRARY = "lib/python3.14"
_PACKAGES = f"{_LIBRARY}/site-packages"

_NOT_RUN = (
    *("__pycache__", "*.dist-info", "*.pyi", "py.typed", "tests", "f2py", "*.h", "*.c", "*.a"),
    *("*-linux-gnu.so", "*-Italic*", "*.txt"),
    *("graphics", "platypus", "fonts"),  # Of ReportLab.
)
_NOT_IN_A_BROWSER = shutil.ignore_patterns(
    *("__pycache__", "cli", "web", "classroom", "store", "static", "templates"),
    *("*.po", "*.npz", "*.mjs", "py.typed"),
)
_COMPILE = f"{(_HERE / 'bytecode.py').read_text('utf-8')}\n"
_REHEARSE = f"""
import lzma, sys
compile_in_place(Path("/own"))
sys.path += [f"{{it}}/{_PACKAGES}" for it in (Path("/own"), *Path("/libraries").iterdir())]
from waterbug.site.build import rehearsal
rehearsal.compile_templates(Path("/templates"))
compile_in_place(Path("/own"))
"""


class PythonFiles(NamedTuple):
    settings: dict[str, object]
    """As `PythonFiles` in `static/site/types.js`."""
    pages: Mapping[str, Mapping[str, tuple[str, str]]]
    """What `rehearsal` made."""


def add_python(site: Contents, tables: Mapping[str, bytes]) -> PythonFiles:
    """What a first move needs is two bundles. The rest is in others, fetched when imported."""
    libraries = _compiled_libraries()
    with TemporaryDirectory() as scratch:
        report = _rehearse(Path(scratch), libraries)
        groups = {it.name: _files_in(it) for it in sorted(libraries.iterdir())}
        groups["waterbug"] = _files_in(Path(scratch))
    start: dict[str, dict[str, bytes]] = {}
    index: dict[str, dict[str, Any]] = {"modules": {}, "tables": {}}
    for name, files in groups.items():
        later = {it: files[it] for it in files if _module_of(it, files) not in report["modules"]}
        start[name] = {it: files[it] for it in files if it not in later}
        if modules := sorted({_module_of(it, files) for it in later}):
            index["modules"][site.add_hashed(f"{name}.bin", _xz(_bundle(later), 1))] = modules
    for name, table in tables.items():
        index["tables"][name] = site.add_hashed("table.bin", _zipped(table))
    start["waterbug"][f"{_PACKAGES}/waterbug/site/runtime/{INDEX}"] = json.dumps(index).encode()

    pyodide, manifold = packages.pyodide_folder(), packages.npm_package(*packages.POLYGONS)
    boot, rest = _bundle(start.pop("python")), _bundle(dict(ChainMap(*start.values())))
    first = [
        site.add_hashed("pyodide.bin", _zipped((pyodide / "pyodide.asm.wasm").read_bytes())),
        site.add_hashed("boot.bin", _zipped(boot)),
        # Once Python runs it can undo xz, which is a third smaller than a browser's gzip.
        site.add_hashed("start.bin", _xz(rest, 6)),
    ]
    settings = {
        "loader": site.add_hashed("loader.js", (pyodide / "pyodide.mjs").read_bytes()),
        "module": site.add_hashed("module.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "start": [(path, len(site[path])) for path in first],
        "polygons": {
            "script": site.add_hashed("polygons.js", (manifold / "manifold.js").read_bytes()),
            "wasm": site.add_hashed(
                "polygons.bin", _zipped((manifold / "manifold.wasm").read_bytes())
            ),
        },
    }
    return PythonFiles(settings, report["pages"])


def _compiled_libraries() -> Path:
    """A folder with one for each library, in which the paths are those in the browser."""

    def make(scratch: Path) -> Path:
        made, ignore = scratch / "libraries", shutil.ignore_patterns(*_NOT_RUN)
        with zipfile.ZipFile(packages.pyodide_folder() / "python_stdlib.zip") as archive:
            archive.extractall(made / "python" / _LIBRARY)
        for name, version in packages.WHEELS.items():
            shutil.copytree(packages.wheel(name, version), made / name / _PACKAGES, ignore=ignore)
        code = "for library in Path('/libraries').iterdir(): compile_in_place(library)"
        packages.run_in_pyodide(_COMPILE + code, {"/libraries": made})
        return made

    runner = (_HERE / "in_pyodide.mjs").read_bytes()
    recipe = repr([packages.PYODIDE, packages.WHEELS, _COMPILE, _NOT_RUN, runner])
    return packages.cached(f"compiled-{sha256(recipe.encode()).hexdigest()[:12]}", make)


def _rehearse(own: Path, libraries: Path) -> Any:
    """Leave Waterbug compiled in `own`, and return what `rehearsal` reports."""
    copy = own / _PACKAGES / "waterbug"
    shutil.copytree(_PACKAGE, copy, ignore=_NOT_IN_A_BROWSER)
    for code in languages()[1:]:
        (copy / "locale" / f"{code}.mo").write_bytes(compiled_catalogue(code))
    code = f"{_COMPILE}{_REHEARSE}await rehearsal.rehearse({language_names()!a}, Path('/own/out'))"
    mounts = {"/own": own, "/libraries": libraries, "/templates": _PACKAGE / "pages/templates"}
    packages.run_in_pyodide(code, mounts)
    report = json.loads((own / "out").read_bytes())
    (own / "out").unlink()
    shutil.rmtree(copy / "site/build")
    for unused in (copy / "locale").glob("*.pyc"):
        unused.unlink()
    return report


def _files_in(root: Path) -> dict[str, bytes]:
    found = (it for it in sorted(root.rglob("*")) if it.is_file())
    return {it.relative_to(root).as_posix(): it.read_bytes() for it in found}


def _module_of(path: str, files: Mapping[str, bytes]) -> str:
    """The module that a file is. Data, or code that no name imports, goes with its package."""
    top = _PACKAGES if path.startswith(_PACKAGES) else _LIBRARY
    *folders, name = path.removeprefix(f"{top}/").split("/")
    if not name.endswith((".pyc", ".so")) or name.startswith("tmpl_"):
        while len(folders) > 1 and f"{top}/{'/'.join(folders)}/__init__.pyc" not in files:
            folders.pop()
        return ".".join(folders)
    return ".".join([*folders, name.partition(".")[0]]).removesuffix(".__init__")


def _bundle(files: Mapping[str, bytes]) -> bytes:
    """As `unpack` in `static/site/python.js` reads it."""
    listing: Iterable[object] = [(f"/{path}", len(content)) for path, content in files.items()]
    return b"".join([json.dumps(listing).encode(), b"\n", *files.values()])


def _xz(content: bytes, effort: int) -> bytes:
    """A larger dictionary would save little, and cost each worker as much memory."""
    settings = {"id": lzma.FILTER_LZMA2, "preset": effort, "dict_size": 1 << 21}
    return lzma.compress(content, filters=[settings])


def _zipped(content: bytes) -> bytes:
    """Compressed here, so that the size does not depend on the host."""
    return gzip.compress(content, 6, mtime=0)
