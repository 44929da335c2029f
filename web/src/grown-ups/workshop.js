// Starts this page's Python when it is first needed, and passes files to and from it.
import { startPython } from "../python.js";
import built from "./built.js";
import { read, recordedLines } from "./library.js";
import { Trouble } from "./messages.js";

/** @typedef {import("../pyodide.mjs").PyodideAPI} Python */

const PACKAGE = "kakerlak_sim.frontends.grown_ups";

/** Fetches a large file that the game does without. @param {string} name */
export async function fetchOnDemand(name) {
  try {
    const url = new URL(`../on-demand/${name}`, import.meta.url);
    return await (await fetch(url, { integrity: built.hashes[name] })).arrayBuffer();
  } catch {
    throw new Trouble("notLoaded");
  }
}

/** @template T @param {() => Promise<T>} load */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load();
    return loading;
  };
}

/** @param {Python} python @param {string} name */
async function install(python, name) {
  python.unpackArchive(await fetchOnDemand(name), "zip", { extractDir: "/kakerlak" });
  python.pyimport("importlib").invalidate_caches();
}

export const workshop = once(async () => {
  const python = await startPython(() => {}).catch((error) => {
    throw new Trouble(error instanceof WebAssembly.CompileError ? "tooOld" : "notLoaded");
  });
  await install(python, "grown-ups.zip");
  return python;
});

/** Returns Python with numpy, which only the trimmer needs. */
export const soundWorkshop = once(async () => {
  const python = await workshop();
  await install(python, "numpy.zip");
  moduleOf(python, "takes");
  return python;
});

/** @param {Python} python @param {string} name */
export const moduleOf = (python, name) => python.pyimport(`${PACKAGE}.${name}`);

/** Parses Python's answer, and throws it if it is a refusal. @param {string} json */
export function accepted(json) {
  /** @type {Partial<Refusal>} */
  const answer = JSON.parse(json);
  if (answer.trouble) throw new Trouble(answer.trouble, answer.details);
  return /** @type {any} */ (answer);
}

/** Returns a clip's bytes, or else the key of the reason. @param {PyBytes | string} made */
export function clipFrom(made) {
  if (typeof made === "string") return made;
  const { buffer } = made.toJs();
  made.destroy();
  return buffer;
}

/** @param {Python} python @param {string} path @param {ArrayBufferLike} bytes */
export function putFile(python, path, bytes) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, new Uint8Array(bytes));
}

/** @param {Python} python @param {string} path */
export const getFile = (python, path) =>
  /** @type {Uint8Array<ArrayBuffer>} */ (python.FS.readFile(path));

/** @param {Python} python @param {string} folder */
export function emptyFolder(python, folder) {
  python.pyimport("shutil").rmtree(folder, true);
  python.FS.mkdirTree(folder);
}

/** Puts all recordings in a folder of voices, and returns its path. @param {Python} python */
export async function putRecordings(python) {
  const folder = "/recordings";
  emptyFolder(python, folder);
  for (const { language, name } of recordedLines()) {
    putFile(python, `${folder}/${language}/${name}.wav`, await read(language, name));
  }
  return folder;
}
