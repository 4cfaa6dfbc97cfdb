"""Compiling Python for the browser. This runs under Pyodide, whose bytecode it must be."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_NO_SOURCE = bytes(12)


def compile_in_place(root: Path) -> None:
    """Replace each source file by its bytecode. In the browser, `root` will be `/`."""
    for source in sorted(root.rglob("*.py")):
        name = f"/{source.relative_to(root)}"
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=2)
        source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + _NO_SOURCE + marshal.dumps(code))
        source.unlink()
