/** @import { GameCard } from "../../types.js" */
import { Camera } from "../../canvas/camera.js";
import { placesIn } from "../../canvas/cells.js";
import { keepPainted } from "../../canvas/surface.js";
import { t } from "../../language/translate.js";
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
  const pieces = placesIn(rows, columns)
    .map((home, i) => {
      const [dx, dy, turn] = LOOSE.get(i) ?? [0, 0, 0];
      return { home, x: home.column + 0.75 + dx, y: home.row + 0.55 + dy, turn };
    })
    .sort((a, b) => Math.abs(a.turn) - Math.abs(b.turn));
  keepPainted(canvas, new Camera(rows + 1.3, columns + 1.6), (context, { x, y, cell: scale }) => {
    for (const piece of pieces) painter.shadow(context, { x, y, scale }, piece);
    for (const piece of pieces) painter.face(context, { x, y, scale }, piece);
  });
}

/** @type {GameCard} */
export const card = {
  name: t("Jigsaw"),
  lead: t("Your own photo or one of ours, on a table with room for everyone."),
  choices: [
    {
      name: "count",
      label: t("Pieces // how many, of a jigsaw"),
      usual: 48,
      values: COUNTS.map((count) => [
        count,
        t("About {count} // roughly so many pieces", { count }),
      ]),
    },
    {
      name: "picture",
      label: t("Picture"),
      values: [
        [null, t("Surprise me")],
        ...[...GALLERY].map(([name, { title }]) => /** @type {[string, string]} */ ([name, title])),
      ],
    },
    {
      name: "mode",
      label: t("Play on // label of the choice: a free table, or slots"),
      values: [
        ["table", t("A free table // on which pieces lie anywhere")],
        ["slots", t("Slots // a grid with a place for each piece")],
      ],
    },
    {
      name: "rotation",
      label: t("Turning // of jigsaw pieces"),
      values: [
        [false, t("Off // a setting")],
        [true, t("On // a setting")],
      ],
    },
  ],
  daily: { mode: "table", count: 100 },
  preview,
  openPicture: openPicker,
  rules: [
    [t("Drag pieces together."), t("Those that fit snap, and from then on move as one.")],
    [t("Fill the frame."), t("A piece in its right place locks there.")],
    [t("Begin with the edges."), t("The table can show those pieces alone.")],
  ],
  own: {
    heading: t("Paste pieces, or drop their file here"),
    help: t(
      "A line for each piece: its four edges, clockwise. `0` is the border, and any other number is on the two edges that meet. The first piece is the top left corner.",
    ),
    placeholder: "0 0 1 2\n0 3 1 0\n2 4 0 0\n3 0 0 4",
    label: t("Play these pieces"),
    play: (pieces, options) => startGame("jigsaw", { ...options, pieces, mode: "slots" }),
  },
};
