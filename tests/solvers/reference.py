"""Slow and obvious searches, which share no code with the solvers."""

from collections import Counter
from functools import cache
from itertools import count


def ended(game, position):
    """How a finished game went for its mover, or None."""
    result = game.result(position)
    return result and {None: "draw", position.seat: "win"}.get(result.winner, "loss")


def children(game, position):
    return [game.after(position, move) for move in game.moves(position)]


def reachable(game, root):
    found, waiting = {root: None}, [root]
    while waiting:
        position = waiting.pop()
        if not game.result(position):
            due = game.dice_due(position)
            for move in dict(game.chances(position)) if due else game.moves(position):
                if (child := game.after(position, move)) not in found:
                    found[child] = None
                    waiting.append(child)
    return list(found)


def one_move_ahead(game, position, move, value_of):
    """A move's outcome, remoteness, score and chance, from the value of the position it leaves."""
    child = game.after(position, move)
    outcome, remoteness, _grundy, score, chance = value_of(child)
    if child.seat != position.seat:
        outcome = {"win": "loss", "loss": "win"}.get(outcome, outcome)
        score, chance = score and -score, None if chance is None else 1 - chance
    timed = outcome in ("win", "loss") and score is None and remoteness is not None
    return outcome, remoteness + 1 if timed else None, score, chance


def preference(outcome, remoteness, score, chance):
    """What a move keeps, and then how soon it wins or how late it loses. Higher is better."""
    sign = {"win": 1, "draw": 0, "loss": -1}.get(outcome)
    return next(it for it in (chance, score, sign) if it is not None), -(sign or 0) * (
        remoteness or 0
    )


def impartial_search(game):
    """A memoised function from a position to its outcome, remoteness and Grundy value."""
    normal = game.options.get("last", "wins") == "wins"

    @cache
    def search(position):
        if outcome := ended(game, position):
            return outcome, 0, 0 if outcome == "loss" else None
        # Whose turn it is makes no difference, so one seat stands for both.
        options = [search(child._replace(seat=1)) for child in children(game, position)]
        grundies = {grundy for _outcome, _moves, grundy in options}
        grundy = next(n for n in count() if n not in grundies) if normal else None
        wins = [moves for outcome, moves, _grundy in options if outcome == "loss"]
        if wins:
            return "win", min(wins) + 1, grundy
        return "loss", max(moves for _outcome, moves, _grundy in options) + 1, grundy

    return search


def loopy_search(game, root):
    """Outcome and remoteness by position: those decided in one move, then in two, and so on."""
    positions = reachable(game, root)
    known = {it: (ended(game, it), 0) for it in positions if game.result(it)}
    options = {it: children(game, it) for it in positions if it not in known}
    for moves in count(1):
        decided = {}
        for position in options.keys() - known.keys():
            replies = {known.get(child, ("open",))[0] for child in options[position]}
            if "loss" in replies or replies == {"win"}:
                decided[position] = ("win" if "loss" in replies else "loss", moves)
        if not decided:
            break
        known |= decided
    return {position: known.get(position, ("draw", None)) for position in positions}


def reversi_search(game):
    """A memoised function from a position to its final margin, with no pruning."""

    @cache
    def search(position):
        if not game.result(position):
            return max(-search(child) for child in children(game, position))
        mine, theirs = position.mine.bit_count(), position.theirs.bit_count()
        empty = game.size**2 - mine - theirs
        return mine - theirs + (empty if mine > theirs else -empty if mine < theirs else 0)

    return search


def lady_luck_search(game):
    """A memoised function from a position to its mover's chance, looking through 60 ties."""

    @cache
    def search(position, ties=60):
        if outcome := ended(game, position):
            return float(outcome == "win")
        if not ties:
            return 0.5

        def after(move):
            child = game.after(position, move)
            tied = position.target is not None and child.target is None
            chance = search(child, ties - tied)
            return chance if child.seat == position.seat else 1 - chance

        if game.dice_due(position):
            return sum(chance * after(move) for move, chance in game.chances(position))
        return max(map(after, game.moves(position)))

    for ties in range(60):  # From the far end, to keep the recursion shallow.
        for seat in (1, 2):
            search(game.start()._replace(seat=seat), ties)
    return search


def pig_search(game, within):
    """A memoised function from both scores and the turn's points to the mover's chance.

    It searches one turn, guessing at what comes after, and repeats until the guesses settle.
    """
    goal, throws = game.goal, Counter()
    for move, throw in game.throws.items():
        throws[throw.points, game.wipes_out(move)] += throw.chance
    guess = {(mine, theirs): 0.5 for mine in range(goal) for theirs in range(goal)}

    @cache
    def search(mine, theirs, turn):
        if mine + turn >= goal:
            return 1.0
        roll = 0.0
        for (points, wiped), chance in throws.items():
            if points:
                roll += chance * search(mine, theirs, turn + points)
            else:
                roll += chance * (1 - guess[theirs, 0 if wiped else mine])
        return max(roll, 1 - guess[theirs, mine + turn]) if turn else roll

    change = 1.0
    while change > within:
        change = 0.0
        for scores in reversed(guess):
            search.cache_clear()
            better = search(*scores, 0)
            change, guess[scores] = max(change, abs(better - guess[scores])), better
    return search
