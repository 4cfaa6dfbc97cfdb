"""Invented counting games, and their workshop."""

from contextlib import suppress
from itertools import chain, combinations
from random import Random

import pytest

import waterbug
from tests import counting_reference as reference
from tests.coach.plain_rules import reading
from tests.inventions.own_count import random_game, random_options
from tests.playing import scene_of, taps_for
from waterbug import Match, PositionError, WaterbugError
from waterbug.api import conjectures
from waterbug.api.endings import tell
from waterbug.coach import patterns
from waterbug.coach.conjectures.cards import Clause, Rule
from waterbug.coach.conjectures.games import rule_game
from waterbug.core.board import View, board_of
from waterbug.core.errors import OptionError
from waterbug.core.options import split_options
from waterbug.core.result_limits import ReportedResult, result_limits_of
from waterbug.core.scene import Ellipse, Group, Text
from waterbug.core.workshop import workshop_of
from waterbug.games.families.number_kinds import KINDS, Condition, is_prime
from waterbug.games.own_count import search
from waterbug.games.own_count.meeting import first_with
from waterbug.games.own_count.rules import OwnCount
from waterbug.render.svg import to_svg

FIVE_WORDS = "cards=splash:even,boing:prime,crash:triangle,zoom:sum-10,boom:mirror"


def game_of(options=""):
    return OwnCount(split_options(options))


def shop(options=""):
    return workshop_of(OwnCount.draft(split_options(options)))


def counted_out(game):
    match = Match(game)
    match.play_all(" ".join(reference.answers(game.options, 1000)))
    return match


# The rules.


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_number_is_what_its_name_says(kind):
    for n in {*KINDS[kind].numbers[:1], *KINDS[kind].numbers[-1:], KINDS[kind].usual}:
        listed = reference.numbers_of(f"{kind}-{n}")
        found = {number for number in range(1, 5000) if Condition(kind, n).holds(number)}
        assert found == {number for number in listed if number < 5000}


def test_large_primes_are_told_from_numbers_that_fool_a_quick_test():
    assert is_prime(2**31 - 1)
    assert is_prime(999_999_999_989)
    assert not is_prime(151 * 751 * 28351)  # A strong pseudoprime to 2, 3, 5 and 7.
    assert not is_prime(10670053 * 32010157)  # And one to every prime up to 19.


def test_random_games_are_played_as_their_options_say():
    for seed in range(40):
        game = random_game(Random(seed))
        match, right = Match(game), reference.answers(game.options, 120)
        match.play_all(" ".join(right))
        assert match.summary()["counted"] == len(right)
        assert not game.out(match.state)
        assert match.over == (len(right) == len(reference.the_count(game.options)))


def test_bizz_buzz_can_be_made_from_cards():
    made = game_of("cards=bizz:multiple-3,bizz:contains-3,buzz:multiple-7,buzz:contains-7")
    ready = waterbug.game("bizz-buzz", digits=True)
    assert [*map(made.answer, range(1, 400))] == [*map(ready.answer, range(1, 400))]


def test_a_word_that_two_cards_give_is_said_once():
    game = game_of("cards=buzz:multiple-7,pop:odd,buzz:contains-7")
    assert [*map(game.answer, (7, 14, 17, 9, 10))] == ["buzz-pop", "buzz", "buzz-pop", "pop", "10"]


def test_a_countdown_is_shared_by_everybody_who_is_still_in():
    match = Match(game_of("cards=pop:even start=14 step=3 way=down players=3"))
    match.play_all("pop 11 8 pop 5 pop")
    assert (match.over, match.result.winner, match.summary()["counted"]) == (True, None, 5)
    told = tell(board_of(match.game), View.of(match), match.result, [1])
    assert told.why == "Well counted! The count got all the way down, so it’s a draw."
    assert Match(match.game, match.summary()["full_position"]).result == match.result


def test_a_child_alone_wins_by_finishing_a_countdown():
    match = counted_out(game_of("start=10 way=down players=1"))
    told = tell(board_of(match.game), View.of(match), match.result, [1])
    assert (told.kind, told.why) == ("won", "You counted all the way down, so you win!")


@pytest.mark.parametrize(("options", "text"), [("start=3 step=5", "10"), ("start=20", "19")])
def test_a_position_is_a_number_of_the_count(options, text):
    with pytest.raises(PositionError, match=f"{text} is not in this count"):
        Match(game_of(options), text)


