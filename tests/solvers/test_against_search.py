"""Each fast path against a slow search, on random options."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.solvers import reference
from waterbug import Match, game, solve
from waterbug.games.families import piles
from waterbug.solvers import analyse, kernels, subset_kernel, tables, value
from waterbug.solvers.exact import general_solver, unchecked_value

lasts = st.sampled_from(["wins", "loses"])
takes = st.just("any") | st.lists(st.integers(1, 6), min_size=1, max_size=3)
seeds = st.integers(0, 10**6)
nims = st.builds(
    game,
    st.just("nim"),
    piles=st.lists(st.integers(0, 5), min_size=1, max_size=4).filter(any),
    rule=st.sampled_from(["basic", "end", "adjacent", "large", "small"]),
    gaps=st.sampled_from(["stay", "close"]),
    take=takes,
    last=lasts,
)


def agrees_everywhere(rules, root=None):
    root = root or rules.start()
    search = reference.impartial_search(rules)
    for position in reference.reachable(rules, root):
        assert value(rules, position)[:3] == search(position), rules.text(position)


@settings(max_examples=250)
@given(nims)
def test_every_nim(nim):
    agrees_everywhere(nim)


@given(nims, seeds)
def test_a_nim_position_asked_for_with_no_larger_table_at_hand(nim, seed):
    position = Random(seed).choice(reference.reachable(nim, nim.start()))
    tables.in_memory.clear()
    assert value(nim, position)[:3] == reference.impartial_search(nim)(position)


@settings(max_examples=60)
@given(nims)
def test_the_compiled_nim_kernel(monkeypatch, nim):
    monkeypatch.setattr(kernels, "SMALL_WORK", 0)
    monkeypatch.setattr(piles.PileTable, "worth_saving", False)
    tables.in_memory.clear()
    agrees_everywhere(nim)


@pytest.mark.parametrize("sizes", [(1, 118), (1, 119), (2, 3, 130)])
@pytest.mark.parametrize("take", ["any", 1])
def test_games_too_long_for_one_byte(sizes, take):
    agrees_everywhere(game("nim", piles=sizes, rule="end", take=take))


@settings(max_examples=40)
@given(st.lists(st.integers(1, 14), min_size=1, max_size=4), st.integers(1, 3), lasts, seeds)
@example([5, 15, 22], 1, "wins", 0)  # Remoteness grows at two rates here.
def test_a_long_row_follows_its_cycle(amounts, unit, last, seed):
    row = game("row-nim", counters=3000, take=[amount * unit for amount in amounts], last=last)
    search = reference.impartial_search(row)
    expected = [search(row.start()._replace(left=left)) for left in range(3001)]
    for left in Random(seed).sample(range(3001), 30):
        assert value(row, row.start()._replace(left=left))[:3] == expected[left]


@given(st.integers(1, 30), lasts)
def test_a_row_from_which_any_amount_may_be_taken(counters, last):
    agrees_everywhere(game("row-nim", counters=counters, take="any", last=last))


@given(
    st.lists(st.integers(200, 300), min_size=3, max_size=3), st.sets(st.integers(1, 9), min_size=1)
)
def test_past_the_table_piles_add_as_separate_games(sizes, take):
    row = game("row-nim", take=sorted(take), last="wins")
    search = reference.impartial_search(row)
    grundies = [search(row.start()._replace(left=left))[2] for left in range(301)]
    solution = solve(game("nim", piles=sizes, take=sorted(take)))
    assert solution.grundy == grundies[sizes[0]] ^ grundies[sizes[1]] ^ grundies[sizes[2]]
    assert solution.remoteness is None


@settings(max_examples=30)
@given(st.integers(1, 8), st.integers(1, 8), lasts, seeds)
def test_any_shape_in_two_dimensional_nim(rows, cols, last, seed):
    grid = game("grid-nim", rows=rows, cols=cols, last=last)
    # Squares from a few neighbouring rows, so that many of them touch.
    near = range(seed % rows * cols, rows * cols)[: 2 * cols + 2]
    empty = sum(1 << square for square in Random(seed).sample(near, min(len(near), 9)))
    agrees_everywhere(grid, grid.start()._replace(empty=empty))


@settings(max_examples=30)
@given(st.integers(2, 6), st.integers(2, 6), seeds)
def test_any_shape_in_span(rows, cols, seed):
    span, rng = game("span", rows=rows, cols=cols), Random(seed)
    position = span.start()
    while position.counters.bit_count() > 11:
        safe = [it for it in reference.children(span, position) if not span.bare_lines(it.counters)]
        position = rng.choice(safe)
    agrees_everywhere(span, position)


def test_a_table_of_many_blocks_and_grundy_values_past_one_byte_of_bits(restart, monkeypatch):
    monkeypatch.setattr(subset_kernel, "_BLOCK", 100)
    grid, shape = game("grid-nim").load("...x/..../.x.x/.xxx")
    agrees_everywhere(grid, shape)
    assert value(grid, shape).grundy >= 8


@pytest.mark.parametrize(
    "rules",
    [game("shisima"), game("tapatan"), game("tapatan", centre_first=False)]
    + [
        game("chopsticks", split=split, over_five=over_five)
        for split in ("none", "any", "even", "free")
        for over_five in ("out", "wrap", "forbid")
    ],
    ids=repr,
)
def test_every_position_of_a_game_with_loops(rules):
    for position, expected in reference.loopy_search(rules, rules.start()).items():
        assert value(rules, position)[:2] == expected


@settings(max_examples=25)
@given(st.sampled_from([4, 6, 8]), seeds)
def test_reversi_endgames(size, seed):
    match, rng = Match(game("reversi", size=size)), Random(seed)
    while not match.over and match.position.count("-") > 6:
        match.play(rng.choice(match.legal_moves))
    search, solution = reference.reversi_search(match.game), solve(match)
    assert solution.score == search(match.state)
    for move in match.legal_moves:
        assert solution.moves[move].score == -search(match.game.after(match.state, move))
    assert set(solve(match, value_only=True).best) <= set(solution.best)


@settings(max_examples=10)
@given(
    st.integers(10, 16),
    st.sampled_from(["pigs", "d6"]),
    st.sampled_from([5, 15]),
    st.sampled_from(["game", "turn"]),
)
def test_pig(goal, dice, jowler, touching):
    pig = game("pig", goal=goal, dice=dice, jowler=jowler, touching=touching)
    search = reference.pig_search(pig, within=1e-10)
    for mine in range(goal):
        for theirs in range(goal):
            for turn in range(goal - mine):
                found = value(*pig.load(f"{mine},{theirs},{turn} seat={1 + turn % 2}"))
                assert abs(found.win_probability - search(mine, theirs, turn)) < 1e-8


@pytest.mark.parametrize(
    ("dice", "rolls"), [((2,), 1), ((6,), 4), ((3, 2), 3), ((3, 3), 2), ((2, 3, 2), 2)]
)
def test_lady_luck(dice, rolls):
    lady = game("lady-luck", dice=dice, rolls=rolls)
    search = reference.lady_luck_search(lady)
    for position in reference.reachable(lady, lady.start()):
        assert abs(value(lady, position).win_probability - search(position)) < 1e-9


small_games = st.one_of(
    nims,
    st.builds(game, st.just("span"), rows=st.integers(2, 3), cols=st.integers(2, 3)),
    st.builds(game, st.just("grid-nim"), rows=st.just(2), cols=st.integers(1, 3), last=lasts),
    st.builds(
        game,
        st.just("lady-luck"),
        dice=st.lists(st.integers(2, 3), min_size=1, max_size=3),
        rolls=st.integers(1, 3),
    ),
)


def kind_agrees_with_theory(rules):
    general = general_solver(rules)
    for position in reference.reachable(rules, rules.start()):
        assert unchecked_value(general, position) == pytest.approx(value(rules, position), abs=1e-9)


@settings(max_examples=40)
@given(small_games)
def test_the_solver_for_a_kind_agrees_with_a_game_s_own(rules):
    kind_agrees_with_theory(rules)


@pytest.mark.parametrize("dice", ["pigs", "d6"])
def test_general_value_iteration_agrees_with_pig_s_own(dice):
    kind_agrees_with_theory(game("pig", goal=10, dice=dice))


def test_general_search_counts_only_the_scores_that_a_game_keeps():
    reversi = game("reversi", size=4)
    # With no rule for empty squares, 11 to 3 is a margin of 8.
    assert general_solver(reversi).value(reversi.start()).score == -8


@pytest.mark.parametrize("rule", ["basic", "adjacent", "small"])
@pytest.mark.parametrize("sizes", [(1200, 2), (600, 600), (1, 2, 1100)])
def test_with_too_many_moves_to_list_the_best_still_comes_first(rule, sizes):
    if rule != "basic" and sizes == (600, 600):
        sizes = (0, 1500)
    nim = game("nim", piles=sizes, rule=rule)
    solution = analyse(nim, nim.start())
    options = {move: value(nim, nim.after(nim.start(), move)) for move in nim.moves(nim.start())}
    keeps = {move for move, it in options.items() if it.outcome != solution.outcome}
    assert set(solution.best) <= keeps
    assert len(solution.best) == min(len(keeps), 1000)
    assert options[solution.best[0]].remoteness == solution.remoteness - 1
