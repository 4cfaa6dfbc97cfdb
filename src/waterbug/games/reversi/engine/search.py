"""Principal-variation search, to a depth or to the end of the game.

Below full certainty it uses Buro's ProbCut: a line is dropped where a shallow search puts its
score far outside the window. Such searches give a guess and a good order of moves. An exact
search takes only the order from them.
"""

from __future__ import annotations

from .bitboards import flips, placements
from .endgame import TOP_PRIORITY, endgame, mobility, take_best
from .evaluation import evaluate, shallow_search
from .intrinsics import (
    hash_position,
    load,
    lowest_bit,
    popcount,
    prefetch,
    recurse,
    stack_array,
    store,
)
from .kernel import inlined, kernel
from .last_squares import margin, odd_quarters, stability_bound
from .layout import ABORTED, BOARD, CERTAIN, INFINITY, PATH, THREADS, UNWIND_TO, VISITS, WEIGHT_UNIT
from .transpositions import (
    NO_SQUARE,
    best_square,
    bucket_of,
    level_of,
    lower_bound,
    probe_table,
    store_in_table,
    upper_bound,
)
from .work_sharing import announce_finished, is_being_searched, should_abort

# In moves, or in empty squares for a search to the end.
_SHALLOW_DEPTH = 2
_ENDGAME = 12
_NO_PROBCUT = 9
_SHARED_DEPTH = 7
"""Threads do not share out searches shallower than this."""
_FAR = 8
"""Scores this far outside the window need not be told apart to order moves."""


@inlined
def _task_id(key: int, level: int, alpha: int) -> int:
    return key ^ (level << 8 | alpha & 255)


@inlined
def _probcut_margin(depth: int, shallow: int, certainty: int) -> int:
    """By how much a shallow search must clear the window for a deep one to be skipped.

    It is 3 or 4 counters at certainty 1, more the further apart the depths, and twice that at 4.
    """
    spread = 140 + 6 * min(depth - shallow, 12) - 5 * min(shallow, 8)
    return (spread * (certainty + 2) + 64) >> 7


@inlined
def _ordering_depth(depth: int, to_the_end: int, narrow: int, far_below: int) -> int:
    """How deep to search each move, only to put them in order."""
    usual = (depth - (13 if to_the_end else 4)) // 3
    return max(0, min(usual + 2 * (1 - narrow) - 2 * far_below, depth - 2))


@inlined
def _transposition_cutoff(
    thread_state: int, mine: int, theirs: int, choices: int, beta: int, level: int
) -> int:
    """A score of at least `beta` that the table already holds for some move, if there is one."""
    keys, end = stack_array(), 0
    while choices:
        square = lowest_bit(choices)
        bit, turned = 1 << square, flips(mine, theirs, square)
        key = hash_position(theirs ^ turned, mine | turned | bit)
        prefetch(bucket_of(thread_state, store(keys, end, key)))
        choices, end = choices ^ bit, end + 1
    best = -INFINITY
    for place in range(end):
        entry = probe_table(thread_state, load(keys, place))
        if level_of(entry) >= level - 8:
            best = max(best, -upper_bound(entry))
    return best


