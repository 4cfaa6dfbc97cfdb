"""Each right answer in a lesson's script, found without the script."""

import re
from fractions import Fraction
from itertools import count, permutations, product
from random import Random

from tests.lessons.nim_theorems import NIM_LOSSES
from tests.lessons.script_tasks import GUESS, every_lesson, every_task, in_class, starts
from tests.solvers.reference import children, reachable
from waterbug import Match, game, solve
from waterbug.core.script import MOST_ANSWER
from waterbug.lessons.topics import topic_named


def yes(truth):
    return "Yes" if truth else "No"


def wins(match):
    return solve(match).outcome == "win"


def who(first_wins):
    return "The first player" if first_wins else "The second player"


def grid_winner(name, *sizes):
    """The winner that small grids agree on. `test_claims` proves that parity is all that counts."""
    (first_wins,) = {wins(Match(game(name, rows=rows, cols=cols))) for rows, cols in sizes}
    return who(first_wins)


def can_come_back(match):
    rules = match.game
    left = set(reachable(rules, match.state))
    while ends := {it for it in left if rules.result(it) or left.isdisjoint(children(rules, it))}:
        left -= ends
    return bool(left)


def first_multiple(after, *bases):
    return next(n for n in count(after + 1) if not any(n % base for base in bases))


def corner(sides):
    return Fraction(180 * (sides - 2), sides)


def lines_through(column, row):
    steps = [(1, 0), (0, 1), (1, 1), (1, -1)]
    spots = set(product(range(3), repeat=2))
    lines = [{(x + n * dx, y + n * dy) for n in range(3)} for x, y in spots for dx, dy in steps]
    return sum(line <= spots and (column, row) in line for line in lines)


def best_average(sides, throws):
    again = best_average(sides, throws - 1) if throws > 1 else 0
    return Fraction(sum(max(face, again) for face in range(1, sides + 1)), sides)


def oinkers_in_100(match):
    chances = match.game.chances(match.state)
    lost = sum(chance for move, chance in chances if not match.game.throws[move].points)
    return str(5 * round(20 * lost))


def wythoff_partner(pile):
    return next(n for n in count() if not wins(Match(game("wythoff", piles=(pile, n + 1))))) + 1


def one_hop_pads(match):
    pads = product(*(range(size + 1) for size in match.state.piles))
    return sum(solve(match.game, f"{x},{y}").remoteness == 1 for x, y in pads)


def chance_of_a_one(throws):
    match = Match(game("pig", dice="d6"))
    match.play_all(" ".join([*(f"roll r:{face}" for face in throws), "roll"]))
    return dict(match.game.chances(match.state))["r:1"]


def span_winner(match, left):
    rules = match.game
    ends = [it for it in reachable(rules, match.state) if it.counters.bit_count() == left]
    won = (rules.result(it) for it in ends if not rules.bare_lines(it.counters))
    (winner,) = {result.winner for result in won if result}
    return who(winner == 1)


def first_spot(match):
    column, row = "abc".index(match.moves[0][0]), int(match.moves[0][1]) - 1
    return {4: "Centre", 3: "Corner", 2: "Side"}[lines_through(column, row)]


def first_players_piles(match):
    piles = {move[0] for move in match.moves[::2]}
    return "Only the middle" if piles == {"2"} else "Only the ends" if "2" not in piles else "Both"


def written(match, steps):
    """The position after some of a match's moves, as text."""
    return match.game.text(match.steps[steps - 1].after if steps else match.start)


def piles_at_start(match):
    return [int(pile) for pile in written(match, 0).split(",")]


def row_was_cut(match):
    return yes(any(re.search(r"\.[^.]+\.", written(match, n + 1)) for n in range(len(match.steps))))


def counters(match, seat, steps):
    return written(match, steps).split()[0].count("XO"[seat - 1])


def final_count(match, won):
    if not (winner := match.result.winner):
        return None
    return counters(match, winner if won else 3 - winner, len(match.steps))


def ahead_halfway(match):
    placed = [number for number, move in enumerate(match.moves, 1) if move != "pass"]
    if len(placed) < 16 or not (winner := match.result.winner):
        return None
    ours, theirs = (counters(match, seat, placed[15]) for seat in (winner, 3 - winner))
    assert ours + theirs == 20
    return "Neither" if ours == theirs else f"The player who {'won' if ours > theirs else 'lost'}"


