"""The 6 × 6 book, and the command that makes and proves it."""

from random import Random

import pytest

from tests.reversi.positions import random_match
from waterbug import Match, game, solve
from waterbug.coach import bots
from waterbug.coach.experiments import RANDOM, arena
from waterbug.coach.hints import hint
from waterbug.coach.move_values import QUICK_BUDGET
from waterbug.games.reversi import book, proof, solver
from waterbug.games.reversi.engine import loading
from waterbug.games.reversi.proof import NoProofError, book_exits, is_brief, prove
from waterbug.games.reversi.solver import ReversiSolver
from waterbug.solvers import exact

SMALL = game("reversi", size=6)


def quiet(_line):
    pass


@pytest.fixture(scope="module")
def won():
    """A late position that the second player wins narrowly, with the first to move."""
    matches = (random_match(6, 14, seed) for seed in range(200))
    return next(it.state for it in matches if it.to_move == 1 and solve(it).score == -2)


@pytest.fixture(scope="module")
def handovers():
    return list(book_exits(SMALL.start(), book.shipped().move, book.LIVE_EMPTY))


def test_the_book_answers_every_line_of_the_first_player_and_its_ends_are_wins(handovers):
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


@pytest.fixture
def no_engine(monkeypatch):
    monkeypatch.setattr(ReversiSolver, "_engine", None)
    monkeypatch.setattr(solver, "has_numba", lambda: False)
    monkeypatch.setattr(loading, "is_ready", lambda: False)
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0.01)
    exact.solver_of.cache_clear()
    yield
    exact.solver_of.cache_clear()


def test_plain_python_soon_finds_a_win_where_the_book_ends(handovers):
    for position in Random(1).sample(handovers, 8):
        assert is_brief(position)
        after = SMALL.after(position, book.search_for_a_win(position))
        assert solve(SMALL, SMALL.text(after), value_only=True).outcome == "loss"


def test_the_book_goes_on_past_an_end_that_is_slow_to_search(tmp_path, won, monkeypatch):
    short = prove(won, tmp_path / "short", live_empty=13, log_line=quiet)
    monkeypatch.setattr(proof, "is_brief", lambda position: SMALL.empties(position) <= 11)
    longer = prove(won, tmp_path / "longer", live_empty=13, log_line=quiet)
    assert len(short) == 0
    assert {line.count("-") for line in longer.lines()} == {13}


def test_the_last_line_of_the_book_is_there_because_it_is_slow_to_search():
    *_earlier, last = book.shipped().lines()
    assert not is_brief(SMALL.load(last.partition(";")[0])[1])


def test_with_no_engine_the_top_bot_still_wins_as_the_second_player(no_engine, monkeypatch):
    monkeypatch.setattr(bots, "best_by_search", None)  # It never guesses.
    assert arena(Match(SMALL), 3, 5, 4, seed=0) == (0, 4, 0)


def test_with_no_engine_hints_keep_the_promise_of_the_book(no_engine):
    match, rng = Match(SMALL), Random(2)
    while not match.over:
        if match.to_move == 2:
            found = hint(match, QUICK_BUDGET)
            assert found.exact
        match.play(found.reason.move if match.to_move == 2 else rng.choice(match.legal_moves))
        match.advance()
    assert match.result.winner == 2


def test_a_game_that_left_the_book_is_not_said_to_have_followed_it():
    after_e4, wins = SMALL.after(SMALL.start(), "e4"), book.shipped()
    lines = {move: [after_e4, SMALL.after(after_e4, move)] for move in SMALL.moves(after_e4)}
    assert [move for move in lines if wins.was_followed(lines[move])] == [wins.move(after_e4)]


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
