"""Make the 6 × 6 book, and prove it.

    python -m waterbug.games.reversi.proof [--check]

From the start, every move of the first player is followed, and answered with the book's move.
Each line ends in a finished game or a position with `LIVE_EMPTY` empty squares or fewer, and each
such end is solved and must be a win for the second player. So the proof rests only on those small
searches, and not on the large ones that chose the moves.

Making the book also goes on past each end that plain Python would be slow to win, so that Heron
needs no engine to follow it.

Work is written to a journal as it is done. Stop at any time; the same command goes on from there.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from waterbug.core.game import PASS
from waterbug.solvers import files
from waterbug.solvers.progress import watching

from . import book
from .book import GAME, Book
from .engine.deepening import RootSearch
from .engine.searcher import Searcher
from .rules import Position
from .symmetry import standard_form

_PROVED = "won "


class NoProofError(Exception):
    """The book has a gap, or leads to a position that the second player does not win."""


def book_exits(
    start: Position, reply: Callable[[Position], str | None], live_empty: int
) -> Iterator[Position]:
    """Each unfinished position at which a book hands over, one of each set of mirror images."""
    seen, stack = set(), [start]
    while stack:
        position = stack.pop()
        form = _form(position), position.seat
        if form in seen:
            continue
        seen.add(form)
        moves = GAME.moves(position)
        if result := GAME.result(position):
            if result.winner != book.SEAT:
                raise NoProofError(f"The game is not won in {GAME.text(position)}")
        elif position.seat != book.SEAT or moves == [PASS]:
            stack += (GAME.after(position, move) for move in moves)
        elif (move := reply(position)) in moves:
            stack.append(GAME.after(position, move))
        elif form[0].count("-") <= live_empty:
            yield position
        else:
            raise NoProofError(f"There is no winning move for {GAME.text(position)}")


def prove(
    start: Position,
    journal: Path,
    given: Book | None = None,
    live_empty: int = book.LIVE_EMPTY,
    log_line: Callable[[str], object] = print,
) -> Book:
    """Make a book from a position and prove it, or prove one that is `given`."""
    searcher = Searcher(book.SIZE)
    searcher.grow_table(_form(start).count("-"))
    done = _read(journal)
    proved = {line.removeprefix(_PROVED) for line in done if line.startswith(_PROVED)}
    known = Book(it for it in done if not it.startswith(_PROVED)) if given is None else given
    used, count = Book(), 0

    def is_an_end(position: Position) -> bool:
        late = GAME.empties(position) <= live_empty
        return late and (_form(position) in proved or is_brief(position))

    def reply(position: Position) -> str | None:
        move = known.move(position)
        wanted = not move and given is None and not is_an_end(position)
        if wanted and (move := RootSearch(searcher, GAME, position).winning_move()):
            _append(log, known.add(position, move))
        if move:
            used.add(position, move)
        return move

    with journal.open("a", encoding="ascii") as log:
        for count, position in enumerate(book_exits(start, reply, live_empty), 1):
            if (form := _form(position)) not in proved:
                if not RootSearch(searcher, GAME, position).winning_move():
                    raise NoProofError(f"There is no winning move for {GAME.text(position)}")
                _append(log, f"{_PROVED}{form}\n")
            if not count % 1000:
                log_line(f"{len(used):,} moves, {count:,} ends solved")
    log_line(
        f"Proved: {len(used):,} moves lead to {count:,} ends, and the second player wins each."
    )
    return used


def is_brief(position: Position) -> bool:
    """Whether plain Python soon finds a win, or that there is none."""

    def give_up(visits: int, _total: int | None) -> None:
        if visits >= book.BRIEF_VISITS:
            raise TimeoutError

    with suppress(TimeoutError), watching(give_up):
        book.search_for_a_win(position)
        return True
    return False


def _form(position: Position) -> str:
    return standard_form(position, book.SIZE)[0]


def _read(journal: Path) -> list[str]:
    """The journal's whole lines. One that was cut short is removed."""
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a+b") as file:
        file.seek(0)
        whole = file.read().rpartition(b"\n")
        file.truncate(len(whole[0] + whole[1]))
    return whole[0].decode("ascii").splitlines()


def _append(log: TextIO, line: str) -> None:
    log.write(line)
    log.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description="Make and prove the 6 x 6 Reversi book.")
    parser.add_argument("--check", action="store_true", help="prove the shipped book as it is")
    check = parser.parse_args().check
    journal = files.folder() / f"reversi-book-{'check' if check else 'make'}.journal"
    try:
        made = prove(GAME.start(), journal, book.shipped() if check else None)
    except NoProofError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(f"Stopped. The work so far is in {journal}.")
    if not check:
        with files.replacing(book.FILE) as draft:
            draft.write_text("".join(made.lines()), "ascii", newline="\n")
    journal.unlink()


if __name__ == "__main__":
    main()
