"""Claims to try to refute: their page, a verdict after each move, and the test of every move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from waterbug.coach import avatars, claims
from waterbug.coach.bots import TOP_LEVEL
from waterbug.coach.claims import Judgement, Search
from waterbug.core.badges import Badge
from waterbug.core.board import board_of
from waterbug.core.claims import Claim, Fact, Promise
from waterbug.core.game import PASS, Game
from waterbug.core.i18n import _, ngettext
from waterbug.core.match import Match
from waterbug.core.position import other
from waterbug.core.scene import Scene

from .context import Backend, Visitor
from .hint_view import MarkReply, mark_replies
from .lanes import run_solving
from .links import QueryPairs, link, linked_match
from .requests import MAX_LINE, GameRequest
from .study_pages import StudyPage


class ClaimRequest(GameRequest):
    claim: Annotated[str, Field(max_length=100)]


class ClaimLineRequest(ClaimRequest):
    moves: Annotated[list[str], Field(max_length=MAX_LINE)]
    """From the start, on the board that the claim is judged on."""


class JudgementReply(TypedDict):
    verdict: Literal["silent", "holds", "broken"]
    headline: str
    why: str
    marks: list[MarkReply]


class CounterexampleReply(TypedDict):
    moves: Sequence[str]
    seat: int | None
    """The child's, against the top bot from there. None if the board shows all by itself."""
    side: str
    """That seat, in a sentence."""
    challenge: str
    why: str
    marks: list[MarkReply]


class ClaimTestReply(TypedDict):
    holds: bool
    headline: str
    sentences: list[str]
    """In short paragraphs."""
    counterexample: CounterexampleReply | None


class ClaimCard(NamedTuple):
    claim: Claim
    address: str
    picture: Scene


def claims_page(game_id: str, query: QueryPairs, key: str | None) -> StudyPage:
    """The cards of a game's claims, or with a `key` the board on which to hunt for one."""
    match = Match(linked_match(game_id, query, "claim").game)
    if not (every := claims.claims_of(match.game)):
        raise claims.no_claims(match.game)
    chosen = None if key is None else claims.claim_named(match.game, key)
    board = (chosen or every[0]).game
    values = {
        "claim": chosen,
        "cards": [] if chosen else [_card(match, claim) for claim in every],
        "all_claims": link(match, "claims"),
        "smaller_board": board.variation if _has_larger_boards(board) else "",
        "bot_face": avatars.face(TOP_LEVEL),
    }
    data = {"claim": key, "options": board.options, "level": TOP_LEVEL}
    return StudyPage("claims", match, data, values)


def _card(match: Match[Any], claim: Claim) -> ClaimCard:
    picture = board_of(claim.game).picture(moves=claim.example)
    return ClaimCard(claim, link(match, "claims", claim=claim.key), picture)


def _has_larger_boards(board: Game[Any]) -> bool:
    """Whether the game's usual rules are too large to search, so that these stand in for them."""
    usual = type(board)()
    return any(claim.game != usual for claim in claims.claims_of(usual))


async def judge_line(
    backend: Backend, visitor: Visitor, request: ClaimLineRequest
) -> JudgementReply:
    """Whether a claim says nothing of the last move, holds for it, or is broken by it."""
    visitor.require_checking()
    claim = claims.claim_named(request.match_at().game, request.claim)
    return await judgement(backend, claim, after_moves(claim, request.moves))


async def judgement(backend: Backend, claim: Claim, match: Match[Any]) -> JudgementReply:
    """It is the caller who asks whether that may be told."""
    verdict, why, marks = await _judged(backend, match, claim)
    if verdict == "broken":
        why = f"{_promised(claim, match)} {why}".lstrip()
    headline = {
        "silent": _("The claim says nothing here."),
        "holds": _("The claim holds here."),
        "broken": _("You broke the claim!"),
    }[verdict]
    return {"verdict": verdict, "headline": headline, "why": why, "marks": mark_replies(marks)}


