/** Run some Python under Pyodide, with some folders mounted. It may `await`. */

import { pathToFileURL } from "node:url";

const { folder, mounts, code } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const env = {
  PYTHONHASHSEED: "0", // So that the same source gives the same files.
  PYTHONNODEBUGRANGES: "1", // Bytecode is smaller if a traceback has lines but no columns.
  WATERBUG_CACHE: "/tmp",
};
const pyodide = await loadPyodide({ env });
for (const [path, root] of Object.entries(mounts)) {
  pyodide.FS.mkdirTree(path);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, path);
}
try {
  await pyodide.runPythonAsync(code);
} catch (error) {
  // Node would show the whole of Pyodide's one long line of code.
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
