/** The workshop's way into a class: a pupil hands a game in, and a teacher adds one. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, queryAll, setText } from "../shared/dom.js";
import { Subscription } from "../shared/subscription.js";

/** @import { ClassGameReply } from "../shared/replies.js" */

const [workshop, status] = [byId("workshop"), byId("hand-in-status")];
const { code, ...words } = byId("hand-in").dataset;
const buttons = queryAll("#hand-in button");

/** @type {ClassGameReply[]} */
let mine = [];
let refusal = "";
/** @type {HTMLElement | null} The button that was pressed before the game had a name. */
let awaitingName = null;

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
  setText(buttons[0], (now === "changed" || now === "removed" ? words.again : words.first) ?? "");
}

/** @param {ClassGameReply[]} games */
function onGames(games) {
  mine = games.filter((it) => it.mine);
  show();
}

/** The server stores the same game only once, so this is safe to repeat. @param {HTMLElement} button */
async function handIn(button) {
  refusal = "";
  // An unplayable game is sent all the same, to be told why not.
  awaitingName = !isNamed() && workshop.dataset.playable === "true" ? button : null;
  if (awaitingName) return void workshop.dispatchEvent(new Event("name-wanted"));
  try {
    const games = await postWithRetry(`/api/classes/${button.dataset.class}/games`, draft());
    if (code) onGames(games);
    else location.assign(`/teach/${button.dataset.class}/gallery`);
  } catch (error) {
    refusal = errorMessage(error);
    show();
  }
}

for (const button of buttons) button.onclick = () => handIn(button);
workshop.addEventListener("draft", () => {
  refusal = "";
  show();
  if (awaitingName && isNamed()) handIn(awaitingName);
  awaitingName = null;
});
if (code) {
  const subscription = new Subscription(`/api/classes/${code}/games`, onGames, { pollMs: 3000 });
  subscription.start();
  subscription.poll();
}
