// The parts of the page that its first paint does not wait for.
/* eslint-disable no-restricted-syntax -- None of these is a game's, or another page's. */

import { t } from "../../language/translate.js";
import { addStylesheet } from "../../ui/dom.js";

/** @type {(cause: unknown) => never} A browser remembers an import that failed. */
function failed(cause) {
  throw new Error(t("part of this page could not be loaded; reload it"), { cause });
}

export const loadSummary = () => import("./summary.js").catch(failed);

export const loadBeatThis = () => import("../../ui/ghosts/beat-this.js").catch(failed);

export const loadEmbedded = () => import("./embedded.js").catch(failed);

export const loadTools = () =>
  Promise.all([import("./teach/tools.js"), addStylesheet("/assets/css/teach.css")]).then(
    ([tools]) => tools,
    failed,
  );
