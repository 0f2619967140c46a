// Says how old the figures of a page or a widget are. They age by the browser's clock, whether or not the server answers.
import { all, one, setText } from './dom.js';
import { duration } from './units.js';

/** @typedef {import('./server.js').Outage} Outage */

export class Freshness {
  #renderedAt = Date.now();
  /** @type {Outage | null} */
  #outage = null;
  #view;
  #frame;

  /**
   * @param {HTMLElement} view holds the figures, and has the server's times as attributes
   * @param {HTMLElement} frame holds the view and the labels
   */
  constructor(view, frame) {
    this.#view = view;
    this.#frame = frame;
  }

  /**
   * The age counts from the request, so that an answer that was delayed in transit does not look new.
   *
   * @param {number} askedAt by the browser's clock, in milliseconds
   */
  noteAnswer(askedAt) {
    this.#renderedAt = Math.min(Date.now(), askedAt + Number(this.#view.dataset.took ?? 0) * 1000);
    this.#outage = null;
  }

  /** @param {Outage} outage */
  noteOutage(outage) {
    this.#outage = outage;
  }

  /** @returns {string} a word for what is wrong, or the empty string */
  show() {
    const [view, outage] = [this.#view, this.#outage];
    // A saved machine carries its date, and does not age.
    if (!view.dataset.time) {
      setText(one('#age-warning [role=status]', this.#frame), outage?.message ?? '');
      return '';
    }
    const limit = Number(view.dataset.staleAfter);
    const viewAge = (Date.now() - this.#renderedAt) / 1000;
    const ages = all('[data-sampled-at]', view).map((element) => {
      const age = viewAge + Number(view.dataset.time) - Number(element.dataset.sampledAt);
      element.toggleAttribute('data-stale', age > limit);
      return age;
    });
    const oldest = ages.reduce((a, b) => Math.max(a, b), viewAge);
    const isAllStale = viewAge > limit || (ages.length > 0 && ages.every((age) => age > limit));
    view.toggleAttribute('data-stale', isAllStale || outage !== null);

    if (outage) {
      return this.#announce('offline', outage.label, `${outage.message} What you see is`, oldest);
    }
    if (oldest > limit) {
      return this.#announce('stale', 'Stale', isAllStale ? 'These figures are' : 'The grey figures are', oldest);
    }
    const clock = new Date(Date.now() - oldest * 1000).toLocaleTimeString(undefined, { hourCycle: 'h23' });
    const { live } = view.dataset;
    this.#announce(live === 'Live' ? 'live' : 'dated', live ?? `As of ${clock}`, '', oldest);
    return '';
  }

  /**
   * @param {'live' | 'dated' | 'stale' | 'offline'} state
   * @param {string} label
   * @param {string} explanation a sentence that the age completes
   * @param {number} age in seconds
   */
  #announce(state, label, explanation, age) {
    this.#frame.dataset.connection = state;
    setText(one('#freshness', this.#frame), label);
    // A screen reader is told the explanation, and not the age again every second.
    setText(one('#age-warning [role=status]', this.#frame), explanation);
    setText(one('#age', this.#frame), explanation && ` ${duration(age)} old.`);
    return label;
  }
}
