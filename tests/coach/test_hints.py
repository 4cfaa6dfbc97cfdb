"""Every hint, and every fact that it states, is held to the solver or to the rules."""

import re
from functools import reduce
from itertools import islice
from operator import xor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import waterbug
from tests.every_game import GAMES, PRESETS
from tests.playing import games_of, random_play, scene_of, taps_for_each
from waterbug import Match, solvers
from waterbug.coach.hints import hint
from waterbug.coach.move_values import QUICK_BUDGET
from waterbug.core.tutor import Tutor, tutor_of

CHECKS = {}
"""By the name of a kind of reason, what must be true for it to be given."""


def checks(*rules):
    def register(check):
        CHECKS.update(dict.fromkeys(rules, check))
        return check

    return register


def winning_moves(game, position):
    results = {move: game.result(game.after(position, move)) for move in game.moves(position)}
    return [move for move, end in results.items() if end and end.winner == position.seat]


@checks("win-now")
def _(game, before, after, found):
    assert game.result(after).winner == before.seat


@checks("line", "plain")
def _(game, before, after, found):
    if found.exact:
        solution = solvers.analyse(game, before)
        assert found.reason.facts == {"good": len(solution.best), "count": len(solution.moves)}
    for move in found.line:
        assert move in solvers.analyse(game, before).best
        before = game.after(before, move)


@checks("block")
def _(game, before, after, found):
    threats = winning_moves(game, before._replace(seat=after.seat))
    assert found.reason.facts["points"] == sorted({move.split("-")[-1] for move in threats})
    assert not winning_moves(game, after)


@checks("fork", "threat")
def _(game, before, after, found):
    points = {move.split("-")[-1] for move in winning_moves(game, after._replace(seat=before.seat))}
    assert found.reason.facts["points"] == sorted(points)
    assert (len(points) > 1) == (found.reason.rule == "fork")
    for reply in game.moves(after):
        assert not game.result(game.after(after, reply))
        assert winning_moves(game, game.after(after, reply))


def corners(game):
    return {f"{col}{row}" for col in ("a", "abcdefgh"[game.size - 1]) for row in (1, game.size)}


@checks("corner")
def _(game, before, after, found):
    assert found.reason.move in corners(game)


@checks("choices")
def _(game, before, after, found):
    def choices(position):
        return len(set(game.moves(position)) - {"pass"})

    fewest = min(choices(game.after(before, move)) for move in game.moves(before))
    assert found.reason.facts["count"] == choices(after) == fewest


@checks("no-corner")
def _(game, before, after, found):
    assert corners(game).isdisjoint(game.moves(after))
    for move in found.reason.facts["moves"]:
        assert corners(game).intersection(game.moves(game.after(before, move)))


def hands_out(position, seats):
    return sum(position.hands[seat - 1].count(0) for seat in seats)


@checks("knockout")
def _(game, before, after, found):
    everyone = range(1, game.seats + 1)
    assert hands_out(after, everyone) == hands_out(before, everyone) + 1
    assert found.reason.facts["mine"] in before.hands[before.seat - 1]


@checks("hand-at-risk")
def _(game, before, after, found):
    def can_lose_a_hand(position):
        replies = (game.after(position, reply) for reply in game.moves(position))
        return any(
            hands_out(r, [before.seat]) > hands_out(position, [before.seat]) for r in replies
        )

    assert not can_lose_a_hand(after)
    assert can_lose_a_hand(game.after(before, found.reason.facts["risky"]))


@checks("pairs")
def _(game, before, after, found):
    groups, piles, whole = found.reason.facts.values()
    paired = after if found.value.outcome == "win" else before
    assert piles == paired.piles
    assert solvers.value(game, paired).outcome == "loss"
    assert [sum(pile) for pile in groups] == [size % whole if whole else size for size in piles]
    assert all(group.bit_count() == 1 for pile in groups for group in pile)
    assert reduce(xor, (group for pile in groups for group in pile), 0) == 0
    unpaired = [mark for mark in found.reason.look_marks if mark.tone == "risk"]
    assert bool(unpaired) == (found.value.outcome == "win")
    # The picture leaves out no stone, and the words mention any that it sets aside.
    assert sum(len(mark.keys) for mark in found.reason.look_marks) == sum(before.piles)
    if whole and max(piles) >= whole:
        assert re.search(rf"(every|groups of) {whole}\b", found.reason.why)


@checks("singles")
def _(game, before, after, found):
    count = found.reason.facts["count"]
    assert (max(after.piles), sum(after.piles), count % 2) == (1, count, 1)


