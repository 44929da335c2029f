// Says what is wrong when the page's own files cannot: one is missing, or the browser is too old.
// The build puts it inside the page, and fills in the texts. It must run in browsers of 2017.
(() => {
  /** @type {Record<string, Record<string, string>>} By language, and then by key. */
  const TEXTS = JSON.parse("@TEXTS@");
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  try {
    // storage.js keeps the language that was chosen under this name.
    const name = `kakerlak ${new URL(".", location.href).pathname} language`;
    codes.unshift(localStorage.getItem(name) || "");
  } catch (_refused) {
    // The browser's own language will do.
  }
  const texts = TEXTS[codes.find((code) => code in TEXTS) || "en"] || {};
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} key */
  function tell(key) {
    if (document.readyState === "loading") {
      addEventListener("DOMContentLoaded", () => tell(key));
      return;
    }
    element("said").textContent = texts[key] || key;
    element("again").textContent = texts.again || "";
    element("again").onclick = () => location.reload();
    element("room").hidden = element("loading").hidden = true;
    element("message").setAttribute("open", "");
  }

  addEventListener(
    "error",
    ({ target }) => {
      // From then on, the page tells of its own trouble.
      if (performance.getEntriesByName("started").length) return;
      if (target === window) tell("tooOld");
      else if (target instanceof HTMLScriptElement) tell("notLoaded");
    },
    true,
  );
  const isModern = "noModule" in HTMLScriptElement.prototype && "HTMLDialogElement" in window;
  if (!isModern) tell("tooOld");
})();
