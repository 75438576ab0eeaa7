// Finding elements, and bringing them up to date without losing focus, typing or playing clips.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} within @returns {T}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} within @returns {T[]}
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Listens on the document, so that it holds for elements yet to come.
 * @template {keyof DocumentEventMap} K
 * @param {K} type @param {string} selector
 * @param {(element: any, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(element, event);
  });
}

/** @param {Element} element @param {string} html from our own templates */
export function update(element, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  updateChildren(element, fresh.content);
}

/** @param {Node} node */
function kind(node) {
  return node instanceof Element ? `${node.nodeName} ${node.id}` : node.nodeName;
}

/** @param {Element} parent @param {ParentNode} fresh */
function updateChildren(parent, fresh) {
  const spare = [...parent.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const at = spare.findIndex((old) => kind(old) === kind(child));
    return at < 0 ? child : updateNode(spare.splice(at, 1)[0], child);
  });
  for (const node of spare) node.remove();
  // Moving an element would take the focus from it, so text makes way instead.
  let next = parent.firstChild;
  for (const node of wanted) {
    while (node instanceof Element && next instanceof Text) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {ChildNode} old @param {ChildNode} fresh */
function updateNode(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-keep")) {
    for (const name of old.getAttributeNames()) {
      if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    updateChildren(old, fresh);
  }
  return old;
}