@checks("groups")
def _(game, before, after, found):
    size, groups, last = found.reason.facts.values()
    grouped = after if found.value.outcome == "win" else before
    assert grouped.left == size * groups + last
    assert all(size - amount in game.take for amount in game.take)


@checks("mirror")
def _(game, before, after, found):
    pairs = found.reason.facts["twins"]
    twin = {a: b for pair in pairs for a, b in (pair, pair[::-1])}
    assert len(twin) == after.empty.bit_count()
    for move in game.moves(after):
        game.check(game.after(after, move), "-".join(twin[name] for name in move.split("-")))


@checks("lone-squares")
def _(game, before, after, found):
    assert len(list(game.moves(after))) == after.empty.bit_count() == found.reason.facts["count"]
    assert solvers.value(game, after).outcome == "loss"


@checks("safe-pair")
def _(game, before, after, found):
    # By Wythoff's rule: the least number not yet used, and a gap that grows by one.
    safe = {(0, 0)}
    for gap in range(1, max(before.piles) + 1):
        least = min(set(range(2 * gap + 1)) - {first for first, _second in safe})
        safe |= {(least, least + gap), (least + gap, least)}
    pair = before.piles if before.piles in safe else after.piles
    assert found.reason.facts["pair"] == pair in safe
    width, height = before.piles
    stars = {f"{x},{y}" for x, y in safe if 0 < x <= width and y <= height}
    assert set(found.reason.look_marks[0].keys) == stars


@checks("what-is-left")
def _(game, before, after, found):
    count, left, needed = found.reason.facts.values()
    slips = [move for move in game.moves(before) if game.measure(game.after(before, move))["slip"]]
    assert (count, needed) == (before.counters.bit_count(), slips)
    while not game.result(after):
        after = game.after(after, solvers.analyse(game, after).best[0])
    assert game.measure(after) == {"counters_left": left, "slip": False}
    won = game.result(after).winner == before.seat
    assert won == (("even" in found.reason.why) == (left % 2 == 0))


@checks("first-throw")
def _(game, before, after, found):
    assert game.moves(before) == ["roll"]


@checks("risk")
def _(game, before, after, found):
    def points(position):
        mine = position.seat == before.seat
        return position.banked[before.seat - 1] + position.turn * mine

    due = game.after(before, "roll")
    changes = [(points(game.after(due, m)) - points(before), p) for m, p in game.chances(due)]
    gain, risk, bust = found.reason.facts.values()
    assert gain == pytest.approx(sum(change * p for change, p in changes if change > 0))
    assert risk == pytest.approx(-sum(change * p for change, p in changes if change < 0))
    assert bust == pytest.approx(sum(p for change, p in changes if change < 0))


@checks("averages")
def _(game, before, after, found):
    averages, agrees = found.reason.facts.values()
    for index, average in averages.items():
        alone = waterbug.game("lady-luck", dice=game.dice[index], rolls=before.throws)
        assert average == pytest.approx(waterbug.solve(alone).expected_score)
    above = [index for index in before.loose if before.faces[index] >= averages[index]]
    assert agrees == (game.newly_kept(before, found.reason.move) == above)


@checks("division")
def _(game, before, after, found):
    assert after.number == before.number + 1
    for base, (times, over) in found.reason.facts["divisions"].items():
        assert (base * times + over, over < base) == (before.number, True)


def check_hint(match, budget=QUICK_BUDGET):
    match = Match(match.game, match.summary()["full_position"])
    game, before, found = match.game, match.state, hint(match, budget)
    reason = found.reason
    after = game.after(before, game.check(before, reason.move))
    if found.value:
        assert reason.move in solvers.analyse(game, before).best
    elif not reason.proves_a_win:
        assert ("estimate" in reason.why) == (len(match.legal_moves) > 1)
    assert not (game.result(after) and "slip" in reason.why)
    assert reason.rule in CHECKS, "Each kind of reason needs a check in this file."
    CHECKS[reason.rule](game, before, after, found)
    assert all([reason.question, reason.look, reason.why])
    assert "{" not in reason.question + reason.look + reason.why
    if type(tutor_of(game)) is not Tutor:  # The general one cannot know where moves are made.
        keys = {target.key for target in scene_of(match).targets} | {"pass"}
        assert {k for mark in (*reason.look_marks, *reason.why_marks) for k in mark.keys} <= keys
    return reason.rule


def choices_in(game, seed, most):
    history = [match.copy() for match in random_play(game, seed) if match.legal_moves]
    return Random(seed).sample(history, min(most, len(history)))


@pytest.mark.parametrize("game", PRESETS)
def test_hints_are_true_in_every_preset(game):
    for seed in range(3):
        for match in choices_in(game, seed, 5):
            check_hint(match, QUICK_BUDGET._replace(table=60))


