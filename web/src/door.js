// The door for grown-ups: the players and their assists, the settings, a guide and the save.
import { add, addPicture, dialog, element } from "./dom.js";
import { openGate } from "./gate.js";
import { isIos } from "./install.js";
import { showSaves } from "./saves.js";
import { choosePods, offerCounts, podCount } from "./seating.js";
import { boot, pause, showOled, showsOled, state, withPage } from "./session.js";
import { setTable } from "./table.js";

const sheet = dialog("sheet");
const tabs = /** @type {HTMLElement[]} */ ([...element("tabs").children]);
/** The seat whose assists are showing. */
let chosenSeat = 1;

/** Pauses the game, and opens the door once the gate has been passed. */
export function knock() {
  pause();
  if (state?.locked) openGate(open);
  else open();
}

function open() {
  showTab(tabs[0]);
  sheet.showModal();
}

/** Lays the table for another number of players. @param {number} count */
export function setPods(count) {
  choosePods(count);
  setTable();
  boot();
}

/** @param {HTMLElement | undefined} chosen */
function showTab(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    element(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
  if (element("save").hidden) fill();
  else showSaves();
}

/** Shows the choices as the console has them now. The focus stays where it was. */
function fill() {
  const buttons = () => [...sheet.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  /** @type {Choices} */
  const { settings, players } = JSON.parse(
    withPage((page) => page.choices()) ?? '{ "settings": [], "players": [] }',
  );
  offerCounts(element("count"), podCount, (count) => {
    if (count !== podCount) setPods(count);
    fill();
  });
  const chosen = players.find((player) => player.seat === chosenSeat) ?? players[0];
  element("who").replaceChildren();
  for (const player of players) {
    const button = addChoice(element("who"), player === chosen, () => {
      chosenSeat = player.seat;
    });
    button.title = button.ariaLabel = player.name;
    addPicture(button, player.face);
  }
  fillRows(element("assists"), chosen?.assists ?? []);
  element("no-assists").hidden = Boolean(chosen?.assists.length);
  fillRows(element("choices"), settings);
  element("oled").setAttribute("aria-checked", String(showsOled));
  buttons()[focused]?.focus({ preventScroll: true });
}

/** @param {HTMLElement} parent @param {Choice[]} choices */
function fillRows(parent, choices) {
  parent.replaceChildren();
  for (const { id, label, values, chosen } of choices) {
    const row = add(parent, "div", { className: "row" });
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", label);
    add(row, "span", { textContent: label });
    const buttons = add(row, "div", { className: "choices" });
    values.forEach((value, at) => {
      const choose = () => withPage((page) => page.choose(id, at));
      addChoice(buttons, at === chosen, choose).textContent = value;
    });
  }
}

/** @param {HTMLElement} parent @param {boolean} isChosen @param {() => void} choose */
function addChoice(parent, isChosen, choose) {
  const button = add(parent, "button", { type: "button" });
  button.setAttribute("aria-pressed", String(isChosen));
  button.onclick = () => {
    choose();
    fill();
  };
  return button;
}

for (const tab of tabs) tab.onclick = () => showTab(tab);
element("close").onclick = () => sheet.close();
element("more").onclick = () => {
  sheet.close();
  withPage((page) => page.open_menu());
};
element("oled").onclick = () => {
  showOled(!showsOled);
  fill();
};
// In full screen, an iPad takes quick taps for typing, and warns of it over the game.
element("full").hidden = isIos || !document.fullscreenEnabled;
element("full").onclick = () => {
  sheet.close();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
};
