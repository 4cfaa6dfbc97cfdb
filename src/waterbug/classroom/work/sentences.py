"""A stretch of a child's work, in sentences that describe it and do not grade it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from waterbug.core.i18n import _, ngettext

from .entry import Entry


def describe(entries: Sequence[Entry]) -> str:
    kinds: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        kinds[entry.activity].append(entry)
    if count := len(kinds["game"]):
        games = [
            ngettext("Played {count} game.", "Played {count} games.", count).format(count=count)
        ]
    else:
        games = []
    choices = [*_votes(kinds["poll"]), *_predictions(kinds["prediction"])]
    return " ".join(
        [*games, *_moves(kinds["move"]), *choices, *_puzzles(kinds["puzzle"]), *_rest(kinds)]
    )


def _moves(moves: Sequence[Entry]) -> Iterator[str]:
    turns = Counter(it.stake for it in moves)
    right = Counter(it.stake for it in moves if it.right)
    sentences = {
        "win": ngettext(
            "Had a winning move at {count} turn, and found {found}.",
            "Had a winning move at {count} turns, and found {found}.",
            turns["win"],
        ),
        "draw": ngettext(
            "Could hold a draw at {count} turn, and did at {found}.",
            "Could hold a draw at {count} turns, and did at {found}.",
            turns["draw"],
        ),
        "chance": ngettext(
            "With dice, chose as best play does at {found} of {count} choice.",
            "With dice, chose as best play does at {found} of {count} choices.",
            turns["chance"],
        ),
        "answer": ngettext(
            "In counting, gave the right answer at {found} of {count} turn.",
            "In counting, gave the right answer at {found} of {count} turns.",
            turns["answer"],
        ),
        "": ngettext(
            "{count} move could not be judged exactly.",
            "{count} moves could not be judged exactly.",
            turns[""],
        ),
    }
    if turns.keys() == {"loss"}:
        yield _("Never had a winning move to find.")
    for stake in sorted(turns.keys() & sentences.keys(), key=[*sentences].index):
        yield sentences[stake].format(count=turns[stake], found=right[stake])


def _votes(votes: Sequence[Entry]) -> Iterator[str]:
    if count := len(votes):
        yield ngettext("Voted once.", "Voted {count} times.", count).format(count=count)
    if count := sum(it.right is not None for it in votes):
        yield ngettext(
            "There was a best move to find in {count} vote, and they chose one in {found}.",
            "There was a best move to find in {count} votes, and they chose one in {found}.",
            count,
        ).format(count=count, found=sum(bool(it.right) for it in votes))


def _predictions(predictions: Sequence[Entry]) -> Iterator[str]:
    if count := sum(it.right is not None for it in predictions):
        yield ngettext(
            "Said who would win from {count} position, as best play does for {found}.",
            "Said who would win from {count} positions, as best play does for {found}.",
            count,
        ).format(count=count, found=sum(bool(it.right) for it in predictions))


def _puzzles(tries: Sequence[Entry]) -> Iterator[str]:
    puzzles: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in tries:
        puzzles[entry.game, entry.subject, entry.position].append(entry)
    solved = [each for each in puzzles.values() if any(it.right for it in each)]
    if count := len(puzzles):
        yield ngettext(
            "Tried {count} puzzle, and found the move in {found}.",
            "Tried {count} puzzles, and found the move in {found}.",
            count,
        ).format(count=count, found=len(solved))
    if count := sum(not each[0].right or each[0].hint for each in solved):
        yield ngettext(
            "{count} of those took a hint or another try.",
            "{count} of those took hints or more tries.",
            count,
        ).format(count=count)


def _rest(kinds: Mapping[str, Sequence[Entry]]) -> Iterator[str]:
    """What the record also shows in full."""
    if count := len({(it.game, it.subject, it.time) for it in kinds["pattern"]}):
        yield ngettext(
            "Marked guesses on {count} sheet.", "Marked guesses on {count} sheets.", count
        ).format(count=count)
    if count := len(kinds["rule"]):
        yield ngettext("Made {count} rule.", "Made {count} rules.", count).format(count=count)
    if count := len(kinds["answer"]) + sum(it.right is None for it in kinds["prediction"]):
        yield ngettext("Answered {count} question.", "Answered {count} questions.", count).format(
            count=count
        )
    if count := len(kinds["ladder"]) + len(kinds["claim"]) + len(kinds["challenge"]):
        yield ngettext(
            "Worked at {count} stage or challenge.",
            "Worked at {count} stages or challenges.",
            count,
        ).format(count=count)
