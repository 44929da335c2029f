// Helps the save to last. Safari deletes a site's storage after seven days without a visit,
// unless the site is on the Home Screen.
import { element } from "./dom.js";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPad|iPhone/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

export function askForLastingStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

for (const note of document.querySelectorAll(".install")) {
  note.toggleAttribute("hidden", isInstalled || !isIos);
}

// Chromium's own offer would cover a pod, so it waits behind the door for grown-ups.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  element("install").hidden = false;
  element("install").onclick = () => {
    element("install").hidden = true;
    event.prompt();
  };
});
