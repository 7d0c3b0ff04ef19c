// How the service worker answers. Nothing is cached while answering, so no private page can be.

import { forgetViewed, kept, keptContents, keptInOtherSize, lastLanguage } from "./store.js";

/** How long a reader waits for the server before getting what is kept. */
const PATIENCE_MS = 2500;

/** @param {Request} request */
export async function answerFile(request) {
  const { pathname } = new URL(request.url);
  const standIn = async () => (await keptInOtherSize(pathname)) ?? Response.error();
  return (await kept(pathname)) ?? fetch(request).catch(standIn);
}

/** Games open at once from what is kept; guides ask the network first. @param {Request} request */
export async function answerPage(request) {
  const { pathname, search, searchParams } = new URL(request.url);
  const own = await keptContents(pathname.split("/")[1]);
  const contents = own ?? (await keptContents(await lastLanguage()));
  if (!contents) return fetch(request);

  const isLink = /^(\/[^/]+)?\/play\/?$/.test(pathname);
  const mode =
    contents.modes[Number.parseInt(searchParams.get("draw") ?? "1", 10) - 1] ?? contents.modes[0];
  if (pathname === "/") return Response.redirect(contents.modes[0]);
  const namesGame = !/^(\?draw=[123])?$/.test(search);
  if (isLink && !namesGame && (own || pathname.startsWith("/play"))) return Response.redirect(mode);

  const address = (await kept(`${pathname}/`)) ? `${pathname}/` : pathname;
  const page = await kept(address);
  if (page && address !== pathname) return Response.redirect(address + search);
  if (page && !search && contents.modes.includes(pathname)) return page;
  // With no server to check a shared link, the board checks it itself.
  const game = namesGame ? `${mode}#${search.slice(1)}` : mode;
  const standIn = isLink ? Response.redirect(game) : page;
  try {
    const network = fetch(request);
    if (!standIn) return await network;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, standIn));
    const response = /** @type {Response} */ (await Promise.race([network, late]));
    if (response.status === 404) await forgetViewed(pathname);
    return response.status < 500 ? response : standIn;
  } catch {
    const translation = contents.twins?.[pathname] ?? contents.twins?.[`${pathname}/`];
    if (translation && !standIn) return Response.redirect(translation);
    return standIn ?? (await kept(contents.fallback)) ?? Response.error();
  }
}
