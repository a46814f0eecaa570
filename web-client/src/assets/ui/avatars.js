/** @import { Share, State } from "../types.js" */
import { inColourOf } from "./colours.js";
import { element } from "./dom.js";
import { initialOf } from "./format.js";

/**
 * A round badge with a player's initial, so that colour is not the only way to tell them apart.
 * @param {string} player
 * @param {string} name
 */
export function avatar(player, name) {
  return inColourOf(
    element("span", { class: "avatar", "aria-hidden": "true" }, initialOf(name)),
    player,
  );
}

/** @type {(shares: Share[], players: State["players"]) => HTMLElement[]} A bar for each player. */
export const shareRows = (shares, players) =>
  shares.map(({ player, share, label }) =>
    element(
      "li",
      { "data-player": player },
      avatar(player, players[player].name),
      element("bdi", { class: "name" }, players[player].name),
      inColourOf(element("progress", { value: `${share}`, "aria-hidden": "true" }), player),
      element("span", { class: "score" }, label),
    ),
  );
