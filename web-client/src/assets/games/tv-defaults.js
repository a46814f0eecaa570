/** @import { Game, Tv, TvDefinition } from "../types.js" */
import { t } from "../language/translate.js";
import { element } from "../ui/dom.js";

/**
 * Unless it says otherwise, the big screen shows a game as its replay does, and then its outcome.
 * @type {(tv: TvDefinition, game: Game) => Tv}
 */
export const withTvDefaults = (tv, game) => ({
  stylesheet: "",
  board(area, store) {
    const enlarged = element("div", { class: "enlarged" });
    area.replaceChildren(enlarged);
    const board = game.replay(enlarged, element("div"), store.state);
    return { show: () => board.show({ state: store.state, before: store.state, speed: 0 }) };
  },
  setup: () => game.card.lead,
  teamOf: () => undefined,
  cover: () => undefined,
  millisLeft: () => undefined,
  tally(state) {
    const { byPlayer } = game.progress(state);
    const counts = Object.entries(state.players)
      .map(([player]) => ({ player, count: byPlayer?.get(player) ?? 0 }))
      .filter(({ player, count }) => count > 0 || !state.players[player].left);
    return { heading: t("Players"), counts };
  },
  reveal: ({ status }) => (status === "finished" ? [] : undefined),

  ...tv,
});
