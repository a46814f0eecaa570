/** @import { GameCard } from "../../types.js" */
import { Camera } from "../../canvas/camera.js";
import { keepPainted } from "../../canvas/surface.js";
import { startGame } from "../../net/api.js";
import { GALLERY } from "./gallery/gallery.js";
import { openPicker } from "./picker/dialog.js";
import { Cut } from "./pieces/cut.js";
import { PiecePainter } from "./pieces/painter.js";
import { Picture } from "./pieces/picture.js";

const COUNTS = [12, 24, 48, 100, 200, 300, 500, 1000];
const PREVIEW = { rows: 3, columns: 4, pixels: 900 };

/** How far the last pieces of the preview lie from their places, and how far they are turned. */
const LOOSE = new Map([
  [3, [0.55, -0.3, 0.14]],
  [8, [-0.5, 0.42, -0.16]],
  [11, [0.48, 0.45, -0.1]],
]);

/** @param {HTMLCanvasElement} canvas a small puzzle, nearly done */
function preview(canvas) {
  const { rows, columns, pixels } = PREVIEW;
  const painter = new PiecePainter(
    new Picture("harbour", rows, columns, pixels),
    new Cut(rows, columns, 5),
  );
  const pieces = Array.from({ length: rows * columns }, (_, i) => {
    const home = { row: Math.floor(i / columns), column: i % columns };
    const [dx, dy, turn] = LOOSE.get(i) ?? [0, 0, 0];
    return { home, x: home.column + 0.75 + dx, y: home.row + 0.55 + dy, turn };
  }).sort((a, b) => Math.abs(a.turn) - Math.abs(b.turn));
  keepPainted(canvas, new Camera(rows + 1.3, columns + 1.6), (context, { x, y, cell: scale }) => {
    for (const piece of pieces) painter.shadow(context, { x, y, scale }, piece);
    for (const piece of pieces) painter.face(context, { x, y, scale }, piece);
  });
}

/** @type {GameCard} */
export const card = {
  name: "Jigsaw",
  lead: "Your own photo or one of ours, on a table with room for everyone.",
  choices: [
    {
      name: "count",
      label: "Pieces",
      usual: 48,
      values: COUNTS.map((count) => [count, `About ${count}`]),
    },
    {
      name: "picture",
      label: "Picture",
      values: [
        [null, "Surprise me"],
        ...[...GALLERY].map(([name, { title }]) => /** @type {[string, string]} */ ([name, title])),
      ],
    },
    {
      name: "mode",
      label: "Play on",
      values: [
        ["table", "A free table"],
        ["slots", "Slots"],
      ],
    },
    {
      name: "rotation",
      label: "Rotation",
      values: [
        [false, "Off"],
        [true, "On"],
      ],
    },
  ],
  daily: { mode: "table", count: 100 },
  preview,
  openPicture: openPicker,
  rules: [
    ["Drag pieces together.", "Those that fit snap, and from then on move as one."],
    ["Fill the frame.", "A piece in its right place locks there."],
    ["Begin with the edges.", "The table can show those pieces alone."],
  ],
  own: {
    heading: "Paste pieces, or drop their file here",
    help: "A line for each piece: its four edges, clockwise. `0` is the border, and any other number is on the two edges that meet. The first piece is the top left corner.",
    placeholder: "0 0 1 2\n0 3 1 0\n2 4 0 0\n3 0 0 4",
    label: "Play these pieces",
    play: (pieces, options) => startGame("jigsaw", { ...options, pieces, mode: "slots" }),
  },
};
