"""The memory that Python and the compiled search share.

Each thread has its state: a run of 64-bit words, whose address every kernel is handed. Plain
addresses spare each call the reference counting and the seven arguments that an array costs.
"""

# The words of a thread's state. These are set once.
BOARD, SQUARES, CORNERS, BESIDE_CORNERS, ROWS, WEIGHTS, TABLE, BUCKET_MASK = range(8)
# These are set for each search.
FIRST_STATE, THREADS, AGE = range(8, 11)
VISITS = 11
# Other threads read or write the rest, so each begins a cache line.
CANCELLED = 16
UNWIND_TO = 17
"""Another thread has answered the position with this many empty squares on this one's path."""
PATH = 24
"""By empty squares: the position that this thread is searching, or 0."""
LOCAL_TABLE = 96
"""A small table of the thread's own, for positions too near the end for the shared one."""
LOCAL_ENTRY_WORDS = 4
LOCAL_ENTRIES = 1 << 14
STATE_WORDS = LOCAL_TABLE + LOCAL_ENTRY_WORDS * LOCAL_ENTRIES

BUCKET_WORDS = 8

INFINITY = 100
"""Further from zero than any score."""
ABORTED = 1_000
"""In place of a score, from a search that was stopped."""
CERTAIN = 7
"""The highest certainty, at which no line is cut off on a guess."""

FEATURES = 48
"""Patterns looked up for one evaluation, padded to fill whole vectors."""
WEIGHT_UNIT = 8
"""A weight of this much is worth one counter."""
PHASE_LENGTH = 4
"""Positions share weights if their empty squares, divided by this, are equal."""
PHASE_WEIGHTS = 3 << 16
