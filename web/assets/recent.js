// The last minutes of the cards' figures: the monitor's history where there is one, and what this tab has seen.
import { chartIn } from './chart.js';
import { all, one } from './dom.js';
import { get, Outage } from './server.js';

/** @typedef {[time: number, value: number | null]} Point */
/** @typedef {{points: Point[], full: number}} Series */

const KEPT_SECONDS = 300;
const GAP_SECONDS = 12;

const main = one('#main');
const storageKey = `opencl-recent ${main.dataset.machine} ${new URL('.', location.href).pathname}`;

/** @type {Record<string, Series>} by a card's id and a figure's key */
let seriesByKey = {};
try {
  seriesByKey = JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
} catch {
  // Storage is blocked, so each view starts its charts afresh.
}
addEventListener('pagehide', () => {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(seriesByKey));
  } catch {
    // Storage is blocked, or too small for so many cards.
  }
});

function charts() {
  // A saved machine has no time that passes, and so no charts.
  return all('[data-time] [data-card]').flatMap((card) => all('[data-chart]', card).map((chart) => {
    const [id, key] = [card.dataset.card ?? '', chart.dataset.chart ?? ''];
    return { card, chart, id, key, series: (seriesByKey[`${id} ${key}`] ??= { points: [], full: 0 }) };
  }));
}

/**
 * Replaces what a series holds for the time span of these points.
 *
 * @param {Series} series
 * @param {Point[]} points
 */
function splice(series, points) {
  const [first, last] = [points[0][0], points[points.length - 1][0]];
  const earlier = series.points.filter(([time]) => time < first);
  const later = series.points.filter(([time]) => time > last);
  series.points = [...earlier, ...points, ...later];
}

export function rememberFigures() {
  const now = Number(main.dataset.time);
  for (const { card, chart, series } of charts()) {
    const { value, full } = chart.dataset;
    series.points = series.points.filter(([time]) => time >= now - KEPT_SECONDS && time < now);
    series.points.push([now, value === undefined || 'stale' in card.dataset ? null : Number(value)]);
    // A lost card reports no limit, and its past must keep its scale.
    series.full = Number(full ?? series.full);
  }
}

/** Fills in the time before the page was opened, and that in which it was hidden. */
export async function loadRecent() {
  if (document.hidden || charts().length === 0) {
    return;
  }
  try {
    const { status, body } = await get(`${location.search || '?'}&api=recent`, main);
    /** @type {Record<string, {times: number[]} & Record<string, (number | null)[]> | undefined>} */
    const cards = status === 200 ? JSON.parse(body).cards : {};
    for (const { id, key, series } of charts()) {
      const past = cards[id];
      if (past?.times.length) {
        splice(series, past.times.map((time, index) => [time, past[key][index]]));
      }
    }
    paintRecent();
  } catch (error) {
    // The next poll reports an outage.
    if (!(error instanceof Outage)) {
      throw error;
    }
  }
}

export function paintRecent() {
  for (const { chart, series: { points, full } } of charts()) {
    // A null breaks the line across any span without samples.
    /** @type {Point[]} */
    const broken = points.flatMap((point, index) => (
      index > 0 && point[0] - points[index - 1][0] > GAP_SECONDS ? [[point[0] - 1, null], point] : [point]));
    chartIn(chart).show([broken.map(([time]) => time), broken.map(([, value]) => value)], full);
  }
}
