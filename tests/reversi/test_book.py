"""The 6 × 6 book, and the command that makes and proves it."""

from random import Random

import pytest

from tests.reversi.positions import random_match
from waterbug import Match, game, solve
from waterbug.coach import bots
from waterbug.coach.experiments import RANDOM, arena
from waterbug.coach.hints import hint
from waterbug.coach.move_values import QUICK_BUDGET
from waterbug.games.reversi import book
from waterbug.games.reversi.proof import NoProofError, book_exits, prove
from waterbug.games.reversi.solver import ReversiSolver

SMALL = game("reversi", size=6)


def quiet(_line):
    pass


@pytest.fixture(scope="module")
def won():
    """A late position that the second player wins narrowly, with the first to move."""
    matches = (random_match(6, 14, seed) for seed in range(200))
    return next(it.state for it in matches if it.to_move == 1 and solve(it).score == -2)


def test_the_book_answers_every_line_of_the_first_player_and_its_ends_are_wins():
    handovers = list(book_exits(SMALL.start(), book.shipped().move, book.LIVE_EMPTY))
    for position in Random(0).sample(handovers, 12):
        assert solve(SMALL, SMALL.text(position), value_only=True).outcome == "win"
    assert book.FILE.stat().st_size < 2_000_000


@pytest.mark.parametrize("opponent", [RANDOM, 4])
def test_the_top_bot_wins_as_the_second_player(opponent):
    assert arena(Match(SMALL), opponent, 5, 5, seed=0) == (0, 5, 0)


def test_where_the_book_ends_the_bot_solves_even_if_the_engine_must_be_compiled(monkeypatch):
    match, rng = Match(SMALL), Random(0)
    while match.to_move == 1 or book.shipped().move(match.state):
        match.play(book.shipped().move(match.state) or rng.choice(match.legal_moves))
    best = solve(match).best
    monkeypatch.setattr(ReversiSolver, "quick", lambda _solver, _position: False)
    monkeypatch.setattr(bots, "best_by_search", None)
    seen = [step.before for step in match.steps]
    assert bots.choose_move(SMALL, match.state, 5, rng, seen) in best


def test_a_hint_from_the_book_promises_the_win():
    match = Match(SMALL)
    match.play("e4")
    found = hint(match, QUICK_BUDGET)
    assert (found.exact, found.reason.move) == (True, book.shipped().move(match.state))
    assert "sure of winning" in found.reason.why


def test_a_stopped_proof_goes_on_from_its_journal(tmp_path, won):
    journal = tmp_path / "journal"
    whole = list(prove(won, journal, live_empty=8, log_line=quiet).lines())
    written = journal.read_bytes()
    half = written[: len(written) // 2]
    journal.write_bytes(half + b"won OX")
    resumed = prove(won, journal, live_empty=8, log_line=quiet)
    lines = journal.read_bytes().splitlines()
    assert journal.read_bytes().startswith(half.rpartition(b"\n")[0])
    assert len(lines) == len(set(lines))
    assert len(whole) > 10
    prove(won, tmp_path / "check", resumed, live_empty=8, log_line=quiet)


def test_a_gap_or_a_losing_move_fails_the_proof(tmp_path, won):
    lines = list(prove(won, tmp_path / "made", live_empty=10, log_line=quiet).lines())
    with pytest.raises(NoProofError):
        prove(won, tmp_path / "gap", book.Book(lines[1:]), live_empty=10, log_line=quiet)

    def spoiled():
        for line in reversed(lines):
            for move, value in solve(SMALL, line.partition(";")[0]).moves.items():
                if value.outcome != "win":
                    return book.Book([*lines, f"{line.split(';')[0]}; {move}"])
        raise AssertionError("Every move wins.")

    with pytest.raises(NoProofError):
        prove(won, tmp_path / "wrong", spoiled(), live_empty=10, log_line=quiet)
