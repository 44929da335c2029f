// The door's page about the save: exports it, loads another, and brings an earlier one back.
import { add, dialog, download, element } from "./dom.js";
import { ask, tell } from "./messages.js";
import { boot, offer, withPage } from "./session.js";
import { text } from "./texts.js";

const LARGEST_SAVE = 50e6;

/** @returns {Saves | undefined} */
const saves = () => withPage((page) => JSON.parse(page.saves()));

/** Says how much a save holds. @param {Summary | null | undefined} summary */
function describe(summary) {
  if (!summary) return text("noGames");
  if (!summary.last) return text("onlyRecords");
  const { lang } = document.documentElement;
  const date = new Date(summary.last).toLocaleDateString(lang, { dateStyle: "long" });
  return text("summary", { number: summary.matches, date });
}

export function showSaves() {
  const { present, earlier = [] } = saves() ?? {};
  element("held").textContent = describe(present);
  element("earlier-title").hidden = !earlier.length;
  element("earlier").replaceChildren();
  for (const summary of earlier) {
    const line = add(element("earlier"), "li");
    add(line, "span", { textContent: describe(summary) });
    add(line, "button", { textContent: text("bringBack"), onclick: () => replaceWith(summary) });
  }
}

/** Asks first, unless there is nothing to replace. @param {Summary} other */
async function replaceWith(other) {
  const present = saves()?.present;
  const lines = [
    text("askReplace"),
    `${text("here")}:\n${describe(present)}`,
    `${text("other")}:\n${describe(other)}`,
    text("staysKept"),
  ];
  if (present && (await ask(lines.join("\n\n"), ["cancel", "replace"])) !== "replace") return;
  withPage((page) => page.restore(other.path));
  boot();
  dialog("sheet").close();
  // A frame brings the language of the save that has been loaded.
  withPage((page) => page.frame(performance.now()));
  tell("restored");
}

element("export").onclick = () =>
  withPage((page) => {
    const save = page.export();
    if (!save) return tell("noSaveYet");
    download(save.toJs(), "kakerlak-backup.db");
    save.destroy();
  });

const picker = /** @type {HTMLInputElement} */ (element("file"));
element("import").onclick = () => picker.click();
picker.onchange = async () => {
  const file = picker.files?.[0];
  if (!file) return;
  const bytes = file.size <= LARGEST_SAVE && (await file.arrayBuffer().catch(() => undefined));
  picker.value = "";
  if (!bytes) return tell(file.size > LARGEST_SAVE ? "tooLarge" : "notASave");
  /** @type {Summary | string | undefined} A string is the key of the reason to refuse it. */
  const found = withPage((page) => JSON.parse(page.inspect(offer(bytes))));
  if (typeof found === "string") tell(found);
  else if (found) replaceWith(found);
};
