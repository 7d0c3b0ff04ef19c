// A retry of another mode's game goes to that mode's page by a link. This note, which lasts only
// as long as the tab, tells that page that the link is a retry.

const RETRY_KEY = "solitaire:retry";

/** @param {string} query The link's. */
export const leaveRetryNote = (query) => sessionStorage.setItem(RETRY_KEY, query);

/** The query that was noted, if any. It can be read only once. */
export function takeRetryNote() {
  try {
    const query = sessionStorage.getItem(RETRY_KEY);
    sessionStorage.removeItem(RETRY_KEY);
    return query;
  } catch {
    return null; // storage is blocked
  }
}
