// Calling the player back to the page, by means that work on plain HTTP.

import { one } from "./dom.js";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;
const BUZZ_MS = [120, 60, 120];

/** @type {HTMLInputElement} */
const sound = one("#sound");
/** @type {AudioContext | undefined} */
let audio;

sound.checked = localStorage.getItem("sound") !== "off";
sound.addEventListener("change", () => {
  localStorage.setItem("sound", sound.checked ? "on" : "off");
  chime();
});

// Browsers let a page sound or vibrate only after it has been touched.
for (const type of ["click", "keydown"]) {
  document.addEventListener(type, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

function chime() {
  if (!sound.checked || audio?.state !== "running") return;
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

export function callForAttention() {
  document.body.classList.add("calling");
  setTimeout(() => document.body.classList.remove("calling"), 1200);
  if (audio) navigator.vibrate?.(BUZZ_MS);
  chime();
}
