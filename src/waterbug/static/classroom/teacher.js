/** What the teacher's pages share. */

import { askToConfirm } from "../shared/confirm.js";
import { byId, queryAll } from "../shared/dom.js";
import { send } from "./actions.js";
import { listenToQuestions } from "./game-answers.js";
import { forgetNames, keepShowingNames } from "./names.js";
import "./page.js";

keepShowingNames();
listenToQuestions();

// A window can be dragged straight to the big screen, and a tab has to be torn off first.
byId("open-projector").onclick = (event) => {
  const { href, target } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  if (open(href, target, "popup,width=1024,height=640")) event.preventDefault();
};

// A class's real names go with it. The page may be sent away before it has the answer.
for (const button of queryAll('[data-send="DELETE"]')) {
  button.onclick = async (event) => {
    event.stopPropagation();
    if (!(await askToConfirm(button.dataset.confirm ?? "", button.textContent ?? ""))) return;
    addEventListener("pagehide", forgetNames);
    if ((await send("DELETE")) === undefined) removeEventListener("pagehide", forgetNames);
    else location.assign(button.dataset.then ?? "");
  };
}
