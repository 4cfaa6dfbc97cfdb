"""The transposition table that all threads share, without locks.

A slot is two words: an entry, and the position's hash XOR that entry. A slot torn by two
writers matches no position. Four slots fill a bucket, which is one cache line.

An entry, from the lowest byte: the lower and the upper bound on the score (each plus 128), the
best square, the search in which it was written, and in the last two bytes its level. A level is
the depth times 8 plus the certainty, so an entry serves any search of no higher level.
"""

from __future__ import annotations

from .intrinsics import load, store
from .kernel import inlined, kernel
from .layout import AGE, BUCKET_MASK, BUCKET_WORDS, INFINITY, TABLE

NO_SQUARE = 64
_EMPTY_ENTRY = (128 - INFINITY) | (128 + INFINITY) << 8 | NO_SQUARE << 16


@inlined
def lower_bound(entry: int) -> int:
    return (entry & 255) - 128


@inlined
def upper_bound(entry: int) -> int:
    return (entry >> 8 & 255) - 128


@inlined
def best_square(entry: int) -> int:
    return entry >> 16 & 255


@inlined
def level_of(entry: int) -> int:
    return entry >> 32


@inlined
def bucket_of(thread_state: int, key: int) -> int:
    return load(thread_state, TABLE) + (key & load(thread_state, BUCKET_MASK)) * (8 * BUCKET_WORDS)


@inlined
def probe_table(thread_state: int, key: int) -> int:
    """A position's entry, which may be empty."""
    bucket, found = bucket_of(thread_state, key), _EMPTY_ENTRY
    for slot in range(0, BUCKET_WORDS, 2):
        entry = load(bucket, slot)
        found = entry if entry ^ load(bucket, slot + 1) == key and entry else found
    return found


@kernel
def store_in_table(
    thread_state: int, key: int, level: int, alpha: int, beta: int, score: int, square: int
) -> int:
    """Keep the score of a search between two bounds, in place of the entry that cost least."""
    low = score if score > alpha else -INFINITY
    high = score if score < beta else INFINITY
    bucket, age = bucket_of(thread_state, key), load(thread_state, AGE)
    chosen, cheapest = 0, 1 << 20
    for slot in range(0, BUCKET_WORDS, 2):
        entry = load(bucket, slot)
        if entry ^ load(bucket, slot + 1) == key:
            if level_of(entry) > level:
                return score
            joint_low, joint_high = max(low, lower_bound(entry)), min(high, upper_bound(entry))
            if level_of(entry) == level and joint_low <= joint_high:
                low, high = joint_low, joint_high
            if score <= alpha and best_square(entry) != NO_SQUARE:
                square = best_square(entry)
            chosen = slot
            break
        cost = level_of(entry) + (64 if entry >> 24 & 255 == age else 0)
        if cost < cheapest:
            chosen, cheapest = slot, cost
    entry = (low + 128) | (high + 128) << 8 | square << 16 | age << 24 | level << 32
    store(bucket, chosen, entry)
    store(bucket, chosen + 1, entry ^ key)
    return score
