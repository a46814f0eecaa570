// Remakes the pictures that chat apps show beside a link, from each card's sample on the built jar.
// It looks best with the font Inter installed.
/* global createImageBitmap, document, OffscreenCanvas, requestAnimationFrame */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "./browser/user.js";
import { palettePng } from "./palette-png.js";
import { Server } from "./server.js";

const ASSETS = join(import.meta.dirname, "../src/assets");
const GAMES = ["kakuro", "boggle", "jigsaw"];
const LEAD = "Puzzles to play together, and to replay move by move.";

const SIZE = { width: 1200, height: 630 };
const COLOURS = 256;

const STYLE = `
  body { margin: 0; height: 630px; overflow: hidden; background: #f5f2ea; color: #232b3a;
    font: 500 34px/1.3 Inter, system-ui, sans-serif; }
  body > * { position: absolute; }
  .panel { inset: 0 0 0 560px; background: #ffdf7e; }
  .words { top: 50%; left: 64px; width: 450px; transform: translateY(-50%); }
  .brand { display: flex; gap: 16px; align-items: center; font-size: 40px; font-weight: 700; }
  .brand img { width: 60px; }
  h1 { margin: 40px 0 16px; font-size: 112px; font-weight: 800; letter-spacing: -0.04em; line-height: 1.1; }
  p { margin: 0; color: #5c6474; text-wrap: balance; }
  .one canvas { top: 35px; left: 600px; width: 560px; height: 560px; }
  .one .jigsaw { left: 565px; width: 630px; }
  .all .brand span { display: none; }
  .all .brand img { width: 104px; }
  .all h1 { margin-top: 20px; }
  .all .kakuro { top: 30px; left: 595px; width: 330px; height: 330px; }
  .all .boggle { top: 72px; left: 937px; width: 235px; height: 235px; }
  .all .jigsaw { top: 346px; left: 670px; width: 460px; height: 280px; }`;

/** Runs in the page. With one game it shows that, and with several, Gridlog as a whole. */
async function compose({ games, style, lead }) {
  const { element } = await import("/assets/ui/dom.js");
  const { loadCard } = await import("/assets/games/load.js");
  const cards = await Promise.all(games.map(loadCard));
  const about = games.length === 1 ? cards[0] : { name: "Gridlog", lead };
  const logo = element("img", { src: "/assets/logo.svg" });
  const brand = element("div", { class: "brand" }, logo, element("span", {}, "Gridlog"));
  const words = [brand, element("h1", {}, about.name), element("p", {}, about.lead)];
  const canvases = games.map((game) => element("canvas", { class: game }));
  document.head.replaceChildren(element("style", {}, style));
  document.body.className = games.length === 1 ? "one" : "all";
  document.body.replaceChildren(
    element("div", { class: "panel" }),
    element("div", { class: "words" }, ...words),
    ...canvases,
  );
  cards.forEach((card, index) => card.preview(canvases[index]));
  await logo.decode();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/** Runs in the page, which can read a PNG. Text is the quick way back. */
async function pixelsOf(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const rgba = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const length = rgba.byteLength / 4;
  return JSON.stringify(Array.from({ length }, (_, i) => rgba.getUint32(4 * i) >>> 8));
}

const server = await Server.start();
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: SIZE, bypassCSP: true });
  for (const [folder, games] of [[".", GAMES], ...GAMES.map((it) => [`games/${it}`, [it]])]) {
    await page.goto(`${server.url}/nothing`);
    await page.evaluate(compose, { games, style: STYLE, lead: LEAD });
    const pixels = JSON.parse(await page.evaluate(pixelsOf, [...(await page.screenshot())]));
    writeFileSync(join(ASSETS, folder, "preview.png"), palettePng(pixels, SIZE.width, COLOURS));
  }
} finally {
  await browser.close();
  await server.close();
}
