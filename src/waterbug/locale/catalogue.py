"""Collecting every message in the source, and checking a catalogue against them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from waterbug.core.i18n import CATALOGUES

_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
# Without this a template that does not parse would silently give no messages.
_OPTIONS = {"**.html": {"silent": "false"}}
_HEADER = "# Waterbug's messages. See docs/languages.md."


def messages(source: Path = CATALOGUES.parent) -> Catalog:
    """Every message in the Python files and templates under a folder."""
    found = Catalog()
    keywords = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    extracted = extract_from_dir(source, _SOURCES, _OPTIONS, keywords, ["Translators:"])
    for file, _line, text, comments, context in extracted:
        # Line numbers would change the catalogue with every edit.
        found.add(text, locations=[(file, 0)], auto_comments=comments, context=context)
    return found


def read(code: str) -> Catalog:
    """A language's catalogue as it stands; an empty one for a new language."""
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="Waterbug", header_comment=_HEADER, fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(catalogue: Catalog, wanted: Catalog) -> None:
    """Save a catalogue with the new messages added, and those no longer used dropped."""
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "100% sure" for a placeholder.
    with (CATALOGUES / f"{catalogue.locale_identifier}.po").open("wb") as file:
        write_po(
            file, catalogue, 100, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )


def problems(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """A line for each message that is missing, or whose placeholders are not the original's."""
    for message in wanted:
        translated = catalogue.get(_forms(message.id)[0], message.context)
        if message.id and (problem := _problem(message, translated)):
            yield f"{problem}: {message.locations[0][0]}: {message.id!r}"


def _problem(original: Message, translated: Message | None) -> str | None:
    forms = _forms(translated.string) if translated and not translated.fuzzy else [""]
    if not all(forms) or (translated and translated.id != original.id):
        return "missing"
    sources = [_placeholders(form) for form in _forms(original.id)]
    try:
        used = [_placeholders(form) for form in forms]
    except ValueError:
        return "placeholders"
    # A singular may spell its number out, so it needs only what every English form has.
    least, most = set.intersection(*sources), set.union(*sources)
    fits = all(least <= form <= most for form in used) and used[-1] >= sources[-1]
    return None if fits else "placeholders"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _placeholders(text: str) -> set[str]:
    return {name for _before, name, _spec, _how in Formatter().parse(text) if name is not None}
