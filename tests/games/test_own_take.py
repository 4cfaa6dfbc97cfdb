"""Take-away games made from cards, held to published results and to a search of their own."""

from contextlib import suppress
from functools import cache
from itertools import combinations, islice, product
from math import isqrt
from random import Random

import pytest

from tests.coach.ideas import check_reason
from tests.inventions.own_take import GRUNDY, game, plain_game, random_game, random_options
from tests.playing import random_play, scene_of, taps_for
from waterbug import Match, OutOfReachError, WaterbugError, solve
from waterbug.coach.conjectures.cards import Clause, Rule
from waterbug.coach.conjectures.conjecture import Conjecture
from waterbug.coach.conjectures.ranges import check_formula
from waterbug.coach.hints import explain, hint
from waterbug.coach.move_values import prepare
from waterbug.coach.patterns import all_sheets, answers
from waterbug.coach.taps import find_taps
from waterbug.core.board import board_of
from waterbug.core.workshop import workshop_of
from waterbug.games import game_class, make_game
from waterbug.games.own_take import search
from waterbug.solvers import Reach, reach, time_limit, value
from waterbug.solvers.exact import outcome_only, solver_of
from waterbug.solvers.progress import watching
from waterbug.solvers.tables import in_memory


def losing_sizes(rules, most):
    start = rules.start()
    sizes = range(most, 0, -1)
    return [n for n in sizes if outcome_only(rules, start._replace(piles=(n,))).outcome == "loss"][
        ::-1
    ]


