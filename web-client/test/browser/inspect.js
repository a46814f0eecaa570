import assert from "node:assert/strict";
import axe from "axe-core";
import jsQR from "jsqr";

/** Holds a screen to axe and to its width. With SCREENSHOTS set to a folder, leaves a picture there. */
export async function assertSound({ page }, screen) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${screen}.png`, scale: "css" });
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false });
    const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
    return [
      ...violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
      ...boxes.filter((it) => it.scrollWidth > it.clientWidth).map((it) => `${it.tagName} spills`),
    ];
  });
  assert.deepEqual({ screen, faults }, { screen, faults: [] });
}

/** What a camera would read in the page's QR code. */
export async function scanQr({ page }) {
  const picture = (await page.locator("#qr svg").screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return { pixels: data, width: image.width, height: image.height };
  }, picture);
  return jsQR(pixels, width, height)?.data;
}