def after_moves(claim: Claim, moves: Sequence[str]) -> Match[Any]:
    """A game on the board that a claim is judged on."""
    match = Match(claim.game)
    for move in moves:
        match.play(move)
    return match


async def _judged(backend: Backend, match: Match[Any], claim: Claim) -> Judgement:
    return await run_solving(backend.jobs, match.start, claims.judge, match, claim.key)


def _promised(claim: Claim, match: Match[Any]) -> str:
    """What a broken claim had said, where who wins does not make that plain."""
    sentences: dict[Promise | Fact, str] = {
        Promise.WINS: _("It said that {name} would win."),
        Promise.CANNOT_LOSE: _("It said that {name} could not lose."),
        Promise.LOSES: _("It said that {name} would lose."),
    }
    mover = next(step.before.seat for step in reversed(match.steps) if step.move != PASS)
    return sentences.get(claim.promise, "").format(name=Badge(mover).name)


async def searched(backend: Backend, game: Game[Any], key: str) -> Search:
    """What trying every move finds. It is the caller who asks whether that may be told."""
    board = claims.claim_named(game, key).game
    return await backend.jobs.run(claims.search, board, key, remember=True)


async def put_to_test(backend: Backend, visitor: Visitor, request: ClaimRequest) -> ClaimTestReply:
    """A shortest counterexample, as a challenge; or else how many positions agree."""
    visitor.require_checking()
    claim = claims.claim_named(request.match_at().game, request.claim)
    found = await searched(backend, claim.game, claim.key)
    if found.counterexample is None:
        return _proof(claim, found.agreeing)
    match = after_moves(claim, found.counterexample)
    judged = await _judged(backend, match, claim)
    seat, challenge = _challenge(claim, match.steps[-1].before.seat)
    seat = None if match.over else seat
    return {
        "holds": False,
        "headline": _("The claim is false."),
        "sentences": [_("One counterexample is enough to show that.")],
        "counterexample": {
            "moves": match.moves,
            "seat": seat,
            "side": _("You play {name}.").format(name=Badge(seat).name) if seat else "",
            "challenge": challenge,
            "why": judged.why,
            "marks": mark_replies(judged.marks),
        },
    }


def _challenge(claim: Claim, mover: int) -> tuple[int | None, str]:
    """The side that the claim thinks too well of, and what the bot says to whoever takes it."""
    if isinstance(claim.promise, Fact):
        return None, _("The claim says that this cannot happen. Let me show you.")
    return {
        Promise.WINS: (mover, _("The claim says that this wins. Try to beat me.")),
        Promise.CANNOT_LOSE: (mover, _("The claim says that this cannot lose. Let me show you.")),
        Promise.BEST: (mover, _("The claim says that this move is best. Let me show you.")),
        Promise.LOSES: (other(mover), _("The claim says that I must lose now. Try to beat me.")),
    }[claim.promise]


def _proof(claim: Claim, agreeing: int) -> ClaimTestReply:
    count = ngettext(
        "The claim speaks of {count:,} position, and it agrees.",
        "The claim speaks of {count:,} positions, and they all agree.",
        agreeing,
    ).format(count=agreeing)
    if _has_larger_boards(claim.game):
        headline = _("The claim is true on {board}.").format(board=claim.game.variation)
        reach = _("That is not yet a proof for larger boards.")
        lead_in = _("Does this reason work on them too?")
    else:
        headline = _("The claim is true.")
        reach = _("That is a proof for this board.")
        lead_in = _("There is a short reason too.")
    reason = [lead_in, *claim.reason] if claim.reason else [_("Can you say why it is true?")]
    sentences = [" ".join([_("I tried every way to play."), count]), reach, " ".join(reason)]
    if isinstance(claim.promise, Promise):
        sentences.insert(2, claims.good_play())
    return {"holds": True, "headline": headline, "sentences": sentences, "counterexample": None}
