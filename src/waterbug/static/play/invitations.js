/** Playing a friend on another device: making the match, showing its link, and taking a seat. */

import { refuse } from "../board/status.js";
/** @import { Table } from "../board/board-controller.js" */
/** @import { Screen } from "../shared/types.js" */
import { ask, get, reason } from "../shared/api.js";
import {
  all,
  byId,
  dialog,
  field,
  once,
  picture,
  setText,
  showOnly,
  sleep,
} from "../shared/dom.js";
import { goToNewMatch } from "../shared/new-match.js";

const COMPANY_MS = 1500;

/**
 * @param {string} path The match's route.
 * @param {Table<Screen>} table
 * @param {() => boolean} listening False while the page is hidden or its clock is paused.
 * @returns {(screen: Screen, previous: Screen | null) => void} To be told of each screen.
 */
export function offerFriends(path, table, listening) {
  const box = dialog("invitation");
  const shared = document.body.classList.contains("shared");

  /** The game goes on from where it stands. Whoever invites keeps their colour and their place. */
  function invite() {
    const screen = /** @type {Screen} */ (table.screen);
    const { game, options, my_seats, badges, fresh, over } = screen;
    const seat = my_seats.length === 1 ? my_seats[0] : badges.indexOf(1) + 1;
    const from = fresh || over ? { position: screen.start } : { record: screen.record };
    return goToNewMatch({ game, options, ...from, seat, badges }, "/api/invitations");
  }

  /** Keep saying what the board cannot: that a friend has gone on to a new game, or is away. */
  async function watchCompany() {
    for (let before = ""; ; await sleep(COMPANY_MS)) {
      if (!listening()) continue; // Asking would count as being here.
      const { next, words } = await get(`${path}/company`).catch((error) => ({
        words: reason(error),
      }));
      // A friend who only reloads the page is not away.
      setText(byId("company"), words === before ? words : "");
      before = words;
      if (next) {
        for (const link of all("[data-next-game]")) link.setAttribute("href", `/match/${next}`);
        byId("join-next").hidden = false;
        return showOnly(dialog("next-game"));
      }
    }
  }

  /** Asking for the link also opens a laptop to the network again after a restart. */
  async function fetchLink() {
    const { link, qr, note } = await ask(`${path}/link`);
    field("invitation-link").value = link;
    byId("invitation-qr").replaceChildren(picture(qr));
    byId("invitation-note").textContent = note;
    if (table.screen?.open_seats.length) box.showModal();
  }

  /** @param {string} message */
  function explain(message) {
    if (message) showOnly(null);
    refuse(message);
  }

  for (const button of all("[data-invite]")) button.onclick = once(invite, explain);
  byId("show-link").onclick = () => box.showModal();
  for (const button of all("[data-take-seat]")) {
    button.onclick = () => {
      dialog("welcome").close();
      table.after(() => ask(`${path}/seats`));
    };
  }
  if (shared) watchCompany();

  return ({ open_seats, my_seats, fresh, players }, previous) => {
    const waiting = open_seats.length > 0;
    byId("by-link").hidden = shared || !fresh || players.length === 1;
    byId("show-link").hidden = !(waiting && my_seats.length);
    byId("take-seat").hidden = !(waiting && !my_seats.length);
    if (!waiting) for (const over of [box, dialog("welcome")]) over.close();
    if (waiting && !my_seats.length && !previous) dialog("welcome").showModal();
    if (shared && my_seats.length && !previous?.my_seats.length) {
      fetchLink().catch((error) => explain(reason(error)));
    }
  };
}
