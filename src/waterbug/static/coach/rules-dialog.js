/** Changing the rules while exploring. The position is kept, or else the person is asked. */

import { postWithRetry } from "../shared/api.js";
import { byId, dialog, singleFlight } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { readOptions } from "../shared/new-match.js";

/** @import { StudySource } from "./study.js" */

const form = byId("rules-form");

/** @param {{question: string, kept?: string | null, start?: string | null}} answer */
function showQuestion({ question, kept, start }) {
  byId("rules-problem").textContent = question;
  byId("rules-done").hidden = Boolean(start);
  for (const [id, link] of Object.entries({ "rules-kept": kept, "rules-start": start })) {
    byId(id).hidden = !link;
    byId(id).setAttribute("href", link ?? "/");
  }
  if (start) byId(kept ? "rules-kept" : "rules-start").focus();
  if (question) form.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {StudySource} study */
export function initRulesDialog(study) {
  const chosen = () => JSON.stringify(readOptions(form));
  const unchanged = chosen();
  document.getElementById("change-rules")?.addEventListener("click", () => {
    showQuestion({ question: "" });
    dialog("rules").showModal();
  });
  form.oninput = () => showQuestion({ question: "" });
  form.onsubmit = singleFlight(
    async () => {
      if (chosen() === unchanged) return dialog("rules").close();
      const answer = await postWithRetry("/api/study/rules", {
        ...study.line,
        to: readOptions(form),
      });
      if (answer.question) showQuestion(answer);
      else host.go(answer.kept ?? answer.start);
    },
    (question) => showQuestion({ question }),
  );
}
