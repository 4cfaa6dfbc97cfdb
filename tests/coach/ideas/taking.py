"""The reasons of the Nims and of Span. Each is read back from its marks, as a child would."""

import re
from collections import Counter
from functools import cache, reduce
from itertools import groupby, pairwise
from operator import xor

import waterbug
from tests.solvers.reference import children, impartial_search

from .registry import checks, drawn, handed, is_won, numbers_said


def sizes(position):
    return [size for size in position.piles if size]


def banded(found):
    """By pile, from 0: how many stones its band goes round, and its label."""
    bands = [mark for mark in drawn(found, "band") if mark.keys]
    return {int(it.keys[0].split(":")[0]) - 1: (len(it.keys), it.text) for it in bands}


def sizes_banded(found):
    return [size for _pile, (size, _label) in sorted(banded(found).items())]


@checks("pairs", proof=True)
def _(game, before, after, found):
    groups, piles, whole = found.reason.facts.values()
    paired = after if found.value.outcome == "win" else before
    assert piles == paired.piles
    assert [sum(pile) for pile in groups] == [size % whole if whole else size for size in piles]
    assert all(group.bit_count() == 1 for pile in groups for group in pile)
    assert reduce(xor, (group for pile in groups for group in pile), 0) == 0
    unpaired = [mark for mark in found.reason.look_marks if mark.tone == "risk"]
    assert bool(unpaired) == (found.value.outcome == "win")
    # The picture leaves out no stone, and the words mention any that it sets aside.
    assert sum(len(mark.keys) for mark in found.reason.look_marks) == sum(before.piles)
    if whole and max(piles) >= whole:
        assert re.search(rf"(every|groups of) {whole}\b", found.reason.why)


@checks("singles", proof=True)
def _(game, before, after, found):
    left = sizes(handed(before, after, found))
    assert left == sizes_banded(found) == [1] * numbers_said(found)[0]
    assert ("is odd" in found.reason.why) == bool(len(left) % 2)
    mover_takes_last = bool(len(left) % 2)
    assert ("you take the last" in found.reason.why) == (mover_takes_last != is_won(found))


@checks("equal-piles", proof=True)
def _(game, before, after, found):
    first, second = sizes(handed(before, after, found))
    assert sizes_banded(found) == [first, first] == [second, second]


@checks("equal-ends", proof=True)
def _(game, before, after, found):
    shown = handed(before, after, found)
    first, middle, last = sizes(shown)
    assert sizes_banded(found) == [first, last]
    assert first == last != middle
    for reply in children(game, shown):
        answers = map(sizes, children(game, reply))
        assert any(len(it) > 1 and it[0] == it[-1] and it[1:-1] != it[:1] for it in answers)


@checks("end-counts", proof=True)
def _(game, before, after, found):
    runs = [(size, len([*run])) for size, run in groupby(sizes(handed(before, after, found)))]
    if "Every pile is the same" in found.reason.why:
        assert len(runs) == 1
        assert runs[0][1] % 2 == 0
        return
    ends = [(size, n + (beside[0] > size)) for (size, n), beside in (runs[:2], runs[::-1][:2])]
    assert [(size, int(label)) for _pile, (size, label) in sorted(banded(found).items())] == ends
    (low, low_count), (high, high_count) = sorted(ends)
    if "The ends match" in found.reason.why:
        assert low == high
        assert (low_count + high_count) % 2 == 0
    else:
        assert (high - low, low_count % 2, high_count % 2) == (1, 1, 0)


@checks("even-largest", proof=True)
def _(game, before, after, found):
    left = sizes(handed(before, after, found))
    count = numbers_said(found)[0]
    assert sizes_banded(found) == [max(left)] * count
    assert count == left.count(max(left))
    assert count % 2 == 0


@checks("odd-singles", proof=True)
def _(game, before, after, found):
    left = sizes(handed(before, after, found))
    count = numbers_said(found)[0]
    assert sizes_banded(found) == [1] * count
    assert count == left.count(1) < len(left)
    assert count % 2


