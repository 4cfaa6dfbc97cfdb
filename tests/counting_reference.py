"""What the options of a counting game mean, worked out the slow way."""

import re
from functools import cache
from itertools import accumulate, count, takewhile

LIMIT = 40_000
"""The numbers up to this are listed."""


def _listed(numbers):
    return set(takewhile(lambda number: number <= LIMIT, numbers))


def _fibonacci():
    a, b = 1, 2
    while True:
        yield a
        a, b = b, a + b


@cache
def numbers_of(kind):
    """Those of a kind as a card names it, such as `multiple-3`."""
    name, _dash, digits = kind.partition("-")
    n, every = int(digits or 0), range(1, LIMIT + 1)
    return {
        "multiple": lambda: _listed(count(n, n)),
        "odd": lambda: _listed(count(1, 2)),
        "even": lambda: _listed(count(2, 2)),
        "ends": lambda: {it for it in every if f"{it}".endswith(digits)},
        "starts": lambda: {it for it in every if f"{it}".startswith(digits)},
        "contains": lambda: {it for it in every if f"{it}".count(digits)},
        "sum": lambda: {it for it in every if sum(f"{it:05}".encode()) - 5 * ord("0") == n},
        "prime": lambda: set(every[1:]).difference(*(every[a * a - 1 :: a] for a in every[1:200])),
        "square": lambda: _listed(accumulate(count(1, 2))),
        "cube": lambda: _listed(a * a * a for a in count(1)),
        "triangle": lambda: _listed(accumulate(count(1))),
        "mirror": lambda: {it for it in every if [*f"{it}"] == [*reversed(f"{it}")]},
        "doubling": lambda: _listed(1 << a for a in count()),
        "fibonacci": lambda: _listed(_fibonacci()),
        "factor": lambda: {a for a in every[:n] if n in range(a, n + 1, a)},
        "above": lambda: set(every[n:]),
        "below": lambda: set(every[: n - 1]),
    }[name]()


def the_count(options):
    start, step = int(options["start"]), int(options["step"])
    return range(start, 0, -step) if options["way"] == "down" else range(start, LIMIT + 1, step)


def numbers_by_word(options):
    found = {}
    for word, kind in (card.split(":") for card in options["cards"].split(",")):
        found[word] = found.get(word, set()) | numbers_of(kind)
    return found


def answers(options, most):
    """What is said for the first numbers of the count."""
    by_word = numbers_by_word(options)
    return [
        "-".join(word for word in by_word if number in by_word[word]) or str(number)
        for number in the_count(options)[:most]
    ]


PHRASES = {
    r"is a multiple of (\d+)": "multiple",
    r"ends? in (\d)": "ends",
    r"starts? with (\d)": "starts",
    r"contains? the digit (\d)": "contains",
    r"has (\d) written in it": "contains",
    r"ha(?:s|ve) digits that add up to (\d+)": "sum",
    r"is a factor of (\d+)": "factor",
    r"is more than (\d+)": "above",
    r"is less than (\d+)": "below",
    "is odd": "odd",
    "is even": "even",
    "is prime": "prime",
    "is a square": "square",
    "is a cube": "cube",
    "is a triangle number": "triangle",
    "reads? the same backwards": "mirror",
    "is a power of two": "doubling",
    "is a Fibonacci number": "fibonacci",
}


def is_true(phrase, number):
    """Of words such as "is not prime"."""
    plain = re.sub("does not | not", "", phrase)
    (kind,) = (
        "-".join([name, *found.groups()])
        for form, name in PHRASES.items()
        if (found := re.fullmatch(form, plain))
    )
    return (number in numbers_of(kind)) == (plain == phrase)
