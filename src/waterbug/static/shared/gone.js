/** On a page that says that something has gone. Restoring a backup may bring it back. */

import { reloadIfRestored } from "./connection.js";
import { host } from "./host.js";

const POLL_MS = 3000;
/** A page whose class has gone sends its reader on to one with `?gone`. */
const sentHere = location.search === "?gone" && document.referrer.startsWith(`${location.origin}/`);

setInterval(async () => {
  const response =
    host.remote && !document.hidden && (await fetch("/api/static-path").catch(() => null));
  if (response) reloadIfRestored(response, sentHere ? document.referrer : "");
}, POLL_MS);
