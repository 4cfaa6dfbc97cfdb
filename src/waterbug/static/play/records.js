/** A game as text: copied out as players keep it, or pasted in to be played on. */

import { byId, dialog, field, queryAll, showOnlyDialog, singleFlight } from "../shared/dom.js";
import { goToNewMatch, playerSelect } from "../shared/new-match.js";

/** @import { MatchView } from "../shared/replies.js" */

/**
 * The options that differ from the usual ones. The server lets no guess override these.
 * @param {Record<string, string>} options
 */
function chosen(options) {
  const usual = JSON.parse(byId("load-form").dataset.usual ?? "");
  return Object.fromEntries(Object.entries(options).filter(([key, value]) => value !== usual[key]));
}

/** @param {() => MatchView} current The match now on the board. */
export function initRecordDialog(current) {
  const [pasted, problem] = [field("pasted"), byId("load-problem")];
  const opponent = byId("load-opponent").appendChild(playerSelect("human"));

  function open() {
    const { record, full_position, players } = current();
    field("record-moves").value = record;
    field("record-position").value = full_position;
    if (!pasted.value) opponent.value = players.find((kind) => kind !== "human") ?? "human";
    showOnlyDialog(dialog("records"));
  }

  for (const button of queryAll("[data-records]")) button.onclick = open;
  // Pasting onto the game itself can only mean this.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || document.querySelector("dialog[open], .in-class")) return;
    event.preventDefault();
    open();
    pasted.value = text;
    pasted.focus();
  });
  pasted.oninput = () => problem.replaceChildren();
  byId("load-form").onsubmit = singleFlight(
    () => {
      const { game, options } = current();
      const body = { game, options: chosen(options), record: pasted.value };
      return goToNewMatch({ ...body, opponent: opponent.value });
    },
    (message) => problem.replaceChildren(message),
  );
}
