// The page around the screens: who is playing, whose move it is, and the dialogs.

import { Device } from "./device.js";
import { face, fill, find, icon, make, setText } from "./dom.js";
import { follow, post } from "./server.js";

/** @param {string} selector */
const $ = (selector) => find(document, selector, HTMLElement);
const games = find(document, "#games", HTMLDialogElement);
const adding = find(document, "#adding", HTMLDialogElement);
const privacy = find(document, "#privacy", HTMLInputElement);
/** @type {Map<string, Device>} */
const devices = new Map();
/** @type {State} */
let state;
let telegramUser = ""; // whose Telegram the first two screens show
let inFront = "group"; // the one screen that a narrow window shows
let lastTurn = "";
let leftGroupAt = 0; // its last message, if it was a turn that took us away from it

/** @param {string} path @param {object} [content] */
function attempt(path, content) {
  return post(path, content).catch((error) => devices.get(inFront)?.toast(error.message));
}

/** @param {string} key @param {Place | "phone" | "browser"} kind */
function device(key, kind) {
  let screen = devices.get(key);
  if (!screen) {
    screen = new Device(kind, state.gallery, () => bringForward("private"));
    devices.set(key, screen);
    $("#devices").append(screen.element);
  }
  return screen;
}

/** @param {string} key @param {{ id: string, channel: string }} [player] */
function bringForward(key, player) {
  inFront = key;
  leftGroupAt = 0;
  if (player?.channel === "telegram") telegramUser = player.id;
  draw();
  devices.get(inFront)?.element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {Player} player */
function screenOf(player) {
  return player.channel === "telegram" ? (player.turn?.place ?? "group") : player.id;
}

function drawTelegram() {
  const users = state.players.filter((player) => player.channel === "telegram");
  const user = users.find((player) => player.id === telegramUser) ?? users[0];
  const [group, chat] = [device("group", "group"), device("private", "private")];
  const subtitle = `Telegram group, ${users.length + 1} members`;
  group.show(user, state.group, { label: "Group", title: "Game night", subtitle });
  chat.show(user, state.group, { label: "Private chat", title: "Partyline", subtitle: "Telegram, in private" });
  const choice = { names: users.map(({ id, name }) => [id, name]), chosen: user.id };
  for (const screen of [group, chat]) {
    fill(screen.part(".extra"), [choice], ({ names, chosen }) => {
      const options = names.map(([value, name]) => make("option", { value, selected: value === chosen }, `as ${name}`));
      const select = make("select", { ariaLabel: "Whose Telegram" }, ...options);
      select.onchange = () => bringForward(screen.kind, { channel: "telegram", id: select.value });
      return select;
    });
  }
}

function drawPhones() {
  const owners = state.players.filter((player) => player.channel === "sms");
  for (const owner of owners) {
    const [phone, label] = [device(owner.id, "phone"), `${owner.name}'s phone`];
    phone.show(owner, state.group, { label, title: label, subtitle: `SMS with ${state.number}` });
    setText(phone.part(".extra"), `$${owner.cost.toFixed(2)}`);
    phone.part(".extra").title = "What this phone's texts would have cost you so far";
  }
}

function drawBrowsers() {
  for (const owner of state.players.filter((player) => player.channel === "browser")) {
    const label = `${owner.name}'s browser`;
    device(owner.id, "browser").show(owner, state.group, { label, title: label, subtitle: "The real seat page" });
  }
}

function dropLeavers() {
  for (const [key, { kind, element }] of devices) {
    if (kind !== key && !state.players.some((player) => player.id === key)) {
      element.remove();
      devices.delete(key);
    }
  }
}

/** @param {Person & { stays: boolean }} _ */
function chip({ id, name, channel, scripted, stays }) {
  const path = `players/${encodeURIComponent(id)}`;
  const look = () => bringForward(channel === "telegram" ? "group" : id, { id, channel });
  const swap = () => {
    attempt(`${path}/scripted`, { on: !scripted });
    if (scripted) look();
  };
  const title = scripted ? `Play as ${name}` : `Hand ${name} to a scripted friend`;
  const where = make("small", {}, { sms: "SMS", browser: "Browser" }[channel] ?? "Telegram");
  return make(
    "li",
    { className: scripted ? "" : "yours" },
    make("button", { className: "who", onclick: look }, face(name), make("b", {}, name), where),
    make("button", { className: "hand", title, ariaLabel: title, onclick: swap }, scripted ? "Scripted" : "You"),
    !stays && make("button", { ariaLabel: `Remove ${name}`, onclick: () => attempt(`${path}/remove`) }, icon("close")),
  );
}

function drawNavigation() {
  const players = state.players.map(({ id, name, channel, scripted }, place) => {
    return { id, name, channel, scripted, stays: place === 0 };
  });
  fill($("#players"), players, chip);
  const tabs = [...devices].map(([key, { element, turn }]) => {
    element.classList.toggle("in-front", key === inFront);
    return { key, label: element.ariaLabel, current: key === inFront, waiting: Boolean(turn) };
  });
  fill($("#tabs"), tabs, ({ key, label, current, waiting }) => {
    const look = { className: waiting ? "waiting" : "", ariaCurrent: String(current) };
    return make("button", { ...look, onclick: () => bringForward(key) }, label);
  });
}

/** @param {Game} _ */
function offer({ game, title, pitch, cover }) {
  const onclick = () => {
    games.close();
    attempt(`games/${game}`);
  };
  const picture = make("img", { src: `/sandbox/gallery/${cover}.gif`, alt: "" });
  return make("button", { value: game, onclick }, picture, make("b", {}, title), pitch);
}

function draw() {
  drawTelegram();
  drawPhones();
  drawBrowsers();
  dropLeavers();
  if (!devices.has(inFront)) inFront = "group";
  drawNavigation();
  fill($(".choices"), state.games, offer);
  const mover = state.players.find((player) => player.turn);
  setText($("#coach"), state.coach);
  $("#coach").classList.toggle("urgent", Boolean(mover));
  $("#closes").hidden = !state.playing;
  showNotice(state.notice);
  followTheTurn(mover);
}

/** @param {Player | undefined} mover */
function followTheTurn(mover) {
  const turn = mover?.turn ? `${mover.id} ${mover.turn.place}` : "";
  const isNew = turn && turn !== lastTurn;
  lastTurn = turn;
  if ([...devices.values()].some((screen) => screen.inUse)) return;
  if (mover && isNew) {
    bringForward(screenOf(mover), mover);
    leftGroupAt = state.group.at(-1)?.id ?? 0;
  } else if (!turn && leftGroupAt && leftGroupAt !== state.group.at(-1)?.id && inFront === "private") {
    bringForward("group"); // the secret move is made, and the game goes on there
  }
}

/** @param {string} text */
function showNotice(text) {
  setText($("#notice"), text);
  $("#notice").hidden = !text;
}

function wireDialogs() {
  $("#new-game").onclick = () => games.showModal();
  $("#add-player").onclick = () => adding.showModal();
  for (const button of document.querySelectorAll("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  const form = find(adding, "form", HTMLFormElement);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const { name, channel, hand } = Object.fromEntries(new FormData(form));
    try {
      await post("players", { name, channel, scripted: hand === "friend" });
      form.reset();
      setText($("#adding .problem"), "");
      adding.close();
    } catch (error) {
      setText($("#adding .problem"), /** @type {Error} */ (error).message);
    }
  };
}

wireDialogs();
privacy.onchange = () => attempt("privacy", { on: privacy.checked });
// A file dropped beside a screen would replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
follow((fresh) => {
  const first = !state;
  // The players may be new, and any picture asked for meanwhile has failed to load.
  if (!first && fresh.run !== state.run) return location.reload();
  if (fresh.privacy !== state?.privacy) privacy.checked = fresh.privacy;
  state = fresh;
  draw();
  if (first && !fresh.table && !fresh.opening) games.showModal();
}, showNotice);
