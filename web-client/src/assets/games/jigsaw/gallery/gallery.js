import { newCanvas } from "../../../canvas/surface.js";
import { t } from "../../../language/translate.js";
import { autumn } from "./autumn.js";
import { balloons } from "./balloons.js";
import { brushOn, HEIGHT, WIDTH } from "./brush.js";
import { garden } from "./garden.js";
import { glass } from "./glass.js";
import { harbour } from "./harbour.js";
import { night } from "./night.js";
import { planets } from "./planets.js";
import { quilt } from "./quilt.js";
import { reef } from "./reef.js";

/** By the names that the server knows. A stored game may name any of them. */
export const GALLERY = new Map([
  ["harbour", { title: t("Harbour town // a picture"), draw: harbour }],
  ["balloons", { title: t("Balloons // a picture"), draw: balloons }],
  ["reef", { title: t("Coral reef // a picture"), draw: reef }],
  ["night", { title: t("Windy night // a picture"), draw: night }],
  ["garden", { title: t("Folk garden // a picture"), draw: garden }],
  ["glass", { title: t("Glass peacock // a picture"), draw: glass }],
  ["autumn", { title: t("Autumn lake // a picture"), draw: autumn }],
  ["planets", { title: t("Planets // a picture"), draw: planets }],
  ["quilt", { title: t("Quilt // a picture"), draw: quilt }],
]);

/** @type {(name: string, width: number) => HTMLCanvasElement} */
export function drawScene(name, width) {
  const context = newCanvas(width, (width * HEIGHT) / WIDTH);
  context.scale(context.canvas.width / WIDTH, context.canvas.height / HEIGHT);
  GALLERY.get(name)?.draw(brushOn(context));
  return context.canvas;
}
