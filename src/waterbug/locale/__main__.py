"""`python -m waterbug.locale [CODE …]`: update the catalogues, and list what is left to do."""

from __future__ import annotations

import sys

from babel import localedata

from waterbug.core.i18n import ENGLISH, languages

from . import catalogue


def main(codes: list[str]) -> int:
    """Exit status 1 while anything is left to translate. A new code starts a new language."""
    for code in codes:
        if code == ENGLISH or not (code.isalpha() and code.islower() and localedata.exists(code)):
            print(f"{code!r} is not the code of a language to translate into.", file=sys.stderr)
            return 2
    wanted, left = catalogue.messages(), 0
    for code in codes or languages()[1:]:
        catalogue.update(catalogue.read(code), wanted)
        problems = list(catalogue.problems(catalogue.read(code), wanted))
        print(*problems, f"{code}.po: {len(problems)} of {len(wanted)} messages to do", sep="\n")
        left += len(problems)
    return int(left > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
