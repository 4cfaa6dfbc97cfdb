"""Translation. Every word that a person reads passes through here."""

from __future__ import annotations

import gettext
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

ENGLISH = "en"
CATALOGUES = Path(__file__).parent.parent / "locale"
"""Holds a `.po` file for each language but English. The static site has `.mo` files instead."""

_UNTRANSLATED = gettext.NullTranslations()
# A context variable, because one server answers many people at once.
_current: ContextVar[tuple[str, gettext.NullTranslations]] = ContextVar(
    "language", default=(ENGLISH, _UNTRANSLATED)
)


def _(message: str) -> str:
    """The message in the reader's language. Fill it in afterwards with `str.format`."""
    return _current.get()[1].gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that goes with `count`."""
    return _current.get()[1].ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Like `_`, for English that has two meanings, such as "Draw". The context says which."""
    return _current.get()[1].pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue now, to be translated by `_` when it is shown."""
    return message


def language() -> str:
    """The code of the reader's language."""
    return _current.get()[0]


def catalogue() -> gettext.NullTranslations:
    """Where the reader's words come from. Whatever keeps words must keep them apart by this."""
    return _current.get()[1]


@cache
def languages() -> tuple[str, ...]:
    """The code of every language that Waterbug speaks."""
    return ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.[pm]o"))


@cache
def language_names() -> dict[str, str]:
    """Each language's name in that language, by its code. No whole catalogue is loaded for it."""
    # Translators: the name of your own language, in that language.
    english = N_("English")
    names = {ENGLISH: english}
    for code in languages()[1:]:
        entries = (CATALOGUES / f"{code}.po").read_text("utf-8", "replace")
        own = re.search(rf'^msgid "{english}"\nmsgstr "(.+)"', entries, re.MULTILINE)
        names[code] = own[1] if own else code
    return names


def best_language(wanted: Iterable[str]) -> str | None:
    """The first that we speak of some tags such as `es-MX` or `es_MX.UTF-8`."""
    codes = (re.split(r"[-_.@]", tag.strip().lower())[0] for tag in wanted)
    return next((code for code in codes if code in languages()), None)


@contextmanager
def use_language(choice: str | gettext.NullTranslations) -> Iterator[None]:
    """Use one of `languages`, or a catalogue of one's own, for the length of a `with` block."""
    chosen = (choice, _catalogue(choice)) if isinstance(choice, str) else (ENGLISH, choice)
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)


def with_current_language(function: Callable[..., T]) -> Callable[..., T]:
    """The function, bound to the reader's language so that another process can run it."""
    return partial(_call_in, language(), function)


def use_system_language(environment: Mapping[str, str] = os.environ) -> None:
    """From now on speak the language of whoever started the program."""
    names = ("WATERBUG_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(environment.get, names)), "")
    if not setting and sys.platform == "win32":
        import ctypes
        import locale

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    code = best_language(setting.split(":")) or ENGLISH
    _current.set((code, _catalogue(code)))


def _call_in(code: str, function: Callable[..., T], *arguments: object) -> T:
    with use_language(code):
        return function(*arguments)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return _UNTRANSLATED
    return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(code)))


def compiled_catalogue(code: str) -> bytes:
    """A language's messages, as a `.mo` file."""
    if (shipped := CATALOGUES / f"{code}.mo").exists():
        return shipped.read_bytes()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    return compiled.getvalue()
