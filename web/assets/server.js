// Asks the server, and turns each way in which that can fail into a message for the operator.

/** The server gave no answer, or none that holds a view. */
export class Outage extends Error {
  /**
   * @param {string} message
   * @param {string} label a word or two for the bar
   */
  constructor(message, label = 'Offline') {
    super(message);
    this.label = label;
  }
}

/** A redirect, which reads as 0 here, leads to an application's login. 419 is Laravel's for a session that has ended. */
const LOGIN_STATUSES = [0, 401, 419];

/**
 * @param {string} address
 * @param {HTMLElement} view has the time-out, since the server knows how long it may wait for a sensor that hangs
 */
export async function get(address, view) {
  const seconds = Number(view.dataset.timeout);
  const timeout = AbortSignal.timeout(seconds * 1000);
  // A relative address would inherit a password from the page's own, which fetch() refuses.
  const url = Object.assign(new URL(address, location.href), { username: '', password: '' });
  try {
    // With this header, no browser holds the request for a password, and no framework takes it for a visit.
    const headers = { 'X-Requested-With': 'XMLHttpRequest' };
    const response = await fetch(url, { headers, redirect: 'manual', signal: timeout });
    const retryAfter = Number(response.headers.get('Retry-After'));
    return { status: response.status, retryAfter, body: await response.text() };
  } catch {
    throw new Outage(timeout.aborted ? `The server has not answered for ${seconds} seconds.` : 'The server is gone.');
  }
}

/**
 * @param {string} address
 * @param {HTMLElement} view the one that is to be renewed
 * @returns {Promise<Document | number>} the view, or the seconds after which a busy server wants to be asked again
 */
export async function fetchView(address, view) {
  const { status, retryAfter, body } = await get(address, view);
  const fresh = new DOMParser().parseFromString(body, 'text/html');
  if (fresh.querySelector('body > [data-timeout]')) {
    return status === 503 && retryAfter > 0 ? retryAfter : fresh;
  }
  if (LOGIN_STATUSES.includes(status) || fresh.querySelector('input[type=password]')) {
    throw new Outage('Your login has expired. Reload the page to log in again.', 'Logged out');
  }
  // The dashboard's own refusals name their cause. A proxy's page does not.
  const cause = fresh.querySelector('main > .message > p')?.textContent;
  if (status === 403) {
    throw new Outage(`${cause ?? 'The server refuses you.'} Your login may have expired.`, 'No access');
  }
  throw new Outage(cause ?? `The server gave no figures (HTTP status ${status}).`);
}
