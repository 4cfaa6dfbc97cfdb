/** "My games", on the page that offers the kinds of invention. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { byId, interpolate, parseSvg, queryAll } from "../shared/dom.js";
import { copyOf, partOf } from "./parts.js";
import { entryOf, newId, savedGames } from "./saved-games.js";

/** @import { ShelfEntry } from "../shared/replies.js" */

/** @typedef {{game: string, id: string, time: number, shown: ShelfEntry | null}} Saved */

const [section, list] = [byId("mine"), byId("saved")];

/** @param {string} game @returns {Promise<Saved[]>} */
async function savedOfKind(game) {
  const entries = Object.entries(await savedGames(game).read());
  const most = Number(section.dataset.most);
  /** @type {Saved["shown"][]} */
  const shown = [];
  while (shown.length < entries.length) {
    const drafts = entries.slice(shown.length, shown.length + most).map(([, it]) => it.options);
    shown.push(...(await postWithRetry("/api/workshop/shelf", { game, drafts })));
  }
  return entries.map(([id, { time }], index) => ({ game, id, time, shown: shown[index] }));
}

/** @param {Saved} saved */
function gameCard(saved) {
  const { game, id, shown } = saved;
  const card = copyOf("saved-game");
  const [open, name] = [partOf(card, ".open"), partOf(card, "h3")];
  const [play, copy, remove] = ["play", "copy", "delete"].map((does) =>
    partOf(card, `[data-does=${does}]`),
  );
  name.id = `name-${game}-${id}`;
  for (const button of [play, copy, remove]) button.setAttribute("aria-describedby", name.id);
  play.hidden = !shown?.play;
  copy.hidden = !shown;
  if (shown) {
    name.textContent = shown.name;
    partOf(card, "p").textContent = shown.rules;
    open.prepend(parseSvg(shown.picture));
    open.setAttribute("href", shown.address);
    play.setAttribute("href", shown.play ?? "/");
    copy.onclick = () => {
      const twin = { ...saved, id: newId() };
      savedGames(game).change({ [twin.id]: entryOf(shown.options) });
      const made = gameCard(twin);
      card.after(made);
      partOf(made, ".open").focus();
    };
  }
  remove.onclick = async () => {
    const { question, yes = "" } = section.dataset;
    if (!(await askToConfirm(interpolate(question, { name: shown?.name ?? "" }), yes))) return;
    savedGames(game).change({ [id]: null });
    card.remove();
    byId("mine-title").focus();
  };
  return card;
}

async function showGames() {
  try {
    const kinds = queryAll("[data-kind]").map((kind) => savedOfKind(kind.dataset.kind ?? ""));
    const games = (await Promise.all(kinds)).flat().sort((one, other) => other.time - one.time);
    list.replaceChildren(...games.map(gameCard));
    section.hidden = byId("to-shelves").hidden = !games.length;
  } catch (error) {
    byId("problem").textContent = errorMessage(error);
  }
  document.querySelector("main")?.removeAttribute("aria-busy");
}

showGames();
addEventListener("pageshow", (event) => event.persisted && showGames());
