// How the service worker answers. It keeps nothing here, so it can't keep anything private.

import { kept, keptContents, lastLanguage } from "./store.js";

/** How long a reader waits for the server before getting what is kept. */
const PATIENCE_MS = 2500;

/** @param {Request} request */
export const answerFile = async (request) =>
  (await kept(new URL(request.url).pathname)) ?? fetch(request);

/** Games open at once from what is kept; guides ask the network first. @param {Request} request */
export async function answerPage(request) {
  const { pathname, search, searchParams } = new URL(request.url);
  const [, first, rest] = pathname.match(/^\/([^/]*)\/?(.*)/) ?? [];
  const own = await keptContents(first);
  const contents = own ?? (await keptContents(await lastLanguage()));
  if (!contents) return fetch(request);

  const isLink = (own ? rest : pathname.slice(1)).replace(/\/$/, "") === "play";
  const mode =
    contents.modes[Number.parseInt(searchParams.get("draw") ?? "1", 10) - 1] ?? contents.modes[0];
  if (pathname === "/") return Response.redirect(contents.modes[0]);
  if (isLink && /^(\?draw=[123])?$/.test(search)) return Response.redirect(mode);

  const address = own?.pages.includes(`${pathname}/`) ? `${pathname}/` : pathname;
  const page = own?.pages.includes(address) ? await kept(address) : undefined;
  if (page && address !== pathname) return Response.redirect(address + search);
  if (page && !search && contents.modes.includes(pathname)) return page;
  // With no server to check a shared link, the board checks it itself.
  const standIn = isLink ? Response.redirect(`${mode}#${search.slice(1)}`) : page;
  try {
    const network = fetch(request);
    if (!standIn) return await network;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, standIn));
    const response = /** @type {Response} */ (await Promise.race([network, late]));
    return response.status < 500 ? response : standIn;
  } catch {
    return standIn ?? (await kept(contents.fallback)) ?? Response.error();
  }
}
