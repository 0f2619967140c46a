// Hides the rows that lack a word of the search field.
import { all, one, setText } from './dom.js';

/** An extension is there or not, so "cl_khr_spir" must not find cl_khr_spirv_queries. Other names may be cut short. */
const EXTENSION = /^(cl_(?!device|platform|driver)|khr_|ext_)/;

/**
 * Makes the test for one word, in which hyphens and underscores do not count: "workgroup" is in "max_work_group_size".
 * A name with underscores is found from the start of a word: "gl_event" is not in "egl_event".
 * What the row does not show, such as its constants and its exact value, is found only by such a name or in full.
 *
 * @param {string} word in lower case
 * @returns {(text: string, terms: string) => boolean}
 */
function finder(word) {
  const letters = Array.from(word.replace(/[_-]/g, ''), (letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'));
  if (word.includes('_')) {
    const end = EXTENSION.test(word) && !word.endsWith('_') ? '(?![a-z\\d])' : '';
    const name = new RegExp(`(?<![a-z\\d])${letters.join('[ _-]?')}${end}`, 'i');
    return (text, terms) => name.test(`${text} | ${terms}`);
  }
  const part = new RegExp(letters.join('[,_-]?'), 'i');
  return (text, terms) => part.test(text) || terms.toLowerCase().split(' ').includes(word);
}

/**
 * Shows the rows that have all words of one of the phrases, and gives their number.
 *
 * @param {string[]} phrases
 */
function filter(phrases) {
  const alternatives = phrases.map((phrase) => phrase.split(/[\s,]+/).filter(Boolean).map(finder));
  let count = 0;
  for (const group of all('[data-group]')) {
    const rows = all('[data-row]', group);
    for (const row of rows) {
      const label = `${group.dataset.group} | ${row.firstElementChild?.textContent}`;
      /** @type {(text: string | null) => boolean} */
      const found = (text) =>
        alternatives.some((finders) => finders.every((finds) => finds(`${label} | ${text}`, row.dataset.row ?? '')));
      const items = all('li', row);
      items.forEach((item) => (item.hidden = !found(item.textContent)));
      const values = all(':is(dd, td, .reading):not(:has(li))', row).map((cell) => cell.textContent);
      row.hidden = items.every((item) => item.hidden) && !found(values.join(' | '));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    group.hidden = shown === 0 && rows.length > 0;
    count += shown;
  }
  return count;
}

/**
 * Lets the search outlast a click on a link to the same view, such as a driver's tab or a column's heading.
 *
 * @param {string} text
 */
function keepInLinks(text) {
  const view = new URLSearchParams(location.search).get('view')?.toLowerCase();
  for (const link of all('main a[href^="?"]')) {
    const parameters = new URLSearchParams(link.getAttribute('href') ?? '');
    if (parameters.get('view') === view && (parameters.get('q') ?? '') !== text) {
      parameters.set('q', text);
      link.setAttribute('href', `?${parameters}`);
    }
  }
}

export function applySearch() {
  const field = document.querySelector('#search');
  if (!(field instanceof HTMLInputElement)) {
    return;
  }
  // Quotes and the commas of a long number come along when text is pasted from code.
  const text = field.value.toLowerCase().replace(/["'`‘’“”]/g, ' ').replace(/(?<=\d),(?=\d{3})/g, '').trim();
  // Where no row has all of it, commas part a list of names.
  const count = filter([text]) || filter(text.split(',').filter((phrase) => phrase.trim() !== ''));
  setText(one('#found'), text === '' ? '' : `${count || 'No'} ${count === 1 ? 'match' : 'matches'}`);
  keepInLinks(field.value.replaceAll('\t', ' '));
}
