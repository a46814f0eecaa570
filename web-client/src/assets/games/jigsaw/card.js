/** @import { GameCard } from "../../types.js" */
import { Camera } from "../../canvas/camera.js";
import { nameOf } from "../../canvas/cells.js";
import { keepPainted } from "../../canvas/surface.js";
import { startGame } from "../../net/api.js";
import { painterOf } from "./draw.js";
import { PieceImages } from "./piece-images.js";

const SIZES = [
  [2, 2],
  [3, 4],
  [4, 6],
  [6, 8],
  [8, 12],
  [12, 16],
  [18, 24],
  [25, 25],
];
const PREVIEW_SIDE = 4;
const PREVIEW_GAPS = [7, 10, 14, 15];

/** @param {HTMLCanvasElement} canvas a small puzzle, nearly done */
function preview(canvas) {
  const last = PREVIEW_SIDE - 1;
  const pieces = Array.from({ length: PREVIEW_SIDE ** 2 }, (_, i) => {
    const [row, column] = [Math.floor(i / PREVIEW_SIDE), i % PREVIEW_SIDE];
    const sides = [
      row && 200 + i - PREVIEW_SIDE + row - 1,
      column < last ? 100 + i : 0,
      row < last ? 200 + i + row : 0,
      column && 99 + i,
    ];
    return [
      `k${i + 1}`,
      PREVIEW_GAPS.includes(i) ? { sides } : { sides, cell: nameOf({ row, column }), turn: 0 },
    ];
  });
  const state = {
    board: { rows: PREVIEW_SIDE, cols: PREVIEW_SIDE, pieces: Object.fromEntries(pieces) },
  };
  const draw = painterOf(new PieceImages(state));
  keepPainted(canvas, new Camera(PREVIEW_SIDE, PREVIEW_SIDE), (context, frame) =>
    draw(context, frame, state, { cursors: [] }),
  );
}

/** @type {GameCard} */
export const card = {
  name: "Jigsaw",
  lead: "One table, one heap of pieces, and a new picture every time.",
  choices: [
    {
      name: "size",
      label: "Size",
      usual: "6x8",
      values: SIZES.map(([rows, columns]) => [
        `${rows}x${columns}`,
        `${rows} × ${columns}: ${rows * columns} pieces`,
      ]),
    },
  ],
  preview,
  rules: [
    ["Drag a piece", "from the tray to the board. It stays only where it fits."],
    ["Turn it", "with a second tap, a right-click, or R."],
    ["Begin with the border.", "The tray can show those pieces alone."],
  ],
  own: {
    heading: "Paste pieces, or drop their file here",
    help: "A line for each piece: its four edges, clockwise. `0` is the border, and any other number is on the two edges that meet. The first piece is the top left corner.",
    placeholder: "0 0 1 2\n0 3 1 0\n2 4 0 0\n3 0 0 4",
    label: "Play these pieces",
    play: (pieces, options) => startGame("jigsaw", { ...options, pieces }),
  },
};
