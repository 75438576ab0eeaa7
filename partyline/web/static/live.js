// Follows a feed over a WebSocket, through locked phones, lost connections and restarts.
// Where no socket gets through, it asks the same address by plain requests.

const PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const POLL_MS = 2000;
const POLLS_FOR_EACH_SOCKET = 15;

/** @typedef {{now: number, beat: number, version?: string, data?: any, changes?: object, gone?: boolean}} Frame */
/**
 * @typedef {object} Follower
 * @property {(data: any) => void} onData
 * @property {() => void} [onGone] the feed has ended for good
 * @property {(online: boolean) => void} [onOnline]
 * @property {boolean} [whileHidden] stay connected in a background tab
 */

let clockOffset = 0; // the viewer's own clock may be wrong

/** The server's time in seconds, once any frame has come. */
export function now() {
  return Date.now() / 1000 + clockOffset;
}

/** @param {string} address @param {Follower} follower */
export function follow(address, { onData, onGone, onOnline, whileHidden = false }) {
  let seen = "";
  /** @type {any} */
  let data;
  let failures = 0;
  let polls = 0; // in a row
  let timer = 0;
  let heardUntil = 0; // timers stand still on a locked phone, so this is by the wall clock
  /** @type {WebSocket | null} */
  let socket = null;
  let attempt = new AbortController();
  const following = new AbortController();

  const visibility = () => (document.hidden ? "hidden" : "visible");

  function url() {
    const to = new URL(address, location.href);
    to.searchParams.set("seen", seen);
    to.searchParams.set("page", visibility());
    return to.href;
  }

  /** @param {() => void} step @param {number} ms */
  function next(step, ms) {
    clearTimeout(timer);
    timer = setTimeout(step, ms);
  }

  // Nothing more is heard from the attempt before.
  function drop() {
    clearTimeout(timer);
    attempt.abort();
    attempt = new AbortController();
    socket?.close();
    socket = null;
    return attempt.signal;
  }

  /** @param {Frame} frame */
  function take(frame) {
    clockOffset = frame.now - Date.now() / 1000;
    failures = 0;
    onOnline?.(true);
    if (frame.gone) {
      following.abort();
      drop();
      onGone?.();
    } else if (frame.version) {
      seen = frame.version;
      data = frame.changes ? { ...data, ...frame.changes } : frame.data;
      onData(data);
    }
  }

  function connect() {
    const signal = drop();
    if (document.hidden && !whileHidden) return;
    const opened = new WebSocket(url().replace(/^http/, "ws"));
    socket = opened;
    heardUntil = 0;
    next(poll, PATIENCE_MS);
    // After a restart, pages must not all come back at the same moment.
    const lost = () => (heardUntil ? next(connect, Math.random() * FIRST_RETRY_MS) : poll());
    /** @param {MessageEvent} message */
    function heard(message) {
      const frame = JSON.parse(message.data);
      polls = 0;
      if (frame.beat) {
        opened.send(visibility());
        heardUntil = Date.now() + frame.beat * 1000 + PATIENCE_MS;
        next(connect, heardUntil - Date.now());
      }
      take(frame);
    }
    opened.addEventListener("close", lost, { signal });
    opened.addEventListener("message", heard, { signal });
  }

  async function poll() {
    const signal = drop();
    next(fail, PATIENCE_MS);
    const frame = await fetch(url(), { cache: "no-store", signal })
      .then((answer) => answer.json())
      .catch(() => null);
    if (signal.aborted) return;
    // A tunnel that is down answers with a page of its own.
    if (typeof frame?.now !== "number") return fail();
    next(polls++ % POLLS_FOR_EACH_SOCKET ? poll : connect, POLL_MS);
    take(frame);
  }

  function fail() {
    drop();
    polls = 0;
    next(connect, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++) * (0.5 + Math.random() / 2));
    onOnline?.(false);
  }

  function wake() {
    const wanted = whileHidden || !document.hidden;
    if (wanted && socket?.readyState === WebSocket.OPEN && Date.now() < heardUntil) socket.send(visibility());
    else connect();
  }

  document.addEventListener("visibilitychange", wake, { signal: following.signal });
  addEventListener("online", connect, { signal: following.signal });
  connect();
}
