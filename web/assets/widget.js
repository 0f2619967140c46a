// Keeps each widget of a page up to date, as dashboard.js does a whole view.
import { all, localizeTimes, one } from './dom.js';
import { Freshness } from './freshness.js';
import { patch } from './patch.js';
import { fetchView, Outage } from './server.js';

class Widget extends HTMLElement {
  #timer = 0;
  #askedAt = Date.now();
  #isAsking = false;

  connectedCallback() {
    // A browser makes the shadow root only while it loads a page, and not for markup that a script has put in.
    const template = this.querySelector('template');
    if (!this.shadowRoot && template) {
      this.attachShadow({ mode: 'open' }).append(template.content);
    }
    const view = one('.widget', this.shadowRoot ?? this);
    const freshness = new Freshness(view, view);
    freshness.noteAnswer(this.#askedAt);
    localizeTimes(view);
    const tick = () => {
      const isDue = Date.now() - this.#askedAt >= Number(view.dataset.reload) * 1000;
      if (isDue && !document.hidden && !this.#isAsking) {
        this.#update(view, freshness);
      }
      freshness.show();
    };
    // A widget without an address shares a page with one that has brought this script.
    if (this.dataset.base) {
      this.#timer = setInterval(tick, 500);
      tick();
    }
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  /**
   * @param {HTMLElement} view
   * @param {Freshness} freshness
   */
  async #update(view, freshness) {
    const { base, query } = this.dataset;
    [this.#askedAt, this.#isAsking] = [Date.now(), true];
    try {
      const answer = await fetchView(`${base}${query}`, view);
      if (typeof answer !== 'number') {
        const fresh = one('.widget', answer);
        if (view.dataset.machine && view.dataset.machine !== fresh.dataset.machine) {
          throw new Outage(`This widget's address gives another machine, ${fresh.dataset.machine}.`);
        }
        all('a', fresh).forEach((link) => link.setAttribute('href', `${base}${link.getAttribute('href')?.slice(1)}`));
        patch(view, fresh);
        freshness.noteAnswer(this.#askedAt);
      }
    } catch (error) {
      if (!(error instanceof Outage)) {
        throw error;
      }
      freshness.noteOutage(error);
    } finally {
      this.#isAsking = false;
    }
    freshness.show();
  }
}

// Widgets with different addresses each bring this script.
if (!customElements.get('opencl-widget')) {
  customElements.define('opencl-widget', Widget);
}
