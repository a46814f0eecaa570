/** @import { View } from "./view.js" */
import { underBase } from "../../base.js";
import { surfaces } from "../../canvas/surface.js";
import { byId } from "../../ui/dom.js";

/** A glance at the whole grid is worth smaller cells than play is, down to so many pixels. */
const SMALLEST_CELL = 15;

/** @param {View} view in a frame of another site's page */
export function mountEmbedded(view) {
  const link = byId("open-full", HTMLAnchorElement);
  link.target = "_blank";
  link.hidden = false;
  view.onShow = () =>
    (link.href = underBase(`/r/${view.id}#${view.playhead.awaited ?? view.playhead.seq}`));
  view.onShow();

  const area = byId("board-area");
  if (!view.board.frame) startWithWholeGrid(area);

  // A reader who scrolls down that page must not be caught by the board.
  const beforeTheBoard = { capture: true, passive: true };
  const canBePanned = () => ["below", "beside"].includes(area.dataset.zoom ?? "");
  area.addEventListener("wheel", (it) => it.ctrlKey || it.stopPropagation(), beforeTheBoard);
  area.addEventListener("touchmove", (it) => canBePanned() || it.stopPropagation(), beforeTheBoard);
}

/** @param {HTMLElement} area */
function startWithWholeGrid(area) {
  const surface = surfaces.get(area.querySelector("canvas") ?? area);
  if (!surface) return;
  surface.repaint();
  // Only once it is painted does it know its size.
  surface.afterPaint = () => {
    surface.afterPaint = undefined;
    if (surface.camera.fittingCell >= SMALLEST_CELL) surface.camera.zoom(0);
    surface.repaint();
  };
}
