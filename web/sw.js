// Keeps one whole version of the site for offline play. The build fills in the two constants.
const VERSION = "@VERSION@";
/** @type {Record<string, string>} Each file's hash, by its path. */
const FILES = JSON.parse("@FILES@");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Sites in other folders of this host share the list of caches.
const PREFIX = `kakerlak ${scope} `;
const CACHE = PREFIX + VERSION;

/** Fails unless every file is this version's, as when the host is still being updated. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(FILES).map(
      ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
    ),
  );
  // These two have no hash, as some hosts rewrite pages.
  for (const path of ["./", "manifest.json"]) {
    const response = await fetch(path, { cache: "no-cache" });
    const text = await response.text();
    if (!response.ok || !text.includes(VERSION)) throw new Error(`${path} is of another version`);
    const type = path === "./" ? "text/html; charset=utf-8" : "application/json";
    await cache.put(path, new Response(text, { headers: { "Content-Type": type } }));
  }
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const key = url === `${scope}index.html` ? scope : url;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
