"""Making a take-away game: its edits, the critic, the challenges and the starting points."""

from collections import Counter
from random import Random

import pytest

from tests.inventions.own_take import GRUNDY, draft, game, plain_game
from waterbug import WaterbugError
from waterbug.core.board import board_of
from waterbug.core.workshop import workshop_of
from waterbug.games import make_game
from waterbug.solvers import Reach, reach


def edited(sketch, action, *arguments):
    changes = getattr(workshop_of(sketch), action)(*arguments)
    return sketch.draft({**sketch.options, **(changes[0] if action == "touch" else changes)})


def test_grundys_game_is_made_in_six_edits():
    sketch = draft()
    for edit in (
        ("remove", "pile3"),
        ("remove", "pile1"),
        ("fill", "pile1", "size", "12"),
        ("add", "split"),
        ("fill", "split", "split", "unequal"),
        ("remove", "take"),
    ):
        sketch = edited(sketch, *edit)
    assert sketch == game(f"piles=12 {GRUNDY}")


def test_a_card_that_is_added_is_as_it_was_shown_and_can_be_taken_back():
    for sketch in (draft(), draft(GRUNDY)):
        for card in workshop_of(sketch).spare_cards()[:-1]:
            more = edited(sketch, "add", card.key)
            assert card in workshop_of(more).cards()
            assert card.key == "amounts" or edited(more, "remove", card.key) == sketch


def test_plus_and_minus_change_a_pile_and_an_empty_one_goes():
    assert edited(draft("piles=3,1"), "touch", "1+").piles == (4, 1)
    assert edited(draft("piles=3,1"), "touch", "2-").piles == (3,)


def test_no_edit_that_is_offered_makes_a_game_that_does_not_fit():
    rng, sketch, made = Random(0), draft(), Counter()
    for _edit in range(250):
        shop = workshop_of(sketch)
        edits = [("add", it.key) for it in shop.spare_cards()]
        edits += [("touch", it.pick) for it in shop.drawing("", True).scene.targets]
        for card in shop.cards():
            edits += [("remove", card.key)] * card.removable
            for key, blank in card.blanks.items():
                offered = [*blank.choices, *map(str, blank.numbers)]
                edits.append(("fill", card.key, key, rng.choice(offered)))
        edit = rng.choice(edits)
        try:
            sketch = edited(sketch, *edit)
        except WaterbugError as error:
            made["room" if "room for" in str(error) or "At least" in str(error) else "other"] += 1
        else:
            made[edit[0]] += 1
            board_of(sketch).check_fits()
    assert made.keys() == {"add", "touch", "remove", "fill", "room"}


@pytest.mark.parametrize(
    "edit",
    [
        *(("add", key) for key in ("", "take", "last", "pile1")),
        *(("remove", key) for key in ("half", "last", "pile1", "name")),
        *(("touch", pick) for pick in ("", "+", "0+", "2-", "1-", "1*", "²+")),
        *(("fill", "pile1", "size", size) for size in ("", "0", "61", "-1", "x")),
        ("fill", "pile2", "size", "3"),
        ("fill", "pile1", "count", "6"),
        ("fill", "amounts", "take", ""),
        ("fill", "amounts", "take", "1,none"),
        ("fill", "last", "last", "draws"),
        ("fill", "split", "split", "any"),
    ],
    ids=str,
)
def test_an_edit_that_makes_no_sense_is_refused(edit):
    with pytest.raises(WaterbugError):
        edited(draft("piles=1 take=1"), *edit)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("", ""),
        ("piles=9 pair=yes", "only one pile"),
        ("piles=5 take=1,2,7", "big enough to take 7"),
        ("piles=9 take=1,2 double=yes", "about double never"),
        ("piles=4,5 rule=end", "which piles never"),
        ("piles=2,1 split=unequal", "ever gets to split"),
        ("piles=9 take=2", "ever has a choice"),
        ("piles=9 rule=adjacent", "after one move"),
    ],
)
def test_the_critic_notices_what_is_idle(options, said):
    faults = [it.text for it in workshop_of(game(options)).remarks() if not it.good]
    assert [said in text for text in faults] == [True] * bool(said)


def test_the_critic_answers_for_fibonacci_nim():
    shop = workshop_of(game("piles=20 double=yes"))
    found = {it.key: shop.answer(it.key) for it in shop.questions()}
    _outcome, moves, _grundy = plain_game(shop.game.options)[1](((20,), 0, ()))
    rights = {"winner": "first", "length": str(moves), "opening": "yes", "losing": "6"}
    assert {key: it.right for key, it in found.items()} == rights
    assert "1, 2, 3, 5, 8, 13." in found["losing"].text


def test_the_critic_counts_first_moves_past_a_thousand():
    assert workshop_of(game("piles=3,1400")).answer("opening").text.startswith("Only 1 of the 1403")
    assert workshop_of(game("piles=700,700")).answer("opening").right == "no"


def test_the_critic_does_not_ask_how_long_if_it_knows_only_who_wins():
    asked = [it.key for it in workshop_of(game(f"piles=270 {GRUNDY}")).questions()]
    assert asked == ["winner", "opening", "losing"]


MEETS = {
    "second": "piles=4,4",
    "evens": "take=1,3",
    "fives": "take=1,2,3,4",
    "needle": "piles=7,9",
    "fours-and-one": "take=1,2,3 last=loses",
    "doubling": "half=yes last=loses",
}


def test_each_challenge_can_be_met_and_is_not_met_at_first():
    challenges = workshop_of(game()).challenges()
    assert [it.key for it in challenges] == [*MEETS]
    for challenge in challenges:
        assert challenge.judge(game(MEETS[challenge.key])).good
        assert not challenge.judge(game()).good


@pytest.mark.parametrize(
    ("take", "said"), [("1,2,3", "4 should not be"), ("1,2,3,4,10", "10 should be")]
)
def test_a_challenge_names_its_range_and_the_first_number_that_breaks_it(take, said):
    (fives,) = (it for it in workshop_of(game()).challenges() if it.key == "fives")
    verdict = fives.judge(game(f"take={take}"))
    assert (verdict.good, "1 to 30" in verdict.text, said in verdict.text) == (False, True, True)


def test_every_starting_point_can_be_played_and_solved_at_once():
    starts = [make_game("own-take", it.options) for it in workshop_of(game()).starts]
    assert starts[0] == game()
    for rules in starts:
        board_of(rules).check_fits()
        assert reach(rules, rules.start()) is Reach.QUICK
        assert all(it.good for it in workshop_of(rules).remarks())
