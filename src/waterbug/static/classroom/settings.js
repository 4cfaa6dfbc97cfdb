/** The teacher's Settings page. */

import { byId, field } from "../shared/dom.js";
import { send } from "./actions.js";

byId("make-link").onclick = async () => {
  const made = await send("POST /links");
  if (!made) return;
  byId("private").hidden = false;
  field("private-link").value = byId("copy-private").dataset.copy = made.link;
};

byId("rename").onsubmit = async (event) => {
  event.preventDefault();
  const renamed = await send("PATCH", { name: field("name").value });
  if (!renamed) return;
  field("name").value = byId("class-name").textContent = renamed.name;
};