def safely_left(match):
    last_was_safe = "emptied" not in match.result.reason
    return written(match, len(match.steps) - (not last_was_safe)).count("o")


def total_of(match, won):
    position = match.state
    is_mover = (match.result.winner == position.seat) == won
    return sum(position.faces) if is_mover else position.target


# A choice is given by its words.
ANSWERS = {
    # Shisima and Tapatan
    "What was the first move?": lambda match: match.moves[0].replace("-", " to "),
    "How many different winning lines are there?": lambda match: len(match.game.lines),
    "Was that rush to the centre a good idea?": lambda m: yes(
        not wins(Match(m.game, written(m, 1)))
    ),
    "In how many ways can three red and three yellow bugs sit on nine spots?": lambda _match: len(
        set(permutations("xxxooo..."))
    ),
    "Where did the first counter go?": first_spot,
    "How many go through the centre?": lambda _match: lines_through(1, 1),
    "How many go through a corner?": lambda _match: lines_through(0, 0),
    "Can the player on the centre win every time?": lambda m: yes(
        wins(Match(m.game, written(m, 2)))
    ),
    "With best play, who wins now?": lambda match: {"draw": "Nobody"}[solve(match).outcome],
    # Reversi
    "Who had more when 20 counters were down?": ahead_halfway,
    "How many counters did the winner end with?": lambda match: final_count(match, True),
    "How many did the other player end with?": lambda match: final_count(match, False),
    # Chopsticks
    "Could a game go on for ever?": lambda match: yes(can_come_back(match)),
    "Can a position come back now?": lambda match: yes(can_come_back(match)),
    "Can anyone force a win?": lambda match: yes(solve(match).outcome != "draw"),
    # The Nims
    "How many counters are left?": lambda match: 7 - sum(map(int, match.moves)),
    "Would you go first with 100 counters?": lambda _match: yes(
        wins(Match(game("row-nim", counters=100)))
    ),
    "Can the first player be sure to win from 1, 2, 3?": lambda _match: yes(
        not NIM_LOSSES["basic"]((1, 2, 3))
    ),
    "Would you go first with piles of 1, 3, 5 and 7?": lambda _match: yes(
        not NIM_LOSSES["basic"]((1, 3, 5, 7))
    ),
    "Were the ends equal at the start?": lambda m: yes(
        piles_at_start(m)[0] == piles_at_start(m)[-1]
    ),
    # The next two start from a counterexample: unequal ends that lose, and equal totals that win.
    "Must the ends of a losing position still be equal?": lambda match: yes(
        wins(match) or match.state.piles[0] == match.state.piles[-1]
    ),
    "Is it enough to compare the two players’ totals?": lambda match: yes(
        wins(match) == (sum(match.state.piles[::2]) != sum(match.state.piles[1::2]))
    ),
    "Which piles did the first player take from?": first_players_piles,
    "How many piles were the largest size at the start?": lambda match: len(
        {move[0] for move in Match(match.game, written(match, 0)).legal_moves}
    ),
    "How many winning moves are there?": lambda match: sum(
        value.outcome == "win" for value in solve(match).moves.values()
    ),
    "How many piles were single stones at the start?": lambda m: piles_at_start(m).count(1),
    "Did a move cut the row in two?": row_was_cut,
    "Whose turn do you want it to be here?": lambda m: "My turn" if wins(m) else "Their turn",
    "Which player would you rather be on 4 × 4?": lambda _match: grid_winner("grid-nim", (4, 4)),
    "Who wins on 100 × 100?": lambda _match: grid_winner("grid-nim", (2, 2), (4, 4)),
    "Who wins on 99 × 100?": lambda _match: grid_winner("grid-nim", (1, 2), (3, 4)),
    # Wythoff's game and Span
    "How many pads win in one hop?": one_hop_pads,
    "One pile of a losing pair has 8 stones. How many has the other?": lambda _m: wythoff_partner(
        8
    ),
    "Which number do your answers get close to?": lambda _match: f"{wythoff_partner(8) / 8:.1f}",
    "How many counters are left? If one is crossed out, count it too.": safely_left,
    "A game on 3 × 3 ends with three left, and none crossed out. Who won?": lambda match: (
        span_winner(match, 3)
    ),
    "A game on 3 × 3 ends with four left, and none crossed out. Who won?": lambda match: (
        span_winner(match, 4)
    ),
    "A game on 4 × 4 ends with four counters left. Who won?": lambda _match: who((4 * 4 - 4) % 2),
    "Who wins on two rows of 99?": lambda _match: grid_winner("span", (2, 3), (2, 5)),
    # Dice
    "What was the winner’s total?": lambda match: total_of(match, True),
    "What was the other player’s total?": lambda match: total_of(match, False),
    "Is a 5 as good on the big die as on the small one?": lambda _match: yes(
        best_average(12, 1) <= best_average(6, 1)
    ),
    "What does a die with 6 sides give, on average?": lambda _m: str(float(best_average(6, 1))),
    "With two throws left, what is the die with 12 sides worth, on average?": lambda _match: (
        best_average(12, 2)
    ),
    "How many 1s were thrown in that game?": lambda match: match.record.count(":1"),
    "After five good throws, is a bad one more likely?": lambda _match: yes(
        chance_of_a_one([4, 6, 2, 5, 3]) > chance_of_a_one([])
    ),
    "How many points do the good throws win in all?": lambda _match: sum(range(2, 7)),
    "How many points does the bad throw lose?": lambda _match: (
        topic_named("pig").lesson().plan[GUESS].match.state.turn
    ),
    "In 100 throws of two pigs, about how many are Oinkers?": oinkers_in_100,
    # Bizz Buzz Bang
    "What is the first BIZZ BUZZ after 100?": lambda _match: first_multiple(100, 3, 7),
    "What will the first BIZZ BUZZ be?": lambda _match: first_multiple(0, 4, 6),
    "When are all three words first said together?": lambda _match: first_multiple(0, 3, 5, 7),
    "How many of the numbers from 1 to 100 are said as themselves?": lambda _match: sum(
        bool(n % 3 and n % 7) for n in range(1, 101)
    ),
    # Inventing
    "Can anybody take the last stone?": lambda _match: yes(
        any(2 * twos + 4 * fours == 7 for twos, fours in product(range(4), repeat=2))
    ),
    "Which player can always win?": lambda _match: who(12 % (1 + 3) != 0),
    "The first player takes 1. How many should the second take?": lambda _match: 12 - 1 - 8,
    # Tessellations
    "How many hexagons meet at a point?": lambda _match: 360 / corner(6),
    "How many triangles meet at a point?": lambda _match: 360 / corner(3),
    "Will pentagons like this work too?": lambda _match: yes(360 % corner(5) == 0),
    "Which shape will fill the holes?": lambda _match: {corner(3): "Triangle", corner(4): "Square"}[
        360 - 2 * corner(8)
    ],
    "Do a pentagon and two hexagons fit exactly round a point?": lambda _match: yes(
        corner(5) + 2 * corner(6) == 360
    ),
    "How many diamonds make a hexagon?": lambda _match: 360 // 120,
    "How many triangles make a hexagon?": lambda _match: 360 / corner(3),
}


def playings(task, rng):
    """Each start, and then each position of some random games from it."""
    for start in starts(task) * 8:
        match = start.copy()
        yield match.copy()
        match.advance(rng)
        while not match.over:
            match.play(rng.choice(match.legal_moves))
            match.advance(rng)
            yield match.copy()


def answer(question, match):
    right = question.right(match) if callable(question.right) else question.right
    assert right is None or 0 <= right <= (len(question.choices) or MOST_ANSWER + 1) - 1
    return question.choices[right] if question.choices and right is not None else right


@every_lesson
def test_every_right_answer_is_true(topic):
    for task in every_task(topic.script()):
        matches = [task.match]
        if task.when != "now":
            matches = [it for it in playings(task, Random(1)) if it.over or task.when == "stop"]
        for question in task.questions:
            if question.right is None:
                continue
            for match in matches:
                assert answer(question, match) == ANSWERS[question.text](match), match


@every_lesson
def test_an_answer_is_in_range_however_early_the_game_was_given_up(topic):
    for task in in_class(topic.script()):
        for question in (it for it in task.questions if callable(it.right)):
            given = {answer(question, match) for match in playings(task, Random(2))}
            assert given - {None}
