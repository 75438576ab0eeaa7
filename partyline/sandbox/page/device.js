// One screen: a Telegram group, a private chat with the bot, a phone's texts, or a browser.

import { phoneText, telegramPost } from "./bubbles.js";
import { fill, find, make, setText } from "./dom.js";
import { post } from "./server.js";

const TOAST_MS = 4000;

// A browser plays only so many videos at once.
const onScreen = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    if (!(target instanceof HTMLVideoElement)) continue;
    if (isIntersecting) target.play().catch(() => {});
    else target.pause();
  }
});

export class Device {
  /** @type {Player | undefined} */
  player;
  /** @type {Turn | null} */
  turn = null;
  answering = 0;
  awaitedPress = "";
  toastTimer = 0;

  /** @param {Place | "phone" | "browser"} kind @param {Gallery} gallery @param {() => void} openPrivateChat */
  constructor(kind, gallery, openPrivateChat) {
    this.kind = kind;
    this.place = kind === "group" ? "group" : "private";
    this.openPrivateChat = openPrivateChat;
    const template = find(document, "#device", HTMLTemplateElement);
    this.element = find(document.importNode(template.content, true), ".device", HTMLElement);
    this.field = find(this.element, "[type=text]", HTMLInputElement);
    this.element.classList.add(kind, { phone: "sms", browser: "web", group: "telegram", private: "telegram" }[kind]);
    if (kind === "browser") this.part(".scroller").replaceWith(make("iframe", {}));
    this.wireComposer();
    this.wireGallery(gallery);
    this.wireFiles();
    this.part(".replying button").onclick = () => this.replyTo(null);
    this.part(".scripted button").onclick = () => this.call("scripted", { on: false });
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.element, selector, HTMLElement);
  }

  get inUse() {
    return Boolean(this.field.value || this.answering || !this.part(".gallery").hidden);
  }

  /** @param {Player} player @param {Post[]} group @param {{ label: string, title: string, subtitle: string }} _ */
  show(player, group, { label, title, subtitle }) {
    if (player.id !== this.player?.id) this.replyTo(null);
    this.player = player;
    this.turn = player.turn?.place === this.place ? player.turn : null;
    this.element.ariaLabel = label;
    this.element.classList.toggle("is-scripted", player.scripted);
    this.element.classList.toggle("has-turn", Boolean(this.turn));
    this.element.classList.toggle("wants-gif", Boolean(this.turn?.gif));
    setText(this.part("h2"), title);
    setText(this.part("header small"), subtitle);
    setText(this.part(".scripted button"), `Play as ${player.name}`);
    this.field.placeholder = `${this.kind === "phone" ? "Text" : "Message"} as ${player.name}`;
    if (player.channel === "sms") fill(this.part(".messages"), player.messages, phoneText);
    else if (player.channel === "browser") this.showSeat(player, label);
    else this.showTelegram(this.kind === "group" ? group : player.messages);
  }

  /** The real page, which follows its table by itself. @param {Person & { table: string }} _ @param {string} title */
  showSeat({ id, table, scripted }, title) {
    const frame = Object.assign(find(this.element, "iframe", HTMLIFrameElement), { title, inert: scripted });
    if (frame.dataset.table === table || (frame.src && !table)) return;
    frame.dataset.table = table;
    frame.src = `/sandbox/browsers/${id}/${table ? "s/" : ""}`;
  }

  /** @param {Post[]} posts */
  showTelegram(posts) {
    const inGroup = this.kind === "group";
    const seen = posts.map((each) => ({ ...each, inGroup, own: each.sender === this.player?.id }));
    fill(this.part(".messages"), seen, (each) => {
      const drawn = telegramPost(each, {
        press: (pressed, button) => this.press(pressed, button),
        reply: (answered) => this.replyTo(answered),
        startBot: (payload) => {
          this.send({ place: "private", text: `/start ${payload}` });
          this.openPrivateChat();
        },
      });
      for (const video of drawn.querySelectorAll("video")) onScreen.observe(video);
      return drawn;
    });
    this.showAnswer();
  }

  showAnswer() {
    const toast = this.player?.toast;
    if (this.awaitedPress && toast?.press === this.awaitedPress) {
      this.awaitedPress = "";
      if (toast.text) this.toast(toast.text);
    }
  }

  /** @param {Post} pressed @param {Key} _ */
  async press(pressed, { label, link }) {
    const answer = await this.call("press", { place: this.place, post: pressed.id, label });
    this.awaitedPress = answer?.press;
    if (link) this.openPrivateChat();
    this.showAnswer(); // it may have come before the press's own id did
  }

  /** @param {string} text */
  toast(text) {
    const toast = Object.assign(this.part(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }

  /** @param {string} action @param {object} content */
  call(action, content) {
    const path = `players/${encodeURIComponent(this.player?.id ?? "")}/${action}`;
    return post(path, content).catch((error) => this.toast(error.message));
  }

  /** @param {{ place?: Place, text?: string, gif?: string, file?: File }} content */
  async send(content) {
    const form = new FormData();
    const fields = { place: this.place, reply_to: content.place ? 0 : this.answering, ...content };
    for (const [name, value] of Object.entries(fields)) form.append(name, value instanceof File ? value : String(value));
    const sent = await this.call("send", form);
    if (sent) this.replyTo(null);
    this.element.querySelector(".scroller")?.scrollTo(0, 0); // the newest end
    return sent;
  }

  /** @param {Post | null} answered */
  replyTo(answered) {
    this.answering = answered?.id ?? 0;
    this.part(".replying").hidden = !answered;
    if (!answered) return;
    setText(this.part(".replying span"), `${answered.name}: ${answered.text || "Picture"}`);
    this.field.focus();
  }

  wireComposer() {
    const { field } = this;
    this.part("form").onsubmit = async (event) => {
      event.preventDefault();
      const text = field.value;
      if (!text.trim()) return;
      field.value = "";
      if (!(await this.send({ text }))) field.value ||= text;
    };
  }

  /** @param {Gallery} gifs */
  wireGallery(gifs) {
    const gallery = this.part(".gallery");
    /** @param {string} gif */
    const pick = (gif) => {
      gallery.hidden = true;
      this.send({ gif });
    };
    for (const [gif, alt] of gifs) {
      const picture = make("img", { src: `/sandbox/gallery/${gif}.gif`, alt, loading: "lazy" });
      gallery.append(make("button", { onclick: () => pick(gif) }, picture));
    }
    this.part(".gifs").onclick = () => (gallery.hidden = !gallery.hidden);
    this.element.onkeydown = (event) => {
      if (event.key === "Escape") gallery.hidden = true;
    };
  }

  wireFiles() {
    const chooser = find(this.element, "[type=file]", HTMLInputElement);
    /** @param {FileList | null | undefined} files */
    const sendAll = async (files) => {
      for (const file of [...(files ?? [])]) await this.send({ file });
    };
    /** @param {boolean} on */
    const hover = (on) => this.element.classList.toggle("dropping", on);
    this.part(".attach").onclick = () => chooser.click();
    chooser.onchange = () => {
      sendAll(chooser.files);
      chooser.value = "";
    };
    this.element.onpaste = (event) => sendAll(event.clipboardData?.files);
    this.element.ondragover = () => hover(true);
    this.element.ondragleave = () => hover(false);
    this.element.ondrop = ({ dataTransfer }) => {
      hover(false);
      if (dataTransfer?.files.length) sendAll(dataTransfer.files);
      else this.toast("Save that as a file first, then drop it here.");
    };
  }
}