def test_a_reported_countdown_needs_no_slip_only_if_it_was_finished():
    game = game_of("start=10 way=down")
    limits, start = result_limits_of(game), game.start()
    assert limits.values(start) == {"counted": range(11)}
    assert not limits.objection(start, ReportedResult(None, 10, {"counted": 10}))
    assert limits.objection(start, ReportedResult(1, 11, {"counted": 10}))
    assert limits.objection(start, ReportedResult(1, 9, {"counted": 9}))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("cards=none", "no words yet"),
        ("cards=" + ",".join(["pop:odd"] * 6), "5 word cards at most"),
        ("cards=pop:odd start=2 step=2", "None of the first 1,000 numbers gets a word"),
        ("cards=pop:above-50 start=50 way=down", "No number in this count gets a word"),
        ("start=12 step=3 way=down", "Start at 13 or more"),
        ("cards=pop:multiple-1", "needs a number from 2 to 99"),
        ("cards=pop:ends", "needs a number from 0 to 9"),
        ("cards=pop:prime-3", "Give up to 5 cards"),
        ("cards=rude:prime", "The words are: bizz, buzz"),
        ("cards=pop:happy", "The kinds of number are: multiple-N, odd"),
    ],
)
def test_a_game_that_cannot_be_played_gets_a_plain_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        game_of(options)


# The board and the sheets.


@pytest.mark.parametrize("tall", [False, True])
def test_five_words_have_keys_as_large_as_bizz_buzzs_that_do_not_overlap(tall):
    boxes = [it.box for it in scene_of(Match(game_of(FIVE_WORDS)), tall=tall).targets if it.box]
    assert len(boxes) == 1 + 10 + 5 + 1
    assert min(min(box.w, box.h) for box in boxes) >= 120
    for a, b in combinations(boxes, 2):
        gaps = a.x - b.x - b.w, b.x - a.x - a.w, a.y - b.y - b.h, b.y - a.y - a.h
        assert max(gaps) > -0.01


def test_no_two_keys_share_a_letter_on_the_keyboard():
    for seed in range(30):
        targets = scene_of(Match(random_game(Random(seed)))).targets
        letters = [letter for target in targets for letter in target.shortcuts]
        assert len({*letters}) == len(letters)


def test_all_five_words_can_be_tapped_at_once():
    assert len(taps_for(Match(game_of(FIVE_WORDS)), "splash-boing-crash-zoom-boom")) == 6


def test_the_board_says_where_the_count_starts_and_how_it_goes_on():
    match = Match(game_of("cards=pop:prime start=50 step=4 way=down"))
    assert scene_of(match).prompt == "Start the count at 50!"
    match.play("50")
    assert scene_of(match).prompt == "Count down in steps of 4."
    assert ">54<" not in to_svg(scene_of(match))


def test_many_words_get_a_sheet_of_how_many_and_a_sheet_each():
    game = game_of(FIVE_WORDS)
    by_word = [*reference.numbers_by_word(game.options).values()]
    first, _second, *each = ([*chain(*patterns.answers(game, n))] for n in range(7))
    assert first == [sum(n in it for it in by_word) for n in range(1, 101)]
    assert each == [[n in it for n in range(1, 101)] for it in by_word]


def test_the_cards_of_a_rule_mean_what_they_say():
    game = game_of("cards=pop:factor-60")
    cards = patterns.sheet(game, 0).topic.vocabulary
    clauses = [{"of": it.key, "denied": no} for it in cards.statements for no in (False, True)]
    clauses += [{"of": it.key, "test": "equal", "other": 7} for it in cards.quantities]
    for rule in ({"clauses": [clause]} for clause in clauses):
        request = conjectures.RuleRequest(
            game="own-count", options=game.options, sheet=0, rule=rule
        )
        view = conjectures.view(request)
        assert view["predicted"] == [reading(view, rule)((n,)) for n in range(1, 101)]


def test_a_wrong_rule_counts_down_to_its_first_mistake():
    game = game_of("cards=pop:prime start=30 way=down")
    played = rule_game(game, 0, Rule((Clause("n", "odd"),)), [*chain(*patterns.answers(game, 0))])
    assert [turn.move for turn in played.turns] == ["30", "pop", "28", "pop"]
    assert played.broke


# When the words come together.


