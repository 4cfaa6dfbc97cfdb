// Runs Python under Pyodide with the browser's polygons, and the given folders on its path.
//     node pyodide.mjs PYODIDE MANIFOLD CODE FOLDER...

import { pathToFileURL } from "node:url";
import { polygons } from "../../src/waterbug/static/site/polygons.js";

const [pyodideFolder, manifoldFolder, code, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const manifold = await import(pathToFileURL(`${manifoldFolder}/manifold.js`));

const pyodide = await loadPyodide();
pyodide.registerJsModule("waterbug_polygons", await polygons(manifold));
pyodide.runPython("import sys; sys.modules.update(numpy=None, shapely=None)");
for (const [index, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/folders/${index}`, folder);
  pyodide.runPython(`sys.path.append("/folders/${index}")`);
}
pyodide.runPython(code);
