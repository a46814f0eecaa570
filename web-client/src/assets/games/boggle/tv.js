/** @import { Place } from "../../canvas/cells.js" */
/** @import { Tv, TvDefinition } from "../../types.js" */
import { t } from "../../language/translate.js";
import { element, ticking } from "../../ui/dom.js";
import { lightDark } from "../../ui/theme.js";
import { millisLeftIn } from "./round/clock.js";
import { mountDice } from "./board/dice.js";
import { pathOf } from "./board/path.js";
import { revealOf, rowOf } from "./results/reveal.js";
import { hasTeams, isTogether, sidesOf, teamName } from "./results/sides.js";
import { targetText } from "./results/standing.js";
import { rulesOf } from "./round/waiting.js";

const TILE_MILLIS = 350;
const TRAIL = lightDark("#1d5fd1", "#ffdf7e");

/** @type {Tv["board"]} A highlighted word is traced tile by tile. */
function board(area, store) {
  const canvas = element("canvas", { role: "img", "aria-label": t("The board") });
  area.replaceChildren(canvas);
  const dice = mountDice(canvas, store.state.board.size, Infinity);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {{word?: string, path: Place[], lit: number}} */
  let trace = { path: [], lit: 0 };

  const paint = () =>
    dice.show({
      tiles: store.state.board.tiles,
      path: trace.path.slice(0, trace.lit),
      colour: TRAIL,
    });
  const advance = ticking(TILE_MILLIS, () => {
    trace.lit++;
    paint();
    return trace.lit < trace.path.length;
  });

  return {
    show(word) {
      if (word === trace.word) return paint();
      const path = (word && pathOf(word, store.state.board.tiles ?? [])) || [];
      trace = { word, path, lit: reducedMotion.matches ? path.length : 0 };
      advance();
    },
  };
}

/** @type {TvDefinition} */
export const tv = {
  stylesheet: "/assets/games/boggle/tv.css",
  board,
  setup: (state) => rulesOf(state).join(" "),
  teamOf: (state, player) => (hasTeams(state) ? teamName(state.players[player].team) : undefined),

  cover: (state) =>
    state.board.paused && {
      heading: t("Paused"),
      note: t("The board is hidden until the host resumes."),
    },

  millisLeft: (state, now) =>
    state.board.seconds > 0 ? Math.max(0, millisLeftIn(state.board, now)) : undefined,

  tally(state) {
    const sides = sidesOf(state);
    const counts = isTogether(state)
      ? (sides[0]?.members ?? []).map((player) => ({
          player,
          count: state.players[player].found ?? 0,
        }))
      : sides.map((side) => ({ ...rowOf(state, side), count: side.found }));
    const lead = isTogether(state) ? targetText(state.board.target) : undefined;
    return { heading: t("Words found"), lead, counts };
  },

  reveal: (state) =>
    state.board.missed && state.status !== "playing" ? revealOf(state) : undefined,
};
