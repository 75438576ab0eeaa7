// Text only ever becomes text nodes here, so nothing that a player writes can be markup.

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = 7;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return svg;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function colourOf(name) {
  return `colour-${[...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % COLOURS}`;
}

export function face(name) {
  return make("span", { className: `face ${colourOf(name)}`, ariaHidden: "true" }, [...name][0]);
}

// Draws only what is new or changed, so that animations play on and a tap is not lost.
export function fill(list, items, draw) {
  const old = new Map([...list.children].map((child) => [child.drawnFrom, child]));
  const wanted = items.map((item) => {
    const drawnFrom = JSON.stringify(item);
    return old.get(drawnFrom) ?? Object.assign(draw(item), { drawnFrom });
  });
  for (const child of old.values()) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
  });
}
