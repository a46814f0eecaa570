import { newCanvas } from "../../../canvas/surface.js";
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
  ["harbour", { title: "Harbour town", draw: harbour }],
  ["balloons", { title: "Balloons", draw: balloons }],
  ["reef", { title: "Coral reef", draw: reef }],
  ["night", { title: "Windy night", draw: night }],
  ["garden", { title: "Folk garden", draw: garden }],
  ["glass", { title: "Glass peacock", draw: glass }],
  ["autumn", { title: "Autumn lake", draw: autumn }],
  ["planets", { title: "Planets", draw: planets }],
  ["quilt", { title: "Quilt", draw: quilt }],
]);

/** @type {(name: string, width: number) => HTMLCanvasElement} */
export function drawScene(name, width) {
  const context = newCanvas(width, (width * HEIGHT) / WIDTH);
  context.scale(context.canvas.width / WIDTH, context.canvas.height / HEIGHT);
  GALLERY.get(name)?.draw(brushOn(context));
  return context.canvas;
}
