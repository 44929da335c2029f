// The service worker, as the page sees it.

/** Stores the site for offline play, and looks for an update. */
export async function goOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration.active) await registration.update();
  } catch {
    // Offline already, or over plain HTTP. The game plays all the same.
  }
}
