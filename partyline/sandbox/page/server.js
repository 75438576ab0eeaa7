const POLL_MS = 250;
const AWAY = "The sandbox is not answering. Is partyline up still running?";

// Rejects with a message that is fit to show.
/** @param {string} path @param {object} content */
export async function post(path, content = {}) {
  const json = { body: JSON.stringify(content), headers: { "Content-Type": "application/json" } };
  const how = content instanceof FormData ? { body: content } : json;
  const response = await fetch(`/sandbox/${path}`, { method: "POST", ...how }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.problem ?? AWAY);
  return answer;
}

/** @param {(state: State) => void} onState @param {(notice: string) => void} onAway */
export async function follow(onState, onAway) {
  let last = "";
  for (;;) {
    const text = await fetch("/sandbox/state")
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (!text) onAway(AWAY);
    else if (text !== last) onState(JSON.parse(text));
    last = text;
    await new Promise((resolve) => setTimeout(resolve, text ? POLL_MS : 4 * POLL_MS));
  }
}
