import { answerFile, answerPage } from "./offline/answers.js";
import { keepPage, keepPicture, refresh } from "./offline/store.js";

// TypeScript can't hold a worker's globals and a page's in one project.
const worker = /** @type {any} */ (self);
/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} WorkerEvent */
/** @typedef {{request: Request, respondWith: (answer: Promise<Response>) => void}} FetchEvent */

/** One job at a time, so that none prunes what another has just added. */
let jobs = Promise.resolve();

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {WorkerEvent} */ event) => event.waitUntil(worker.clients.claim());

worker.onmessage = (/** @type {WorkerEvent & MessageEvent} */ event) => {
  jobs = jobs.then(() => keep(event.data)).catch(() => {});
  event.waitUntil(jobs);
};

worker.onfetch = (/** @type {FetchEvent} */ event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET" || pathname.startsWith("/admin")) return;
  if (/^\/(static|media)\//.test(pathname)) event.respondWith(answerFile(event.request));
  else if (mode === "navigate") event.respondWith(answerPage(event.request));
};

/** Release 1.1.0's pages send a bare language. Unless it is heard, a cached one is never renewed. @param {any} message */
async function keep(message) {
  const { language = message, saveData = false, page, picture, sizes } = message;
  if (picture) return keepPicture(picture, sizes);
  await refresh(language, saveData, tellTabs);
  if (page) await keepPage(page, language);
}

/** @param {string} url @param {string} html */
async function tellTabs(url, html) {
  for (const tab of await worker.clients.matchAll()) tab.postMessage({ url, html });
}
