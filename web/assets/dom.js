const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, {
  month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23',
});

/**
 * @param {string} selector
 * @param {ParentNode} [parent]
 * @returns {HTMLElement[]}
 */
export function all(selector, parent = document) {
  return Array.from(parent.querySelectorAll(selector));
}

/**
 * An element that the server always renders.
 *
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
export function one(selector, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof HTMLElement)) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

/**
 * @param {string} name
 * @param {string} className
 * @param {...(Node | string)} children strings stay text
 */
export function tag(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, so that a selection survives and a screen reader hears nothing twice.
 *
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * The server gives times in UTC, and this puts them into the reader's zone.
 *
 * @param {ParentNode} parent
 */
export function localizeTimes(parent) {
  for (const element of parent.querySelectorAll('time')) {
    element.title ||= element.textContent ?? '';
    setText(element, DATE_AND_TIME.format(new Date(element.dateTime)));
  }
}
