"""The reasons that any game can give, and those of Shisima, Tapatan, Reversi and Chopsticks."""

from functools import cache

from tests.solvers.reference import children, reachable

from .registry import checks, drawn, winning_moves


@checks("win-now")
def _(game, before, after, found):
    assert game.result(after).winner == before.seat


@checks("replies")
def _(game, before, after, found):
    assert "no simple rule" in found.reason.why


@checks("only-move")
def _(game, before, after, found):
    assert list(game.moves(before)) == [found.reason.move]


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


@checks("must-move")
def _(game, before, after, found):
    assert not winning_moves(game, after._replace(seat=before.seat))
    assert all(winning_moves(game, reply) for reply in children(game, after))


@checks("force")
def _(game, before, after, found):
    threats = winning_moves(game, after._replace(seat=before.seat))
    assert found.reason.facts["points"] == sorted({move.split("-")[-1] for move in threats}) != []
    assert not winning_moves(game, after)


@checks("centre")
def _(game, before, after, found):
    through = [sum(point in line for line in game.lines) for point in range(9)]
    assert through.pop(game.names.index(found.reason.move[-2:])) == 4 > max(through)


@checks("most-lines")
def _(game, before, after, found):
    through = [sum(point in line for line in game.lines) for point in range(len(game.names))]
    most = through.pop(int(found.reason.move) - 1)
    assert most > max(through)
    assert f"on {most} lines" in found.reason.why


@checks("shut-in")
def _(game, before, after, found):
    for reply in children(game, after):
        assert not game.result(reply)
        assert not all([*game.moves(it)] for it in children(game, reply))


@checks("no-safe-move")
def _(game, before, after, found):
    for reply in children(game, after):
        theirs = {point for point, mark in enumerate(reply.points) if mark == ".xo"[after.seat]}
        assert any(theirs.issuperset(line) for line in game.lines)
        assert game.result(reply).winner == before.seat


@cache
def can_be_boxed_in(game):
    """The positions of Shisima in which the centre's holder, if they stay, runs out of moves."""
    holding = [
        it for it in reachable(game, game.start()) if it.points[8] != "." and not game.result(it)
    ]
    staying = {it: [to for to in children(game, it) if to.points[8] != "."] for it in holding}
    stuck = set()
    while more := {
        it
        for it in staying.keys() - stuck
        if (all if it.points[8] == ".xo"[it.seat] else any)(to in stuck for to in staying[it])
    }:
        stuck |= more
    return stuck


def ringed_are_on_the_rim_for(seat, position, found):
    rim = {str(point + 1) for point in range(8) if position.points[point] == ".xo"[seat]}
    return {key for mark in drawn(found, "ring") for key in mark.keys} == rim


@checks("box-in")
def _(game, before, after, found):
    assert after.points[8] == ".xo"[after.seat]
    assert after in can_be_boxed_in(game)
    assert ringed_are_on_the_rim_for(after.seat, after, found)


@checks("boxed-in")
def _(game, before, after, found):
    assert before.points[8] == ".xo"[before.seat]
    assert before in can_be_boxed_in(game)


@checks("lure")
def _(game, before, after, found):
    assert set(children(game, after)) <= can_be_boxed_in(game)
    assert ringed_are_on_the_rim_for(after.seat, after, found)


@checks("centre-trap")
def _(game, before, after, found):
    (arrow,) = drawn(found, "arrow", "risk")
    assert game.after(before, "-".join(arrow.keys)) in can_be_boxed_in(game)
    assert f"From {arrow.keys[0]} to the centre" in found.reason.why


@checks("keep-centre")
def _(game, before, after, found):
    assert before.points[8] == after.points[8] == ".xo"[before.seat]


@checks("opposite")
def _(game, before, after, found):
    assert after.points[8] == ".xo"[after.seat]
    assert not winning_moves(game, after)
    for start, end in (map(int, link.keys) for link in drawn(found, "link")):
        assert after.points[start - 1] == ".xo"[after.seat]
        assert abs(start - end) == 4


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


@checks("set-up")
def _(game, before, after, found):
    for reply in children(game, after):
        most = max(hands_out(it, [after.seat]) for it in children(game, reply))
        assert most > hands_out(reply, [after.seat])
