// Numbers as text, for the charts' axes and tips. lib/Format/Units.php formats the rest, and a test compares the two.

const PREFIXES = { 1000: ['', 'k', 'M', 'G', 'T', 'P', 'E'], 1024: ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'] };

/**
 * Rounds as Units.php does, which takes 0.285 × 100 for 28.5.
 *
 * @param {number} value
 */
const round = (value) => Math.sign(value) * Math.round(Number(Math.abs(value).toPrecision(15)));

/**
 * @param {number} value
 * @param {keyof PREFIXES} step
 * @param {string} symbol
 */
function scaled(value, step, symbol) {
  const prefixes = PREFIXES[step];
  let power = 0;
  while (round((value / step ** power) * 100) >= step * 100 && power < prefixes.length - 1) {
    power++;
  }
  return `${round((value / step ** power) * 100) / 100} ${prefixes[power]}${symbol}`;
}

/** @type {Record<string, (value: number) => string>} by the ids of src/core/gpu/units.def */
const FORMATS = {
  ratio: (value) => `${round(value * 100)}%`,
  bytes: (value) => scaled(value, 1024, 'B'),
  byte_rate: (value) => scaled(value, 1000, 'B/s'),
  celsius: (value) => `${round(value)} °C`,
  watts: (value) => (value < 1e4 ? `${round(value)} W` : scaled(value, 1000, 'W')),
  joules: (value) => scaled(value / 3600, 1000, 'Wh'),
  hertz: (value) => `${round(value / 1e6)} MHz`,
};

/**
 * @param {string} unit
 * @param {number} value
 */
export function format(unit, value) {
  return FORMATS[unit]?.(value) ?? String(round(value));
}

/** @param {number} seconds */
export function duration(seconds) {
  const [size, symbol] = seconds < 120 ? [1, 's'] : seconds < 7200 ? [60, 'min'] : [3600, 'h'];
  return `${Math.floor(Math.max(seconds, 0) / size)} ${symbol}`;
}
