/** The rule cards, and adding one or taking one away. */

import { byId, dialog, element, interpolate, parseSvg } from "../shared/dom.js";
import { initGapDialog } from "./gaps.js";
import { cardNow, copyOf } from "./parts.js";

/** @import { GapView, RuleCardView } from "../shared/replies.js" */
/** @import { Draft } from "./draft.js" */

const list = byId("cards");

/** @param {RuleCardView} card */
const pictureOf = ({ picture }) => (picture ? [parseSvg(picture)] : []);

/** @param {Draft} draft */
export function initCards(draft) {
  const openGap = initGapDialog(draft, (card, gap) => focusOn(`${card} ${gap}`));
  /** @type {Map<string, HTMLElement>} By all that each shows. */
  let shown = new Map();

  /** @type {(card: RuleCardView, gap: GapView) => HTMLElement} */
  function gapButton(card, gap) {
    const button = element("button", "gap", gap.text);
    button.dataset.place = `${card.key} ${gap.key}`;
    button.setAttribute("aria-label", interpolate(list.dataset.gap, { ...gap }));
    button.setAttribute("aria-haspopup", "dialog");
    button.onclick = () => openGap(card, gap.key);
    return button;
  }

  /** @param {RuleCardView} card */
  function removeButton(card) {
    const button = element("button", "round remove", copyOf("close-icon"));
    button.dataset.place = card.key;
    button.setAttribute("aria-label", interpolate(list.dataset.remove, { ...card }));
    button.onclick = () =>
      draft.change(({ cards }) => {
        const now = cardNow(cards, card);
        return now && { edit: { action: "remove", card: now.key } };
      });
    return button;
  }

  /** @param {RuleCardView} card */
  function cardItem(card) {
    const parts = card.parts.map((it) => (typeof it === "string" ? it : gapButton(card, it)));
    const item = element("li", "rule-card", ...pictureOf(card), element("p", "", ...parts));
    if (card.removable) item.append(removeButton(card));
    return item;
  }

  /** A card that has not changed is left alone, so that a finger on it is not let down. */
  draft.onView(({ cards, spare_cards }) => {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const [before, hadFocus] = [shown, list.contains(focused) || focused === byId("add-card")];
    shown = new Map(
      cards.map((card) => [
        JSON.stringify(card),
        before.get(JSON.stringify(card)) ?? cardItem(card),
      ]),
    );
    for (const [key, item] of before) if (!shown.has(key)) item.remove();
    for (const [index, item] of [...shown.values()].entries()) {
      if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
    }
    byId("add-card").hidden = !spare_cards.length;
    if (hadFocus && !focused?.offsetParent) focusOn(focused?.dataset.place);
  });

  /** @param {RuleCardView} card */
  function spareButton(card) {
    const button = element(
      "button",
      "rule-card",
      ...pictureOf(card),
      element("span", "", card.text),
    );
    button.value = card.key;
    button.onclick = async () => {
      dialog("spare").close();
      const before = [...shown.values()];
      await draft.change(() => ({ edit: { action: "add", card: card.key } }));
      const added = [...shown.values()].filter((item) => !before.includes(item)).at(-1);
      added?.querySelector("button")?.focus();
      added?.scrollIntoView({ block: "nearest" });
    };
    return button;
  }

  byId("add-card").onclick = () =>
    draft.change(({ spare_cards }) => {
      byId("spare-cards").replaceChildren(...spare_cards.map(spareButton));
      if (spare_cards.length) dialog("spare").showModal();
      return undefined;
    });
}

/** @param {string | undefined} place A button's. If it has gone, the cards' heading stands in. */
function focusOn(place) {
  const button = [...list.querySelectorAll("button")].find((it) => it.dataset.place === place);
  (button ?? byId("cards-title")).focus({ preventScroll: !button });
}
