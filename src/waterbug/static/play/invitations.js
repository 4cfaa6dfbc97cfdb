/** Playing a friend on another device: making the match, showing its link, and taking a seat. */

import { showRefusal } from "../board/status.js";
import { errorMessage, get, post, postWithRetry } from "../shared/api.js";
import {
  byId,
  dialog,
  field,
  parseSvg,
  queryAll,
  setText,
  showOnlyDialog,
  singleFlight,
  sleep,
} from "../shared/dom.js";
import { host } from "../shared/host.js";
import { arrange } from "./tools.js";

/** @import { BoardController } from "../board/board-controller.js" */
/** @import { FriendsStatusReply, MatchView, ShareReply } from "../shared/replies.js" */

const PRESENCE_POLL_MS = 1500;

/**
 * @param {string} path The match's route.
 * @param {BoardController<MatchView>} controller
 * @param {() => boolean} listening False while the page is hidden or its clock is paused.
 * @returns {(screen: MatchView, previous: MatchView | null) => void} To be told of each screen.
 */
export function initInvitations(path, controller, listening) {
  const modal = dialog("invitation");
  const shared = document.body.classList.contains("shared");

  /** The game goes on from where it stands. Whoever invites keeps their colour and their place. */
  async function invite() {
    const screen = /** @type {MatchView} */ (controller.screen);
    const { game, options, my_seats, badges, fresh, over } = screen;
    const seat = my_seats.length === 1 ? my_seats[0] : badges.indexOf(1) + 1;
    const from = fresh || over ? { position: screen.start } : { record: screen.record };
    const { id } = await post("/api/invitations", { game, options, ...from, seat, badges });
    // Only this tap opens a laptop to its network: the page may be loaded again anywhere.
    await postWithRetry(`/api/matches/${id}/link`);
    host.go(`/match/${id}`);
  }

  /** Keep saying what the board cannot: that a friend has gone on to a new game, or is away. */
  async function pollPresence() {
    for (let before = ""; ; await sleep(PRESENCE_POLL_MS)) {
      if (!listening()) continue; // Asking would count as being here.
      /** @type {FriendsStatusReply} */
      const { next, words } = await get(`${path}/company`).catch((error) => ({
        next: null,
        words: errorMessage(error),
      }));
      // A friend who only reloads the page is not away.
      setText(byId("presence"), words === before ? words : "");
      before = words;
      if (next) {
        for (const link of queryAll("[data-next-game]"))
          link.setAttribute("href", `/match/${next}`);
        byId("join-next").hidden = false;
        arrange();
        return showOnlyDialog(dialog("next-game"));
      }
    }
  }

  /** @param {{open?: boolean, address?: string}} asked Whether to open a laptop to a network. */
  async function fetchLink(asked) {
    /** @type {ShareReply} */
    const { link, qr, note, offer } = await postWithRetry(`${path}/link`, asked);
    field("invitation-link").value = link;
    byId("invitation-qr").replaceChildren(parseSvg(qr));
    byId("invitation-note").textContent = note;
    byId("network-offer").hidden = !offer;
    for (const part of queryAll("[data-with-link]")) part.hidden = Boolean(offer);
    byId("open-network").onclick = singleFlight(
      () => fetchLink({ address: offer ?? "" }),
      showError,
    );
    const { open_seats, over } = /** @type {MatchView} */ (controller.screen);
    if (open_seats.length || (offer && !over)) modal.showModal();
  }

  /** @param {string} message */
  function showError(message) {
    if (message) showOnlyDialog(null);
    showRefusal(message);
  }

  for (const button of queryAll("[data-invite]")) button.onclick = singleFlight(invite, showError);
  byId("show-link").onclick = () => modal.showModal();
  for (const button of queryAll("[data-take-seat]")) {
    button.onclick = () => {
      dialog("welcome").close();
      controller.update(() => postWithRetry(`${path}/seats`));
    };
  }
  if (shared) pollPresence();

  return ({ open_seats, my_seats }, previous) => {
    const waiting = open_seats.length > 0;
    byId("show-link").hidden = !(waiting && my_seats.length);
    byId("take-seat").hidden = !(waiting && !my_seats.length);
    if (!waiting && previous?.open_seats.length)
      for (const over of [modal, dialog("welcome")]) over.close();
    if (waiting && !my_seats.length && !previous) dialog("welcome").showModal();
    if (shared && my_seats.length && !previous?.my_seats.length) {
      fetchLink({ open: false }).catch((error) => showError(errorMessage(error)));
    }
  };
}
