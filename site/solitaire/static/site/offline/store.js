// What the service worker keeps. A page goes in only after every file that it needs, and files
// are named for their content, so old and new can never mix.

/**
 * @typedef {object} Contents One language's list, from `solitaire/offline.py`.
 * @property {string} release
 * @property {string[]} modes
 * @property {Record<string, string>} [twins] Another language's game page → this language's.
 * @property {string} fallback
 * @property {string[]} pages The game's, then the guides in the order that they are wanted.
 * @property {string[]} files
 * @property {number} room How many bytes may be fetched in advance.
 * @property {string[]} [retiring] The previous release's files, which an open tab may still want.
 * @property {string} [complete] This list as it was fetched, set once its pages are all kept.
 * @property {boolean} [saveData] Whether only the game was wanted.
 */

const LISTED = "solitaire-1";
const VIEWED = "solitaire-viewed-1";
const MOST_VIEWED = 300;
const HEADER_BYTES = 1000;
const LAST_LANGUAGE = "/offline/language";

/** @param {string} language */
const contentsUrl = (language) => `/${language}/offline.json`;

/** @param {string} url @param {string} cacheName */
const keptIn = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/** @param {string} url */
export const kept = async (url) => (await keptIn(url, LISTED)) ?? keptIn(url, VIEWED);

/** @param {string} url The picture as it was viewed in another of its sizes. */
export const keptInOtherSize = (url) => kept(`${url}?other-size`);

/** @param {string} language @returns {Promise<Contents | undefined>} */
export const keptContents = async (language) => (await kept(contentsUrl(language)))?.json();

export const lastLanguage = async () => (await (await kept(LAST_LANGUAGE))?.text()) ?? "";

/** @param {string} url */
export const forgetViewed = async (url) => (await caches.open(VIEWED)).delete(url);

/**
 * Bring one language up to date. Throws if the network fails, and the next visit tries again.
 * @param {string} language @param {boolean} saveData
 * @param {(url: string, html: string) => unknown} onPage Told of changes.
 */
export async function refresh(language, saveData, onPage) {
  const cache = await caches.open(LISTED);
  await cache.put(LAST_LANGUAGE, new Response(language));
  const text = await (await download(contentsUrl(language))).text();
  const old = await keptContents(language);
  if (old?.complete === text && (saveData || !old.saveData)) return;

  /** @type {Contents} */
  const contents = JSON.parse(text);
  const game = [...contents.modes, contents.fallback];
  const wanted = new Set([contentsUrl(language)]);
  const seen = new Set();
  let room = contents.room;
  for (const url of saveData ? game : contents.pages) {
    const response = await download(url);
    room -= weight(response);
    if (room < 0 && !game.includes(url)) {
      await response.body?.cancel();
      break;
    }
    const html = await response.clone().text();
    if (!html.includes(`data-release="${contents.release}"`)) throw new Error("a newer release");
    room -= await keepFiles(cache, html, contents.files, seen);
    const before = await (await cache.match(url, { ignoreVary: true }))?.text();
    await cache.put(url, response);
    wanted.add(url);
    if (before && before !== html) await onPage(url, html);
  }

  const retiring = old?.release === contents.release ? old.retiring : old?.files;
  const done = JSON.stringify({ ...contents, retiring, saveData, complete: text });
  await cache.put(contentsUrl(language), new Response(done));
  await prune(cache, language, wanted);
}

/**
 * Keep a page that was read, with its own copies of its files, which outlast a release.
 * @param {string} url @param {string} language
 */
export async function keepPage(url, language) {
  const contents = await keptContents(language);
  if (!contents || (await keptIn(url, LISTED))) return;
  const [cache, response] = await Promise.all([caches.open(VIEWED), download(url)]);
  if (!response.headers.get("Cache-Control")?.includes("public")) return;
  await cache.put(url, response.clone());
  await keepFiles(cache, await response.text(), contents.files, new Set());
  await trim(cache);
}

/** @param {string} url @param {string[]} sizes Its addresses in every size. */
export async function keepPicture(url, sizes) {
  const cache = await caches.open(VIEWED);
  const response = (await kept(url)) ?? (await download(url));
  for (const size of sizes.filter((size) => size !== url)) {
    await cache.put(`${size}?other-size`, response.clone());
  }
  await cache.put(url, response);
  await trim(cache);
}

/**
 * Keep the built files that a text names, and those that they name.
 * @param {Cache} cache @param {string} text @param {string[]} files @param {Set<string>} seen
 * @returns {Promise<number>} The weight of those not seen before.
 */
async function keepFiles(cache, text, files, seen) {
  const named = files.filter((url) => !seen.has(url) && text.includes(url));
  for (const url of named) seen.add(url);
  const weights = named.map(async (url) => {
    const response = (await kept(url)) ?? (await download(url));
    await cache.put(url, response.clone());
    return weight(response) + (await keepFiles(cache, await response.text(), files, seen));
  });
  return (await Promise.all(weights)).reduce((sum, bytes) => sum + bytes, 0);
}

/** What it takes on the wire. @param {Response} response */
const weight = (response) => Number(response.headers.get("Content-Length")) + HEADER_BYTES;

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { credentials: "omit", redirect: "error" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Drop what was viewed longest ago. @param {Cache} cache */
async function trim(cache) {
  const oldest = (await cache.keys()).slice(0, -MOST_VIEWED);
  await Promise.all(oldest.map((request) => cache.delete(request, { ignoreVary: true })));
}

/**
 * Drop this language's pages that are gone, and the files that no language lists.
 * @param {Cache} cache @param {string} language @param {Set<string>} wanted
 */
async function prune(cache, language, wanted) {
  const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  for (const path of paths.filter((candidate) => candidate.endsWith("/offline.json"))) {
    const { files = [], retiring = [] } = (await keptContents(path.split("/")[1])) ?? {};
    for (const url of [...files, ...retiring]) wanted.add(url);
  }
  const ours = new RegExp(`^/(${language}|static|media)/`);
  const gone = paths.filter((path) => ours.test(path) && !wanted.has(path));
  await Promise.all(gone.map((path) => cache.delete(path)));
}
