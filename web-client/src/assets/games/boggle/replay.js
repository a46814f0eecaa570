/** @import { Game, State } from "../../types.js" */
/** @import { Scene } from "./board/dice.js" */
import { t } from "../../language/translate.js";
import { colourOf } from "../../ui/colours.js";
import { element } from "../../ui/dom.js";
import { wordsText } from "./amounts.js";
import { mountDice } from "./board/dice.js";
import { languageOf } from "./board/letters.js";
import { chipsOf, group, sideHeading } from "./results/lists.js";
import { pathOf } from "./board/path.js";
import { resultGroups } from "./results/results.js";
import { sidesOf, wordsOf } from "./results/sides.js";
import { targetMeter } from "./results/standing.js";
import { makeWordPanel } from "./results/word-panel.js";

/** @type {Game["replay"]} */
export function replay(boardArea, notes, first) {
  const canvas = element("canvas", {
    role: "img",
    "aria-label": t("The tiles, as they were at this step."),
  });
  boardArea.replaceChildren(canvas);
  const dice = mountDice(canvas, first.board.size);
  /** @type {Scene} */
  let scene = {};
  /** @param {string} [word] */
  const trace = (word) =>
    dice.show({ ...scene, path: scene.tiles && word ? pathOf(word, scene.tiles) : undefined });
  const panel = makeWordPanel(trace);
  notes.replaceChildren(panel.element);

  return {
    show({ state, diff }) {
      const by = diff?.by ?? "p1";
      scene = { tiles: state.board.tiles, colour: colourOf(by) };
      panel.point(undefined);
      trace(Object.keys(diff?.patch.players?.[by]?.words ?? {})[0]);
      panel.element.classList.toggle("results", Boolean(state.board.missed));
      panel.show((state.board.missed ? resultGroups : roundGroups)(state), languageOf(state.board));
    },
  };
}

/** @param {State} state each side's words so far */
const roundGroups = (state) => [
  ...targetMeter(state),
  ...sidesOf(state).map((side) =>
    group(
      sideHeading(state, side, wordsText(side.found)),
      chipsOf(wordsOf(state, side), state.players),
    ),
  ),
];