@kernel
def search(
    thread_state: int, mine: int, theirs: int, alpha: int, beta: int, depth: int, certainty: int
) -> int:
    """The score if it is between `alpha` and `beta`, or else a bound on that side of them."""
    empty = load(thread_state, BOARD) & ~(mine | theirs)
    empties, narrow = popcount(empty), beta - alpha == 1
    to_the_end = depth >= empties
    if to_the_end:
        depth = empties
        if empties <= (_ENDGAME if certainty == CERTAIN else _NO_PROBCUT):
            certainty = CERTAIN
            if narrow and empties >= 4:
                return endgame(thread_state, mine, theirs, alpha, empty, odd_quarters(empty))
    elif depth <= _SHALLOW_DEPTH:
        return shallow_search(thread_state, mine, theirs, alpha, beta, depth)
    if should_abort(thread_state, empties):
        return ABORTED
    store(thread_state, VISITS, load(thread_state, VISITS) + 1)
    key, level = hash_position(mine, theirs), 8 * depth + certainty
    prefetch(bucket_of(thread_state, key))
    choices = placements(mine, theirs, empty)
    if not choices:
        if not placements(theirs, mine, empty):
            return margin(mine, theirs, empties)
        score = recurse(thread_state, theirs, mine, -beta, -alpha, depth, certainty)
        return score if score == ABORTED else -score
    limit = stability_bound(thread_state, theirs, empty, alpha) if to_the_end else INFINITY
    if limit <= alpha:
        return limit

    entry = probe_table(thread_state, key)
    best_move = best_square(entry)
    if level_of(entry) >= level:
        if lower_bound(entry) >= beta or lower_bound(entry) == upper_bound(entry):
            return lower_bound(entry)
        if upper_bound(entry) <= alpha:
            return upper_bound(entry)
    if narrow and depth >= _SHARED_DEPTH:
        score = _transposition_cutoff(thread_state, mine, theirs, choices, beta, level)
        if score >= beta:
            return score

    static_score = evaluate(thread_state, mine, theirs) // WEIGHT_UNIT
    if narrow and certainty < CERTAIN:
        shallow = depth // 4 * 2 + depth % 2 - 4 * to_the_end
        cut_margin = _probcut_margin(depth, shallow, certainty)
        # One search tests the side that the evaluation leans to.
        bound = alpha + cut_margin if static_score > alpha else alpha - cut_margin
        score = recurse(thread_state, mine, theirs, bound, bound + 1, shallow, certainty)
        if score == ABORTED:
            return score
        if (score > bound) == (static_score > alpha):
            return beta if score > bound else alpha

    # The table's move often settles things alone, so the others are not weighed until it fails.
    moves, place, end, deferred = stack_array(), 0, 0, 0
    if best_move != NO_SQUARE and choices >> best_move & 1:
        store(moves, 0, best_move)
        choices, end = choices ^ 1 << best_move, 1
    ordering_depth = _ordering_depth(depth, to_the_end, narrow, static_score < alpha - _FAR)
    # Near the end, a move that is quick to search matters more than one that looks best.
    score_weight = 8 + 2 * ordering_depth if to_the_end else 64
    sharing = depth >= _SHARED_DEPTH and load(thread_state, THREADS) > 1
    task = _task_id(key, level, alpha)
    if sharing:
        store(thread_state, PATH + empties, task)

    best, score = -INFINITY, 0
    while best < beta and score != ABORTED:
        if place == end:
            while choices and score != ABORTED:
                square = lowest_bit(choices)
                bit, turned = 1 << square, flips(mine, theirs, square)
                mover, other = theirs ^ turned, mine | turned | bit
                if ordering_depth:
                    low, high = -beta - _FAR, -alpha + _FAR // 2
                    score = recurse(
                        thread_state, mover, other, low, high, ordering_depth, certainty
                    )
                    worth = WEIGHT_UNIT * score
                else:
                    worth = evaluate(thread_state, mover, other)
                replies = mobility(thread_state, mover, other, empty ^ bit)
                priority = -(score_weight * worth >> 4) - replies
                store(moves, end, priority << 6 | square)
                choices, end = choices ^ bit, end + 1
            if place == end or score == ABORTED:
                break
        square = take_best(moves, place, end)
        bit, turned = 1 << square, flips(mine, theirs, square)
        mover, other, floor = theirs ^ turned, mine | turned | bit, max(alpha, best)
        if sharing and place and not deferred & bit:
            reply = _task_id(hash_position(mover, other), level - 8, ~floor)
            if is_being_searched(thread_state, empties - 1, reply):
                store(moves, place, (-TOP_PRIORITY - popcount(deferred)) << 6 | square)
                deferred |= bit
                continue
        top = floor + 1 if place else beta
        score = recurse(thread_state, mover, other, -top, -floor, depth - 1, certainty)
        if score != ABORTED and top <= -score < beta:
            score = recurse(thread_state, mover, other, -beta, -floor, depth - 1, certainty)
        if score != ABORTED and -score > best:
            best, best_move = -score, square
        place += 1

    if sharing:
        store(thread_state, PATH + empties, 0)
    if score == ABORTED:
        if should_abort(thread_state, empties):
            return ABORTED
        store(thread_state, UNWIND_TO, 0)
        return recurse(thread_state, mine, theirs, alpha, beta, depth, certainty)
    store_in_table(thread_state, key, level, alpha, beta, best, best_move)
    if sharing:
        announce_finished(thread_state, empties, task)
    return best
