/** The page of one child's record, or of everybody's. */

import { byId } from "../shared/dom.js";
import { showRecords } from "./child-work.js";

const [holder, button] = [byId("records"), byId("print")];

await showRecords(holder, holder.dataset.path ?? "");
// A picture that has yet to come would print as a gap.
await Promise.allSettled([...holder.querySelectorAll("img")].map((picture) => picture.decode()));
button.toggleAttribute("disabled", !holder.querySelector(".record"));
button.onclick = () => print();
