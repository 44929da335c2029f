// Keeps whole versions of the site for offline play. The build fills in the three constants.
// Any worker serves the newest one, as Chromium can put off a change of worker for minutes.
const VERSION = "@VERSION@";
/** @type {Record<string, string>} Each file's hash, by its path. */
const FILES = JSON.parse("@FILES@");
/** @type {string[]} The pages other than the game's. */
const PAGES = JSON.parse("@PAGES@");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Sites in other folders of this host share the list of caches.
const PREFIX = `kakerlak ${scope} `;
const CACHE = PREFIX + VERSION;

/** Fails unless every file is this version's, as when the host is still being updated. */
async function install() {
  // Caches are listed oldest first, and a host may go back to an earlier version.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(FILES).map(
      ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
    ),
  );
  // These have no hash, as some hosts rewrite pages. The game comes last, as it leads to the rest.
  for (const path of ["manifest.json", ...PAGES, "./"]) {
    const response = await fetch(path, { cache: "no-cache" });
    const text = await response.text();
    if (!response.ok || !text.includes(VERSION)) throw new Error(`${path} is of another version`);
    const type = path.endsWith(".json") ? "application/json" : "text/html; charset=utf-8";
    await cache.put(path, new Response(text, { headers: { "Content-Type": type } }));
  }
}

async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** A worker is activated only once no page of the one before it is open. */
async function dropOlderVersions() {
  const names = await versions();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const key = url === `${scope}index.html` ? scope : url;
  for (const cacheName of (await versions()).reverse()) {
    const found = await caches.match(key, { cacheName, ignoreVary: true });
    if (found) return found;
  }
  const response = await fetch(request);
  // The large files of the page for grown-ups are kept once used. That page gives their hashes.
  const version = /\/(app-\w+)\/on-demand\//.exec(url)?.[1];
  if (version && response.ok && request.integrity && (await caches.has(PREFIX + version))) {
    const cache = await caches.open(PREFIX + version);
    await cache.put(key, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
