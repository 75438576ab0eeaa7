// Clips and clocks, on the table's page and on a seat's.

// Phones that save power refuse to start a clip until the page is touched.
export function play() {
  for (const clip of document.querySelectorAll("video")) {
    clip.muted = true;
    if (clip.error) clip.load();
    if (clip.paused) clip.play().catch(() => {});
  }
}

/** @param {number} count @param {string} unit */
function inUnits(count, unit) {
  const language = document.documentElement.lang;
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });
}

/** @param {number} left in seconds */
export function timeLeft(left) {
  const whole = Math.ceil(left);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const seconds = String(whole % 60).padStart(2, "0");
  return hours ? `${inUnits(hours, "hour")} ${inUnits(minutes, "minute")}` : `${minutes}:${seconds}`;
}
