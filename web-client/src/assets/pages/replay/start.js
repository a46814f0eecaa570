// The page names this file first, so that the server is asked while the other files still load.

import { pageRoute } from "../../base.js";
import { loadGame } from "../../games/load.js";
import { fetchReplayStart } from "../../net/api.js";
import { addStylesheet } from "../../ui/dom.js";

export const id = pageRoute()[1];

/** Whether this is the compact form, for a frame in another site's page. */
export const isEmbedded = pageRoute()[0] === "embed";

const styles = isEmbedded ? addStylesheet("/assets/css/embed.css") : undefined;
document.documentElement.classList.toggle("embedded", isEmbedded);
// It has no way to the rest of the app.
if (isEmbedded) document.querySelector("link[rel=manifest]")?.remove();

/** The replay's first frames, and the game that draws them. */
export const start = Promise.all([fetchReplayStart(id), styles]).then(
  async ([{ frames, head }]) => ({ frames, head, game: await loadGame(frames[0].state.game) }),
);

// `page.js` shows a failure, but may not be there yet.
start.catch(() => {});
