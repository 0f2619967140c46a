// Fields, buttons and keys. The listeners sit on the document, since elements come and go.
import { all, one } from './dom.js';
import { applySearch } from './search.js';

const TYPING_PAUSE_MS = 200;

/** @param {() => void} reload shows the view at the current address */
export function listen(reload) {
  let typing = 0;
  document.addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLInputElement)) {
      return;
    }
    // One device stays chosen, since a comparison of none would fall back to the first two.
    if (target.matches('.choice input') && all('.choice :checked').length === 0) {
      target.checked = true;
      return;
    }
    // Back undoes a choice, but not each letter that was typed.
    const isTyped = target.type === 'search';
    history[isTyped ? 'replaceState' : 'pushState'](null, '', addressWith(target));
    if (target.form) {
      updateLinks(target);
      clearTimeout(typing);
      typing = setTimeout(reload, isTyped ? TYPING_PAUSE_MS : 0);
    } else {
      applySearch();
    }
  });

  document.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLElement && target.matches('button.copy') && target.parentElement) {
      copy(one('pre', target.parentElement), target);
    }
  });

  document.addEventListener('keydown', (event) => {
    const [field] = all('input[type=search]');
    if (event.key === '/' && field && document.activeElement !== field && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      field.focus();
    }
  });
}

/**
 * Until the server's answer has come, the links that sort and export would hold the former filter.
 *
 * @param {HTMLInputElement} changed
 */
function updateLinks({ name }) {
  const value = new URLSearchParams(location.search).get(name) ?? '';
  for (const link of all('a[data-follows-form]')) {
    const parameters = new URLSearchParams(link.getAttribute('href') ?? '');
    parameters.set(name, value);
    parameters.delete('page');
    link.setAttribute('href', `?${parameters}`);
  }
}

/**
 * The address of the view as the fields now describe it, so that a link to it shows the same.
 *
 * @param {HTMLInputElement} changed
 */
function addressWith({ form }) {
  const parameters = new URLSearchParams(
    form ? Array.from(new FormData(form), ([name, value]) => [name, String(value)]) : location.search,
  );
  const search = document.querySelector('#search');
  if (search instanceof HTMLInputElement) {
    parameters.set('q', search.value);
  }
  // The server refuses a tab, which can be pasted.
  const fields = Array.from(parameters, ([name, value]) => [name, value.replaceAll('\t', ' ')]);
  return `?${new URLSearchParams(fields.filter(([, value]) => value !== ''))}`;
}

/**
 * A page served over plain HTTP has no clipboard, so the text is also selected for the keyboard.
 *
 * @param {HTMLElement} source
 * @param {HTMLElement} button
 */
async function copy(source, button) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent ?? '');
    button.textContent = 'Copied';
  } catch {
    button.textContent = 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000);
}
