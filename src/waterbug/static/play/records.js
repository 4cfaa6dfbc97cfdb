/** A game as text: copied out as players keep it, or pasted in to be played on. */

/** @import { Screen } from "../shared/types.js" */
import { all, byId, dialog, field, once, showOnly } from "../shared/dom.js";
import { goToNewMatch, playerChooser } from "../shared/new-match.js";

/** @param {() => Screen} current The match now on the table. */
export function listenToRecords(current) {
  const [pasted, problem] = [field("pasted"), byId("load-problem")];
  const opponent = byId("load-opponent").appendChild(playerChooser("human"));

  function open() {
    const { record, full_position, players } = current();
    field("record-moves").value = record;
    field("record-position").value = full_position;
    if (!pasted.value) opponent.value = players.find((kind) => kind !== "human") ?? "human";
    showOnly(dialog("records"));
  }

  for (const button of all("[data-records]")) button.onclick = open;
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
  byId("load-form").onsubmit = once(
    () => {
      const { game, options } = current();
      return goToNewMatch({ game, options, record: pasted.value, opponent: opponent.value });
    },
    (message) => problem.replaceChildren(message),
  );
}
