"""Finding every example in the manual."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)
_COMMAND = re.compile(r"([A-Z_]+=\S+ )*(waterbug( |$)|(uv|python3?|pip|pytest|curl|sh|npx) \S)")


class Example(NamedTuple):
    page: str
    kind: str
    """`command`, or else the language of a block."""
    text: str
    output: str = ""
    """What a command is shown to print, in which … stands for anything."""


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(name, text):
    """Each fenced block, or each command of one; then each command in the prose."""
    for indent, kind, body in _BLOCK.findall(text):
        body = re.sub(f"^{indent}", "", body, flags=re.MULTILINE)
        if kind == "console" and body.startswith("$ "):
            for command, output in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                yield Example(name, "command", command, output)
        elif kind in ("sh", "powershell") or _COMMAND.match(body):
            for line in filter(None, re.sub(r"\n +", " ", body).splitlines()):
                yield Example(name, "command", line.partition("  #")[0].strip())
        elif kind == "ini":
            program = re.search(r"^ExecStart=\S*/(.*)", body, re.MULTILINE)
            yield Example(name, "command", program[1]) if program else Example(name, kind, body)
        else:
            yield Example(name, kind, body)
    for span in re.findall(r"`([^`]+)`", _BLOCK.sub("", text)):
        if _COMMAND.match(command := " ".join(span.split())):
            yield Example(name, "command", command)


def output_matches(shown, printed):
    """Whether some output is what the manual shows. To show none is to say nothing of it."""
    pattern = ".*".join(map(re.escape, shown.strip().split("…")))
    return not shown or re.fullmatch(pattern, printed.strip(), re.DOTALL) is not None