@pytest.mark.parametrize("batch", range(4))
def test_random_inventions_agree_with_a_search_that_shares_no_code(batch):
    rng, played = Random(batch), 0
    for _game in range(50):
        options = random_options(rng)
        if options["split"] != "no":  # The plain search tells every order of the piles apart.
            options["piles"] = [max(1, size * 2 // 3) for size in options["piles"]]
        sketch = game_class("own-take").draft(options)
        following, worth = plain_game(sketch.options)
        if not any(following(sketch.piles, 0, ())):
            with pytest.raises(WaterbugError, match="no move"):
                make_game("own-take", options)
            continue
        rules, played = make_game("own-take", options), played + 1
        arrange = tuple if options["rule"] in ("end", "adjacent") else sorted
        for match in random_play(rules, batch):
            assert value(rules, match.state)[:3] == worth(match.state[:3]), match
            ours = [rules.after(match.state, move)[:3] for move in match.legal_moves]
            ours, theirs = (
                {(*arrange(piles), *rest) for piles, *rest in it}
                for it in (ours, following(*match.state[:3]))
            )
            assert ours == theirs, match
    assert played > 40


def test_a_typed_move_is_accepted_just_if_it_is_legal():
    rng = Random(0)
    for rules in (random_game(rng) for _game in range(15)):
        following, _worth = plain_game(rules.options)
        for match in islice(random_play(rules, 0), 0, 3, 2):
            sizes, accepted = range(max(rules.piles) + 2), set()
            piles = [*map(str, range(len(match.state.piles) + 2))]
            sources = [*piles, *map("+".join, product(piles, repeat=2))]
            texts = [f"{it}:{n}" for it in sources for n in sizes]
            texts += [f"{it}:{a}/{b}" for it in piles for a in sizes for b in sizes]
            for text in texts:
                with suppress(WaterbugError):
                    accepted.add(rules.check(match.state, text))
            assert accepted == {*match.legal_moves}
            assert bool(accepted) == any(following(*match.state[:3]))


def test_fibonacci_nim_is_won_by_taking_the_smallest_zeckendorf_term():
    fibonacci = [1, 2, 3, 5, 8, 13, 21, 34, 55]

    def smallest_term(n):
        largest = max(it for it in fibonacci if it <= n)
        return n if n == largest else smallest_term(n - largest)

    rules = game("piles=60 double=yes")
    assert losing_sizes(rules, 60) == fibonacci
    for left, taken in product(range(1, 45), range(1, 12)):
        found = solve(rules, f"{left}/{taken}", value_only=False)
        assert (found.outcome == "win") == (smallest_term(left) <= 2 * taken)
        assert found.outcome == "loss" or f"1:{smallest_term(left)}" in found.best


def test_grundys_game_has_its_published_losing_piles_and_values():
    """OEIS A036685 and A002188."""
    values = "0010210210213213243043043041231241241241541541541021021521321324324324324324324"
    rules = game(f"piles=290 {GRUNDY}")
    piles = [rules.start()._replace(piles=(n,)) for n in range(1, len(values) + 1)]
    assert [solver_of(rules).value(it).grundy for it in piles] == [*map(int, values)]
    assert [value(rules, it).grundy for it in piles[:20]] == [*map(int, values[:20])]
    assert losing_sizes(rules, 290) == [
        *(1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288)
    ]


@pytest.mark.parametrize("cards", ["pair=yes", "pair=yes rule=end"])
def test_wythoffs_nim_from_cards_is_lost_at_the_golden_pairs(cards):
    """With two piles both are ends, but then the answer is searched for and is no formula."""
    rules = game(f"piles=21,21 {cards}")
    smaller = [(n + isqrt(5 * n * n)) // 2 for n in range(14)]
    golden = {it for n, a in enumerate(smaller) for it in ((a, a + n), (a + n, a))}
    for piles in product(range(21, -1, -1), repeat=2):
        lost = value(rules, rules.start()._replace(piles=piles)).outcome == "loss"
        assert lost == (piles in golden)


def test_taking_at_most_half_is_lost_one_below_each_power_of_two():
    assert losing_sizes(game("half=yes"), 300) == [2**n - 1 for n in range(1, 9)]


def test_laskers_nim_swaps_the_values_of_3_and_4_in_every_four():
    rules = game("split=any")
    for n in (*range(1, 13), *range(60, 80)):
        assert solve(rules, str(n), value_only=True).grundy == n + {3: 1, 0: -1}.get(n % 4, 0)


def test_a_game_of_over_a_thousand_moves_needs_no_recursion():
    assert solve(game("piles=1500 take=1")).value[:2] == ("loss", 1500)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("take=none", "Nobody can do anything"),
        *(
            (f"{GRUNDY} {card}", "nobody may take")
            for card in ("half=yes", "double=yes", "repeat=no", "pair=yes")
        ),
        (f"piles=2,2 {GRUNDY}", "no move. A pile needs 3 stones"),
        ("piles=3 take=4", "no move. Pile 1 has only 3 stones"),
        ("piles=5 take=3 half=yes", "no move. .* 3 is more than half of 5"),
        ("piles=4 take=4 double=yes", "no move. The first take cannot be all"),
        ("piles=1,9 take=2 rule=small", "no move. Use only a smallest pile. Pile 1 has only 1"),
        ("piles=1000,501", "1,500 in all"),
        ("piles=0", "from 1 to 1,500"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_its_reason(options, reason):
    with pytest.raises(WaterbugError, match=reason):
        game(options)


@pytest.mark.parametrize(
    ("options", "position", "move", "reason"),
    [
        ("half=yes", "7", "1:4", "4 is more than half of 7"),
        ("half=yes pair=yes", "9,5", "1+2:3", "3 is more than half of 5"),
        ("double=yes", "9/2", "1:5", "4 at most"),
        ("double=yes pair=yes", "4,4", "1+2:4", "cannot be all"),
        ("repeat=no", "9/2", "1:2", "cannot take 2"),
        ("", "4,4", "1+2:1", "one pile only"),
        ("pair=yes rule=large", "4,5", "1+2:1", "largest"),
        (GRUNDY, "8", "1:4/4", "not be equal"),
        (GRUNDY, "8", "1:4/3", "add up to 8"),
        (GRUNDY, "8", "1:3", "do not take"),
        ("pair=yes split=any", "3,2", "x", r"1\+2:1  1:1  1:2/1"),
    ],
)
def test_a_refused_move_names_the_card_that_it_breaks(options, position, move, reason):
    with pytest.raises(WaterbugError, match=reason):
        Match(game(options), position).play(move)


@pytest.mark.parametrize(
    ("options", "position"),
    [("", "3/1"), ("", "3@1"), ("double=yes", "3/0"), ("rule=adjacent", "3,4@3"), ("", "900,900")],
)
def test_a_position_cannot_hold_what_the_cards_do_not_know(options, position):
    with pytest.raises(WaterbugError, match=r"Only with|After|too many"):
        Match(game(options), position)


def test_a_game_too_large_to_solve_says_so_before_any_work_and_is_still_played():
    rules = game("piles=24 split=any rule=adjacent")
    with time_limit(-1):
        with pytest.raises(OutOfReachError, match="limit"):
            solve(rules)
        assert "too big" in " ".join(it.text for it in workshop_of(rules).remarks())
        assert workshop_of(rules).questions() == []
    assert solve(rules, seconds=0.02).best[0] in Match(rules).legal_moves


def test_a_long_search_reports_progress_and_serves_another_process(tmp_path, monkeypatch):
    monkeypatch.setenv("WATERBUG_CACHE", str(tmp_path))
    monkeypatch.setattr("waterbug.games.own_take.solver.QUICK_EFFORT", 10)
    rules, steps = game("piles=9,8,7 take=1,2,6 repeat=no pair=yes last=loses"), []
    assert reach(rules, rules.start()) is Reach.SLOW
    with watching(lambda done, _total: steps.append(done)):
        prepare(rules, rules.start())
    assert max(steps) > 0
    search._search.cache_clear()
    in_memory.clear()
    with time_limit(-1):
        assert solve(rules, "9,8,6/1").value[:3] == plain_game(rules.options)[1](((9, 8, 6), 1, ()))


def test_the_board_says_what_was_just_taken_and_used():
    match = Match(game("double=yes rule=adjacent pair=yes"))
    match.play("1+3:2")
    (sign,) = (it for it in scene_of(match).targets if it.key == "sign")
    assert sign.label == "Last take: 2 Just used: piles 1, 3"


def test_a_split_is_two_taps_and_a_move_in_two_piles_is_three():
    taps = taps_for(Match(game(f"piles=13 {GRUNDY}")), "1:9/4")
    assert taps in (["1:4", "split"], ["1:9", "split"])
    both = Match(game("piles=6,4 pair=yes"))
    assert taps_for(both, "1+2:3") in (["1:3", "2:3", "take"], ["2:3", "1:3", "take"])


@pytest.mark.parametrize(
    "options",
    ["piles=12,12,12,12,12 pair=yes double=yes", "piles=60", "piles=8,8,8 split=any repeat=no"],
)
def test_at_the_limits_every_move_can_be_made_without_touching_a_small_stone(options):
    for match in islice(random_play(game(options), 3), 0, None, 4):

        @cache
        def large(picked, match=match):
            targets = scene_of(match, picked, tall=True).targets
            return [it for it in targets if ":" not in it.key]

        assert all(find_taps(large, move) for move in match.legal_moves[::7])


@pytest.mark.parametrize(
    ("options", "reasons"),
    [
        ("piles=25 double=yes", {"fibonacci"}),
        ("piles=20 half=yes last=loses", {"starred-sizes"}),
        ("piles=20 take=2,5", {"starred-sizes"}),
        (f"piles=12 {GRUNDY}", {"twin-piles"}),
        ("piles=6,6 half=yes", {"twin-piles"}),
        ("piles=3,4,5", {"pairs"}),
        ("piles=3,4,3 rule=large", {"even-largest"}),
    ],
)
def test_a_hints_idea_is_true_and_its_move_is_best(options, reasons):
    rules, given = game(options), set()
    _following, worth = plain_game(rules.options)
    for match in (it for seed in range(8) for it in random_play(rules, seed) if not it.over):
        found = hint(match)
        check_reason(rules, match.state, found)
        given.add(found.reason.rule)
        assert (
            worth(rules.after(match.state, found.reason.move)[:3])[0] != worth(match.state[:3])[0]
        )
    assert given - {"win-now", "replies", "only-move"} == reasons


@pytest.mark.parametrize(
    ("cards", "sound"),
    [
        *((it, True) for it in ("double=yes", "rule=large", "rule=end", "rule=end double=yes")),
        *((it, False) for it in ("repeat=no", "pair=yes", "rule=small", "last=loses")),
    ],
)
def test_copying_is_advised_with_no_search_just_where_it_is_sound(cards, sound, monkeypatch):
    monkeypatch.setattr("waterbug.coach.hints._guess", lambda it, at: next(it.moves(at)))
    rules, proofs = game(f"piles=8 split=any {cards}"), set()
    _following, worth = plain_game(rules.options)
    for match in (it for seed in range(8) for it in random_play(rules, seed) if not it.over):
        found = explain(rules, match.state, {}, [])
        if found.reason.rule == "twin-piles":
            check_reason(rules, match.state, found)
            proofs.add(won := found.reason.proves_a_win)
            shown = rules.after(match.state, found.reason.move) if won else match.state
            assert worth(shown[:3])[0] == "loss"
    assert proofs == ({True, False} if sound else set())


def test_a_split_buttons_sum_stays_on_one_line():
    scene = scene_of(Match(game("piles=12 split=any")), picked="1:5")
    assert "Split 7\xa0+\xa05" in [it.label for it in scene.targets]


@pytest.mark.parametrize(
    ("options", "sheet", "clause", "explained"),
    [
        ("double=yes", 1, Clause("fibonacci"), False),
        ("half=yes", 1, Clause("below-power"), True),
        ("take=1,2,3,4", 0, Clause("n", "multiple", base=5), True),
        ("pair=yes", 3, Clause("smallest", "equal", other="golden"), True),
    ],
)
def test_a_known_rule_can_be_said_with_word_cards(options, sheet, clause, explained):
    rules = game(options)
    truth = [answer for row in answers(rules, sheet) for answer in row]
    assert Conjecture(rules, sheet, Rule((clause,))).mistakes(truth) == []
    assert bool(all_sheets(rules)[sheet].topic.argument) == explained


def test_a_formula_is_tested_on_every_smaller_start():
    assert check_formula(game("piles=9,9 take=1,2"), "a % 3 == b % 3")["holds"]
    assert (
        check_formula(game(f"piles=60 {GRUNDY}"), "n % 3 == 1 or n == 2")["counterexample"] == "13"
    )


@pytest.mark.parametrize("piles", [[1] * 24, [1] * 7 + [2] + [1] * 6 + [3] + [1] * 6])
def test_each_piles_number_is_a_finger_wide_on_a_phone(piles):
    scene = scene_of(Match(game("piles=24 split=any double=yes"), str(piles)[1:-1]), tall=True)
    feet = [it.box for it in scene.targets if it.key.startswith("foot")]
    assert min(min(box.w, box.h) for box in feet) * 367 / scene.width >= 44
    assert all(a.y != b.y or a.x + a.w <= b.x + 0.01 for a, b in combinations(feet, 2))


def test_the_rules_say_that_an_amount_comes_from_one_pile():
    assert "one pile" in board_of(game("piles=9,7 take=1,2,3")).tips()[0].text
    assert "one pile" not in board_of(game("piles=9 take=1,2,3")).tips()[0].text


def test_a_fibonacci_hint_names_the_groups_that_it_speaks_of():
    assert "13 + 5 + 2" in hint(Match(game("piles=20 double=yes"))).reason.why
