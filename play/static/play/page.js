// Inline in the head of every page but a game's.
import { keepLinksCurrent } from "./page/links.js";
import { startPage } from "./page/start.js";

startPage();
keepLinksCurrent();
