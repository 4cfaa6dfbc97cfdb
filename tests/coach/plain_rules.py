"""A second reading of word cards, from their English, and who wins by searches of its own."""

import re
from functools import cache, reduce
from operator import or_

from tests import ladder_reference
from tests.counting_reference import is_true
from tests.solvers import reference

GOLDEN = (1 + 5**0.5) / 2
_QUANTITIES = {
    "the number": lambda n: n,
    "its last digit": lambda n: int(f"{n}"[-1]),
    "its first digit": lambda n: n // 10 ** (len(f"{n}") - 1),
    "the sum of its digits": lambda n: n and n % 10 + _of("the sum of its digits", [n // 10]),
    "pile 1": lambda *piles: piles[0],
    "pile 2": lambda *piles: piles[1],
    "pile 3": lambda *piles: piles[2],
    **dict.fromkeys(
        ["the total", "rows plus columns", "the total of all the fingers"], lambda *it: sum(it)
    ),
    **dict.fromkeys(["the largest pile", "the longer side"], max),
    **dict.fromkeys(["the smallest pile", "the shorter side"], min),
    "the gap between the piles": lambda a, b: abs(a - b),
    "the largest minus the smallest": lambda *piles: max(piles) - min(piles),
    "the number of largest piles": lambda *piles: sum(it == max(piles) for it in piles),
    **dict.fromkeys(
        ["the number of single stones", "the number of hands with one finger"],
        lambda *sizes: sum(it == 1 for it in sizes),
    ),
    "the number of odd piles": lambda *piles: sum(it & 1 for it in piles),
    "the sum of the two end piles": lambda a, b, c: a + c,
    "the sum of the two smaller piles": lambda *piles: sum(sorted(piles)[:2]),
    "the gap times the golden ratio, rounded down": lambda a, b: int(abs(a - b) * GOLDEN),
    "the number of rows": lambda rows, cols: rows,
    "the number of columns": lambda rows, cols: cols,
    "the number of squares": lambda rows, cols: rows * cols,
    "your total": lambda a, b, c, d: a + b,
    "their total": lambda a, b, c, d: c + d,
    "your bigger hand": lambda a, b, c, d: max(a, b),
    "your smaller hand": lambda a, b, c, d: min(a, b),
    "their bigger hand": lambda a, b, c, d: max(c, d),
    "their smaller hand": lambda a, b, c, d: min(c, d),
    "the sum of both bigger hands": lambda a, b, c, d: max(a, b) + max(c, d),
    "this turn’s total": lambda mine, theirs, turn, goal: turn,
    "your score": lambda mine, theirs, turn, goal: mine,
    "their score": lambda mine, theirs, turn, goal: theirs,
    "your score with this turn": lambda mine, theirs, turn, goal: mine + turn,
    "what you still need": lambda mine, theirs, turn, goal: goal - mine - turn,
    "the number it shows": lambda face, sides, throws: face,
    "its number of sides": lambda face, sides, throws: sides,
    "half its number of sides": lambda face, sides, throws: sides // 2,
    "the number of higher sides": lambda face, sides, throws: len(range(face, sides)),
    "the number of lower sides": lambda face, sides, throws: len(range(1, face)),
    "the number of throws left": lambda face, sides, throws: throws,
}


def pairs_off(piles):
    return all(sum(pile >> bit & 1 for pile in piles) % 2 == 0 for bit in range(7))


def _live(piles):
    return [pile for pile in piles if pile]


def _of(words, numbers):
    return int(words) if words.isdigit() else _QUANTITIES[words](*numbers)


_STATEMENTS = {
    "the piles are all equal|the grid is a square": lambda it: len(set(it)) == 1,
    "some two piles are equal": lambda it: len(set(it)) < 3,
    "no two piles are equal": lambda it: len(set(it)) == 3,
    "the two end piles are equal": lambda it: len(_live(it)) > 1 and _live(it)[0] == _live(it)[-1],
    "the middle one is different": lambda it: len(_live(it)) < 3 or it[0] != it[1] != it[2],
    "groups of 1, 2 and 4 pair off": pairs_off,
    "the number (is prime|is a (?:square|cube|power of two|factor of .+|[^ ]+ number)|read.+)": (
        lambda it, phrase: is_true(phrase, it[0])
    ),
    "the number is one less than a power of two": lambda it: it[0] in (1, 3, 7, 15, 31),
    r"with every (\d+) set aside, groups of 1, 2 and 4 pair off": lambda it, size: pairs_off(
        [pile % int(size) for pile in it]
    ),
}
_COMPARISONS = {
    "(.+) is odd": lambda it: it % 2 != 0,
    "(.+) is even": lambda it: it % 2 == 0,
    "(.+) is a multiple of (.+)": lambda it, base: it // base * base == it,
    r"(.+) is (\d+) more than a multiple of (.+)": lambda it, n, base: it in range(n, 999, base),
    r"(.+) is (\d+) more than (.+)": lambda it, n, other: it - other == n,
    "(.+) is equal to (.+)": int.__eq__,
    "(.+) is more than (.+)": int.__gt__,
    "(.+) is less than (.+)": int.__lt__,
    r"(.+) has (\d+) written in it": lambda it, part: f"{it}".find(f"{part}") >= 0,
}


@cache
def _read(sentence):
    plain = re.sub("( do| does)? not", "", sentence.replace("does not have", "has"))
    denied = plain != sentence
    for form, holds in _STATEMENTS.items():
        if found := re.fullmatch(form, plain):
            return lambda numbers: holds(numbers, *found.groups()) != denied
    found, holds = next(
        (found, holds)
        for form, holds in _COMPARISONS.items()
        if (found := re.fullmatch(form, plain))
    )
    return lambda numbers: holds(*(_of(words, numbers) for words in found.groups())) != denied


def reading(view, rule):
    """What the sentences that a child sees say of some numbers."""
    alternatives = [[]]
    for number, (runs, clause) in enumerate(zip(view["clauses"], rule["clauses"], strict=True)):
        if number and clause.get("join") == "or":
            alternatives.append([])
        alternatives[-1].append(_read(" ".join(run["text"] for run in runs)))
    return lambda numbers: any(all(it(numbers) for it in each) for each in alternatives)


def numbers_of(game, position, die=0):
    match game.about.id:
        case "nim" | "wythoff" | "own-take":
            return position.piles
        case "grid-nim" | "span":
            return game.rows, game.cols
        case "chopsticks":
            return *position.hands[position.seat - 1], *position.hands[2 - position.seat]
        case "pig":
            mine = position.seat - 1
            return position.banked[mine], position.banked[1 - mine], position.turn, game.goal
        case "lady-luck":
            return position.faces[die], game.dice[die], position.throws
    return position[:1]


def outcome(game, position):
    """For the mover."""
    if ended := reference.ended(game, position):
        return ended
    if game.about.id in ("grid-nim", "span"):
        return "loss" if _lost_sets(game) >> position[0] & 1 else "win"
    if game.can_repeat:
        return _hands(game)[position]
    return "win" if ladder_reference.worth(game, position) else "loss"


@cache
def _hands(game):
    known = {}
    for fingers in range(5**4 - 1, 0, -1):
        a, b, c, d = (fingers // 5**place % 5 for place in range(4))
        for seat in (1, 2):
            position = game.start()._replace(hands=((a, b), (c, d)), seat=seat)
            known[position] = reference.ended(game, position)
    moves = {it: reference.children(game, it) for it in known if not known[it]}
    while decided := {
        it: "win" if "loss" in replies else "loss"
        for it in moves
        if not known[it]
        and ("loss" in (replies := {known[child] for child in moves[it]}) or replies == {"win"})
    }:
        known |= decided
    return {position: found or "draw" for position, found in known.items()}


@cache
def _lost_sets(game):
    """A bit for each set of squares, since a search of 20 squares one by one takes minutes."""
    rows, cols = game.rows, game.cols
    squares, lacking = range(rows * cols), []
    for square in squares:  # The sets that lack each square.
        lacking = [it | it << 2**square for it in lacking] + [2**2**square - 1]
    moves, possible = [[square] for square in squares], 2**2 ** len(squares) - 1
    if game.about.id == "span":
        lines = [squares[row * cols :][:cols] for row in range(rows)]
        for line in lines + [squares[col::cols] for col in range(cols)]:
            possible &= ~reduce(int.__and__, (lacking[square] for square in line))
    else:
        moves += [[it, it + 1] for it in squares if (it + 1) % cols]
        moves += [[it, it + cols] for it in squares[:-cols]]
    undone = [(lacking[it[0]] & lacking[it[-1]], sum(2**square for square in it)) for it in moves]
    lost = 0
    for _size in range(len(squares) + 1):
        won = reduce(or_, ((lost & free) << move for free, move in undone))
        lost = possible & ~(won | (game.options.get("last") == "loses"))
    return lost
