/** Changing the rules while exploring. The position is kept, or else the person is asked. */

/** @import { Study } from "./study.js" */
import { ask } from "../shared/api.js";
import { byId, dialog, once } from "../shared/dom.js";
import { typedOptions } from "../shared/new-match.js";

const form = byId("rules-form");

/** @param {{question: string, kept?: string | null, start?: string | null}} answer */
function offer({ question, kept, start }) {
  byId("rules-problem").textContent = question;
  byId("rules-done").hidden = Boolean(start);
  for (const [id, link] of Object.entries({ "rules-kept": kept, "rules-start": start })) {
    byId(id).hidden = !link;
    byId(id).setAttribute("href", link ?? "/");
  }
  if (start) byId(kept ? "rules-kept" : "rules-start").focus();
  if (question) form.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {Study} study */
export function listenToRules(study) {
  const chosen = () => JSON.stringify(typedOptions(form));
  const unchanged = chosen();
  document.getElementById("change-rules")?.addEventListener("click", () => {
    offer({ question: "" });
    dialog("rules").showModal();
  });
  form.oninput = () => offer({ question: "" });
  form.onsubmit = once(
    async () => {
      if (chosen() === unchanged) return dialog("rules").close();
      const answer = await ask("/api/study/rules", { ...study.line, to: typedOptions(form) });
      if (answer.question) offer(answer);
      else location.assign(answer.kept ?? answer.start);
    },
    (question) => offer({ question }),
  );
}
