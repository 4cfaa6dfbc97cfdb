/** The teacher's Settings page. */

import { byId } from "../shared/dom.js";
import { send } from "./actions.js";

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

byId("make-link").onclick = async () => {
  const made = await send("POST /links");
  if (!made) return;
  byId("private").hidden = false;
  input("private-link").value = byId("copy-private").dataset.copy = made.link;
};

byId("rename").onsubmit = async (event) => {
  event.preventDefault();
  const renamed = await send("PATCH", { name: input("name").value });
  if (!renamed) return;
  input("name").value = byId("class-name").textContent = renamed.name;
};
