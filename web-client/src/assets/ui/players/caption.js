/** @import { Diff, State } from "../../types.js" */
import { fromServer, t } from "../../language/translate.js";
import { element } from "../dom.js";
import { colouredName } from "./avatars.js";

/**
 * One step of a recording in words: who did it, then what.
 *
 * @param {Diff | undefined} diff none for the first event
 * @param {State["players"]} players
 */
export function captionOf(diff, players) {
  const caption = diff ? fromServer(diff, diff.caption ?? "") : t("The game begins");
  if (!diff?.by) return element("span", { class: "caption" }, caption);

  const action = element("bdi", {}, caption);
  return element("span", { class: "caption" }, colouredName(players, diff.by), " ", action);
}
