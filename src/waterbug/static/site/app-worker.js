/** The Web Worker that answers the pages. `python-link.js` is at the other end. */

import { askDatabase, canStore, otherTabs } from "./database.js";
import { JobRunner } from "./job-runner.js";
import { loadPolygons, startPython } from "./python.js";

/** @type {Promise<{listener: any, withPolygons: () => Promise<void>, jobs: JobRunner}>} */
let starting;

/** @type {(message: string, body: any) => void} */
const post = (message, body) => postMessage({ ...JSON.parse(message), body: body.toJs() });

/** @param {import("./types.js").Settings} settings */
async function start({ python, languages, pace }) {
  const [pyodide, keeps] = await Promise.all([
    startPython(python, (downloaded) => postMessage({ downloaded })),
    canStore(),
  ]);
  const jobs = new JobRunner(python);
  const listener = pyodide
    .pyimport("waterbug.site.runtime.messages")
    .start(JSON.stringify({ languages, pace }), keeps && askDatabase, jobs, post);
  otherTabs.onmessage = ({ data }) => listener.changed_elsewhere(JSON.stringify(data));
  postMessage({ ready: true, keeps });
  /** @type {Promise<void> | undefined} */
  let polygons;
  const withPolygons = () => {
    polygons ??= loadPolygons(pyodide, python);
    return polygons;
  };
  return { listener, withPolygons, jobs };
}

/** @param {any} message */
async function pass({ kind, number, language, method, address, body }) {
  const { listener, withPolygons, jobs } = await starting;
  if (kind === "idle") jobs.start();
  else if (kind === "close") listener.close(number);
  else if (kind === "watch") listener.watch(number, language, address);
  else {
    if (address.startsWith("/api/tiles/")) await withPolygons();
    listener.request(number, language, method, address, body);
  }
}

self.onmessage = ({ data }) => {
  const first = !starting;
  starting ??= start(data);
  (first ? starting : pass(data)).catch((error) => postMessage({ failed: String(error) }));
};
