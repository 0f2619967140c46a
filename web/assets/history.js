// The charts of the history view, which carries its own data.
import { chartIn } from './chart.js';
import { all } from './dom.js';

/** @typedef {{id: string, figures: Record<string, (number | null)[]>, replacedAt: number[]}} Card */

export function paintHistory() {
  for (const element of all('[data-history]')) {
    /** @type {{times: number[], cards: Card[]}} */
    const { times, cards } = JSON.parse(element.dataset.history ?? '');
    const lines = all('table .swatch').map((swatch, index) => ({ label: cards[index].id, colourOf: swatch }));
    const marks = cards.flatMap(({ replacedAt }) => replacedAt);
    for (const chart of all('[data-history-figure]', element)) {
      const values = cards.map(({ figures }) => figures[chart.dataset.historyFigure ?? '']);
      chartIn(chart).show([times, ...values], Number(chart.dataset.full ?? 0), lines, marks);
    }
  }
}
