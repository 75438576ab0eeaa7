// Voting as the audience: a tap on an entry. Only this browser is shown what it chose.

const PATIENCE_MS = 8000;

let sending = Promise.resolve(); // in order, so that the last tap is the one that counts
/** @type {{ballot?: string, choice?: string, text?: string}} */
let mine = history.state ?? {}; // which outlives a reload

/** Call it whenever the entries may have been replaced. */
export function showVote() {
  const note = document.getElementById("audience");
  if (!note || note.dataset.ballot !== mine.ballot) return;
  if (note.textContent !== mine.text) note.textContent = mine.text ?? "";
  for (const button of document.querySelectorAll("button.vote")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("value") === mine.choice));
  }
}

/** @param {string} choice @param {DOMStringMap} about */
async function vote(choice, { address = "", ballot = "", unsent }) {
  let kept = mine.ballot === ballot ? mine.choice : undefined;
  let text = unsent;
  try {
    const body = new URLSearchParams({ ballot, choice });
    const answer = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
    text = (await answer.json()).text ?? unsent;
    if (answer.ok) kept = choice;
  } catch {}
  mine = { ballot, choice: kept, text };
  history.replaceState(mine, "");
  showVote();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button.vote") : null;
  const about = document.getElementById("audience")?.dataset;
  if (button instanceof HTMLButtonElement && about) sending = sending.then(() => vote(button.value, about));
});
