"""A stretch of a child's work, in sentences that describe it and do not grade it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from waterbug.core.i18n import _, ngettext

from .entry import HOMEWORK, Entry


def describe(entries: Sequence[Entry]) -> str:
    kinds: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        kinds[entry.activity].append(entry)
    sentences = [
        *_moves(kinds["game"], kinds["move"]),
        *_choices(kinds["poll"], kinds["prediction"]),
        *_puzzles(kinds["puzzle"]),
        *_rest(kinds),
    ]
    return " ".join(sentences)


def _about(entries: Sequence[Entry], words: str) -> str:
    return words.format(count=len(entries), found=sum(bool(it.right) for it in entries))


def _moves(games: Sequence[Entry], moves: Sequence[Entry]) -> Iterator[str]:
    turns: dict[str, list[Entry]] = defaultdict(list)
    for move in moves:
        turns[move.stake].append(move)
    if count := len(games):
        yield _about(games, ngettext("Played {count} game.", "Played {count} games.", count))
    if turns.keys() == {"loss"}:
        yield _("Had no winning move to find.")
    if count := len(turns["win"]):
        words = ngettext(
            "Found {found} of {count} winning move.",
            "Found {found} of {count} winning moves.",
            count,
        )
        yield _about(turns["win"], words)
    if count := len(turns["draw"]):
        words = ngettext(
            "Kept the draw at {found} of {count} turn.",
            "Kept the draw at {found} of {count} turns.",
            count,
        )
        yield _about(turns["draw"], words)
    if count := len(turns["chance"]):
        words = ngettext(
            "With dice, made a best choice at {found} of {count} turn.",
            "With dice, made a best choice at {found} of {count} turns.",
            count,
        )
        yield _about(turns["chance"], words)
    if count := len(turns["answer"]):
        words = ngettext(
            "Counted right at {found} of {count} turn.",
            "Counted right at {found} of {count} turns.",
            count,
        )
        yield _about(turns["answer"], words)
    if count := len(turns[""]):
        words = ngettext(
            "{count} move could not be judged exactly.",
            "{count} moves could not be judged exactly.",
            count,
        )
        yield _about(turns[""], words)


def _choices(votes: Sequence[Entry], predictions: Sequence[Entry]) -> Iterator[str]:
    if decided := [it for it in votes if it.right is not None]:
        words = ngettext(
            "Voted for a best move in {found} of {count} poll.",
            "Voted for a best move in {found} of {count} polls.",
            len(decided),
        )
        yield _about(decided, words)
    if others := [it for it in votes if it.right is None]:
        words = ngettext(
            "Cast {count} vote with no known best move.",
            "Cast {count} votes with no known best move.",
            len(others),
        )
        yield _about(others, words)
    if decided := [it for it in predictions if it.right is not None]:
        words = ngettext(
            "Saw who should win in {found} of {count} position.",
            "Saw who should win in {found} of {count} positions.",
            len(decided),
        )
        yield _about(decided, words)


def _puzzles(tries: Sequence[Entry]) -> Iterator[str]:
    puzzles: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in tries:
        puzzles[entry.game, entry.subject, entry.position].append(entry)
    solved = [each for each in puzzles.values() if any(it.right for it in each)]
    if count := len(puzzles):
        yield ngettext(
            "Tried {count} puzzle, and solved {found}.",
            "Tried {count} puzzles, and solved {found}.",
            count,
        ).format(count=count, found=len(solved))
    if count := sum(not each[0].right or each[0].hint for each in solved):
        yield ngettext(
            "{count} took a hint or another try.", "{count} took hints or more tries.", count
        ).format(count=count)


def _rest(kinds: Mapping[str, Sequence[Entry]]) -> Iterator[str]:
    """What the record also shows in full."""
    if count := len({(it.game, it.subject, it.time) for it in kinds["pattern"]}):
        yield ngettext("Marked {count} sheet.", "Marked {count} sheets.", count).format(count=count)
    if count := len(kinds["rule"]):
        yield ngettext("Made {count} rule.", "Made {count} rules.", count).format(count=count)
    if count := len(kinds["proof"]):
        yield ngettext("Proved {count} rule.", "Proved {count} rules.", count).format(count=count)
    if count := len(kinds["answer"]) + sum(it.right is None for it in kinds["prediction"]):
        words = ngettext("Answered {count} question.", "Answered {count} questions.", count)
        yield words.format(count=count)
    if count := len(kinds[HOMEWORK]):
        words = ngettext(
            "Reported {found} of {count} homework task as done.",
            "Reported {found} of {count} homework tasks as done.",
            count,
        )
        yield _about(kinds[HOMEWORK], words)
    if count := len(kinds["ladder"]) + len(kinds["claim"]) + len(kinds["challenge"]):
        words = ngettext("Worked at {count} challenge.", "Worked at {count} challenges.", count)
        yield words.format(count=count)
