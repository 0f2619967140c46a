// Says how old the figures on the page are. They age by the browser's clock, whether or not the server answers.
import { all, one, setText } from './dom.js';
import { duration } from './units.js';

/** @typedef {import('./server.js').Outage} Outage */

const LABELS = { live: '', stale: 'Stale', offline: 'Offline', refused: 'No access' };

const main = one('#main');
let title = '';
let renderedAt = 0;
/** @type {Outage | null} */
let outage = null;

/**
 * @param {string} viewTitle
 * @param {number} time when the server rendered the view, by the browser's clock, in milliseconds
 */
export function noteAnswer(viewTitle, time) {
  [title, renderedAt, outage] = [viewTitle, time, null];
  showFreshness();
}

/** @param {Outage} error */
export function noteOutage(error) {
  outage = error;
  showFreshness();
}

export function showFreshness() {
  // A saved machine carries its date, and does not age.
  if (!main.dataset.time) {
    document.title = title;
    setText(one('#age-warning [role=status]'), outage?.message ?? '');
    return;
  }
  const limit = Number(main.dataset.staleAfter);
  const viewAge = (Date.now() - renderedAt) / 1000;
  const ages = all('[data-sampled-at]').map((element) => {
    const age = viewAge + Number(main.dataset.time) - Number(element.dataset.sampledAt);
    element.toggleAttribute('data-stale', age > limit);
    return age;
  });
  const oldest = ages.reduce((a, b) => Math.max(a, b), viewAge);
  const isAllStale = viewAge > limit || (ages.length > 0 && ages.every((age) => age > limit));
  main.toggleAttribute('data-stale', isAllStale || outage !== null);

  if (outage) {
    announce(outage.isRefusal ? 'refused' : 'offline', `${outage.message} What you see is`, oldest);
  } else if (oldest > limit) {
    announce('stale', isAllStale ? 'These figures are' : 'The grey figures are', oldest);
  } else {
    announce('live', '', oldest);
  }
}

/**
 * @param {keyof LABELS} state
 * @param {string} explanation a sentence that the age completes
 * @param {number} age in seconds
 */
function announce(state, explanation, age) {
  const isDated = state === 'live' && !('live' in main.dataset);
  const clock = new Date(Date.now() - age * 1000).toLocaleTimeString(undefined, { hourCycle: 'h23' });
  document.body.dataset.connection = isDated ? 'dated' : state;
  setText(one('#freshness'), isDated ? `As of ${clock}` : LABELS[state] || (main.dataset.live ?? ''));
  // A screen reader is told the explanation, and not the age again every second.
  setText(one('#age-warning [role=status]'), explanation);
  setText(one('#age'), explanation && ` ${duration(age)} old.`);
  // A hidden tab asks for nothing, so the verdict in its title may have been overtaken.
  const mark = state === 'live' ? '' : `${LABELS[state]} · `;
  document.title = (document.hidden ? 'Paused · ' : mark) + title;
}
