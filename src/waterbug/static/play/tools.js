/** The few buttons beside the board. Every other tool waits in the menu. */

import { byId, dialog, parseSvg, queryAll } from "../shared/dom.js";
import { host } from "../shared/host.js";

/** @import { MatchView, NextStep } from "../shared/replies.js" */

/** Besides the menu's own button. The next step takes two of them. */
const PLACES = 3;
/** The tools that may stand beside the board, the most wanted first. */
const WANTED = {
  fresh: ["ask-hint", "new", "discover"],
  playing: ["ask-hint", "undo", "redo", "new", "discover"],
  over: ["review", "new", "discover"],
};

const [bar, menu] = [byId("tools"), byId("menu-tools")];
const inOrder = /** @type {HTMLElement[]} */ ([...menu.children]);
const inClass = document.body.classList.contains("in-class");
/** @type {MatchView | undefined} */
let shown;
/** Null for playing again; undefined until the server has said. @type {NextStep | null | undefined} */
let nextStep;

/** @param {MatchView} screen */
export function showTools(screen) {
  const { over, fresh, can_undo, can_redo, undo_allowed } = screen;
  shown = screen;
  if (!over) nextStep = undefined;
  byId("new").hidden = inClass;
  byId("undo").hidden = fresh || !undo_allowed;
  // It stays after its last use, so that one press too many lands on nothing else.
  byId("redo").hidden = !(undo_allowed && (can_redo || document.activeElement === byId("redo")));
  byId("undo").setAttribute("aria-disabled", String(!can_undo));
  byId("redo").setAttribute("aria-disabled", String(!can_redo));
  byId("game").classList.toggle("over", over);
  arrange();
}

/** @param {NextStep | null} step What to offer after the game, in place of playing again. */
export function offerNextStep(step) {
  nextStep = shown?.over ? step : undefined;
  const [button, face] = [byId("next-step"), step?.face];
  button.replaceChildren(...(face ? [parseSvg(face)] : []), step?.label ?? "");
  button.firstElementChild?.setAttribute("aria-hidden", "true");
  byId("next-why").textContent = step?.why ?? "";
  button.onclick = () => {
    const sameAs = step?.opponent ? `#ways [data-opponent="${step.opponent}"]` : "#again";
    if (step?.address) host.go(step.address);
    else queryAll(sameAs)[0].click();
  };
  arrange();
}

/** Call this after hiding or showing a tool. */
export function arrange() {
  if (!shown) return;
  const { over, fresh, can_replay } = shown;
  const replay = over && can_replay && byId("join-next").hidden;
  byId("again").hidden = !(replay && nextStep === null);
  byId("next-step").hidden = !(replay && nextStep);
  byId("again-instead").hidden = !(replay && (nextStep?.address || nextStep?.opponent));
  byId("next-why").hidden = !(replay && nextStep?.why);
  const leading = replay || bar.querySelector(".go:not([hidden])");
  const out = WANTED[over ? "over" : fresh ? "fresh" : "playing"]
    .filter((id) => !byId(id).hidden)
    .slice(0, PLACES - (leading ? 2 : 0));
  for (const [index, tool] of inOrder.entries()) {
    const home = out.includes(tool.id) ? bar : menu;
    // Moving a button that is in its place already would lose the keyboard's focus.
    if (tool.parentElement === home) continue;
    const next = inOrder.slice(index + 1).find((other) => other.parentElement === home);
    home.insertBefore(tool, next ?? (home === bar ? byId("open-menu") : null));
  }
}

/**
 * A choice closes its dialog first, so that it can open another, or be seen on the board.
 * @param {HTMLDialogElement} modal
 * @param {string} choices
 */
function closeOnChoice(modal, choices) {
  /** @param {Event} event */
  const close = ({ target }) => /** @type {Element} */ (target).closest(choices) && modal.close();
  modal.addEventListener("click", close, true);
}

closeOnChoice(dialog("menu"), ".tool:not(#sound)");
closeOnChoice(dialog("ways"), "#options, #who-starts");
byId("open-menu").onclick = () => dialog("menu").showModal();
byId("again-instead").onclick = () => byId("again").click();
