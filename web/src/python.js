// Starts Pyodide, and gives it the console's Python and files.
import built from "./built.js";
import { loadPyodide } from "./pyodide.mjs";

const DATA = "/data";
const CODE = "/kakerlak";

/** @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Pyodide fetches its own files and reports neither progress nor failure, so `fetch` is watched.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(share: number) => void} onProgress
 * @returns {Promise<T>}
 */
function watchingFetch(load, onProgress) {
  const plain = window.fetch;
  const total = Object.values(built.sizes).reduce((sum, size) => sum + size);
  let bytes = 0;
  return new Promise((resolve, reject) => {
    window.fetch = (...request) => {
      const answer = plain(...request);
      const count = async () => {
        const response = await answer;
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        const reader = response.clone().body?.getReader();
        for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
          bytes += part.value.length;
          onProgress(Math.min(1, bytes / total));
        }
      };
      count().catch(reject);
      return answer;
    };
    load().then(resolve, reject);
  }).finally(() => {
    window.fetch = plain;
  });
}

/** @param {(share: number) => void} onProgress */
export async function startPython(onProgress) {
  const indexURL = new URL(".", import.meta.url).href;
  const [pyodide, code] = await watchingFetch(
    () => Promise.all([loadPyodide({ indexURL }), fetchBytes("console.zip")]),
    onProgress,
  );
  const { FS } = pyodide;
  /** @param {ArrayBuffer} zip */
  const unpack = (zip) => pyodide.unpackArchive(zip, "zip", { extractDir: CODE });
  /** @param {string} name */
  const module = (name) => pyodide.pyimport(`kakerlak_sim.frontends.web.${name}`);
  unpack(code);
  pyodide.pyimport("sys").path.insert(0, CODE);
  module("stand_ins").install();
  FS.mkdir(DATA);

  return {
    unpack,
    /** @param {Host} host @param {number} pods @param {string} language @param {number} seed @returns {Page} */
    boot: (host, pods, language, seed) => module("page").Page(host, DATA, pods, language, seed),
    /**
     * Returns the languages that the device's own voice is to speak.
     * @param {(ogg: Uint8Array) => Uint8Array} decode
     * @param {string[]} deviceLanguages
     * @returns {Set<string>}
     */
    useVoices(decode, deviceLanguages) {
      const toBytes = pyodide.runPython("lambda decode: lambda ogg: decode(ogg).to_bytes()");
      const python = toBytes((/** @type {PyBytes} */ ogg) => decode(ogg.toJs()));
      return module("voices").use_voices(python, deviceLanguages).toJs();
    },
    /** @param {SaveFiles} files */
    writeSave(files) {
      for (const [name, bytes] of Object.entries(files)) FS.writeFile(`${DATA}/${name}`, bytes);
    },
    /** @returns {SaveFiles} */
    readSave() {
      /** @type {string[]} */
      const names = FS.readdir(DATA).filter((/** @type {string} */ name) => name.endsWith(".db"));
      return Object.fromEntries(names.map((name) => [name, FS.readFile(`${DATA}/${name}`)]));
    },
    /** Returns the path at which Python can read these bytes. @param {ArrayBuffer} bytes */
    offer(bytes) {
      FS.writeFile("/tmp/offered.db", new Uint8Array(bytes));
      return "/tmp/offered.db";
    },
  };
}
