// The page around the screens: who is playing, whose move it is, and the dialogs.

import { Device } from "./device.js";
import { face, fill, icon, make, setText } from "./dom.js";
import { follow, post } from "./server.js";

const $ = (selector) => document.querySelector(selector);
const devices = new Map();
let state;
let telegramUser = ""; // whose Telegram the first two screens show
let inFront = "group"; // the one screen that a narrow window shows
let lastTurn = "";
let leftGroupAt = 0; // its last message, if it was a turn that took us away from it

function attempt(path, content) {
  return post(path, content).catch((error) => devices.get(inFront).toast(error.message));
}

function device(key, kind) {
  if (!devices.has(key)) {
    devices.set(key, new Device(kind, state.gallery, () => bringForward("private")));
    $("#devices").append(devices.get(key).element);
  }
  return devices.get(key);
}

function bringForward(key, player) {
  inFront = key;
  leftGroupAt = 0;
  if (player?.channel === "telegram") telegramUser = player.id;
  draw();
  devices.get(inFront).element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function screenOf(player) {
  return player.channel === "sms" ? player.id : (player.turn?.place ?? "group");
}

function drawTelegram() {
  const users = state.players.filter((player) => player.channel === "telegram");
  const user = users.find((player) => player.id === telegramUser) ?? users[0];
  const [group, chat] = [device("group", "group"), device("private", "private")];
  const subtitle = `Telegram group, ${users.length + 1} members`;
  group.show(user, state.group, { label: "Group", title: "Game night", subtitle });
  chat.show(user, user.messages, { label: "Private chat", title: "Partyline", subtitle: "Telegram, in private" });
  const choice = { names: users.map(({ id, name }) => [id, name]), chosen: user.id };
  for (const [key, screen] of [["group", group], ["private", chat]]) {
    fill(screen.part(".extra"), [choice], ({ names, chosen }) => {
      const options = names.map(([value, name]) => make("option", { value, selected: value === chosen }, `as ${name}`));
      const onchange = (event) => bringForward(key, { channel: "telegram", id: event.target.value });
      return make("select", { ariaLabel: "Whose Telegram", onchange }, ...options);
    });
  }
}

function drawPhones() {
  const owners = state.players.filter((player) => player.channel === "sms");
  for (const owner of owners) {
    const [phone, label] = [device(owner.id, "phone"), `${owner.name}'s phone`];
    phone.show(owner, owner.messages, { label, title: label, subtitle: `SMS with ${state.number}` });
    setText(phone.part(".extra"), `$${owner.cost.toFixed(2)}`);
    phone.part(".extra").title = "What this phone's texts would have cost you so far";
  }
  for (const [key, { kind, element }] of devices) {
    if (kind === "phone" && !owners.some((owner) => owner.id === key)) {
      element.remove();
      devices.delete(key);
    }
  }
}

function chip({ id, name, channel, scripted, stays }) {
  const path = `players/${encodeURIComponent(id)}`;
  const look = () => bringForward(channel === "sms" ? id : "group", { id, channel });
  const swap = () => {
    attempt(`${path}/scripted`, { on: !scripted });
    if (scripted) look();
  };
  const title = scripted ? `Play as ${name}` : `Hand ${name} to a scripted friend`;
  const where = make("small", {}, channel === "sms" ? "SMS" : "Telegram");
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

function advice(mover) {
  if (mover) {
    const inTelegram = mover.turn.place === "group" ? "in the group" : "in private";
    const where = mover.channel === "sms" ? "by text" : inTelegram;
    return `${mover.name}, your move ${where}: ${mover.turn.hint}.`;
  }
  if (state.opening) return "Seating your friends…";
  if (state.playing) return "The game is on. Watch the chats.";
  if (state.table) return "Play on in the chats, or press New game.";
  return "Press New game, or type /new in the group.";
}

function draw() {
  drawTelegram();
  drawPhones();
  if (!devices.has(inFront)) inFront = "group";
  drawNavigation();
  const mover = state.players.find((player) => player.turn);
  setText($("#coach"), advice(mover));
  $("#coach").classList.toggle("urgent", Boolean(mover));
  $("#closes").hidden = !state.playing;
  showNotice(state.notice);
  followTheTurn(mover);
}

function followTheTurn(mover) {
  const turn = mover ? `${mover.id} ${mover.turn.place}` : "";
  const isNew = turn && turn !== lastTurn;
  lastTurn = turn;
  if ([...devices.values()].some((screen) => screen.inUse)) return;
  if (isNew) {
    bringForward(screenOf(mover), mover);
    leftGroupAt = state.group.at(-1)?.id;
  } else if (!turn && leftGroupAt && leftGroupAt !== state.group.at(-1).id && inFront === "private") {
    bringForward("group"); // the secret move is made, and the game goes on there
  }
}

function showNotice(text) {
  setText($("#notice"), text);
  $("#notice").hidden = !text;
}

function wireDialogs() {
  $("#new-game").onclick = () => $("#games").showModal();
  $("#add-player").onclick = () => $("#adding").showModal();
  for (const button of document.querySelectorAll("[data-close], [data-game]")) {
    button.onclick = () => {
      button.closest("dialog").close();
      if (button.dataset.game) attempt(`games/${button.dataset.game}`);
    };
  }
  $("#adding form").onsubmit = async (event) => {
    event.preventDefault();
    const { name, channel, hand } = Object.fromEntries(new FormData(event.target));
    try {
      await post("players", { name, channel, scripted: hand === "friend" });
      event.target.reset();
      setText($("#adding .problem"), "");
      $("#adding").close();
    } catch (error) {
      setText($("#adding .problem"), error.message);
    }
  };
}

wireDialogs();
$("#privacy").onchange = (event) => attempt("privacy", { on: event.target.checked });
// A file dropped beside a screen would replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
follow((fresh) => {
  if (!state && !fresh.table && !fresh.opening) $("#games").showModal();
  if (fresh.privacy !== state?.privacy) $("#privacy").checked = fresh.privacy;
  state = fresh;
  draw();
}, showNotice);