@checks("own-piles", proof=True)
def _(game, before, after, found):
    sides = {"Yours": set(), "Theirs": set()}
    for pile, (_size, label) in banded(found).items():
        sides[label].add(pile)
    mine, theirs = (sum(before.piles[pile] for pile in side) for side in sides.values())
    assert numbers_said(found)[:2] == [mine, theirs]
    assert (mine > theirs) == is_won(found)
    assert after.previous in sides["Yours"]
    assert set(game.open_piles(after)) <= sides["Theirs"]
    assert found.reason.move.endswith(":1") or not is_won(found)


@checks("neighbour-pairs", proof=True)
def _(game, before, after, found):
    stones = [key for link in drawn(found, "link") for key in link.keys]
    assert len({*stones}) == len(stones)
    assert not (is_won(found) and found.reason.move in stones)
    partners = Counter()
    for link in drawn(found, "link"):
        left, right = (int(key.split(":")[0]) - 1 for key in link.keys)
        assert right == left + 1
        partners[left, right] += 1
    # Follow the pairs: no stone that can be reached is without a partner.
    waiting, seen = game.open_piles(handed(before, after, found)), set()
    while waiting:
        seen.add(pile := waiting.pop())
        mates = {mate: partners[min(pile, mate), max(pile, mate)] for mate in (pile - 1, pile + 1)}
        assert sum(mates.values()) == before.piles[pile]
        for mate in filter(mates.get, mates):
            waiting += {*game.open_piles(before._replace(previous=mate))} - seen


@checks("groups", proof=True)
def _(game, before, after, found):
    size, groups, last = found.reason.facts.values()
    grouped = after if found.value.outcome == "win" else before
    assert grouped.left == size * groups + last
    assert all(size - amount in game.take for amount in game.take)


@checks("work-back", proof=True)
def _(game, before, after, found):
    search = impartial_search(game)
    losing = [n for n in range(1, before.left + 1) if search(before._replace(left=n))[0] == "loss"]
    assert found.reason.look_marks[0].keys == [*map(str, losing)]


@checks("starred-sizes", proof=True)
def _(game, before, after, found):
    (size,), search = sizes(before), impartial_search(game)
    losing = [n for n in range(1, size + 1) if search(before._replace(piles=(n,)))[0] == "loss"]
    (stars,) = drawn(found, "label", "good")
    assert [size + 1 - int(key.split(":")[1]) for key in stars.keys] == losing
    assert [*map(int, re.findall(r"\d+", found.reason.look))] == losing
    assert sum(handed(before, after, found).piles) in losing


@checks("fibonacci", proof=True)
def _(game, before, after, found):
    shown, fibonacci = handed(before, after, found), [1, 2, 3, 5, 8, 13, 21, 34, 55]
    groups = [len(mark.keys) for mark in drawn(found, "band")]
    places = [*map(fibonacci.index, groups)]
    assert sum(groups) == sum(shown.piles)
    assert all(larger - smaller > 1 for larger, smaller in pairwise(places))
    assert all(int(move.split(":")[1]) < groups[-1] for move in game.moves(shown))


@checks("twin-piles", proof=True)
def _(game, before, after, found):
    shown = handed(before, after, found)
    usable = {int(move.split(":")[0]) - 1 for move in game.moves(shown)}
    counts = Counter(shown.piles[pile] for pile in usable)
    assert {count % 2 for count in counts.values()} == {0}


@checks("safe-pair", proof=True)
def _(game, before, after, found):
    # By Wythoff's rule: the least number not yet used, and a gap that grows by one.
    safe = {(0, 0)}
    for gap in range(1, max(before.piles) + 1):
        least = min(set(range(2 * gap + 1)) - {first for first, _second in safe})
        safe |= {(least, least + gap), (least + gap, least)}
    pair = before.piles if before.piles in safe else after.piles
    assert found.reason.facts["pair"] == pair in safe
    width, height = before.piles
    stars = {f"{x},{y}" for x, y in safe if 0 < x <= width and y <= height}
    assert set(found.reason.look_marks[0].keys) == stars


def twins_in(found):
    return {a: b for it in drawn(found, "label") for a, b in (it.keys, it.keys[::-1])}


