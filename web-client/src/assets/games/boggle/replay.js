/** @import { Game } from "../../types.js" */
/** @import { Scene } from "./dice.js" */
import { colourOf } from "../../ui/colours.js";
import { element } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { mountDice } from "./dice.js";
import { makeWordPanel, playerGroup, resultGroups } from "./lists.js";
import { pathOf } from "./path.js";

/** @type {Game["replay"]} */
export function replay(boardArea, notes, first) {
  const canvas = element("canvas", {
    role: "img",
    "aria-label": "The tiles, as they were at this step.",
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
      panel.lists.replaceChildren(
        ...(state.board.missed
          ? resultGroups(state)
          : Object.entries(state.players).map(([id, { words, found }]) =>
              playerGroup(state, id, counted(found, "word"), words),
            )),
      );
    },
  };
}
