/** The children's link, which only the browser knows whole, and its QR code. */

import { errorMessage, postWithRetry } from "../shared/api.js";
import { byId, parseSvg, queryAll } from "../shared/dom.js";
import { host } from "../shared/host.js";

export const { link } = queryAll("[data-link]")[0].dataset;
export const url = host.link(`/homework/${link}`);

export async function drawQrCodes() {
  try {
    const { svg } = await postWithRetry("/api/homework/qr", { url });
    for (const place of queryAll(".qr")) place.replaceChildren(parseSvg(svg));
  } catch (error) {
    byId("problem").textContent = errorMessage(error);
  }
}
