/** @type {Map<string, any>} */
const loadedDealFiles = new Map();

/**
 * One of the JSON files in `deals/`. A failed fetch is tried again by the next call.
 * @param {string} url
 */
export async function loadDealFile(url) {
  if (!loadedDealFiles.has(url)) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    loadedDealFiles.set(url, await response.json());
  }
  return loadedDealFiles.get(url);
}
