// The page names this file first, so that the server is asked while the other files still load.

import { loadGame } from "../../games/load.js";
import { fetchReplayStart } from "../../net/api.js";
import { addStylesheet } from "../../ui/dom.js";

export const id = location.pathname.split("/")[2];

/** Whether this is the compact form, for a frame in another site's page. */
export const isEmbedded = location.pathname.startsWith("/embed/");

const styles = isEmbedded ? addStylesheet("/assets/css/embed.css") : undefined;
document.documentElement.classList.toggle("embedded", isEmbedded);

/** The replay's first frames, and the game that draws them. */
export const start = Promise.all([fetchReplayStart(id), styles]).then(
  async ([{ frames, head }]) => ({ frames, head, game: await loadGame(frames[0].state.game) }),
);

// `page.js` shows a failure, but may not be there yet.
start.catch(() => {});
