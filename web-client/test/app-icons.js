// Remakes the home screen's icons from the logo.
/* global document, Image */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "./browser/user.js";
import { palettePng } from "./palette-png.js";

const ASSETS = join(import.meta.dirname, "../src/assets");
const GROUND = "#232b3a";
const COLOURS = 32;

/**
 * Each has a side, and the logo's share of it. A phone cuts its own shape from the last two, and
 * may leave of a maskable one only a circle of four fifths.
 */
const ICONS = { 192: [192, 1], 512: [512, 1], apple: [180, 0.9], maskable: [512, 0.76] };

/** Runs in the page. */
async function pixelsOf({ logo, ground, side, share }) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${logo}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d");
  context.fillStyle = ground;
  context.fillRect(0, 0, side, side);
  const margin = (side * (1 - share)) / 2;
  context.drawImage(image, margin, margin, side * share, side * share);
  const rgba = new DataView(context.getImageData(0, 0, side, side).data.buffer);
  return JSON.stringify(Array.from({ length: side * side }, (_, i) => rgba.getUint32(4 * i) >>> 8));
}

const logo = readFileSync(join(ASSETS, "logo.svg"), "base64");
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  mkdirSync(join(ASSETS, "app-icons"), { recursive: true });
  for (const [name, [side, share]] of Object.entries(ICONS)) {
    const pixels = JSON.parse(await page.evaluate(pixelsOf, { logo, ground: GROUND, side, share }));
    writeFileSync(join(ASSETS, "app-icons", `${name}.png`), palettePng(pixels, side, COLOURS));
  }
} finally {
  await browser.close();
}
