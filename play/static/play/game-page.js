// Inline in the head of a game page, where the links wait for `features.js`.
import { startPage } from "./page/start.js";

startPage();
