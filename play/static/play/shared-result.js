// A player goes straight on to the board. A chat app runs no script, and so previews this page.

import { find } from "./lib/dom.js";

location.replace(`${find("#shared-deal").getAttribute("href")}`);
