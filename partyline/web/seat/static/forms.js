// Fields and pickers: what is typed outlives a reload, and a sentence is checked as it is typed.

import { all, on, one } from "./dom.js";

const CHECK_AFTER_MS = 350;
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}*]|['’-](?=[\p{L}\p{N}*]))*/gu;
const DRAFTS = "#words, .field textarea";

/** @type {WeakMap<HTMLFormElement, HTMLElement[]>} */
const picks = new WeakMap();
let checking = 0;

/** What a form says when it is sent. @param {HTMLFormElement} form */
export function wordsOf(form) {
  /** @type {HTMLInputElement | null} */
  const field = form.querySelector("input, textarea");
  const picked = (picks.get(form) ?? []).map((button) => button.dataset.pick);
  return [form.dataset.command, field?.value, ...picked].filter(Boolean).join(" ");
}

/** A draft goes when its field does. */
export function restoreDrafts() {
  /** @type {HTMLInputElement[]} */
  const fields = all(DRAFTS);
  const drafts = JSON.parse(sessionStorage.getItem("drafts") ?? "{}");
  for (const field of fields.filter((each) => !each.value && drafts[each.id])) {
    field.value = drafts[field.id];
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  saveDrafts();
}

export function saveDrafts() {
  /** @type {HTMLInputElement[]} */
  const fields = all(DRAFTS);
  sessionStorage.setItem("drafts", JSON.stringify(Object.fromEntries(fields.map((f) => [f.id, f.value]))));
}

/** The letters are marked at once. The rest is for the server's referee. @param {HTMLFormElement} form */
function check(form) {
  const typed = /** @type {HTMLTextAreaElement} */ (one("textarea", form)).value;
  const words = typed.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(WORD) ?? [];
  const slots = all("#slots li", form);
  for (const [place, slot] of slots.entries()) {
    const word = words[place] ?? "";
    const fits = word.startsWith(slot.dataset.letter?.toLowerCase() ?? "");
    slot.classList.toggle("fits", fits);
    slot.classList.toggle("wrong", Boolean(word) && !fits);
    for (const key of all("[data-key]", slot)) key.classList.toggle("used", word.startsWith(key.dataset.key ?? ""));
  }
  const over = words.length > slots.length ? one("#slots").dataset.over : "";
  const wrong = slots.find((slot) => slot.matches(".wrong"))?.dataset.wrong ?? over;
  showVerdict(form, wrong ?? "", false);
  clearTimeout(checking);
  if (!wrong && words.length === slots.length) checking = setTimeout(() => askReferee(form), CHECK_AFTER_MS);
}

/** @param {HTMLFormElement} form */
async function askReferee(form) {
  const text = wordsOf(form);
  try {
    const answer = await (await fetch("check", { method: "POST", body: new URLSearchParams({ text }) })).json();
    if (text === wordsOf(form)) showVerdict(form, answer.text, answer.good);
  } catch {
    // It is checked again when it is sent.
  }
}

/** @param {HTMLFormElement} form @param {string} text @param {boolean} good */
function showVerdict(form, text, good) {
  const verdict = one("#verdict", form);
  if (verdict.textContent !== text) verdict.textContent = text;
  verdict.classList.toggle("good", good);
}

/** @param {HTMLFormElement} form @param {HTMLElement[]} picked */
function showPicks(form, picked) {
  picks.set(form, picked);
  for (const button of all("[aria-pressed]", form)) button.setAttribute("aria-pressed", `${picked.includes(button)}`);
  const chips = picked.map(({ className, firstElementChild }) =>
    Object.assign(document.createElement("span"), { className, textContent: firstElementChild?.textContent }),
  );
  one("output", form).replaceChildren(...chips);
  one("[type=submit]", form).toggleAttribute("disabled", picked.length < Number(form.dataset.least));
}

on("click", "[data-pick]", (button) => {
  const picked = picks.get(button.form) ?? [];
  const undoing = button.getAttribute("aria-pressed") === "true";
  const then = undoing ? picked.filter((each) => each !== button) : [...picked, button];
  showPicks(button.form, then.slice(0, Number(button.form.dataset.most)));
});
on("reset", ".picker", (form) => showPicks(form, []));
on("input", DRAFTS, saveDrafts);
on("input", ".field.checked", check);
on("keydown", ".field textarea", (field, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  field.form.requestSubmit();
});
