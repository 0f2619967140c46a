// Asks the server, and turns each way in which that can fail into a message for the operator.
import { one } from './dom.js';

/** The server gave no answer, or none that holds a view. */
export class Outage extends Error {
  /**
   * @param {string} message
   * @param {boolean} isRefusal the server is there, and will not serve this browser
   */
  constructor(message, isRefusal = false) {
    super(message);
    this.isRefusal = isRefusal;
  }
}

/** @param {string} address */
export async function get(address) {
  // The server sets the time-out, since it knows how long it may have to wait for a sensor that hangs.
  const seconds = Number(one('#main').dataset.timeout);
  const timeout = AbortSignal.timeout(seconds * 1000);
  // A relative address would inherit a password from the page's own, which fetch() refuses.
  const url = Object.assign(new URL(address, location.href), { username: '', password: '' });
  try {
    // With this header, a refusal does not make the browser hold the request for a password.
    const headers = { 'X-Requested-With': 'XMLHttpRequest' };
    const response = await fetch(url, { headers, signal: timeout });
    const retryAfter = Number(response.headers.get('Retry-After'));
    return { status: response.status, retryAfter, body: await response.text() };
  } catch {
    throw new Outage(timeout.aborted ? `The server has not answered for ${seconds} seconds.` : 'The server is gone.');
  }
}

/**
 * @param {string} address
 * @returns {Promise<Document | number>} the view, or the seconds after which a busy server wants to be asked again
 */
export async function fetchView(address) {
  const { status, retryAfter, body } = await get(address);
  const fresh = new DOMParser().parseFromString(body, 'text/html');
  if (fresh.querySelector('#main[data-timeout]')) {
    return status === 503 && retryAfter > 0 ? retryAfter : fresh;
  }
  if (status === 401) {
    throw new Outage('The server no longer takes this token. Reload the page to give the new one.', true);
  }
  // The dashboard's own refusals name their cause. A proxy's page does not.
  const cause = fresh.querySelector('main > .message > p')?.textContent;
  throw new Outage(cause ?? `The server gave no figures (HTTP status ${status}).`, status === 403);
}
