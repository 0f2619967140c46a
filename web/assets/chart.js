// One figure over time, drawn by uPlot in the colours that the style sheet gives.
import { tag } from './dom.js';
import { format } from './units.js';

/** @typedef {import('uplot')} Plot */
/** @typedef {{label: string, colourOf: Element}} Line */

/** A smaller chart has no room for axes. */
const AXES_FROM = { width: 240, height: 84 };
const SHORTEST_SECONDS = 60;
const GRID = { stroke: 'rgb(128 138 157 / 16%)', width: 1 };

/** @type {Map<Element, Chart>} */
const charts = new Map();
const resizeObserver = new ResizeObserver(
  (entries) => entries.forEach(({ target }) => charts.get(target)?.rebuild()),
);
// With hundreds of cards, only the charts near the screen hold a canvas.
const screenObserver = new IntersectionObserver(
  (entries) => entries.forEach(({ target, isIntersecting }) => charts.get(target)?.setVisible(isIntersecting)),
  { rootMargin: '100%' },
);
const rebuildAll = () => charts.forEach((chart) => chart.rebuild());
document.addEventListener('themechange', rebuildAll);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', rebuildAll);

/** @param {HTMLElement} element names the figure's unit in data-unit */
export function chartIn(element) {
  return charts.get(element) ?? new Chart(element);
}

export function dropRemovedCharts() {
  for (const [element, chart] of charts) {
    if (!element.isConnected) {
      chart.setVisible(false);
      resizeObserver.unobserve(element);
      screenObserver.unobserve(element);
      charts.delete(element);
    }
  }
}

