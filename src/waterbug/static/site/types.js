/**
 * @typedef {object} PythonFiles Paths from the site's folder.
 * @property {string} loader Pyodide's `loadPyodide`.
 * @property {string} module What Emscripten made.
 * @property {object} info Pyodide's description of itself.
 * @property {[path: string, size: number][]} start Its WebAssembly, and the two bundles for a
 *   first move.
 * @property {{script: string, wasm: string}} polygons
 *
 * @typedef {object} Settings What the build tells the shell.
 * @property {string} version
 * @property {string} app The folder of this version's pages and scripts.
 * @property {PythonFiles} python
 * @property {Record<string, string>} languages Their names, by code.
 * @property {Record<string, Record<string, string>>} words The shell's own, by language.
 * @property {Record<string, Record<string, [file: string, etag: string]>>} pages Made ahead, by
 *   language and address.
 * @property {Record<string, string>} packs Their files, by their addresses with the query sorted.
 * @property {number} pace Scales the bots' pauses.
 *
 * @typedef {object} Answer
 * @property {number} status
 * @property {Record<string, string>} headers
 * @property {Uint8Array<ArrayBuffer> | Blob} body
 *
 * @typedef {Omit<import("../shared/replies.js").TicketReply, "ticket">} Progress
 */

export {};
