"""One position as a page shows it: the board, its targets, and the words round it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from waterbug.art.pieces import token
from waterbug.coach import avatars
from waterbug.core.badges import Badge
from waterbug.core.board import Board, View, board_of
from waterbug.core.game import DICE, PASS
from waterbug.core.i18n import _, catalogue, language
from waterbug.core.match import Match
from waterbug.core.position import mover_first
from waterbug.core.scene import Box, Scene
from waterbug.render.svg import board_svg, to_svg

from .endings import EndingKind, tell

Percentages = tuple[float, float, float, float]
Drawings = dict[object, Any]
"""Where the pictures of one version of a match are kept, to be drawn once for everybody."""

_MOST_FRAMES = 6
_MOST_PLAYERS_SHOWN = 8
# How long a passing position stays on screen, in milliseconds.
_LINGER, _LINGER_TO_READ, _INTERLUDE = 250, 1300, 4000


class FrameTarget(TypedDict):
    """Something to touch. `core.scene.Target` explains the fields."""

    key: str
    label: str
    box: NotRequired[Percentages]
    """Left, top, width and height, in percent."""
    move: NotRequired[str]
    pick: NotRequired[str]
    why: NotRequired[str]
    rule: NotRequired[str]
    selected: NotRequired[bool]
    drag: NotRequired[str]
    next: NotRequired[bool]
    shortcuts: NotRequired[Sequence[str]]


class FramePlayer(TypedDict):
    name: str
    role: str
    token: str
    face: str | None
    score: int | None
    lit: bool
    out: bool
    mine: bool


class FrameEnding(TypedDict):
    kind: EndingKind
    faces: list[str]
    """The winner's face or counter. With no winner, those of the first two players."""


class BoardFrame(TypedDict):
    svg: str
    shape: float
    """Width over height."""
    targets: list[FrameTarget]
    active: bool
    headline: str
    prompt: str
    said: str
    players: list[FramePlayer]
    ending: FrameEnding | None
    """With one, the headline says who won, and the prompt why."""
    celebrate: bool
    sound: Literal["win", "end", "dice", "move"]
    """For the move that led here."""
    linger: int
    """Milliseconds to show it for, if another frame follows."""


class BoardReply(TypedDict):
    frames: list[BoardFrame]


class SeatView(NamedTuple):
    """Who is at the table, by seat, and which seats the person looking may move for."""

    badges: Sequence[int]
    levels: Sequence[int | None]
    mine: Sequence[int] = ()
    nicknames: Sequence[str] = ()

    def named(self) -> list[Badge]:
        """Each seat's badge. A bot goes by its creature's name, unless it has a twin."""
        given = self.nicknames or [""] * len(self.badges)
        own = [avatars.name(n) if n and self.levels.count(n) == 1 else "" for n in self.levels]
        return [
            Badge(number, len(self.badges), nickname or creature)
            for number, nickname, creature in zip(self.badges, given, own, strict=True)
        ]


class _LastMove(NamedTuple):
    """As it is told to everybody at a match, with the names that it uses."""

    badges: Sequence[Badge]
    said: str
    interlude: str
    thrown: bool
    linger: int


def frames(
    match: Match[Any],
    viewer: SeatView,
    unseen: int,
    picked: str,
    tall: bool,
    drawings: Drawings | None = None,
) -> list[BoardFrame]:
    """A frame for each of the last `unseen` moves, so that none is missed; at least one."""
    shown = []
    for back in range(min(unseen, _MOST_FRAMES, len(match.steps)) - 1, 0, -1):
        earlier = match.copy()
        earlier.rewind(back)
        shown.append(frame(earlier, viewer, tall=tall, passing=True, drawings=drawings))
    return [*shown, frame(match, viewer, picked, tall, drawings=drawings)]


def frame(
    match: Match[Any],
    viewer: SeatView,
    picked: str = "",
    tall: bool = False,
    passing: bool = False,
    drawings: Drawings | None = None,
    touchable: bool = True,
) -> BoardFrame:
    """The match as it stands. Nobody can move in a frame that is only `passing`."""
    board, result, state = board_of(match.game), match.result, match.state
    drawings, moment = {} if drawings is None else drawings, (len(match.steps), language())
    if moment not in drawings:
        drawings[moment] = _last_move(board, match, viewer.named())
    news: _LastMove = drawings[moment]
    active = not (passing or result) and state.seat in viewer.mine
    view = View(state, match.steps, result, news.badges, active, picked * active, tall)
    if result:
        wait = _("The game is over.")
    else:
        wait = _("Wait for your turn.") if viewer.mine else _("You are watching this game.")
    # All who cannot move see the same picture.
    kept, key = {} if active else drawings, (moment, tall)
    if key not in kept:
        scene = board.scene(view)
        drawn = _targets(match, board, scene) if active else frame_targets(scene, repeat(wait))
        kept[key] = board_svg(scene), scene.width / scene.height, scene.prompt, drawn, wait
    svg, shape, prompt, targets, drawn_with = kept[key]
    if touchable and wait != drawn_with:
        targets = [{**target, "why": wait} for target in targets]
    told = tell(board, view, result, viewer.mine) if result else None
    won = told is not None and told.kind == "won"
    return {
        "svg": svg,
        "shape": shape,
        "targets": targets if touchable else [],
        "active": active,
        "headline": told.headline if told else news.interlude or _whose_turn(view, viewer),
        "prompt": told.why if told else prompt if active else "",
        "said": news.said,
        "players": _players(board, view, viewer),
        "ending": {"kind": told.kind, "faces": _faces(view, viewer)} if told else None,
        "celebrate": won,
        "sound": "win" if won else "end" if result else "dice" if news.thrown else "move",
        "linger": news.linger,
    }


