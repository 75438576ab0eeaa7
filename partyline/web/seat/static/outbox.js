// Moves wait here, in order and on disk, until the server has them. Each has an id, by which the
// server knows a repeat, so whatever is in doubt is simply sent again.

/**
 * @typedef {object} Move
 * @property {string} id
 * @property {number} at
 * @property {Record<string, string>} fields
 * @property {ArrayBuffer} [file] as bytes: Safari stores no Blob in a private tab
 */

const KEPT_MS = 3600_000;
const STALLED_MS = 12_000;
const UPLOAD_STALLED_MS = 45_000;
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 3000;
const REFUSED = [400, 403, 413]; // any other answer may be a tunnel's, and is tried again

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open(`moves ${location.pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("moves", { keyPath: "id" });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/**
 * A full or forbidden disk must not keep anybody from playing.
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function onDisk(ask) {
  try {
    const transaction = (await database).transaction("moves", "readwrite");
    const request = ask(transaction.objectStore("moves"));
    await new Promise((resolve) => {
      transaction.oncomplete = transaction.onabort = resolve;
    });
    return request.result;
  } catch {
    return undefined;
  }
}

export class Outbox {
  /** @type {Move[]} */
  waiting = [];
  progress = 0; // of the first that waits, from 0 to 1
  failing = false;
  #running = true; // until what an earlier page left has been read
  /** @type {XMLHttpRequest | undefined} */
  #request;

  /** @param {{onChange: () => void, onRefused: () => void}} listeners */
  constructor(listeners) {
    this.listeners = listeners;
    onDisk((store) => store.getAll()).then((/** @type {Move[]} */ left = []) => {
      const earlier = left.filter((move) => !this.waiting.some((each) => each.id === move.id));
      this.waiting.unshift(...earlier.sort((one, other) => one.at - other.at));
      this.#run();
    });
  }

  /** @param {Record<string, string>} fields @param {ArrayBuffer} [file] */
  add(fields, file) {
    // randomUUID needs https.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const move = { id, at: Date.now(), fields, file };
    this.waiting.push(move);
    onDisk((store) => store.put(move));
    this.listeners.onChange();
    if (!this.#running) this.#run();
  }

  cancelUpload() {
    const move = this.waiting.find((each) => each.file);
    if (move === this.waiting[0]) this.#request?.abort();
    if (move) this.#drop(move);
  }

  async #run() {
    this.#running = true;
    for (let pause = FIRST_PAUSE_MS; this.waiting.length; ) {
      const [move] = this.waiting;
      const status = Date.now() - move.at > KEPT_MS ? REFUSED[0] : await this.#send(move);
      if (REFUSED.includes(status)) this.listeners.onRefused();
      this.failing = status !== 204 && !REFUSED.includes(status) && this.waiting.includes(move);
      if (this.failing) {
        this.listeners.onChange();
        await new Promise((resolve) => setTimeout(resolve, pause));
        pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
      } else {
        this.#drop(move);
      }
    }
    this.#running = this.failing = false;
    this.listeners.onChange();
  }

  /** @param {Move} move */
  #drop(move) {
    this.waiting = this.waiting.filter((each) => each !== move);
    onDisk((store) => store.delete(move.id));
    this.listeners.onChange();
  }

  /** @param {Move} move @returns {Promise<number>} the status, or 0 with no answer */
  #send(move) {
    const fields = new URLSearchParams({ ...move.fields, id: move.id });
    const request = new XMLHttpRequest(); // fetch tells no progress
    this.#request = request;
    let stalled = 0;
    /** @param {number} progress */
    const advance = (progress) => {
      clearTimeout(stalled);
      // The last bytes of a file may be in a buffer long after they count as sent.
      const patience = move.file ? UPLOAD_STALLED_MS : STALLED_MS;
      stalled = setTimeout(() => request.abort(), patience);
      this.progress = progress;
      this.listeners.onChange();
    };
    return new Promise((resolve) => {
      request.upload.onprogress = (event) => advance(event.total ? event.loaded / event.total : 0);
      request.onloadend = () => {
        clearTimeout(stalled);
        resolve(request.status);
      };
      request.open("POST", move.file ? `upload?${fields}` : "say");
      request.send(move.file ?? fields);
      advance(0);
    });
  }
}
