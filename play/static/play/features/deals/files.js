/** @type {Map<string, Promise<any>>} */
const dealFiles = new Map();

/** One of the JSON files in `deals/`. A failed fetch is tried again by the next call. @param {string} url */
export function loadDealFile(url) {
  const file =
    dealFiles.get(url) ??
    fetch(url).then((response) =>
      response.ok ? response.json() : Promise.reject(new Error(`${url}: ${response.status}`)),
    );
  dealFiles.set(url, file);
  file.catch(() => dealFiles.delete(url));
  return file;
}
