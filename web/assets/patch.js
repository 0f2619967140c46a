// Makes an element like its fresh rendering by changing only what differs, so that focus, selection, scrolling and
// open folds all stay.
import { localizeTimes } from './dom.js';

/** Scripts fill these elements, so only their data attributes are patched. */
const SCRIPTED = '.chart, button.copy';

/**
 * @param {Element} element
 * @param {Element} fresh is taken apart
 */
export function patch(element, fresh) {
  const focused = document.activeElement;
  localizeTimes(fresh);
  patchNode(element, fresh);
  // An element loses the focus when it changes places with another.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * @param {Node} node
 * @param {Node} fresh
 */
function patchNode(node, fresh) {
  if (!(node instanceof Element && fresh instanceof Element)) {
    if (node.nodeValue !== fresh.nodeValue) {
      node.nodeValue = fresh.nodeValue;
    }
  } else if (node.matches(SCRIPTED)) {
    patchAttributes(node, fresh, (name) => name.startsWith('data-'));
  } else {
    patchAttributes(node, fresh, (name) => name !== 'open');
    patchChildren(node, fresh);
    if (node instanceof HTMLInputElement) {
      patchField(node);
    }
  }
}

/**
 * @param {Element} element
 * @param {Element} fresh
 * @param {(name: string) => boolean} isRendered
 */
function patchAttributes(element, fresh, isRendered) {
  for (const name of [...element.getAttributeNames(), ...fresh.getAttributeNames()].filter(isRendered)) {
    const value = fresh.getAttribute(name);
    if (value === null) {
      element.removeAttribute(name);
    } else if (value !== element.getAttribute(name)) {
      element.setAttribute(name, value);
    }
  }
}

/**
 * Old and fresh nodes with the same identity are paired in order. Nodes that can come and go have a data-key.
 *
 * @param {Node} node
 */
function identity(node) {
  return node instanceof HTMLElement ? `${node.localName} ${node.dataset.key ?? (node.id || node.classList[0])}` : '';
}

/**
 * @param {Element} parent
 * @param {Element} fresh
 */
function patchChildren(parent, fresh) {
  const unpaired = Map.groupBy(parent.childNodes, identity);
  const children = Array.from(fresh.childNodes, (freshChild) => {
    const child = unpaired.get(identity(freshChild))?.shift();
    if (child) {
      patchNode(child, freshChild);
    }
    return child ?? freshChild;
  });
  unpaired.forEach((nodes) => nodes.forEach((node) => node.remove()));
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) {
      next = next.nextSibling;
    } else {
      parent.insertBefore(child, next);
    }
  }
}

/**
 * A field shows what the address says, as after Back. The server drops the spaces around a text that is being typed.
 *
 * @param {HTMLInputElement} field
 */
function patchField(field) {
  field.checked = field.defaultChecked;
  if (field.value.trim() !== field.defaultValue.trim()) {
    field.value = field.defaultValue;
  }
}
