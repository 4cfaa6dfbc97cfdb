/** Joining a class: as a newcomer, as the child who last had this device, by number or by card. */

import { get } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { byId, element, field, queryAll, singleFlight } from "../shared/dom.js";
import { changePupil, signOut } from "./somebody-else.js";

/** @import { PupilName, RollReply } from "../shared/replies.js" */

const typedCode = () => field("code").value.replace(/[^a-z0-9]/gi, "") || "-";

/** @param {() => Promise<unknown>} action */
const handler = (action) =>
  singleFlight(action, (message) => {
    byId("problem").textContent = message;
    if (message) byId("problem").scrollIntoView({ block: "nearest" });
  });

/** @param {{number?: number, card?: string}} body */
async function join(body = {}) {
  const joined = await changePupil("POST", `/api/classes/${typedCode()}/join`, body);
  location.assign(`/class/${joined.code}`);
}

/** @param {string} id */
function showStep(id) {
  for (const step of queryAll("[data-step]")) step.hidden = step.id !== id;
  document.body.classList.toggle("calling-roll", id === "roll");
  byId(id).querySelector("h1")?.focus();
}

/** @param {PupilName} pupil */
const nameOf = ({ number, nickname }) => [element("b", "", String(number)), " ", nickname];

/**
 * Show the question that comes before a new number is given, if there is one.
 * @param {boolean} hasNumber The child has said so.
 * @returns {Promise<boolean>} Whether there is.
 */
async function askWho(hasNumber = false) {
  /** @type {RollReply} */
  const { name, open, pupils, mine, removed } = await get(`/api/classes/${typedCode()}/roll`);
  for (const line of queryAll("[data-class-name]")) line.textContent = name;
  const last = mine.length ? mine : removed;
  if (last.length) {
    byId("last-pupils").replaceChildren(...last.map((it) => element("li", "", ...nameOf(it))));
    byId("thats-me").hidden = !mine.length;
    byId("come-back").hidden = mine.length > 0;
    byId("come-back").onclick = handler(() => join({ number: removed[0].number }));
    showStep("last");
  } else if (open && (hasNumber || pupils.some(({ missing }) => missing))) {
    const buttons = pupils.map((pupil) => {
      const button = element("button", pupil.missing ? "" : "here", ...nameOf(pupil));
      button.onclick = handler(() => join({ number: pupil.number }));
      return element("li", "", button);
    });
    byId("roll-numbers").replaceChildren(...buttons);
    showStep("roll");
  } else {
    if (!open) field("code").select(); // It is the last lesson's, and may be typed over.
    return false;
  }
  return true;
}

function showCardField() {
  showStep("first");
  byId("card-field").hidden = false;
  byId("have-card").hidden = true;
  field("card").required = true;
  field(field("code").value ? "card" : "code").focus();
}

/** A card's link has its code after a #, which reaches no log. It is not left in the history. */
async function arrive() {
  const card = location.hash.slice(1);
  if (!card) return field("code").value && askWho();
  history.replaceState(null, "", location.pathname);
  field("card").value = card;
  showCardField();
  return join({ card });
}

byId("join").onsubmit = handler(async () => {
  if (field("card").value) return join({ card: field("card").value });
  return (await askWho()) || join();
});
byId("have-number").onclick = handler(
  async () => field("code").reportValidity() && ((await askWho(true)) || join()),
);
for (const button of queryAll("[data-have-card]")) button.onclick = showCardField;
byId("thats-me").onclick = handler(join);
byId("not-me").onclick = handler(async () => {
  await signOut(typedCode());
  location.assign(`/j/${typedCode()}`);
});
byId("no-number").onclick = handler(async () => {
  const { question = "", yes = "" } = byId("no-number").dataset;
  if (await askToConfirm(question, yes)) await join();
});
addEventListener("hashchange", (event) => handler(arrive)(event));
handler(arrive)(new Event("load"));
