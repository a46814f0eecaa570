/** @import { Game } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { applySettings } from "../settings.js";
import { letPanAndZoom } from "./pointer.js";
import { TableView } from "./view.js";

/** @type {Game["replay"]} */
export function replay(boardArea, _, first) {
  let shown = first;
  const view = new TableView(
    boardArea,
    t("The jigsaw, as it was at this step."),
    first.board,
    () => ({
      board: shown.board,
    }),
  );
  letPanAndZoom(view);
  applySettings();
  view.showAll();

  return {
    // The table is not snapped to whole pixels, as a grid is.
    frame: () => view.camera,
    show({ state }) {
      const [wasFinished, isFinished] = [shown, state].map(({ status }) => status === "finished");
      shown = state;
      if (isFinished !== wasFinished) view.showAll();
      view.repaint();
    },
  };
}
