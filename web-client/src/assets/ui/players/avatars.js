/** @import { Player, Share, State } from "../../types.js" */
import { t } from "../../language/translate.js";
import { inColourOf } from "../colours.js";
import { element, icon } from "../dom.js";
import { initialOf } from "../format.js";

export const BOT = t("bot // beside a computer player's name; short");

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

/** @param {Player | undefined} player what follows the name, if it is a bot's */
const botMark = (player) =>
  player?.bot &&
  element("span", { class: "bot-mark", role: "img", "aria-label": BOT, title: BOT }, icon("bot"));

/** @type {(players: State["players"], player: string, name?: string) => HTMLElement[]} In a list. */
export const avatarAndName = (players, player, name = players[player].name) => [
  avatar(player, name),
  element("bdi", { class: "name" }, name, botMark(players[player])),
];

/** @type {(players: State["players"], player: string) => HTMLElement} In a sentence. */
export const colouredName = (players, player) =>
  inColourOf(
    element("bdi", { class: "who" }, players[player]?.name ?? player, botMark(players[player])),
    player,
  );

/** @param {Player} player for where there can only be text */
export const markedName = ({ name, bot }) => (bot ? `${name} (${BOT})` : name);

/**
 * A bar for each player.
 * @param {Share[]} shares
 * @param {State["players"]} players
 * @param {(player: string) => string} [noteOf] a line under the bar
 */
export const shareRows = (shares, players, noteOf = () => "") =>
  shares.map(({ player, share, label }) =>
    element(
      "li",
      { "data-player": player },
      ...avatarAndName(players, player),
      inColourOf(element("progress", { value: `${share}`, "aria-hidden": "true" }), player),
      element("span", { class: "score" }, label),
      noteOf(player) ? element("small", {}, noteOf(player)) : undefined,
    ),
  );
