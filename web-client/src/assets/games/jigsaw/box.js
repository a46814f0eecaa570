/** @import { Picture } from "./pieces/picture.js" */
import { t } from "../../language/translate.js";
import { element, key, toolKey } from "../../ui/dom.js";

const PIXELS = 1200;

/**
 * The picture on the box. It lies beside the table where there is room, and over it when asked for.
 * @param {Picture} picture
 */
export function mountBox(picture) {
  const { rows, columns } = picture;
  const side = Math.ceil(PIXELS / Math.max(rows, columns));
  const canvas = element("canvas", { width: `${side * columns}`, height: `${side * rows}` });
  const paint = () =>
    canvas.getContext("2d")?.drawImage(picture.sizedFor(side), 0, 0, canvas.width, canvas.height);
  picture.onLoad(paint);
  paint();

  const toggle = () => tool.setAttribute("aria-pressed", `${box.classList.toggle("open")}`);
  const box = key(
    { class: "jigsaw-box", "aria-label": t("The picture on the box") },
    toggle,
    canvas,
  );
  const tool = toolKey("picture", t("Picture // short"), toggle, {
    "aria-pressed": "false",
    "data-always": "",
  });
  return { box, tool };
}
