// Building elements, and changing the page in place.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// Setting the same text again would cost a layout.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const embedded = (id) => JSON.parse(document.getElementById(id).textContent);

export const fill = (text, values) => text.replace(/\{(\w+)\}/g, (hole, name) => (name in values ? values[name] : hole));

const data = (node, name) => (node && node.dataset ? node.dataset[name] : undefined);

// Makes `node`'s children match `model`'s, keeping every element that can be kept. A key that
// was replaced under a finger would lose the tap, and with it would go focus and scrolling.
export function morph(node, model) {
  const wanted = [...model.childNodes];
  // Parts that other parts come and go around are found by their name, not their position.
  const named = new Map([...node.children].map((child) => [child.dataset.part, child]));
  let next = node.firstChild;
  for (const child of wanted) {
    const part = data(child, "part");
    const match = part ? named.get(part) : data(next, "part") ? null : next;
    if (!match || match.parentNode !== node) {
      node.insertBefore(child, next);
      continue;
    }
    named.delete(part);
    next = removeUpTo(next, match).nextSibling;
    patch(match, child);
  }
  removeUpTo(next, null);
}

function removeUpTo(node, end) {
  while (node && node !== end) {
    const spare = node;
    node = node.nextSibling;
    spare.remove();
  }
  return end;
}

function patch(node, model) {
  if (node.isEqualNode(model)) return;
  if (node.nodeName !== model.nodeName || data(node, "key") !== data(model, "key")) {
    node.replaceWith(model);
  } else if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = model.nodeValue;
  } else {
    for (const name of node.getAttributeNames()) {
      // What the user opened and what a script measured are not the server's to undo.
      if (!model.hasAttribute(name) && name !== "open" && name !== "style") node.removeAttribute(name);
    }
    for (const { name, value } of model.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    morph(node, model);
  }
}
