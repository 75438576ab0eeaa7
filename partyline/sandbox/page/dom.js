// Text only ever becomes text nodes here, so nothing that a player writes can be markup.

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = 7;
/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** @type {<E extends Element>(root: ParentNode, selector: string, type: new () => E) => E} */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${selector}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} name */
export function colourOf(name) {
  return `colour-${[...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % COLOURS}`;
}

/** @param {string} name */
export function face(name) {
  return make("span", { className: `face ${colourOf(name)}`, ariaHidden: "true" }, [...name][0]);
}

// Draws only what is new or changed, so that animations play on and a tap is not lost.
/** @type {<T>(list: Element, items: T[], draw: (item: T) => Element) => void} */
export function fill(list, items, draw) {
  const old = new Map([...list.children].map((child) => [drawnFrom.get(child), child]));
  const wanted = items.map((item) => {
    const source = JSON.stringify(item);
    const child = old.get(source) ?? draw(item);
    drawnFrom.set(child, source);
    return child;
  });
  for (const child of old.values()) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
  });
}