def marked_moves(match, marks):
    """The moves that are made by touching nothing but marked places, and then any button."""
    keys = {key for mark in marks for key in mark.keys}
    buttons = {target.key for target in scene_of(match).targets if not target.box}
    ways = taps_for_each(match, match.legal_moves).items()
    return {move for move, taps in ways if taps and taps[0] in keys and {*taps} <= keys | buttons}


@pytest.mark.parametrize("game", PRESETS)
def test_the_place_that_a_hint_points_to_holds_a_best_move(game):
    for seed in range(4):
        for match in choices_in(game, seed, 5):
            reason = hint(match, QUICK_BUDGET._replace(table=60)).reason
            dangers = [mark for mark in reason.look_marks if mark.kind == "ring"]
            dangers = [mark for mark in dangers if mark.tone == "risk"]
            assert reason.move not in marked_moves(match, dangers)
            # Other marks are a picture of the whole position, such as its groups or twins.
            pointing = re.search("marked (place|pile|spot)|the corners", reason.look)
            if pointing and (marked := marked_moves(match, reason.look_marks)):
                assert reason.move in marked, (match, reason.look_marks)


@pytest.mark.parametrize("game", [preset for preset in PRESETS if preset.id != "hop"])
def test_an_instruction_is_words_and_not_notation(game):
    for match in choices_in(game, 0, 8):
        for move in match.legal_moves:
            said = tutor_of(game).instruction(match.state, move)
            assert re.fullmatch(r"[A-Z][A-Za-z0-9, ]+\.", said)
            assert not re.search(r"\b[b-z]\b", said)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 999))
def test_hints_are_true_under_random_options(game, data, seed):
    for match in choices_in(data.draw(games_of(type(game))), seed, 3):
        check_hint(match)


@pytest.mark.parametrize(
    ("name", "options", "rules"),
    [
        ("tapatan", {}, {"win-now", "fork", "threat", "block", "line"}),
        ("shisima", {}, {"threat", "block", "plain"}),
        ("reversi", {"size": 4}, {"corner", "choices", "no-corner"}),
        ("chopsticks", {"split": "free"}, {"knockout", "hand-at-risk"}),
        ("nim", {"last": "loses"}, {"pairs", "singles"}),
        ("row-nim", {}, {"groups"}),
        ("grid-nim", {"cols": 4}, {"mirror", "lone-squares"}),
        ("wythoff", {}, {"safe-pair"}),
        ("span", {}, {"what-is-left"}),
    ],
)
def test_each_kind_of_reason_comes_up_and_is_true(name, options, rules):
    game, missing = waterbug.game(name, **options), set(rules)
    matches = (match for seed in range(60) for match in choices_in(game, seed, 12))
    for match in islice(matches, 600):
        missing.discard(check_hint(match, QUICK_BUDGET._replace(table=60)))
        if not missing:
            break
    assert missing == set()


def test_the_first_hint_in_nim_is_boutons():
    reason = hint(Match(waterbug.game("nim"))).reason
    assert reason.why.startswith("Take 2 stones from pile 1.")
    assert "1, 4, 4 + 1" in reason.why
    assert [mark.text for mark in reason.look_marks if mark.tone == "risk"] == ["2"]


def test_end_nims_hint_marks_the_whole_pile():
    reason = hint(Match(waterbug.game("nim", rule="end"), "2,4")).reason
    assert [list(mark.keys) for mark in reason.look_marks] == [["2:1", "2:2", "2:3", "2:4"]]


def test_with_a_limit_on_taking_the_reason_names_the_real_piles():
    why = hint(Match(waterbug.game("nim", take="1,2"), "2,4")).reason.why
    assert "That leaves 1, 4. Set aside every 3, and the rest is in pairs: 1, 1." in why


def test_the_next_best_choice_is_never_an_equal_one():
    why = hint(Match(waterbug.game("lady-luck", dice="12,12,12,12", rolls=2), "7,7,1,5 1 -"))
    chances = re.findall(r"[\d.]+%", why.reason.why)
    assert len(set(chances)) == len(chances) > 0


def test_copying_is_hinted_on_a_grid_too_large_to_solve():
    found = hint(Match(waterbug.game("grid-nim", rows=7, cols=8)))
    assert (found.reason.move, found.reason.rule, found.exact) == ("d4-e4", "mirror", True)


def test_a_huge_pile_gets_its_winning_move():
    assert hint(Match(waterbug.game("nim"), f"7,{10**18}")).reason.move == f"2:{10**18 - 7}"
