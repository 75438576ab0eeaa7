// Keeps the page current: it is pushed to us in pieces, and only the parts that changed are replaced.
import { showVote } from "./audience.js";
import { follow, now } from "./live.js";
import { play, timeLeft } from "./showing.js";

const URGENT_SECONDS = 10;
const SMALLEST_PERCENT = 50;

const shown = new Map(); // each part as the server last wrote it
for (const part of document.querySelectorAll("[data-part]")) shown.set(part.id, part.innerHTML);
let heard = false; // until then, we do not know the time

/** @param {string} html */
function update(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.title = page.title;
  document.body.className = page.body.className;
  for (const part of page.querySelectorAll("[data-part]")) {
    if (shown.get(part.id) === part.innerHTML) continue;
    shown.set(part.id, part.innerHTML);
    const old = document.getElementById(part.id);
    if (old) replace(old, part);
  }
  heard = true;
  showVote();
  fit();
  play();
  tick();
}

// Names and cards come in any length, and nobody scrolls a TV.
function fit() {
  for (const box of document.querySelectorAll("aside, #stage, .card")) {
    if (!(box instanceof HTMLElement)) continue;
    for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 5) {
      box.style.setProperty("--fit", `${percent / 100}`);
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}

// A clip that is put back at once goes on playing from where it was.
/** @param {Element} old @param {Element} part */
function replace(old, part) {
  const spare = [...old.querySelectorAll("video")];
  const kept = [...part.querySelectorAll("video")].map((clip) => {
    const at = spare.findIndex((each) => each.getAttribute("src") === clip.getAttribute("src"));
    if (at < 0) return null;
    clip.removeAttribute("src"); // or its copy would be fetched and decoded as well
    return spare.splice(at, 1)[0];
  });
  const fresh = document.importNode(part, true);
  for (const [at, clip] of fresh.querySelectorAll("video").entries()) {
    if (kept[at]) clip.replaceWith(kept[at]);
  }
  old.replaceWith(fresh);
}

function tick() {
  const clock = document.getElementById("clock");
  const [digits, bar] = [clock?.querySelector("b"), clock?.querySelector("progress")];
  if (!clock || !digits || !bar || !heard) return;
  const left = Math.max(0, Number(clock.dataset.deadline) - now());
  digits.textContent = timeLeft(left);
  bar.value = left;
  clock.classList.toggle("urgent", left <= URGENT_SECONDS);
}

document.addEventListener("click", play);
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
fit();
setInterval(tick, 250);
if (document.body.dataset.feed) {
  follow(document.body.dataset.feed, {
    onData: (pieces) => update(Object.values(pieces).join("")),
    onGone: () => location.reload(),
    onOnline: (online) => document.getElementById("offline")?.toggleAttribute("hidden", online),
  });
}
