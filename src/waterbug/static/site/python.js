/** Starting Python in a Web Worker. */

import { polygons } from "./polygons.js";

/** @import { PythonFiles } from "./types.js" */

const ROOT = new URL("../../../", import.meta.url);
const NEWLINE = 10;
const XZ_FILE = "/tmp/start.xz";
const PART_BYTES = 1 << 18;

/**
 * @param {PythonFiles} files
 * @param {(share: number) => void} onDownload
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(files, onDownload = () => {}) {
  const total = files.start.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  /** @param {number} bytes */
  function count(bytes) {
    done += bytes;
    onDownload(done / total);
  }
  const [first, second, third] = files.start.map(([path]) => fetched(path, count));
  const packages = third.then(bytesIn);
  const [wasm, standardLibrary, loader, module] = await Promise.all([
    first.then(unzipped),
    second.then(unzipped),
    script(files.loader),
    script(files.module),
  ]);
  // Pyodide would fetch these two itself, uncompressed and only if the host knows their types.
  const { fetch } = self;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : "", { headers });
  const pyodide = await loader
    .loadPyodide({
      env: { PYTHONPATH: "/lib/python3.14", WATERBUG_CACHE: "/tmp" },
      indexURL: ROOT.href,
      createPyodideModule: module.default,
      lockFileContents: { info: files.info, packages: {} },
      fsInit: async (/** @type {any} */ fileSystem) => unpack(fileSystem, standardLibrary),
    })
    .finally(() => Object.assign(self, { fetch }));
  unpack(pyodide.FS, await withoutXz(pyodide, await packages));
  pyodide.pyimport("waterbug.site.runtime.downloads").install({
    download,
    unpack: (/** @type {any} */ bundle) => unpack(pyodide.FS, bundle.toJs()),
  });
  return pyodide;
}

/**
 * A little at a time, since the memory that Python has once needed is never given back.
 * @type {(pyodide: any, xz: Uint8Array) => Promise<Uint8Array>}
 */
async function withoutXz(pyodide, xz) {
  pyodide.FS.writeFile(XZ_FILE, xz, { canOwn: true });
  const file = pyodide.pyimport("lzma").open(XZ_FILE);
  const parts = [];
  for (let part = file.read(PART_BYTES); part.length; part = file.read(PART_BYTES)) {
    parts.push(part.toJs());
    part.destroy();
  }
  file.close();
  pyodide.FS.unlink(XZ_FILE);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @type {(pyodide: any, files: PythonFiles) => Promise<void>} */
export async function loadPolygons(pyodide, { polygons: { script: path, wasm } }) {
  const [library, wasmBinary] = await Promise.all([script(path), fetched(wasm).then(unzipped)]);
  const instantiateWasm = (/** @type {any} */ imports, /** @type {any} */ done) =>
    WebAssembly.instantiate(wasmBinary, imports).then(({ instance }) => done(instance));
  const loaded = await polygons({
    ...library,
    default: () => library.default({ instantiateWasm }),
  });
  pyodide.registerJsModule("waterbug_polygons", loaded);
}

/** @param {string} path A library's, which the build has put in. */
// eslint-disable-next-line no-restricted-syntax
const script = (path) => import(new URL(path, ROOT).href);

/** @type {(path: string, count?: (bytes: number) => void) => Promise<ReadableStream>} */
async function fetched(path, count = () => {}) {
  const { ok, body } = await fetch(new URL(path, ROOT));
  if (!ok || !body) throw new Error(`${path} could not be fetched.`);
  const counting = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return body.pipeThrough(counting);
}

/** @param {ReadableStream} stream */
const bytesIn = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());

/** @param {ReadableStream} stream */
const unzipped = (stream) => bytesIn(stream.pipeThrough(new DecompressionStream("gzip")));

/** Python cannot wait in the middle of an import, so this blocks the worker. @param {string} path */
function download(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, ROOT), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

/**
 * A bundle is a line of JSON, with each file's path and size, and then their contents.
 * @type {(fileSystem: any, bundle: Uint8Array) => void}
 */
function unpack(fileSystem, bundle) {
  let at = bundle.indexOf(NEWLINE) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
