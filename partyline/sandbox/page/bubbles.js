// One message, as each app draws it.

import { colourOf, face, icon, make } from "./dom.js";

const LINK = /(https?:\/\/\S+)/;
const OWN_PAGE = /^http:\/\/127\.0\.0\.1:\d+(\/(?:t|media)\/[\w.-]+)$/;
const BOT_LINK = /^https:\/\/t\.me\/partyline_bot\?start=([\w-]+)$/;

/** @param {number} seconds */
function clock(seconds) {
  return new Date(seconds * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

// Only our own pages and the bot's deep links open. Any other address stays text.
/** @param {string} text @param {(payload: string) => void} [startBot] */
function withLinks(text, startBot) {
  return text.split(LINK).map((part) => {
    const [page, bot] = [part.match(OWN_PAGE), part.match(BOT_LINK)];
    if (page) return make("a", { href: page[1], target: "_blank", rel: "noopener" }, part);
    if (bot && startBot) return make("button", { className: "link", onclick: () => startBot(bot[1]) }, part);
    return part;
  });
}

/** @param {Media} _ */
function attachment({ url, mime, name }) {
  const plain = make("p", { className: "file" }, icon("clip"), name || "A file");
  /** @this {Element} */
  function onerror() {
    this.replaceWith(plain);
  }
  if (mime.startsWith("image/")) return make("img", { src: url, alt: "A picture", onerror });
  if (!mime.startsWith("video/")) return plain;
  return make("video", { src: url, loop: true, muted: true, playsInline: true, onerror });
}

/** @param {string} emoji */
function reaction(emoji) {
  const look = { className: "reaction", role: "img", ariaLabel: `The bot reacted ${emoji}` };
  return make("span", look, emoji === "👍" ? icon("thumb") : emoji); // not every machine has emoji
}

/**
 * @param {Post & { inGroup: boolean, own: boolean }} post
 * @param {{ press(post: Post, key: Key): void, reply(post: Post): void, startBot(payload: string): void }} _
 */
export function telegramPost(post, { press, reply, startBot }) {
  const named = post.inGroup && !post.own;
  const bubble = make(
    "div",
    { className: post.media ? "bubble pictured" : "bubble" },
    named && make("b", { className: `name ${colourOf(post.name)}` }, post.name),
    post.quote && make("blockquote", {}, make("b", {}, post.quote.name), post.quote.text || "Picture"),
    post.media && attachment(post.media),
    make(
      "p",
      { className: "text" },
      ...withLinks(post.text, startBot),
      post.reaction && reaction(post.reaction),
      make("time", {}, post.edited && "edited ", clock(post.at)),
    ),
  );
  /** @param {Key} button */
  const key = (button) =>
    make("button", { className: button.link ? "opens" : "", onclick: () => press(post, button) }, button.label);
  const keys = post.buttons.map((row) => make("div", { className: "keys" }, ...row.map(key)));
  const unheard = !post.heard && make("small", {}, "Privacy mode hid this from the bot.");
  return make(
    "li",
    { className: post.own ? "own" : post.bot ? "from-bot" : "" },
    named && (post.bot ? make("span", { className: "face bot" }) : face(post.name)),
    make("div", { className: "message" }, bubble, ...keys, unheard),
    make("button", { className: "reply", ariaLabel: "Reply", title: "Reply", onclick: () => reply(post) }, icon("reply")),
  );
}

/** @param {Sms} text */
export function phoneText(text) {
  const kind = text.media.length ? "MMS" : text.segments > 1 ? `${text.segments} segments` : "SMS";
  const message = make(
    "div",
    { className: "message" },
    ...text.media.map(attachment),
    text.text && make("p", { className: "bubble text" }, ...withLinks(text.text)),
    make("small", {}, `${clock(text.at)} · ${kind}`),
  );
  return make("li", { className: text.own ? "own" : "from-bot" }, message);
}
