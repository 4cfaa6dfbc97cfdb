/** What the teacher's pages share. */

import { byId } from "../shared/dom.js";
import { keepShowingNames } from "./names.js";
import "./page.js";

keepShowingNames();

// A window can be dragged straight to the big screen, and a tab has to be torn off first.
byId("open-projector").onclick = (event) => {
  const { href, target } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  if (open(href, target, "popup,width=1024,height=640")) event.preventDefault();
};
