/** @import { Frame } from "../../canvas/surface.js" */
import { CellPainter } from "../../canvas/cell-painter.js";
import { nameOf, placeOf, placesIn } from "../../canvas/cells.js";
import { colourOf } from "../../ui/colours.js";
import { lightDark } from "../../ui/theme.js";

const BACKGROUND = lightDark("#d3cdbc", "#07090d");
const ON = "#ffd24d";
const OFF = "#394255";

/**
 * Paints the board for play, for replays and for the card. It reads its arguments and nothing else.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {{size: number, lit: Record<string, boolean>}} board the state's
 * @param {{player: string, cell: string, name?: string}[]} cursors
 */
export function draw(context, frame, { size, lit }, cursors) {
  const painter = new CellPainter(context, frame);
  painter.board(size, size, BACKGROUND);
  for (const place of placesIn(size, size)) painter.chip(place, lit[nameOf(place)] ? ON : OFF);
  for (const { player, cell, name } of cursors) {
    painter.outline(placeOf(cell), colourOf(player));
    if (name) painter.tag(placeOf(cell), name, colourOf(player));
  }
}
