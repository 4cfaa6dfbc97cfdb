/** Slips to print. */

import { byId, queryAll } from "../shared/dom.js";
import { drawQrCodes, url } from "./qr.js";

for (const place of queryAll(".url")) place.textContent = url;
const drawn = drawQrCodes();
byId("print").onclick = () => drawn.then(() => print());
