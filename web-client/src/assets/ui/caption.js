/** @import { Diff, State } from "../types.js" */
import { inColourOf } from "./colours.js";
import { element } from "./dom.js";

/**
 * One step of a recording in words: who did it, then what.
 *
 * @param {Diff | undefined} diff none for the first event
 * @param {State["players"]} players
 */
export function captionOf(diff, players) {
  if (!diff?.by) return element("span", { class: "caption" }, diff?.caption ?? "The game begins");
  const name = element("bdi", { class: "who" }, players[diff.by]?.name ?? diff.by);
  const action = element("bdi", {}, diff.caption);
  return element("span", { class: "caption" }, inColourOf(name, diff.by), " ", action);
}
