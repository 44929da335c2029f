// The service worker, as the page sees it.

/** Reloads into a version that has been fetched whole. Only a page that has not begun may do so. */
export async function takeUpdate() {
  if (!navigator.serviceWorker?.controller) return;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over");
  // If it does not take over, the old version is still whole.
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/** Stores the site for offline play, and looks for an update. */
export async function goOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (registration.active) await registration.update();
  } catch {
    // Offline already, or over plain HTTP. The game plays all the same.
  }
}
