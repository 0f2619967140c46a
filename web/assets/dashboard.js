// Keeps the page up to date. The server renders every view, and this asks for it again and patches in what differs.
import { dropRemovedCharts } from './chart.js';
import { listen } from './controls.js';
import { localizeTimes, one } from './dom.js';
import { Freshness } from './freshness.js';
import { paintHistory } from './history.js';
import { patch } from './patch.js';
import { loadRecent, paintRecent, rememberFigures } from './recent.js';
import { applySearch } from './search.js';
import { fetchView, Outage } from './server.js';

const RETRY_SECONDS = 2;
const SHORTEST_PAUSE_MS = 500;

const main = one('#main');
const freshness = new Freshness(main, document.body);
let title = document.title;
let timer = 0;
let isAsking = false;

function showFreshness() {
  const fault = freshness.show();
  // A hidden tab asks for nothing, so the verdict in its title may have been overtaken.
  const mark = document.hidden && main.dataset.time ? 'Paused' : fault;
  document.title = mark ? `${mark} · ${title}` : title;
}

function adoptView() {
  showFreshness();
  dropRemovedCharts();
  rememberFigures();
  paintRecent();
  paintHistory();
  applySearch();
}

/** @returns {Promise<number>} the seconds until the next update */
async function update() {
  const [address, askedAt] = [location.href, Date.now()];
  const fresh = await fetchView(address, main);
  if (typeof fresh === 'number') {
    return fresh;
  }
  // The answer would undo what has been typed or chosen since it was asked for.
  if (address !== location.href) {
    return update();
  }
  patch(one('#views'), one('#views', fresh));
  patch(one('#notice'), one('#notice', fresh));
  patch(main, one('#main', fresh));
  title = fresh.title;
  freshness.noteAnswer(askedAt);
  adoptView();
  return Number(main.dataset.reload ?? 0);
}

/**
 * Shows the view at the current address. A request that is under way is left to end and then repeated, since the
 * server would go on working for one that was given up.
 */
async function reload() {
  if (isAsking) {
    return;
  }
  isAsking = true;
  const started = performance.now();
  let seconds = RETRY_SECONDS;
  clearTimeout(timer);
  try {
    seconds = await update();
  } catch (error) {
    if (!(error instanceof Outage)) {
      throw error;
    }
    freshness.noteOutage(error);
    showFreshness();
  } finally {
    isAsking = false;
    schedule(seconds, performance.now() - started);
  }
}

function poll() {
  if (!document.hidden) {
    reload();
  }
}

/**
 * @param {number} seconds 0 for a view that never changes
 * @param {number} spentMs
 */
function schedule(seconds, spentMs) {
  if (seconds > 0) {
    timer = setTimeout(poll, Math.max(seconds * 1000 - spentMs, SHORTEST_PAUSE_MS));
  }
}

document.addEventListener('visibilitychange', () => {
  showFreshness();
  poll();
  loadRecent();
});
addEventListener('popstate', reload);
setInterval(showFreshness, 1000);
listen(reload);
localizeTimes(main);
adoptView();
loadRecent();
schedule(Number(main.dataset.reload ?? 0), 0);
