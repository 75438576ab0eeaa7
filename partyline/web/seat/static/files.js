// A GIF or a deck, from a file input, a paste, a drop or a link.

import { on, one } from "./dom.js";
import { tell } from "./news.js";

const MEGABYTE = 1024 * 1024;
const LINK = /https?:\/\/\S+/i;

/**
 * @param {(file: File, deck: boolean) => void} upload
 * @param {(link: string) => void} sendLink
 */
export function takeFiles(upload, sendLink) {
  /** @param {File} file @param {HTMLElement} input */
  function offer(file, input) {
    const { megabytes, tooLarge, upload: kind } = input.dataset;
    if (file.size > Number(megabytes) * MEGABYTE) tell(tooLarge ?? "");
    else upload(file, kind === "deck");
  }

  /** @param {string} text */
  function offerLink(text) {
    const link = text.match(LINK)?.[0];
    if (link) sendLink(link);
    else tell(one("#paste").dataset.refusal ?? "");
    one("#paste").replaceChildren();
  }

  /** @param {DataTransfer | null} brought @param {Event} event */
  function take(brought, event) {
    const input = document.querySelector("dialog[open] [open] [data-upload], [data-upload=picture]");
    const [file] = brought?.files ?? [];
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if (file || !typing) event.preventDefault(); // or a dropped file would replace the page
    if (file && input instanceof HTMLElement) offer(file, input);
    else if (!typing && document.querySelector("#paste")) {
      offerLink(brought?.getData("text/uri-list") || brought?.getData("text/plain") || "");
    }
  }

  on("change", "[data-upload]", (input) => {
    if (input.files.length) offer(input.files[0], input);
    input.value = ""; // so that the same file can be chosen again
  });
  on("keydown", "#paste", (box, event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    offerLink(box.textContent);
  });
  document.addEventListener("paste", (event) => take(event.clipboardData, event));
  document.addEventListener("drop", (event) => take(event.dataTransfer, event));
  document.addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, () => document.body.classList.toggle("dropping", type === "dragover"));
  }
}
