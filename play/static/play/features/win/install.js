import { tellsFirstTime } from "../../game/library/told.js";
import { gettext } from "../../lib/built.js";
import { button } from "../../lib/dom.js";

/** Once, and only where the browser has offered it: `site/offline.js` keeps that offer. */
export function installButton() {
  const offer = Reflect.get(window, "installOffer");
  if (!offer || !tellsFirstTime("install")) return null;
  const install = button(gettext("Install the app"), () => {
    install.remove();
    offer.prompt();
  });
  return install;
}
