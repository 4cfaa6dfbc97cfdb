"""The JSON routes of Explore, Patterns, a child's rule, Claims, Puzzles and Experiment."""

from __future__ import annotations

from waterbug.api import (
    claims,
    conjectures,
    patterns,
    position_editor,
    progress,
    puzzles,
    study_board,
)
from waterbug.api.context import SwitchesReply, Visitor
from waterbug.pages.routing import Routes

routes = Routes()
routes.add("POST", "/api/study/screen", study_board.view)
routes.add("POST", "/api/study/line", study_board.playback)
routes.add("POST", "/api/study/reply", study_board.reply)
routes.add("POST", "/api/study/values", study_board.values)
routes.add("POST", "/api/study/hint", study_board.hint)
routes.add("POST", "/api/study/dials", position_editor.edit)
routes.add("POST", "/api/study/rules", position_editor.change_rules)

routes.add("POST", "/api/puzzles", puzzles.puzzle_set)
routes.add("POST", "/api/puzzles/attempt", puzzles.attempt)
routes.add("POST", "/api/puzzles/hint", puzzles.hint)

routes.add("POST", "/api/patterns/check", patterns.check)
routes.add("POST", "/api/patterns/answers", patterns.answers)
routes.add("POST", "/api/experiments", patterns.run_batch)

routes.add("POST", "/api/conjectures/view", conjectures.view)
routes.add("POST", "/api/conjectures/test", conjectures.judge)
routes.add("POST", "/api/conjectures/play", conjectures.play)
routes.add("POST", "/api/conjectures/proof", conjectures.prove)

routes.add("POST", "/api/claims/judge", claims.judge_line)
routes.add("POST", "/api/claims/test", claims.put_to_test)

routes.add("GET", "/api/progress", progress.read)
routes.add("PATCH", "/api/progress", progress.change, 204)


@routes.at("GET", "/api/study/switches")
async def switches(visitor: Visitor) -> SwitchesReply:
    return visitor.switches()
