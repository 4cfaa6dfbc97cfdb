/** The Web Worker for slow jobs. It is sent where its files are, and then one job at a time. */

import { loadPolygons, startPython } from "./python.js";

/** @type {Promise<any>} */
let starting;

/** @param {import("./types.js").PythonFiles} files */
async function start(files) {
  const pyodide = await startPython(files);
  await loadPolygons(pyodide, files);
  const doJob = pyodide.pyimport("waterbug.site.runtime.jobs").do_job;
  postMessage({});
  return doJob;
}

/** @param {Uint8Array} call */
async function run(call) {
  const tell = (/** @type {number[]} */ ...steps) => postMessage({ steps });
  const answer = (await starting)(call, tell);
  postMessage({ answer: answer.toJs() });
  answer.destroy();
}

self.onmessage = ({ data }) => {
  const first = !starting;
  starting ??= start(data);
  (first ? starting : run(data)).catch((error) => {
    console.error(error);
    postMessage({ failed: true });
  });
};
