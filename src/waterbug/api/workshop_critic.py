"""What the critic has to work out: the answer to a question, and whether a challenge is met."""

from __future__ import annotations

from typing import Any

from typing_extensions import TypedDict

from waterbug.core.errors import WaterbugError
from waterbug.core.game import Game
from waterbug.core.i18n import _
from waterbug.core.notation import quoted, whole
from waterbug.core.values import OutOfReachError
from waterbug.core.workshop import Answer, Challenge, Remark, workshop_of
from waterbug.render.svg import board_svg

from .context import Backend, Visitor
from .requests import GameRequest
from .workshop import Key, invention_class
from .workshop_view import RemarkView, too_large


class GuessRequest(GameRequest):
    question: Key
    guess: Key


class ChallengeRequest(GameRequest):
    challenge: Key


class GuessReply(TypedDict):
    right: bool | None
    """None if the answer is out of reach."""
    text: str
    picture: str | None


async def answer(backend: Backend, visitor: Visitor, request: GuessRequest) -> GuessReply:
    visitor.require_analysis()
    game, guess = _playable(request), request.guess.strip()
    questions = {question.key: question for question in workshop_of(game).questions()}
    if not (question := questions.get(request.question)):
        message = _("Heron cannot answer {text} about this game.")
        raise WaterbugError(message.format(text=quoted(request.question)))
    if question.takes_number and (number := whole(guess)) is not None:
        guess = str(number)
    elif guess not in question.choices:
        raise WaterbugError(
            _("Guess a whole number.") if question.takes_number else _("Choose one of the guesses.")
        )
    found = await backend.jobs.run(_answer, game, question.key, remember=True)
    if not found:
        return {"right": None, "text": too_large(), "picture": None}
    picture = board_svg(found.picture) if found.picture else None
    return {"right": guess == found.right, "text": found.text, "picture": picture}


async def judge(backend: Backend, visitor: Visitor, request: ChallengeRequest) -> RemarkView:
    """A challenge is the child's own work, so it may be judged while answers are hidden."""
    visitor.require_checking()
    game = _playable(request)
    key = challenge_named(game, request.challenge).key
    good, text = await backend.jobs.run(_judge, game, key, remember=True)
    return {"good": good, "text": text}


def challenge_named(game: Game[Any], key: str) -> Challenge:
    for challenge in workshop_of(game).challenges():
        if challenge.key == key:
            return challenge
    raise WaterbugError(_("There is no challenge called {text}.").format(text=quoted(key)))


def _playable(request: GameRequest) -> Game[Any]:
    invention_class(request.game)
    return request.match_at().game


def _answer(game: Game[Any], question: str) -> Answer | None:
    try:
        return workshop_of(game).answer(question)
    except OutOfReachError:
        return None


def _judge(game: Game[Any], key: str) -> Remark:
    try:
        return challenge_named(game, key).judge(game)
    except OutOfReachError:
        return Remark(False, too_large())
