import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import jsQR from "jsqr";
import { eventually } from "./user.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function findFaults() {
  const { violations, passes } = await window.axe.run({
    preload: false,
    resultTypes: ["violations"],
  });
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
  return [
    ...(passes.length > 5 ? [] : ["axe found little to check"]),
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
    ...boxes.filter((it) => it.scrollWidth > it.clientWidth).map((it) => `${it.tagName} spills`),
  ];
}

/** Once it has settled, a screen has no finding of axe's, however slight, and fits its width. */
export async function assertSound({ page }, screen, frame = page) {
  await picture({ page }, screen);
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${AXE}; 0`);
  await eventually(async () => ({ screen, faults: await frame.evaluate(findFaults) }), {
    screen,
    faults: [],
  });
}

/** Leaves a picture in the folder that SCREENSHOTS names, if it names one. */
export async function picture({ page }, screen) {
  const folder = process.env.SCREENSHOTS;
  const name = screen.replace(/[^\w-]+/g, "_");
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, scale: "css" });
}

/** What a camera would read in the page's QR code. */
export async function scanQr({ page }) {
  const shot = (await page.locator("#qr svg").screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return { pixels: data, width: image.width, height: image.height };
  }, shot);
  return jsQR(pixels, width, height)?.data;
}
