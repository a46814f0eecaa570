// The page names this file first, so that the server is asked while the other files still load.

import { loadGame } from "../../games/load.js";
import { fetchReplayStart } from "../../net/api.js";

export const id = location.pathname.split("/")[2];

/** The replay's first frames, and the game that draws them. */
export const start = fetchReplayStart(id).then(async ({ frames, head }) => ({
  frames,
  head,
  game: await loadGame(frames[0].state.game),
}));

// `page.js` shows a failure, but may not be there yet.
start.catch(() => {});
