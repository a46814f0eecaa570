/** @import { Place } from "../../../canvas/cells.js" */
/** @import { Frame } from "../../../canvas/surface.js" */
import { Camera } from "../../../canvas/camera.js";
import { CellPainter } from "../../../canvas/cell-painter.js";
import { isSamePlace } from "../../../canvas/cells.js";
import { keepPainted } from "../../../canvas/surface.js";
import { lightDark } from "../../../ui/theme.js";
import { faceOf } from "./letters.js";

const INK = lightDark("#232b3a", "#f2f4f8");
const TRAY = lightDark("#232b3a", "#07090d");
const DIE = lightDark("#fffefb", "#394255");
const BLANK = lightDark("#4d5668", "#1b2029");
const LIT = lightDark("#ffdf7e", "#7d6412");
const LARGEST_DIE = 160;

/** @typedef {{tiles?: string[][], path?: Place[], colour?: string, turns?: number}} Scene */

/**
 * Keeps a tray of dice painted. The tray is square, so that it can be turned.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {number} side
 * @param {number} [largestDie]
 */
export function mountDice(canvas, side, largestDie = LARGEST_DIE) {
  const camera = new Camera(side, side, largestDie);
  /** @type {Scene} */
  let scene = {};
  const repaint = keepPainted(canvas, camera, (context, frame) =>
    draw(context, frame, side, scene),
  );

  return {
    /** @param {Scene} next */
    show(next) {
      scene = next;
      repaint();
    },
    /**
     * The tile under a pointer, and how far that is from the tile's middle, in tiles.
     *
     * @param {MouseEvent} event
     */
    hit({ clientX, clientY }) {
      const { left, top } = canvas.getBoundingClientRect();
      const { within, ...shown } = camera.placeAt(clientX - left, clientY - top, devicePixelRatio);
      const place = turned(shown, side, 4 - ((scene.turns ?? 0) % 4));
      const offCentre = Math.hypot(within.x - 0.5, within.y - 0.5);
      return scene.tiles?.[place.row]?.[place.column] ? { place, offCentre } : undefined;
    },
  };
}

/** @type {(place: Place, side: number, turns: number) => Place} By quarter turns clockwise. */
const turned = ({ row, column }, side, turns) =>
  turns % 4 === 0
    ? { row, column }
    : turned({ row: column, column: side - 1 - row }, side, turns - 1);

/** @type {(context: CanvasRenderingContext2D, frame: Frame, side: number, scene: Scene) => void} */
function draw(context, frame, side, { tiles = [], path = [], colour = "#1d5fd1", turns = 0 }) {
  const painter = new CellPainter(context, frame);
  const dice = tiles.flatMap((line, row) => line.map((tile, column) => ({ tile, row, column })));
  painter.board(side, side, TRAY);
  for (const die of dice) {
    const lit = path.some((place) => isSamePlace(place, die));
    painter.chip(turned(die, side, turns), lit ? LIT : die.tile ? DIE : BLANK);
  }
  painter.trail(
    path.map((place) => turned(place, side, turns)),
    colour,
  );
  for (const die of dice) {
    const face = faceOf(die.tile);
    painter.text(turned(die, side, turns), face, 0.5, 0.5, {
      size: face.length > 1 ? 0.42 : 0.52,
      colour: INK,
      weight: 700,
    });
  }
}
