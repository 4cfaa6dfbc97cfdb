/** The dialog in which a card's gap is filled: from some choices, or by stepping a number. */

import { byId, dialog, element, interpolate, setText } from "../shared/dom.js";
import { cardNow, choiceButton, gapsOf, markChosen, partOf } from "./parts.js";

/** @import { DraftView, GapView, NumberRange, RuleCardView } from "../shared/replies.js" */
/** @import { Draft } from "./draft.js" */

const [modal, choices, steps] = [dialog("gap"), byId("gap-choices"), byId("gap-steps")];

/**
 * @param {Draft} draft
 * @param {(card: string, gap: string) => void} onClose
 * @returns {(card: RuleCardView, gap: string) => void} Opens it.
 */
export function initGapDialog(draft, onClose) {
  let open = { card: "", blank: "" };

  /** @param {(gap: GapView) => string} value Given the gap as it is by then. */
  function fill(value) {
    const place = open;
    return draft.change((view) => {
      const { gap } = find(view, place);
      return gap && { edit: { action: "fill", ...place, value: value(gap) } };
    });
  }

  /** @param {string} value */
  async function choose(value) {
    const place = open;
    await fill(({ several, chosen }) => {
      if (!several) return value;
      const others = chosen.filter((other) => other !== value);
      return String(chosen.includes(value) ? others : [...others, value]);
    });
    const done = draft.view && !find(draft.view, place).gap?.several;
    if (done && open === place && !byId("gap-problem").textContent) modal.close();
  }

  /** @param {NumberRange} range */
  function stepButtons({ least, most, step }) {
    const sizes = [1, 10, 100, 1000].map((it) => it * step).filter((it) => 2 * it < most - least);
    return sizes.flatMap((count) =>
      [1, -1].map((sign) => {
        const button = element("button", "", `${sign > 0 ? "+" : "−"}${count}`);
        const label = sign > 0 ? steps.dataset.more : steps.dataset.less;
        button.setAttribute("aria-label", interpolate(label, { count }));
        button.dataset.repeats = "";
        button.onclick = () =>
          fill(({ chosen }) => {
            const next = (Number(chosen[0]) || 0) + sign * count;
            return String(Math.max(least, Math.min(most, next)));
          });
        return button;
      }),
    );
  }

  /** @param {DraftView} view */
  function show(view) {
    const { card, gap } = find(view, open);
    if (!card || !gap) return modal.close();
    setText(byId("gap-title"), gap.label);
    const words = card.parts.map((part) =>
      typeof part === "string" ? part : element(part === gap ? "mark" : "span", "", part.text),
    );
    byId("gap-sentence").replaceChildren(...words);
    markChosen(choices, gap.chosen);
  }

  draft.onView((view) => modal.open && show(view));
  modal.addEventListener("close", () => modal.open || onClose(open.card, open.blank));

  return (tapped, blank) =>
    draft.change((view) => {
      open = { card: cardNow(view.cards, tapped)?.key ?? "", blank };
      const { gap } = find(view, open);
      if (!gap) return undefined;
      choices.replaceChildren(...gap.choices.map((choice) => choiceButton(choice, choose)));
      choices.classList.toggle(
        "numbers",
        gap.choices.every(({ label }) => label.length < 4),
      );
      steps.replaceChildren(...(gap.numbers ? stepButtons(gap.numbers) : []));
      partOf(modal, ".done").hidden = !(gap.several || gap.numbers);
      show(view);
      modal.showModal();
      partOf(modal, "[aria-pressed=true], #gap-steps button")?.focus();
      return undefined;
    });
}

/** @type {(view: DraftView, place: {card: string, blank: string}) => {card?: RuleCardView, gap?: GapView}} */
function find({ cards }, place) {
  const card = cards.find(({ key }) => key === place.card);
  return { card, gap: card && gapsOf(card).find(({ key }) => key === place.blank) };
}
