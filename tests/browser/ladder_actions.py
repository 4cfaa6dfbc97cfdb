"""Climbing a ladder as a child would, with moves from an independent search."""

from itertools import chain

from tests.browser.page_actions import HOST, settle, tab_to_and_press, tap_at, wait_for
from tests.browser.rule_cards import pick_cards
from tests.ladder_reference import COUNTEREXAMPLES, best_move, worth
from tests.playing import taps_for
from waterbug import Match
from waterbug.core.ladder import Find, Refute, Say
from waterbug.games import make_game

_AT_REST = """async () => {
  const shown = (selector) => document.querySelector(selector + ":not([hidden])");
  const asks = ["#status.yours", "[data-target=first]", "#next-try", "#next-stage"];
  const resting = () => shown("#game:not([data-working])") && asks.some(shown);
  for (const end = Date.now() + 60000; !resting(); ) {
    if (Date.now() > end) throw new Error("The page never came to rest");
    await new Promise((done) => setTimeout(done, 8));
  }
  const { game, stage } = JSON.parse(shown("#game").dataset.page);
  const post = {method: "POST", body: JSON.stringify({game, stage}),
                headers: {"Content-Type": "application/json"}};
  const { line } = await (await HOST.fetch("/api/ladders/screen", post)).json();
  return [shown("#task-card").dataset.state, Boolean(shown("[data-target=first]")), line];
}""".replace("HOST", HOST)
_MIDDLE = """(selector) => {
  const control = document.querySelector(selector);
  control.scrollIntoView({block: "nearest"});
  const box = control.getBoundingClientRect();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  const top = document.elementFromPoint(...middle);
  if (!control.contains(top)) throw new Error(`${selector} is covered`);
  return middle;
}"""


def click(page, selector):
    page.mouse.click(*page.evaluate(_MIDDLE, selector))


def touch(page, selector):
    tap_at(page, *page.evaluate(_MIDDLE, selector))


keys = tab_to_and_press


def at_rest(page):
    """Once the child is to act: the state, whether a seat is to be chosen, and the match."""
    state, choosing, line = page.evaluate(_AT_REST)
    match = line and Match(make_game(line["game"], line["options"]), line["position"])
    return state, choosing, match


def use(page, press, *targets):
    for key in targets:
        press(page, f'[data-target="{key}"]')
        settle(page)


def play(page, press, *moves):
    """Returns the state that they lead to."""
    state, _choosing, match = at_rest(page)
    for move in moves:
        use(page, press, *taps_for(match, move))
        state, _choosing, match = at_rest(page)
    return state


def say_rule(page, press, *clauses):
    """Lay out the cards of each clause, and test the rule."""
    slots = ("of", "test", "number", "base", "other")
    cards = [[it.get("join", "and"), *(it[slot] for slot in slots if slot in it)] for it in clauses]
    # A sheet of single numbers has its one subject in place already.
    pick_cards(page, *[card for card in chain(*cards) if card != "n"][1:], press=press)
    press(page, "#test-rule")


def pass_stage(page, stage, press):
    """Without a slip. It ends with the stage's stars on screen."""
    if isinstance(stage, Find):
        settle(page)
        use(page, press, *(f"card{stage.positions.index(it) + 1}" for it in stage.answers), "check")
        return
    if isinstance(stage, Say):
        say_rule(page, press, *stage.rule)
        wait_for(page, "#task-card[data-state=done]")
        return
    if isinstance(stage, Refute):
        assert play(page, press, *COUNTEREXAMPLES[stage.claim]) == "done"
        return
    while True:
        state, choosing, match = at_rest(page)
        assert state != "missed", page.locator("#verdict").inner_text()
        if state == "done":
            return
        if state == "passed":
            press(page, "#next-try")
        elif choosing:
            use(page, press, "first" if worth(match.game, match.state) else "second")
        else:
            use(page, press, *taps_for(match, best_move(match)))


def follow(page, press, selector):
    with page.expect_navigation():
        press(page, selector)
