// Starts Pyodide with the project's Python in it. It knows nothing of the page that uses it.
import built from "./built.js";
import { loadPyodide } from "./pyodide.mjs";

const CODE = "/kakerlak";

/** @param {string} name */
export async function fetchBytes(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Pyodide reports no progress, and waits for ever when a file or its WebAssembly fails. So the
 * two browser functions that it loads them with are watched meanwhile.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(share: number) => void} onProgress
 * @returns {Promise<T>}
 */
function watched(load, onProgress) {
  const [plainFetch, instantiate] = [window.fetch, WebAssembly.instantiateStreaming];
  const total = Object.values(built.sizes).reduce((sum, size) => sum + size);
  let bytes = 0;
  /** @param {Response} response */
  async function count(response) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.clone().body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes += part.value.length;
      onProgress(Math.min(1, bytes / total));
    }
  }
  return new Promise((resolve, reject) => {
    window.fetch = (...request) => {
      const answer = plainFetch(...request);
      answer.then(count).catch(reject);
      return answer;
    };
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiate(...given);
      made.catch(reject);
      return made;
    };
    load().then(resolve, reject);
  }).finally(() => {
    window.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiate;
  });
}

/**
 * Returns Pyodide, with `kakerlak` and `kakerlak_sim` ready to import.
 * @param {(share: number) => void} onProgress
 */
export async function startPython(onProgress) {
  const indexURL = new URL(".", import.meta.url).href;
  const [pyodide, code] = await watched(
    () => Promise.all([loadPyodide({ indexURL }), fetchBytes("console.zip")]),
    onProgress,
  );
  performance.mark("python");
  pyodide.unpackArchive(code, "zip", { extractDir: CODE });
  pyodide.pyimport("sys").path.insert(0, CODE);
  return pyodide;
}
