// Starts the service worker once a page has loaded, tells it what is viewed, and shows an editor's
// change that it finds.

/** A game page comes from what is kept, so its text may be old. @param {string} html */
function renewText(html) {
  // A new release waits for the next visit, since this page's styles and scripts are the old one's.
  const sameRelease = html.includes(`data-release="${document.documentElement.dataset.release}"`);
  if (!sameRelease || !document.querySelector("[data-board]")) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  document.title = fresh.title;
  for (const part of ["body > header", "main > article", "body > footer"]) {
    const [old, renewed] = [document.querySelector(part), fresh.querySelector(part)];
    if (old && renewed && old.innerHTML !== renewed.innerHTML) old.replaceWith(renewed);
  }
  /** @type {any} */ (window).htmx?.process(document.body);
}

/** It may come before the board's features have loaded. They pass it on after a win. @param {Event} offer */
function keepInstallOffer(offer) {
  offer.preventDefault();
  Reflect.set(window, "installOffer", offer);
}

export async function workOffline() {
  addEventListener("beforeinstallprompt", keepInstallOffer);
  const { serviceWorker } = navigator;
  const { lang } = document.documentElement;
  if (!serviceWorker || location.pathname.startsWith("/admin")) return;
  const wasControlled = !!serviceWorker.controller;
  serviceWorker.onmessage = ({ data }) => data.url === location.pathname && renewText(data.html);
  await serviceWorker.register("/service-worker.js");
  const registration = await serviceWorker.ready;
  const saveData = Reflect.get(navigator, "connection")?.saveData;
  const page = document.querySelector("main > article") && location.pathname;
  const tellOfVisit = () => registration.active?.postMessage({ language: lang, saveData, page });
  tellOfVisit();
  // An earlier release's worker may not have understood, and a reload would open its old page.
  if (wasControlled) serviceWorker.oncontrollerchange = tellOfVisit;

  /** @param {EventTarget | null} image */
  const keepPicture = (image) => {
    if (!(image instanceof HTMLImageElement && image.naturalWidth)) return;
    const sizes = image.srcset.match(/\/\S+/g) ?? [];
    registration.active?.postMessage({ picture: new URL(image.currentSrc).pathname, sizes });
  };
  for (const image of document.images) keepPicture(image);
  document.addEventListener("load", ({ target }) => keepPicture(target), true);
}
