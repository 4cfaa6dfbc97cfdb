"""Small changes that corrupt text, JSON and bytes."""

import json
import re

MARKUP_PROBE = "<x-canary>"
"""Must never come back as markup."""

NUMBERS = [
    *(-1, 0, 1, 2, 3, 5, 6, 7, 8, 9, 20, 26, 27, 40, 41, 64, 93, 99, 100, 101, 200, 999),
    *(10**6, 10**9, 2**31, -(2**31), 10**18, 2**63, -(2**63) - 1, 10**29, 10**400),
]
ODD_STRINGS = [
    *" \t\n\r,:;/\\@=-*.#%&?+_'\"`()[]{}<>|!",
    *("", "\0", "\x1b[2J", "\x7f", "\x85", "\xa0", "\u2028", "\u202e", "\ufeff", "\uffff"),
    *("\ud800", "\udcff", "٣", "²", "\uff15", "Ⅷ", "İ", "ß", "e\u0301", "😀", "—", "…"),
    *("nan", "inf", "1e9", "0x10", "1_0", "1.5", "-0", "007", "9" * 5000, "none", "any", "null"),
    *("pass", "timeout", "r:", "due", " due", " seat=2", " seat=0", " out=1", " out=1,2", "@1"),
    *("x", "o", "a1", "z99", "1.", "--", "..", "(;", "[Position ", "[Rules ", "bot:5", "human"),
    *("{0}", "{text}", "%s", "%00", "{{7*7}}", "' OR 1=1", "=1+1", "</script>", MARKUP_PROBE),
]
ODD_VALUES = [None, True, False, 0.5, -0.0, 1e308, 1e-320, float("nan"), float("-inf"), [], {}]


def text(rng, source):
    """The text with a change or two."""
    for _change in range(rng.choice((1, 1, 1, 2, 3))):
        start = rng.randint(0, len(source))
        end = min(len(source), start + rng.choice((0, 1, 1, 2, 5, 200)))
        numbers, way = list(re.finditer("[0-9]+", source[:2000])), rng.random()
        if numbers and way < 0.3:
            (start, end), new = rng.choice(numbers).span(), str(rng.choice(NUMBERS))
        elif source and way < 0.5:
            new = "".join(rng.choices(source, k=end - start))
        elif way < 0.75:
            new = rng.choice(ODD_STRINGS)
        elif way < 0.8:
            return rng.choice(ODD_STRINGS)
        elif way < 0.83:
            unit = source[start:end] or rng.choice(ODD_STRINGS) or " "
            new = unit * (rng.choice((90, 3_900, 60_000)) // len(unit))
        else:
            part = source[start:end]
            new = rng.choice(("", part * 2, part.swapcase(), part[::-1]))
        source = source[:start] + new + source[end:]
    return source


def value(rng, source):
    """A JSON value with one part changed. The original is left as it is."""
    way = rng.random()
    if isinstance(source, dict) and source and way < 0.92:
        key = rng.choice(list(source))
        rest = {name: inner for name, inner in source.items() if name != key}
        if way < 0.12:
            return rest if way < 0.06 else rest | {text(rng, key): source[key]}
        return source | {key: value(rng, source[key])}
    if isinstance(source, list) and source and way < 0.85:
        at = rng.randrange(len(source))
        if way < 0.2:
            return source[:at] + [source[at]] * rng.choice((0, 1, 2, 12, 300)) + source[at + 1 :]
        return [*source[:at], value(rng, source[at]), *source[at + 1 :]]
    if isinstance(source, str) and way < 0.8:
        return text(rng, source)
    if isinstance(source, float) and way < 0.6:
        return rng.choice((0, -source, source * 1e-9, source * 3, source + rng.uniform(-1, 1)))
    if isinstance(source, int | float) and way < 0.8:
        return rng.choice((source + 1, source - 1, rng.choice(NUMBERS), rng.choice(NUMBERS)))
    odd = rng.choice(rng.choice((ODD_VALUES, ODD_VALUES, NUMBERS, ODD_STRINGS)))
    return rng.choice((odd, odd, odd, [odd], {str(odd): source}, [source]))


def data(rng, source):
    """Text as the bytes of a file or a request that has been damaged, or oddly saved."""
    way = rng.random()
    if way < 0.1:
        opening, closing = rng.choice((("[", "]"), ('{"options":', "}")))
        depth = rng.choice((50, 400, 900, 5_000))
        nest = f"{opening * depth}1{closing * depth}"
        spots = [found.span() for found in re.finditer(r'(?<=: )"[^"]*"', source)]
        start, end = rng.choice(spots or [(0, len(source))])
        return encoded(source[:start] + nest + source[end:])
    if way < 0.3:
        name = rng.choice(("utf-16", "utf-16-be", "utf-32", "utf-8-sig", "cp1252", "utf-7"))
        return source.encode(name, "replace")[: rng.choice((None, None, -1))]
    if way < 0.4:
        return rng.randbytes(rng.choice((0, 1, 2, 3, 40)))
    return encoded(text(rng, source))


def document(rng, content):
    """A JSON value as bytes, corrupted either before it is written or after."""
    if rng.random() < 0.8:
        return json.dumps(value(rng, content)).encode()
    return data(rng, json.dumps(content))


def encoded(source):
    return source.encode("utf-8", "surrogatepass")
