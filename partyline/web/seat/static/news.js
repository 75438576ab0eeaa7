// News goes into the log, to a screen reader and, where the log is out of sight, into a toast.

import { one } from "./dom.js";

/** @typedef {{id: string, text: string, tone: string}} Item */

const TOAST_MS = 3500;
const REFUSAL_MS = 7000;
const MOST_TOASTS = 2;
const SPOKEN_MS = 20_000;

/** @type {Set<string> | undefined} */
let seen;

/** @param {string} tag @param {string} text @param {string} className */
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className, dir: "auto" });
}

/** @param {string} text */
export function speak(text) {
  const line = one("#spoken").appendChild(element("p", text));
  setTimeout(() => line.remove(), SPOKEN_MS);
}

/** @param {string} text @param {string} tone */
function toast(text, tone) {
  const toasts = one("#toasts");
  const shown = toasts.appendChild(element("p", "", `toast ${tone}`));
  shown.append(element("span", tone === "news" ? text.split("\n")[0] : text));
  if (toasts.childElementCount > MOST_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => shown.remove(), tone === "refusal" ? REFUSAL_MS : TOAST_MS);
}

/** Something that the page itself has to say. @param {string} text */
export function tell(text, tone = "refusal") {
  speak(text);
  toast(text, tone);
}

export function clearRefusals() {
  for (const each of document.querySelectorAll(".toast.refusal")) each.remove();
}

/** @param {Item[]} items oldest first @param {boolean} asked whether a reply is awaited in the log */
export function showNews(items, asked) {
  const log = one("#log");
  const fresh = items.filter((item) => !seen?.has(item.id));
  const logged = items.filter((item) => item.tone !== "ack");
  if (fresh.length || logged.length !== log.childElementCount) {
    log.replaceChildren(...logged.map((item) => element("li", item.text, item.tone)));
    const last = log.lastElementChild;
    if (last) log.scrollTop += last.getBoundingClientRect().top - log.getBoundingClientRect().top;
  }
  if (asked && fresh.some((item) => item.tone === "reply")) log.scrollIntoView({ block: "center" });
  const inSight = log.getBoundingClientRect().bottom < innerHeight && !document.querySelector("dialog[open]");
  for (const { text, tone } of seen ? fresh : []) {
    speak(text);
    // The stage itself shows a move that was taken.
    if (tone === "refusal" || !(inSight || tone === "ack")) toast(text, tone);
  }
  seen = new Set(items.map((item) => item.id));
}