def safe_removals(game, position):
    return [m for m in game.moves(position) if not game.measure(game.after(position, m))["slip"]]


@checks("mirror", "twin-islands", "partners", "lone-counter", proof=True)
def _(game, before, after, found):
    shown, twin = handed(before, after, found), twins_in(found)
    if game.about.id == "grid-nim":
        assert len(twin) == shown.empty.bit_count()
        for move in game.moves(shown):
            game.check(game.after(shown, move), "-".join(twin[name] for name in move.split("-")))
        return
    if found.reason.rule == "lone-counter":
        assert (game.rows, game.cols) == (3, 3)
        if not is_won(found):
            assert shown.counters.bit_count() == 9
            return
        named = re.search(r"on (\w+) is then alone", found.reason.why)[1]
        assert named in {*game.moves(shown)} - {*safe_removals(game, shown)}
    for ring in drawn(found, "ring", "aside"):
        assert {*ring.keys} == {*game.moves(shown)} - {*safe_removals(game, shown)}

    @cache
    def answer_everything(position):
        for move in safe_removals(game, position):
            reply = game.after(position, move)
            assert twin[move] in safe_removals(game, reply)
            if len(twin) <= 10 or move == min(safe_removals(game, position)):
                answer_everything(game.after(reply, twin[move]))

    answer_everything(shown)


@cache
def endings(game, position):
    """How many counters can be left in Span, with no slip."""
    later = (endings(game, game.after(position, move)) for move in safe_removals(game, position))
    return frozenset().union(*later) or frozenset([position.counters.bit_count()])


@checks("two-in-line", proof=True)
def _(game, before, after, found):
    (ring,) = drawn(found, "ring", "aside")
    assert len(ring.keys) > 1
    assert 1 in (len({*part}) for part in zip(*ring.keys, strict=True))
    assert not {*ring.keys} & {*safe_removals(game, after)}
    assert min(endings(game, after)) == 5
    assert after.counters.bit_count() % 2


@checks("two-in-line-next", proof=True)
def _(game, before, after, found):
    assert after.counters.bit_count() % 2
    for reply in (game.after(after, move) for move in safe_removals(game, after)):
        answers = (game.after(reply, move) for move in safe_removals(game, reply))
        assert any(min(endings(game, it)) == 5 for it in answers)


@checks("keep-four")
def _(game, before, after, found):
    def can_spoil_four(position):
        replies = (game.after(position, move) for move in safe_removals(game, position))
        return any(4 not in endings(game, reply) for reply in replies)

    assert after.counters.bit_count() % 2 == 0
    assert 4 in endings(game, after)
    (ring,) = drawn(found, "ring", "risk")
    assert ring.keys
    assert all(can_spoil_four(game.after(before, move)) for move in ring.keys)


@checks("lone-squares", proof=True)
def _(game, before, after, found):
    shown, count = handed(before, after, found), numbers_said(found)[0]
    assert len(list(game.moves(shown))) == shown.empty.bit_count() == count
    assert ("you cover the last" in found.reason.why) == (bool(count % 2) != is_won(found))


@cache
def searched(name, **options):
    return impartial_search(waterbug.game(name, **options))


@checks("island-piles", proof=True)
def _(game, before, after, found):
    shown, piles = handed(before, after, found), []
    covered = sum(
        1 << square for it in drawn(found, "ring") for k in it.keys for square in game.squares(k)
    )
    for label in drawn(found, "label"):
        island = {*label.keys}
        for _link in drawn(found, "link"):
            island |= {k for it in drawn(found, "link") if island & {*it.keys} for k in it.keys}
        mask = sum(1 << game.squares(name)[0] for name in island)
        alone = searched("grid-nim", rows=game.rows, cols=game.cols)(shown._replace(empty=mask))
        worth = [*map(int, label.text.split("+"))]
        assert alone[2] == reduce(xor, worth)
        covered, piles = covered | mask, piles + worth
    assert covered == shown.empty
    assert numbers_said(found)[: len(piles)] == sorted(piles)
    nim = waterbug.game("nim", last=game.last).start()._replace(piles=tuple(sorted(piles)))
    assert searched("nim", last=game.last)(nim)[0] == "loss"