def test_random_games_meet_where_a_plain_search_says(monkeypatch):
    """The proofs take over early here, so that the plain search can check them far beyond."""
    monkeypatch.setattr(search, "SMALL", 1_000)
    rng, kinds = Random(0), set()
    for _game in range(250):
        options = random_options(rng)
        game = OwnCount.draft(options)
        every = set.intersection(*reference.numbers_by_word(options).values())
        plain = next((number for number in reference.the_count(options) if number in every), None)
        found = first_with(game, game.words(), search.QUICK)
        if found.searched:
            assert plain is None or plain > found.searched, options
        else:
            assert plain == (found.first if (found.first or 0) <= reference.LIMIT else None), (
                options
            )
        kinds.add(found.proof or bool(found.first))
    assert kinds >= {True, *search.Proof}


def test_no_two_kinds_are_said_to_stay_apart_if_they_meet(monkeypatch):
    monkeypatch.setattr(search, "SMALL", 1_000)
    cards = [Condition(kind, it.usual) for kind, it in KINDS.items()]
    for pair in combinations(cards, 2):
        both = set.intersection(*(reference.numbers_of(f"{kind}-{n}") for kind, n in pair))
        found = search.search(pair, range(1_000, 1_001), search.QUICK)
        plain = min((number for number in both if number >= 1_000), default=None)
        assert plain == (found.first if (found.first or 0) <= reference.LIMIT else None), pair


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ("cards=bizz:multiple-4,buzz:multiple-6", 12),
        ("cards=bizz:multiple-97,buzz:multiple-89,bang:multiple-83", 97 * 89 * 83),
        ("cards=pop:prime,zap:even", 2),
        ("cards=pop:square,zap:triangle start=1226", 41_616),
        ("cards=pop:square,zap:cube,wow:multiple-97", 97**6),
        ("cards=pop:fibonacci,zap:square start=2", 144),
        ("cards=pop:fibonacci,zap:multiple-25", 75_025),
        ("cards=pop:prime,zap:mirror start=1000", 10_301),
        ("cards=pop:sum-1,zap:multiple-64", 10**6),
        ("cards=pop:multiple-3,zap:multiple-5 start=100 way=down", 90),
        ("cards=pop:prime,zap:square,zap:ends-7 start=8", 17),
    ],
)
def test_the_words_first_meet_at_a_known_number_which_is_ringed(options, first):
    answer = shop(options).answer("together")
    assert answer.right == str(first)
    ring = [it for it in answer.picture.shapes if isinstance(it, Ellipse)][-1]
    (cell,) = (
        it
        for it in answer.picture.shapes
        if isinstance(it, Group) and 0 < ring.x - it.x < 60 and 0 < ring.y - it.y < 60
    )
    assert str(first).endswith(cell.shapes[-1].text.lstrip("…"))
    assert answer.picture.prompt.startswith(f"From {(first - 1) // 100 * 100 + 1:,} to")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("cards=pop:prime,zap:square", "No number is prime and is a square."),
        ("cards=pop:ends-3,wow:multiple-7,zap:even", "No number ends in 3 and is even."),
        ("cards=pop:square,zap:ends-7", "No number is a square and ends in 7."),
        ("cards=pop:multiple-3,zap:sum-10", "is a multiple of 3 and has digits that add up to 10."),
        ("cards=pop:contains-9,zap:sum-8", "no way to choose the digits"),
        ("cards=pop:multiple-11,zap:sum-3", "no way to choose the digits"),
        ("cards=pop:mirror,zap:ends-0", "No number reads the same backwards and ends in 0."),
        ("cards=pop:prime,zap:even start=3", "No number in this count is prime and is even."),
        ("cards=pop:multiple-7,zap:multiple-9 start=60 way=down", "down to the bottom"),
        ("cards=pop:prime,zap:multiple-5,wow:multiple-3", "3 is a smaller factor of every number"),
        ("cards=pop:prime,zap:sum-6", "3 is a smaller factor of every number that has digits"),
        ("cards=pop:prime,zap:ends-5 start=6", "5 is a smaller factor of every number in this"),
        ("cards=pop:prime,zap:even start=4 step=2", "2 is a smaller factor of every number in"),
        ("cards=pop:cube,zap:triangle start=2", "Mathematicians have proved"),
    ],
)
def test_never_comes_with_its_reason(options, reason):
    answer = shop(options).answer("together")
    assert answer.right == "never"
    assert reason in answer.text


