/** The workshop's way into a class: a pupil hands a game in, and a teacher adds one. */

import { errorMessage, postWithRetry, RequestError } from "../shared/api.js";
import { byId, dialog, queryAll, setText, sleep } from "../shared/dom.js";
import { Subscription } from "../shared/subscription.js";

/** @import { ClassGameReply } from "../shared/replies.js" */

const [workshop, status] = [byId("workshop"), byId("hand-in-status")];
const [naming, nameProblem] = [dialog("naming"), byId("name-problem")];
const [done] = queryAll("#naming .done");
const { code, ...words } = byId("hand-in").dataset;

/** @type {ClassGameReply[]} */
let mine = [];
let refusal = "";
/** The refusal was for lack of room. */
let full = false;
let classIsOpen = true;

function draft() {
  /** @type {Record<string, string>} */
  const options = JSON.parse(workshop.dataset.options ?? "{}");
  return { game: workshop.dataset.game, options };
}

const isNamed = () => (draft().options.name ?? "none") !== "none";

function standing() {
  const { game, options } = draft();
  const copy = mine.find((it) => it.options.name === options.name);
  if (!copy) return "";
  if (copy.removed) return "removed";
  const same = Object.entries(copy.options).every(([key, value]) => options[key] === value);
  if (!same || copy.game !== game) return "changed";
  return copy.approved ? "approved" : "waiting";
}

function show() {
  const now = standing();
  status.className = refusal ? "refused" : now;
  setText(status, refusal || (words[now] ?? ""));
  if (!code) return;
  byId("make-room").hidden = !refusal || !full;
  const again = now === "changed" || now === "removed";
  setText(byId("hand-in-label"), (again ? words.again : words.first) ?? "");
}

/** @param {ClassGameReply[]} games */
function onGames(games) {
  mine = games.filter((it) => it.mine);
  show();
}

/** An edit may still be on its way. */
async function settled() {
  while ("working" in workshop.dataset) await sleep(50);
}

/**
 * The names stay open until one is accepted, and Done goes on with handing in.
 * @param {HTMLElement} button
 * @param {string} problem
 */
function askForName(button, problem) {
  if (!naming.open) workshop.dispatchEvent(new Event("name-wanted"));
  setText(nameProblem, problem);
  nameProblem.className = "";
  if (problem) naming.scrollTop = 0;
  done.onsubmit = (event) => {
    event.preventDefault();
    handIn(button);
  };
}

/** The server stores the same game only once, so this is safe to repeat. @param {HTMLElement} button */
async function handIn(button) {
  await settled();
  refusal = "playable" in workshop.dataset ? "" : (words.unplayable ?? "");
  full = false;
  if (refusal) return show();
  if (!isNamed()) return askForName(button, "");
  try {
    const games = await postWithRetry(`/api/classes/${button.dataset.class}/games`, draft());
    if (code) onGames(games);
    else location.assign(`/teach/${button.dataset.class}/gallery`);
  } catch (error) {
    const status = error instanceof RequestError ? error.status : 0;
    // In a class that is open, the only conflict is with another game's name.
    if (status === 409 && classIsOpen) return askForName(button, errorMessage(error));
    refusal = errorMessage(error);
    full = status === 429;
    show();
  }
  naming.close();
}

byId("name-so-far").after(nameProblem);
naming.addEventListener("close", () => {
  if (naming.open) return;
  done.onsubmit = null;
  setText(nameProblem, "");
});
document.addEventListener("pupil-state", (event) => {
  classIsOpen = /** @type {CustomEvent} */ (event).detail.open;
});
// It needs a line of its own, above the row of buttons.
byId("hand-in").parentElement?.before(byId("hand-in-line"));
for (const button of queryAll("#hand-in button")) button.onclick = () => handIn(button);
workshop.addEventListener("draft", () => {
  nameProblem.className = "past";
  refusal = "";
  show();
});
if (code) {
  const subscription = new Subscription(`/api/classes/${code}/games`, onGames, { pollMs: 3000 });
  subscription.start();
  subscription.poll();
}
