/** @import { Tv, TvDefinition } from "../../types.js" */
import { fromAfar } from "../../canvas/afar.js";
import { Camera } from "../../canvas/camera.js";
import { keepPainted } from "../../canvas/surface.js";
import { t } from "../../language/translate.js";
import { element } from "../../ui/dom.js";
import { applySettings } from "./settings.js";
import { painterOf } from "./slots/draw.js";
import { PieceImages } from "./slots/piece-images.js";
import { othersDrags } from "./table/drags.js";
import { TableView } from "./table/view.js";

const LABEL = t("The board");

/** @type {Tv["board"]} */
function slots(area, store) {
  const { rows, cols } = store.state.board;
  const images = new PieceImages(store.state);
  const draw = painterOf(images);
  const canvas = element("canvas", { role: "img", "aria-label": LABEL });
  area.replaceChildren(canvas);
  const repaint = keepPainted(canvas, new Camera(rows, cols, Infinity), (context, frame) => {
    const { state, cursors } = store;
    draw(context, fromAfar(frame, canvas), state, {
      cursors: state.status === "finished" ? [] : cursors,
    });
  });
  images.picture.onLoad(repaint);
  return { show: repaint };
}

/** @type {Tv["board"]} Nobody can pan it, so it keeps every piece in view. */
function table(area, store) {
  const scene = () => ({ board: store.state.board, drags: othersDrags(store) });
  const view = new TableView(area, LABEL, store.state.board, scene, Infinity);
  view.canvas.setAttribute("role", "img");
  view.canvas.removeAttribute("tabindex");
  applySettings();
  new ResizeObserver(() => view.showAll()).observe(view.canvas);
  let shown = store.state;
  return {
    show() {
      const { state } = store;
      if (state.board.pieces !== shown.board.pieces) view.showAll();
      shown = state;
      view.repaint();
    },
  };
}

/** @type {TvDefinition} */
export const tv = {
  board: (area, store) => (store.state.board.mode === "table" ? table : slots)(area, store),
  setup: () => t("Everyone solves one puzzle together."),
};