def token_svg(badge: Badge) -> str:
    """A player's counter."""
    return _token_svg(badge.number, badge.players)


@lru_cache(maxsize=1024)
def _token_svg(number: int, players: int) -> str:
    return to_svg(token(Badge(number, players)))


@cache
def face_svg(level: int) -> str:
    """A creature's portrait."""
    return to_svg(avatars.face(level))


def _targets(match: Match[Any], board: Board[Any], scene: Scene) -> list[FrameTarget]:
    """For whoever is to move. The rules are asked only about the moves that they do not list."""
    allowed = {None, *match.legal_moves}
    whys = [
        it.why or ("" if it.move in allowed else board.refusal(match.state, it.move or ""))
        for it in scene.targets
    ]
    return frame_targets(scene, whys)


def frame_targets(scene: Scene, whys: Iterable[str]) -> list[FrameTarget]:
    """A scene's targets as a page is told of them. With a `why`, touching one says only that."""
    width, height, told = scene.width, scene.height, []
    for target, why in zip(scene.targets, whys, strict=False):
        key, label, box, move, pick, _why, rule, selected, drag, follows, shortcuts = target
        fields: FrameTarget = {"key": key, "label": label}
        if why:
            fields["why"] = why
        else:
            if move:
                fields["move"] = move
            # An empty `pick` clears the selection, and an empty `drag` carries nothing.
            if pick is not None:
                fields["pick"] = pick
            if drag is not None:
                fields["drag"] = drag
        if box:
            fields["box"] = _in_percent(box, width, height)
        if rule:
            fields["rule"] = rule
        if selected:
            fields["selected"] = True
        if follows:
            fields["next"] = True
        if shortcuts:
            fields["shortcuts"] = shortcuts
        told.append(fields)
    return told


@lru_cache(maxsize=4096)
def _in_percent(box: Box, width: float, height: float) -> Percentages:
    sizes = zip(box, (width, height) * 2, strict=True)
    x, y, w, h = (round(100 * length / whole, 2) for length, whole in sizes)
    return x, y, w, h


def _last_move(board: Board[Any], match: Match[Any], badges: Sequence[Badge]) -> _LastMove:
    if not match.steps:
        return _LastMove(badges, "", "", False, _LINGER)
    last = match.steps[-1]
    # A pass follows the move that forced it, so both are told.
    told = match.steps[-2:] if last.move == PASS else [last]
    said = " ".join(board.announce(step, badges) for step in told)
    thrown, interlude = last.move.startswith(DICE), board.interlude(last)
    # A turn that ends with dice due is followed at once by the next player's throw.
    handed_on = last.before.seat != last.after.seat and match.game.dice_due(last.after)
    to_read = thrown or handed_on or last.move == PASS
    linger = _INTERLUDE if interlude else _LINGER_TO_READ if to_read else _LINGER
    return _LastMove(badges, said, interlude, thrown, linger)


def _whose_turn(view: View[Any], viewer: SeatView) -> str:
    seat = view.position.seat
    if [*viewer.mine] == [seat]:
        return _("Your turn!")
    return _("{name}’s turn.").format(name=view.badge(seat).name)


def _faces(view: View[Any], viewer: SeatView) -> list[str]:
    winner = view.result and view.result.winner
    seats = [winner] if winner else range(1, min(len(view.badges), 2) + 1)
    # Twin creatures go by their colours.
    levels = [level if viewer.levels.count(level) == 1 else None for level in viewer.levels]
    return [
        face_svg(level) if (level := levels[seat - 1]) else token_svg(view.badge(seat))
        for seat in seats
    ]


def _players(board: Board[Any], view: View[Any], viewer: SeatView) -> list[FramePlayer]:
    game, position = board.game, view.position
    scores = None if board.shows_scores else game.scores(position)
    lit = view.result.winner if view.result else position.seat
    table = (*view.badges,), (*viewer.levels,), viewer.mine[0] if len(viewer.mine) == 1 else 0
    return _listed_players(*table, scores, game.out(position), lit, catalogue())


@lru_cache(maxsize=4096)
def _listed_players(
    badges: Sequence[Badge],
    levels: Sequence[int | None],
    you: int,
    scores: Sequence[int] | None,
    out: frozenset[int],
    lit: int | None,
    _words: object,
) -> list[FramePlayer]:
    # In order of play, from the first colour, so that a rematch moves nobody.
    seats = tuple(range(1, len(badges) + 1))
    order = [*mover_first(seats, min(seats, key=lambda seat: badges[seat - 1]))]
    if len(order) > _MOST_PLAYERS_SHOWN:
        # There is room only for the next few who are still in.
        still_in = (seat for seat in order if seat not in out)
        order = sorted(still_in, key=lambda s: (s - (lit or 1)) % len(seats))[:_MOST_PLAYERS_SHOWN]

    players: list[FramePlayer] = []
    for seat in order:
        badge, level = badges[seat - 1], levels[seat - 1]
        if seat in out:
            role = _("Out")
        elif level:
            role = _("Level {level}").format(level=level)
        else:
            role = _("You") if seat == you else ""
        players.append(
            {
                "name": badge.name,
                "role": role,
                "token": token_svg(badge),
                "face": face_svg(level) if level else None,
                "score": scores[seat - 1] if scores else None,
                "lit": seat == lit,
                "out": seat in out,
                "mine": seat == you,
            }
        )
    return players
