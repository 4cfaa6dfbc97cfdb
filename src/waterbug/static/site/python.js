/** Starting Python in a Web Worker. */

import { polygons } from "./polygons.js";

/** @import { PythonFiles } from "./types.js" */

const ROOT = new URL("../../../", import.meta.url);
const NEWLINE = 10;
const XZ_FILE = "/tmp/bundle.xz";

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
      fsInit: async (/** @type {any} */ fileSystem) => unpackWhole(fileSystem, standardLibrary),
    })
    .finally(() => Object.assign(self, { fetch }));
  unpackXz(pyodide, await packages);
  pyodide.pyimport("waterbug.site.runtime.downloads").install({
    download,
    unpack: (/** @type {Uint8Array} */ bundle) => unpackXz(pyodide, bundle),
  });
  return pyodide;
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
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/**
 * A bundle is a line of JSON, with each file's path and size, and then their contents.
 * @type {(fileSystem: any, listing: Uint8Array, read: (size: number) => Uint8Array) => void}
 */
function unpack(fileSystem, listing, read) {
  for (const [path, size] of JSON.parse(new TextDecoder().decode(listing))) {
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, read(size), { canOwn: true });
  }
}

/** @type {(fileSystem: any, bundle: Uint8Array) => void} */
function unpackWhole(fileSystem, bundle) {
  let at = bundle.indexOf(NEWLINE) + 1;
  unpack(fileSystem, bundle.subarray(0, at), (size) => {
    at += size;
    return bundle.subarray(at - size, at);
  });
}

/**
 * A file at a time, since the memory that Python has once needed is never given back.
 * @type {(pyodide: any, bundle: Uint8Array) => void}
 */
function unpackXz(pyodide, bundle) {
  /** @param {any} bytes */
  function taken(bytes) {
    const copy = bytes.toJs();
    bytes.destroy();
    return copy;
  }
  pyodide.FS.writeFile(XZ_FILE, bundle, { canOwn: true });
  const file = pyodide.pyimport("lzma").open(XZ_FILE);
  try {
    unpack(pyodide.FS, taken(file.readline()), (size) => taken(file.read(size)));
  } finally {
    file.close();
    pyodide.FS.unlink(XZ_FILE);
  }
}
