"""The inner loop of a table of piles. It is plain Python that Numba can compile."""

from __future__ import annotations

from typing import Any

BASIC, END, LARGE, SMALL, BESIDE, NEAREST = range(6)
"""Which piles are open. The last two are Adjacent Nim, with gaps that stay and that close."""

Buffer = Any
"""An `array`, a `memoryview`, or once compiled a NumPy array."""


def fill(
    first: int,
    stop: int,
    rule: int,
    misere: bool,
    top: int,
    box: Buffer,
    places: Buffer,
    strides: Buffer,
    take: Buffer,
    appeal: Buffer,
    grundy: Buffer,
    sizes: Buffer,
    opened: Buffer,
    seen: Buffer,
    on_line: Buffer,
    skip: Buffer,
    line_best: Buffer,
) -> None:
    """Fill in the positions from `first` up to `stop`. The last six arguments are scratch space.

    When any amount may be taken, the options in the pile of stride 1 are those of the position
    before, and one more. They are kept as a running best and a union-find set of Grundy values,
    so that a pile of a million costs no more per position than a pile of ten.
    """
    count = len(box)
    slots = count if rule >= BESIDE else 1
    running = -1
    for pile in range(count):
        if strides[pile] == 1 and not len(take):
            running = pile
    for index in range(first, stop):
        low, high, least, most = count, -1, top, 0
        for pile in range(count):
            size = sizes[pile]
            if size:
                low, high = min(low, pile), pile
                least, most = min(least, size), max(most, size)
        line = 0
        if running >= 0:
            line = index - sizes[running] + 1
            if sizes[running]:
                option = (index - 1) * slots + (running if slots > 1 else 0)
                line_best[0] = max(line_best[0], appeal[option])
                if not misere and on_line[grundy[option]] != line:
                    on_line[grundy[option]] = line
                    skip[grundy[option]] = grundy[option] + 1
            else:
                line_best[0] = 0

        for slot in range(slots):
            entry, open_count = index * slots + slot, 0
            if rule >= BESIDE:
                for step in (-1, 1):
                    pile = slot + step
                    while rule == NEAREST and 0 <= pile < count and not sizes[pile]:
                        pile += step
                    if 0 <= pile < count and (
                        rule == NEAREST or places[pile] == places[slot] + step
                    ):
                        opened[open_count] = pile
                        open_count += 1
            else:
                for pile in range(count):
                    if (
                        rule == BASIC
                        or (rule == END and pile in (low, high))
                        or (rule == LARGE and sizes[pile] == most)
                        or (rule == SMALL and sizes[pile] == least)
                    ):
                        opened[open_count] = pile
                        open_count += 1

            best, uses_line = 0, False
            for number in range(open_count):
                pile = opened[number]
                if pile == running:
                    best, uses_line = max(best, line_best[0]), True
                    continue
                same = index * slots + (pile if slots > 1 else 0)
                stride, size = strides[pile] * slots, sizes[pile]
                for amount in take:
                    if amount > size:
                        break
                    best = max(best, appeal[same - amount * stride])
                    if not misere:
                        seen[grundy[same - amount * stride]] = entry + 1
                if not len(take):
                    for option in range(same - size * stride, same, stride):
                        best = max(best, appeal[option])
                    if not misere:
                        for option in range(same - size * stride, same, stride):
                            seen[grundy[option]] = entry + 1

            # This is `appeal_after`, which compiled code cannot call.
            if best > top // 2:
                appeal[entry] = top - best + 2
            else:
                appeal[entry] = 1 if misere and not best else top - best
            if not misere:
                mex = 0
                while True:
                    if uses_line and on_line[mex] == line:
                        if on_line[skip[mex]] == line:
                            skip[mex] = skip[skip[mex]]
                        mex = skip[mex]
                    elif seen[mex] == entry + 1:
                        mex += 1
                    else:
                        break
                grundy[entry] = mex

        for pile in range(count):
            if (index + 1) % strides[pile] == 0:
                sizes[pile] = sizes[pile] + 1 if sizes[pile] < box[pile] else 0
