// What scripts add to the practice boards and the session board. Both work without it.
import { runClock } from "./playable/clock.js";
import { allowDragging } from "./playable/drag.js";
import { addPickingShortcuts } from "./playable/picking.js";
import { trackProgress } from "./playable/progress.js";
import { followRequests } from "./playable/requests.js";

followRequests();
addPickingShortcuts();
allowDragging();
runClock();
trackProgress();
