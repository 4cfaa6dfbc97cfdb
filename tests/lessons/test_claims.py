"""What the lessons say is true: each diagram's claim, and each fact in an argument."""

from itertools import product

import pytest

import waterbug
from tests.lessons.nim_theorems import NIM_LOSSES
from tests.solvers.reference import impartial_search, reachable
from waterbug import Match, game, solve
from waterbug.core.lesson import STAGES, Figure, GameLesson
from waterbug.core.notation import square_index
from waterbug.games.families.grid import bits
from waterbug.lessons.standards import STANDARDS
from waterbug.lessons.topics import every_topic, topic_named
from waterbug.tiles.challenges import CHALLENGES

TOPICS = [pytest.param(topic, id=topic.about.name) for topic in every_topic()]
CLAIMS = [
    pytest.param(part, id=f"{topic.about.name}-{number}")
    for topic in every_topic()
    for number, part in enumerate(topic.lesson().mathematics)
    if isinstance(part, Figure) and (part.outcome or part.best)
]


def says(name, *phrases, **options):
    """Ties a test to the sentence that it proves, so that neither can change alone."""
    parts = topic_named(name, options).lesson().mathematics
    text = " ".join(part if isinstance(part, str) else part.caption for part in parts)
    assert [phrase for phrase in phrases if phrase not in text] == []


def played(name, moves, position=None, **options):
    match = Match(game(name, **options), position)
    match.play_all(moves)
    return match


def outcome(name, position=None, **options):
    return solve(game(name, **options), position).outcome


@pytest.mark.parametrize("figure", CLAIMS)
def test_a_diagram_claims_what_the_solver_finds(figure):
    solution = solve(figure.match)
    assert figure.outcome in (None, solution.outcome)
    assert not figure.best or set(figure.best) == set(solution.best)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_lesson_is_whole_and_its_steps_can_be_played(topic):
    lesson = topic.lesson()
    assert len(lesson.plan) == len(STAGES)
    assert sum(minutes for _name, minutes in STAGES) == 45
    assert min(map(len, (lesson.questions, lesson.nudges, lesson.standards))) >= 2
    assert set(lesson.standards) <= set(STANDARDS)
    for step in (*lesson.plan, lesson.easier, lesson.harder):
        assert step.activity in ("tiles", "invent") or not step.match.over
    if type(topic) is not GameLesson:
        assert lesson.story
        assert any(isinstance(part, Figure) for part in lesson.mathematics)


def test_shisima_has_1680_boards_and_two_bad_openings():
    says("shisima", "1,680 boards", "only by 7 to 8")
    shisima = game("shisima")
    assert len({position.points for position in reachable(shisima, shisima.start())}) == 1680
    moves = solve(game("shisima")).moves
    assert [move for move in moves if moves[move].outcome == "loss"] == ["1-c", "3-c"]
    assert solve(topic_named("shisima").lesson().easier.match).remoteness == 1


@pytest.mark.parametrize(
    ("line", "slides"),
    [("b2 b1 a3 c1 a1 a2", ("a3-b3", "b3-c3")), ("b2 a1 b3 b1 c1 a3", ("b3-c3", "b2-c2"))],
)
def test_tapatans_two_lines_are_forced_and_win_in_five_turns(line, slides):
    says("tapatan", "side b1, Red plays a3", "corner a1, Red plays b3", "five turns")
    moves = line.split()
    for turn in (3, 5):
        values = solve(played("tapatan", " ".join(moves[:turn]))).moves
        assert [move for move in values if values[move].remoteness > 2] == [moves[turn]]
    replies = played("tapatan", f"{line} {slides[0]}").legal_moves
    winners = {
        played("tapatan", f"{line} {slides[0]} {it} {slides[1]}").result.winner for it in replies
    }
    assert winners == {1}


def test_small_reversi_is_lost_by_ten_and_greed_loses_the_vote():
    says("reversi", "second player wins by 10", "flips the fewest")
    assert solve(game("reversi", size=4)).score == -10
    match = topic_named("reversi").lesson().plan[2].match
    values = solve(match).moves
    by_flips = sorted(
        values, key=lambda it: match.game.flips(match.state, square_index(it, 4)).bit_count()
    )
    assert [values[move].outcome for move in by_flips] == ["win", "loss"]


def test_chopsticks_has_four_lost_duels_and_its_variations_are_draws():
    says("chopsticks", "1 against 3, 2 against 1, 2 against 2, and 3 against 1", "eighth tap")
    duels = product(range(1, 5), repeat=2)
    lost = [(a, b) for a, b in duels if outcome("chopsticks", f"0,{a}/0,{b}") == "loss"]
    assert lost == [(1, 3), (2, 1), (2, 2), (3, 1)]
    start = solve(game("chopsticks"))
    assert (start.outcome, start.remoteness) == ("loss", 8)
    assert outcome("chopsticks", split="any") == outcome("chopsticks", over_five="wrap") == "draw"