def test_an_open_problem_is_not_answered_with_never():
    """Nobody knows whether 10**n + 1 is prime for any n above 2."""
    with pytest.raises(WaterbugError, match=r"I looked as far as [\d,]+, .* cannot prove"):
        shop("cards=pop:prime,zap:sum-2 start=102").answer("together")


def test_the_first_hundred_are_counted_as_in_the_lesson_of_bizz_buzz():
    threes_and_sevens = shop("cards=bizz:multiple-3,buzz:multiple-7")
    assert threes_and_sevens.answer("plain").right == "57"
    most = threes_and_sevens.answer("most")
    assert (most.right, "BIZZ 33, BUZZ 14" in most.text) == ("bizz", True)
    assert shop("cards=pop:odd,zap:even").answer("most").right == "tie"


@pytest.mark.parametrize(
    ("count", "span", "plain", "pops"),
    [("step=2", "1 to 100", 40, 10), ("start=205 way=down", "111 to 210", 76, 19)],
)
def test_questions_are_about_the_numbers_in_the_picture(count, span, plain, pops):
    workshop = shop(f"cards=pop:multiple-5,zap:multiple-25 {count}")
    answer = workshop.answer("plain")
    assert (answer.right, answer.picture.prompt) == (str(plain), f"From {span}")
    assert f"POP {pops}," in workshop.answer("most").text
    assert all(span in it.text for it in workshop.questions()[1:])


def test_a_rules_picture_lists_numbers_of_the_count():
    tips = board_of(game_of("cards=pop:prime,zap:even step=2")).tips()
    assert ">3, 5, 7, 11…<" in to_svg(tips[1].picture)
    assert ">–<" in to_svg(tips[2].picture)


def test_the_end_tells_the_numbers_counted_from_the_last_number():
    match = Match(game_of("cards=pop:even,zap:ends-9 step=2"))
    match.play_all("1 3 pop")
    assert ">Numbers counted: 2<" in to_svg(scene_of(match))


def test_the_live_square_marks_each_word_with_a_sign_and_rings_nothing():
    scene = shop("cards=bizz:multiple-3,buzz:multiple-7").drawing("", False).scene
    cells = [it.shapes for it in scene.shapes if isinstance(it, Group)][:100]
    signs = [[it.shapes[0] for it in cell if isinstance(it, Group)] for cell in cells]
    assert [cell[-1] for cell in cells if not isinstance(cell[-1], Text)] == []
    assert [*map(len, signs)] == [(n % 3 == 0) + (n % 7 == 0) for n in range(1, 101)]
    assert signs[21 - 1] == signs[3 - 1] + signs[7 - 1] != 2 * signs[3 - 1]
    assert not any(isinstance(it, Ellipse) for it in scene.shapes)


@pytest.mark.parametrize(
    ("options", "remark"),
    [
        ("", "goes on until only one player is still in"),
        ("start=50 step=4 way=down", "The count ends at 2, after 13 numbers."),
        ("cards=pop:odd,zap:even step=2", "ZAP is never said"),
        ("cards=pop:odd,zap:sum-25", "ZAP is not said in the first hundred turns"),
        ("cards=pop:odd,zap:even", "Nobody ever says a number"),
        ("cards=pop:contains-5 start=5 step=10", "Nobody ever says a number"),
        ("cards=pop:odd,zap:multiple-4", "and some do not"),
        ("cards=pop:odd,pop:odd", "just the same"),
    ],
)
def test_remarks_tell_what_is_idle_and_how_the_game_ends(options, remark):
    assert any(remark in it.text for it in shop(options).remarks())


# Editing.


