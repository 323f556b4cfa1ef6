// Shorthands for the other scripts.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const link = (target, ...children) => make("a", { href: `#${target.id}` }, ...children);