@pytest.mark.parametrize(
    ("options", "period", "remainders"),
    [({}, 3, {1}), ({"take": (1, 2, 3)}, 4, {1}), ({"take": (1, 3, 4), "last": "wins"}, 7, {0, 2})],
)
def test_the_losing_rows_repeat_as_the_lesson_says(options, period, remainders):
    says("row-nim", "one more than a multiple of 3", "groups are of 4", "0 or 2 when divided by 7")
    for count in range(1, 101):
        lost = outcome("row-nim", str(count), **options) == "loss"
        assert lost == (count % period in remainders)


def test_a_grid_is_lost_just_when_both_sides_are_even():
    says("grid-nim", "both sides of the grid are even")
    for rows, cols in product(range(1, 5), repeat=2):
        lost = outcome("grid-nim", rows=rows, cols=cols) == "loss"
        assert lost == (rows % 2 == cols % 2 == 0)


def test_span_ends_with_three_or_four_and_two_rows_follow_parity():
    says("span", "at least 3 are left", "at most 4", "wins when that number is odd")
    span, endings = game("span"), set()
    seen, waiting = set(), [span.start()]
    while waiting:
        position = waiting.pop()
        for move in span.moves(position):
            after = span.after(position, move)
            result = span.result(after)
            if result and result.winner == position.seat:
                endings.add((after.counters.bit_count(), result.winner))
            elif not result and after not in seen:
                seen.add(after)
                waiting.append(after)
    assert endings == {(3, 2), (4, 1)}
    for cols in range(2, 7):
        assert (outcome("span", rows=2, cols=cols) == "win") == (cols % 2 == 1)


def test_lady_lucks_averages_and_the_second_players_edge():
    says("lady-luck", "= 4.25", "5.5 and 8", "about 19.6", "second player wins about 53")
    averages = [solve(game("lady-luck", dice=it, rolls=2)).expected_score for it in (6, 8, 12)]
    assert averages == pytest.approx([4.25, 5.5, 8])
    start = solve(game("lady-luck"))
    assert round(start.expected_score, 1) == 19.6
    assert round(100 * (1 - start.win_probability)) == 53


def test_pigs_gain_and_risk_balance_at_21():
    says("pig", "about 4.6 points", "21 throws in 100", "about 21 points", "about 53 games")
    throws = waterbug.game("pig").throws.values()
    gain = sum(throw.chance * throw.points for throw in throws)
    bust = sum(throw.chance for throw in throws if not throw.points)
    assert (round(gain, 1), round(100 * bust), round(gain / bust)) == (4.6, 21, 21)
    assert {round(100 * solve(game("pig", dice=it)).win_probability) for it in ("pigs", "d6")} == {
        53
    }


def test_bizz_buzz_leaves_57_numbers_and_bang_joins_in_at_105():
    says("bizz-buzz", "57 do not", "first meet at 105", "meet at 12")
    assert sum(game("bizz-buzz").answer(n).isdigit() for n in range(1, 101)) == 57
    for options, words, first in ({"bang": 5}, 3, 105), ({"bizz": 4, "buzz": 6}, 2, 12):
        rules = game("bizz-buzz", **options)
        assert next(n for n in range(1, 200) if len(rules.answer(n).split("-")) == words) == first


def test_three_regular_shapes_and_eight_mixtures_tile():
    says("tiles", "Only three regular shapes", "eight mixtures")
    regular, mixed = (
        [it for it in CHALLENGES.values() if it.family == family]
        for family in ("regular", "semiregular")
    )
    fitting_round_a_point = [sides for sides in range(3, 100) if 2 * sides % (sides - 2) == 0]
    assert sorted(it.corner[0] for it in regular) == fitting_round_a_point
    assert len({it.corner for it in mixed}) == 8
    assert {sum(it.angles) for it in regular + mixed} == {360}


@pytest.mark.parametrize(
    ("rule", "longest", "phrase"),
    [
        ("basic", 3, "appears an even number of times"),
        ("end", 3, "the ends are equal and the middle is different"),
        ("adjacent", 5, "every stone can be paired with one in a neighbouring pile"),
        ("large", 5, "loses just when that count is even"),
        ("small", 5, "loses just when that number is odd"),
    ],
)
def test_each_nim_is_lost_just_when_its_lesson_says(rule, longest, phrase):
    says("nim", phrase, rule=rule)
    nim = game("nim", rule=rule)
    search = impartial_search(nim)
    for count in range(2, longest + 1):
        for piles in product(range(1, 7 if count < 4 else 4), repeat=count):
            lost = search(nim.start()._replace(piles=piles))[0] == "loss"
            assert lost == NIM_LOSSES[rule](piles), piles


