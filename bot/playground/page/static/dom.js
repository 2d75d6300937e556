// Small DOM helpers. Text always goes in as text, never as HTML.

const AVATAR_COLOURS = ["#d9564f", "#3d8fd1", "#46a046", "#8c6bdb", "#dd7d28", "#1f9fae", "#d2549b"];

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function fromTemplate(id) {
  return document.importNode(document.getElementById(id).content, true);
}

export function colourOf(id) {
  return AVATAR_COLOURS[Math.abs(id) % AVATAR_COLOURS.length];
}

export function paintAvatar(node, id, name) {
  const [initial] = new Intl.Segmenter().segment(name);
  setText(node, initial.segment.toUpperCase());
  node.style.background = colourOf(id);
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const shownValues = new WeakMap();

// Whether `value` differs from the one last given for this node.
export function changed(node, value) {
  const json = JSON.stringify(value);
  const differs = shownValues.get(node) !== json;
  shownValues.set(node, json);
  return differs;
}

// Make the children match `items`, keeping existing nodes: a rebuilt button would lose a click.
export function syncChildren(parent, items, keyOf, template, update) {
  const keys = items.map((item) => String(keyOf(item)));
  for (const node of [...parent.children]) {
    if (!keys.includes(node.dataset.key)) node.remove();
  }
  const existing = new Map([...parent.children].map((node) => [node.dataset.key, node]));
  items.forEach((item, index) => {
    const node = existing.get(keys[index]) ?? fromTemplate(template).firstElementChild;
    node.dataset.key = keys[index];
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
    update(node, item, index);
  });
}
