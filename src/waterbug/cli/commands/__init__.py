"""A module a command: it holds `HELP` and a function with its own name."""

from waterbug.core.i18n import follow_locale

follow_locale()  # Before any command's help is translated.
