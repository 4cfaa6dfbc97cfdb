/** The teacher's page of one homework: its link, its name, and deleting it. */

import { errorMessage, request } from "../shared/api.js";
import { askToConfirm } from "../shared/confirm.js";
import { byId, copyText, field, interpolate, queryAll, singleFlight } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { reachOf } from "../shared/link-reach.js";
import { drawQrCodes, link, url } from "./qr.js";

const path = `/api/homework/${link}`;
/** @param {string} message */
const showProblem = (message) => byId("problem").replaceChildren(message);

field("link").value = url;
field("link").onfocus = () => field("link").select();
byId("copy").onclick = () => copyText(byId("copy"), url);
if (reachOf(url) !== "internet") byId("only-here").hidden = false;
drawQrCodes();

field("label").onchange = () => {
  const label = field("label").value;
  const { heading, unnamed } = field("label").dataset;
  queryAll("h1")[0].textContent = interpolate(heading, { game: label.trim() || unnamed });
  byId("printed-label").textContent = label;
  request("PATCH", path, { label }).catch((error) => showProblem(errorMessage(error)));
};

byId("delete").onclick = singleFlight(async () => {
  const { dataset, textContent } = byId("delete");
  if (!(await askToConfirm(dataset.question ?? "", textContent ?? ""))) return;
  await request("DELETE", path);
  host.replace("/homework");
}, showProblem);