@pytest.mark.parametrize(
    ("options", "edit", "changed"),
    [
        ("", ("fill", "word2", "word", "bizz"), "cards=bizz:multiple-4,bizz:contains-3"),
        ("", ("fill", "word1", "n", "12"), "cards=bizz:multiple-12,zap:contains-3"),
        ("", ("fill", "word1", "is_so", "ends"), "cards=bizz:ends-4,zap:contains-3"),
        ("", ("fill", "word1", "is_so", "prime"), "cards=bizz:prime,zap:contains-3"),
        ("cards=pop:multiple-12", ("fill", "word1", "is_so", "ends"), "cards=pop:ends-7"),
        ("", ("fill", "count", "step", "5"), "step=5"),
        ("", ("fill", "count", "way", "down"), "way=down start=100"),
        ("start=40", ("fill", "count", "way", "down"), "way=down"),
        ("start=40 step=5 way=down", ("fill", "count", "way", "up"), "way=up start=5"),
        ("", ("fill", "players", "players", "6"), "players=6"),
        ("cards=bizz:multiple-5", ("add", "multiple"), "cards=bizz:multiple-5,buzz:multiple-2"),
        ("cards=none", ("add", "cube"), "cards=bizz:cube"),
        ("", ("add", "clock"), "seconds=10"),
        ("seconds=5", ("remove", "clock"), "seconds=none"),
        ("", ("remove", "word1"), "cards=zap:contains-3"),
        ("cards=pop:odd", ("remove", "word1"), "cards=none"),
    ],
)
def test_an_edit_changes_just_what_it_says(options, edit, changed):
    before = shop(options)
    after = OwnCount.draft({**before.game.options, **getattr(before, edit[0])(*edit[1:])})
    assert after.options == before.game.options | split_options(changed)


@pytest.mark.parametrize(
    "edit",
    [
        ("fill", "word6", "word", "pop"),
        ("fill", "word1", "word", "rude"),
        ("fill", "word1", "n", "3"),
        ("fill", "word4", "n", "31"),
        ("fill", "count", "step", "0"),
        ("fill", "count", "start", "-1"),
        ("fill", "count", "cards", "none"),
        ("fill", "clock", "seconds", "5"),
        ("add", "prime"),
        ("add", "count"),
        ("remove", "count"),
        ("remove", "clock"),
        ("answer", "winner"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit):
    with pytest.raises(WaterbugError):
        getattr(shop(FIVE_WORDS), edit[0])(*edit[1:])


def test_any_run_of_offered_edits_leaves_a_draft_that_can_be_shown():
    rng, workshop = Random(0), shop()
    for _edit in range(80):
        card = rng.choice(
            [*workshop.cards(), *rng.sample(spare := workshop.spare_cards(), bool(spare))]
        )
        name, blank = rng.choice([*card.blanks.items()])
        if card in spare:
            changes = workshop.add(card.key)
        elif card.removable and rng.random() < 0.2:
            changes = workshop.remove(card.key)
        else:
            changes = workshop.fill(
                card.key, name, str(rng.choice([*blank.choices] or blank.numbers))
            )
        workshop = workshop_of(OwnCount.draft({**workshop.game.options, **changes}))
        assert all(it.sentence.format(**it.blanks) for it in workshop.cards())
        assert workshop.drawing("?", False).scene.shapes
        with suppress(OptionError):
            assert workshop_of(OwnCount(workshop.game.options)).remarks()


def test_every_starting_point_is_a_game_in_which_nothing_is_idle():
    games = [OwnCount(start.options) for start in shop().starts]
    assert games[0] == OwnCount()
    assert all(remark.good for game in games for remark in workshop_of(game).remarks())


MEETS_AND_MISSES = {
    "thirty": ("cards=pop:multiple-5,zap:multiple-6", "cards=pop:even,zap:contains-3 start=30"),
    "every": ("cards=pop:odd,zap:even", "cards=pop:odd,zap:below-1000"),
    "never": ("cards=pop:prime,zap:square", "cards=pop:prime,zap:even"),
    "hundred": (
        "cards=pop:multiple-4,zap:multiple-25,wow:square",
        "cards=pop:multiple-4,zap:multiple-25",
    ),
    "late": ("cards=pop:multiple-31,zap:multiple-37", "cards=pop:odd,zap:above-1000"),
    "once": ("cards=pop:prime,zap:even", "cards=pop:square,zap:cube"),
}


@pytest.mark.parametrize("challenge", shop().challenges(), ids=lambda it: it.key)
def test_a_challenge_can_be_met_but_not_by_the_default_or_a_near_miss(challenge):
    games = [*map(game_of, MEETS_AND_MISSES[challenge.key]), OwnCount()]
    assert [challenge.judge(game).good for game in games] == [True, False, False]


def test_the_last_picture_of_a_countdown_says_what_a_player_must():
    countdown = OwnCount({"cards": "boom:triangle", "start": 30, "way": "down"})
    assert "BOOM" in to_svg(board_of(countdown).tips()[-1].picture)


def test_a_number_with_a_zero_in_it_is_tapped_digit_by_digit():
    assert taps_for(Match(OwnCount(), "107"), "107")[:3] == ["1", "0", "7"]