def end_way_back(piles):
    smaller, larger = sorted((0, 2), key=piles.__getitem__)
    return larger, piles[larger] - (0 if piles[1] == piles[smaller] else piles[smaller])


def large_way_back(piles):
    tall, below = max(piles), max((it for it in piles if it < max(piles)), default=0)
    return piles.index(tall), tall - (below if piles.count(below) % 2 else 0)


def adjacent_way_back(piles):
    return int(piles[1] > piles[0] + piles[2]), 1


def small_way_back(piles):
    return piles.index(min(piles)), max(1, min(piles) - 1)


@pytest.mark.parametrize(
    ("rule", "phrase", "way_back"),
    [
        ("end", "If the middle equals the smaller end", end_way_back),
        ("large", "cut the tall pile down to join them", large_way_back),
        ("adjacent", "start on the side with more stones", adjacent_way_back),
        ("small", "Take all but one stone from a smallest pile", small_way_back),
    ],
)
def test_the_move_that_each_nims_proof_gives_is_legal_and_wins(rule, phrase, way_back):
    says("nim", phrase, rule=rule)
    search = impartial_search(game("nim", rule=rule))
    for piles in product(range(1, 6), repeat=3):
        if not NIM_LOSSES[rule](piles):
            pile, amount = way_back(piles)
            after = played("nim", f"{pile + 1}:{amount}", piles=piles, rule=rule).state
            assert search(after)[0] == "loss", piles


def test_small_nim_changes_only_without_a_big_pile_if_the_last_stone_loses():
    says("nim", "changes only when there is no big pile", rule="small")
    nim = game("nim", rule="small", last="loses")
    search = impartial_search(nim)
    for piles in product(range(1, 5), repeat=3):
        lost = search(nim.start()._replace(piles=piles))[0] == "loss"
        assert (lost != NIM_LOSSES["small"](piles)) == (max(piles) == 1)


def second_player_always_wins(span, position, reply):
    """Whether answering each safe move with `reply(square)` wins every game."""
    seen, waiting = set(), [position]
    while waiting:
        before = waiting.pop()
        for square in bits(span.safe(before.counters)):
            answer = 1 << reply(square)
            left = before.counters ^ 1 << square
            if not answer & span.safe(left):
                return False
            if (after := before._replace(counters=left ^ answer)) not in seen:
                seen.add(after)
                waiting.append(after)
    return True


def test_spans_partners_win_three_by_three_and_its_opposites_win_four_by_four():
    says("span", "take a counter from the same row", "take its partner", "wins 4 × 4 too")
    small, large = game("span"), game("span", rows=4, cols=4)
    for row, lone in product(range(3), repeat=2):

        def partner(square, row=row, lone=lone):
            down, across = divmod(square, 3)
            return 3 * (3 - row - down) + (lone if across == lone else 3 - lone - across)

        taken = sum(1 << 3 * row + col for col in range(3) if col != lone)
        assert second_player_always_wins(
            small, small.start()._replace(counters=511 ^ taken), partner
        )
    assert second_player_always_wins(large, large.start(), lambda square: 15 - square)
    assert not second_player_always_wins(small, small.start(), lambda square: 8 - square)


@pytest.mark.parametrize(
    ("name", "options", "asked", "column"),
    [
        ("shisima", {}, "record their first moves", "First move"),
        ("shisima", {}, "draw every way to win", "winning line"),
        ("tapatan", {}, "where the first counter went", "First counter"),
        ("reversi", {}, "halfway through", "Halfway"),
        ("reversi", {}, "never changed colour", "never changed colour"),
        ("chopsticks", {}, "feel dangerous", "felt dangerous"),
        ("row-nim", {}, "how many counters were left", "Counters left"),
        ("nim", {}, "hate to be given", "hated to be given"),
        ("nim", {"rule": "end"}, "the ends were equal", "ends equal"),
        ("nim", {"rule": "adjacent"}, "each player took from", "each player use"),
        ("nim", {"rule": "large"}, "tied for largest", "tied for largest"),
        ("nim", {"rule": "small"}, "single stones", "single stones"),
        ("grid-nim", {}, "cuts the row into two", "cut the board in two"),
        ("wythoff", {}, "win in one hop", "win in one hop"),
        ("span", {}, "how many counters were left", "Counters left"),
        ("lady-luck", {}, "both totals", "Second player’s total"),
        ("pig", {}, "How often does the 1 come", "How many throws"),
        ("bizz-buzz", {}, "Guess the first BIZZ BUZZ", "guess for the next BIZZ BUZZ"),
        ("tiles", {}, "How many shapes meet", "How many meet"),
    ],
)
def test_a_record_sheet_has_a_column_for_what_its_lesson_asks(name, options, asked, column):
    topic = topic_named(name, options)
    assert any(asked in step.text for step in topic.lesson().plan)
    assert any(column in heading for heading in topic.chart().columns)
