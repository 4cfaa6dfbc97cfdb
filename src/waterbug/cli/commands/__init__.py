"""A module a command: it holds `HELP` and a function with its own name."""

from waterbug.core.i18n import use_system_language

use_system_language()  # Before any command's help is translated.