class Chart {
  /** @type {Plot | null} */
  #plot = null;
  /** @type {import('uplot').AlignedData} */
  #data = [[], []];
  #top = 1;
  #isVisible = false;
  /** @type {Line[]} */
  #lines = [];
  /** @type {number[]} */
  #marks = [];
  #element;
  #unit;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#unit = element.dataset.unit ?? '';
    charts.set(element, this);
    resizeObserver.observe(element);
    screenObserver.observe(element);
  }

  /**
   * @param {[number[], ...(number | null)[][]]} data times, then each line's values
   * @param {number} full the figure's limit, or 0
   * @param {Line[]} lines where there are several
   * @param {number[]} marks the times at which a card was replaced
   */
  show(data, full, lines = [], marks = []) {
    const values = data.slice(1).flat().filter((value) => value !== null);
    const peak = values.reduce((a, b) => Math.max(a, b), 0);
    this.#data = data;
    this.#marks = marks;
    this.#top = full ? Math.max(full, peak) : this.#roundUp(peak);
    this.#element.classList.toggle('empty', values.length === 0);
    const before = this.#lines;
    this.#lines = lines.length > 0 ? lines : [{ label: '', colourOf: this.#element }];
    if (before.length === this.#lines.length) {
      this.#plot?.setData(data);
    } else {
      this.rebuild();
    }
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    this.#isVisible = isVisible;
    this.rebuild();
  }

  rebuild() {
    this.#plot?.destroy();
    this.#plot = this.#isVisible ? new uPlot(this.#options(), this.#data, this.#element) : null;
  }

  /**
   * A round top for the scale of a figure that has no limit.
   *
   * @param {number} peak
   */
  #roundUp(peak) {
    const least = Math.max(peak, 4);
    const unit = this.#unit === 'bytes'
      ? 2 ** Math.floor(Math.log2(least) - 2)
      : 2 * 10 ** Math.floor(Math.log10(least / 2));
    return (Math.floor(peak / unit) + 1) * unit;
  }

  /** @returns {import('uplot').Options} */
  #options() {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const show = width >= AXES_FROM.width && height >= AXES_FROM.height;
    const { caretColor, fontFamily } = getComputedStyle(this.#element);
    const axis = { show, font: `11px ${fontFamily}`, stroke: caretColor, ticks: { show: false } };
    this.#element.classList.toggle('has-axes', show);
    const tip = tag('div', 'tip');
    return {
      width,
      height,
      padding: show ? [8, 4, 0, 0] : [3, 0, 2, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { size: 6 } },
      scales: {
        x: { range: (_, first, last) => timeRange(first, last) },
        y: { range: () => [0, this.#top] },
      },
      axes: [
        { ...axis, size: 22, gap: 5, space: timeSpace, grid: { show: false }, values: timeLabels },
        {
          ...axis,
          size: 62,
          grid: GRID,
          splits: () => [0, this.#top / 2, this.#top],
          values: (_, splits) => splits.map((value) => (value > 0 ? format(this.#unit, value) : null)),
        },
      ],
      series: [{}, ...this.#lines.map((line) => this.#series(line))],
      hooks: {
        init: [(plot) => plot.over.append(tip)],
        draw: [(plot) => drawMarks(plot, this.#marks, caretColor)],
        setCursor: [(plot) => this.#describe(plot, tip)],
      },
    };
  }

  /**
   * @param {Line} line
   * @returns {import('uplot').Series}
   */
  #series({ colourOf }) {
    const stroke = getComputedStyle(colourOf).color;
    const fill = this.#lines.length === 1 ? stroke.replace('rgb', 'rgba').replace(')', ', 0.14)') : undefined;
    return { stroke, fill, width: 1.5, points: { size: 4, width: 0, fill: stroke, show: false, filter: lonePoints } };
  }

  /**
   * @param {Plot} plot
   * @param {HTMLElement} tip
   */
  #describe({ cursor: { idx, left = 0 }, data, over }, tip) {
    tip.replaceChildren();
    if (typeof idx !== 'number') {
      return;
    }
    const style = /** @type {const} */ ({ weekday: 'short', ...CLOCK, second: '2-digit' });
    tip.append(tag('small', '', new Date(data[0][idx] * 1000).toLocaleString(undefined, style)));
    this.#lines.forEach(({ label, colourOf }, index) => {
      const swatch = label === '' ? '' : colourOf.cloneNode();
      const value = data[index + 1][idx];
      const text = typeof value === 'number' ? format(this.#unit, value) : '–';
      tip.append(tag('div', '', swatch, label, tag('b', '', text)));
    });
    tip.style.left = `${left}px`;
    tip.classList.toggle('leftward', left > over.clientWidth / 2);
  }
}

/**
 * A chart with no points ends now. uPlot would show the first of January 1970.
 *
 * @param {number | null} first
 * @param {number | null} last
 * @returns {import('uplot').Range.MinMax}
 */
function timeRange(first, last) {
  const end = last ?? Date.now() / 1000;
  return [Math.min(first ?? end, end - SHORTEST_SECONDS), end];
}

/**
 * @param {Plot} plot
 * @param {number[]} times
 * @param {string} colour
 */
function drawMarks(plot, times, colour) {
  const { ctx, bbox } = plot;
  ctx.save();
  Object.assign(ctx, { strokeStyle: colour, lineWidth: devicePixelRatio });
  ctx.setLineDash([4, 4]);
  for (const time of times) {
    ctx.stroke(new Path2D(`M${plot.valToPos(time, 'x', true)} ${bbox.top} v${bbox.height}`));
  }
  ctx.restore();
}

const CLOCK = /** @type {const} */ ({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });

/**
 * Labels of whole minutes are short, so a small chart of the last five gets one for each. Where half a minute
 * is that wide, labels with seconds would come, and need more.
 *
 * @type {import('uplot').Axis.Space}
 */
const timeSpace = (_plot, _axis, first, last, width) =>
  (last - first < 400 && (30 * width) / (last - first) < 42 ? 42 : 64);

/** @type {import('uplot').Axis.DynamicValues} */
function timeLabels(plot, times, _axis, _space, step) {
  /** @type {Intl.DateTimeFormatOptions} */
  let style = { ...CLOCK, second: step < 60 ? '2-digit' : undefined, weekday: step >= 6 * 3600 ? 'short' : undefined };
  if (step >= 86400) {
    style = { month: 'short', day: 'numeric' };
  }
  // A label is centred on its time, so one at the very end would be cut in half.
  const latest = plot.posToVal(plot.bbox.left + plot.bbox.width - 22 * devicePixelRatio, 'x', true);
  return times.map((time) => (time > latest ? null : new Date(time * 1000).toLocaleString(undefined, style)));
}

/**
 * A value between two gaps makes no line, so it gets a dot.
 *
 * @param {Plot} plot
 * @param {number} series
 */
function lonePoints(plot, series) {
  const known = Array.from(plot.data[series], (value) => typeof value === 'number');
  return known.flatMap((isKnown, index) => (isKnown && !known[index - 1] && !known[index + 1] ? index : []));
}
