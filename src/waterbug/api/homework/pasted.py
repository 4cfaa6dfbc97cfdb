"""Finding codes and links in what a teacher types, or pastes from an e-mail or a spreadsheet."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import Literal, NamedTuple
from urllib.parse import unquote

from .alphabet import LETTERS, as_meant
from .assignment import LINK, Assignment
from .codes import GROUP, LENGTHS, Codes, HandIn, is_sound

Fault = Literal["mistyped", "other"]

_HAND_IN_LINK = re.compile(rf"homework/({LINK})/done/([a-z0-9-]+)", re.IGNORECASE)
_ADDRESS = re.compile(r"://|@|homework/", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*|(?=[,;\t])")
"""The edge of a spreadsheet's cell is an empty word, so a date and a name are not like a code."""
_IN_GROUPS = re.compile(r"(?:^|-)\w{3,5}-\w{3,5}(?:-|$)")


class Found(NamedTuple):
    hand_ins: list[HandIn]
    refused: list[tuple[str, Fault]]
    """Each as it was typed."""
    skipped: list[str]
    """The lines with nothing like a code."""


def find_codes(assignment: Assignment, text: str) -> Found:
    codes, found = Codes(assignment), Found([], [], [])
    for line in filter(str.strip, _plain(text).splitlines()):
        before = len(found.hand_ins) + len(found.refused)
        plain = [it for it in re.split(r"([\s,;<>])", line) if not _ADDRESS.search(it)]
        for link, code in _HAND_IN_LINK.findall(line):
            if link.lower() == assignment.link:
                plain.append(code)
            else:
                found.refused.append((code, "other"))
        for words in _take_codes(codes, _WORD.findall(" ".join(plain)), found.hand_ins):
            found.refused.extend((" ".join(it), _fault(it)) for it in _like_codes(words))
        if before == len(found.hand_ins) + len(found.refused) and any(map(str.isalnum, line)):
            found.skipped.append(line.strip())
    return found


def _plain(text: str) -> str:
    """Mail programs wrap and escape links, and editors change hyphens and add unseen marks."""
    kinds = {"Pd": "-", "Cf": ""}
    text = unicodedata.normalize("NFKC", unquote(text)).replace("\N{MINUS SIGN}", "-")
    text = "".join(kinds.get(unicodedata.category(it), it) for it in text)
    return re.sub(r"(?<=\w)-\r?\n(?=\w)", "-", text)


def _letters(words: Sequence[str]) -> str:
    return "".join(words).replace("-", "").upper().replace("VV", "W")


def _take_codes(codes: Codes, words: list[str], taken: list[HandIn]) -> Iterator[list[str]]:
    """Takes out the assignment's own codes, however they are spaced, and yields what is between."""
    # A name or a list's number may be joined to a code by a hyphen.
    parts = [(index, part) for index, word in enumerate(words) for part in word.split("-")]
    start = last_end = 0
    while start <= len(parts):
        ahead = [as_meant(part) for _index, part in parts[start : start + codes.length]]
        size = sum(length <= codes.length for length in accumulate(map(len, ahead)))
        hand_in = codes.read("".join(ahead[:size]))
        if hand_in or start == len(parts):
            between = groupby(parts[last_end:start], lambda it: it[0])
            yield ["-".join(part for _index, part in word) for _index, word in between]
        if hand_in:
            taken.append(hand_in)
            last_end = start + size
        start = max(last_end, start + 1)


def _like_codes(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """The stretches that were probably meant as codes."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + LENGTHS[-1] + 1), start, -1)
        end = next((end for end in ends if _like_a_code(words[start:end])), None)
        if end:
            yield words[start:end]
        start = end or start + 1


def _like_a_code(words: Sequence[str]) -> bool:
    letters = _letters(words)
    if not LENGTHS[0] - 1 <= len(letters) <= LENGTHS[-1] + 1:
        return False
    strange = sum(it not in LETTERS for it in letters)
    if len(words) == 1 and _IN_GROUPS.search(words[0]):
        return 3 * strange <= len(letters)
    # Words that are parts of one code are cut evenly, or nearly into its groups.
    sizes = {*map(len, words)}
    regular = len(sizes) == 1 or sizes <= {GROUP - 1, GROUP, GROUP + 1}
    apart = len(words) > 1 and any("-" in word for word in words)
    a_date = letters.isdigit() and sizes != {GROUP}
    return regular and not (apart or a_date) and strange * LENGTHS[0] <= len(letters) + 1


def _fault(words: Sequence[str]) -> Fault:
    return "other" if is_sound(as_meant(_letters(words))) else "mistyped"
