/** @import { GameCard } from "../../types.js" */
import { Camera } from "../../canvas/camera.js";
import { keepPainted } from "../../canvas/surface.js";
import { t } from "../../language/translate.js";
import { draw } from "./draw.js";

const SIZES = [3, 4, 5, 6, 7, 8, 9];
const PREVIEW = { size: 4, lit: { r1c2: true, r2c1: true, r2c2: true, r2c3: true, r3c2: true } };

/** @type {GameCard} All that the start page loads. Each choice becomes an option of the game. */
export const card = {
  name: t("Lights Out"),
  lead: t("Each press flips five lights. Turn them all off together."),
  rules: [
    [t("Press a light."), t("It flips, and so do those above, below and beside it.")],
    [
      t("Turn them all off."),
      t("The order does not matter, and two presses of a light cancel out."),
    ],
  ],
  choices: [
    { name: "size", label: t("Size"), usual: 5, values: SIZES.map((n) => [n, `${n} × ${n}`]) },
  ],
  preview(canvas) {
    const camera = new Camera(PREVIEW.size, PREVIEW.size);
    keepPainted(canvas, camera, (context, frame) => draw(context, frame, PREVIEW, []));
  },
};
