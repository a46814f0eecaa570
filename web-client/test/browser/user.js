import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

/** A name that the browser resolves to loopback, but does not trust as it does localhost. */
export const LAN_HOST = "gridlog.test";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A phone with a screen of this size. */
export const phoneOf = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
});
export const PHONE = phoneOf(390, 760);

/** The headless shell installs no app, and keeps no page for Back. Debian has the whole browser beside it. */
export const WHOLE_CHROMIUM = process.env.CHROMIUM?.replace(/-headless-shell$/, "");

const TIMEOUT_MILLIS = 20_000;

export function launchBrowser(options = {}) {
  assert.ok(process.env.CHROMIUM, "set CHROMIUM to the browser's path, as ./mvnw verify does");
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-quic",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
    ...options,
  });
}

/**
 * Waits until `actual` gives the expected value, or text that matches it, and shows the difference
 * if it never does. A page paints a frame after it hears, so read it this way. Assert at once only
 * what must not happen at all: a toast goes away by itself, and waiting would pass over it.
 */
export async function eventually(actual, expected) {
  const holds = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const start = Date.now();
  for (;;) {
    try {
      return holds(await actual(), expected);
    } catch (difference) {
      if (Date.now() - start > TIMEOUT_MILLIS) throw difference;
    }
    await pause(Math.min(20 + (Date.now() - start) / 4, 200));
  }
}

/** One person's browser. It knows the board only by its pixels, as they do. */
export class User {
  errors = [];

  static async open(browser, url, device = DESKTOP, prepare = async () => {}) {
    const user = new User();
    user.context = await browser.newContext(device);
    user.touch = device.hasTouch;
    user.page = await user.context.newPage();
    user.page.setDefaultTimeout(TIMEOUT_MILLIS);
    user.page.on("pageerror", (error) => user.errors.push(error.message));
    user.page.on("console", (line) => {
      const expected = /WebSocket connection|status of 40[049]/.test(line.text());
      if (line.type() === "error" && !expected) user.errors.push(line.text());
    });
    await prepare(user.page);
    await user.page.goto(url);
    return user;
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
  }

  /** The id in the address bar. */
  get session() {
    return this.page.url().split("/").at(-1);
  }

  async sitDown(name) {
    await this.page.getByLabel("Your name", { exact: true }).fill(name);
    await this.button("Play");
    await this.seated();
    return this;
  }

  async seated() {
    await this.page.locator('body[data-role="player"] #invite-open').waitFor();
    await this.#painted();
  }

  async button(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    await (this.touch ? button.tap() : button.click());
  }

  /** Opens a game's options on the start page, and returns its card. */
  async optionsOf(game) {
    const card = this.page.getByRole("form", { name: game });
    await card.getByText("Options").click();
    return card;
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a key as another layout or system reports it. Playwright's keyboard is American. */
  async foreignKey(key, code, modifiers = {}) {
    await this.page.evaluate(
      (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)),
      { key, code, ...modifiers, bubbles: true, cancelable: true },
    );
  }

  /** Taps a cell, at a point given in shares of its side. */
  async pick(cell, shares) {
    const point = await this.pointIn(cell, shares);
    await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** Presses at the first point, moves through the rest, and lets go. `midway` runs before that. */
  async drag([first, ...rest], midway = async () => {}) {
    if (!this.touch) {
      await this.page.mouse.move(...first);
      await this.page.mouse.down();
      for (const point of rest) await this.page.mouse.move(...point, { steps: 5 });
      await midway();
      return this.page.mouse.up();
    }
    const devtools = await this.context.newCDPSession(this.page);
    const touch = (type, ...points) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch("touchStart", first);
    let from = first;
    for (const to of rest) {
      for (const share of [0.25, 0.5, 0.75, 1])
        await touch(
          "touchMove",
          from.map((at, axis) => at + share * (to[axis] - at)),
        );
      from = to;
    }
    await midway();
    await touch("touchEnd");
  }

  /** Spreads two fingers about a point. */
  async pinch([x, y], factor) {
    const devtools = await this.context.newCDPSession(this.page);
    const touch = (type, ...offsets) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((it, id) => ({ id, x: x + it, y })),
      });
    await touch("touchStart", -50, 50);
    for (const share of [0.25, 0.5, 0.75, 1])
      await touch("touchMove", -50 * factor ** share, 50 * factor ** share);
    await touch("touchEnd");
  }

  async pointIn(cell, [across, down] = [0.5, 0.5]) {
    const { x, y, size, box, ratio } = await this.#find(cell);
    return [box.x + (x + size * across) / ratio, box.y + (y + size * down) / ratio];
  }

  /** Whether a colour is painted in a cell: in its middle, or with `edge`, at its left edge. */
  async shows(cell, colour, { edge = false, part = [0.25, 0.25, 0.5, 0.5] } = {}) {
    const { x, y, size } = await this.#find(cell);
    const [left, top, width, height] = edge ? [0, 0.4, 0.08, 0.2] : part;
    const area = [x + left * size, y + top * size, width * size, height * size].map(Math.round);
    const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return this.page.evaluate(
      ([rectangle, rgb]) => {
        const canvas = document.querySelector("#board-area canvas");
        const { data } = canvas.getContext("2d").getImageData(...rectangle);
        for (let i = 0; i < data.length; i += 4) {
          if (rgb.every((value, channel) => Math.abs(data[i + channel] - value) < 24)) return true;
        }
        return false;
      },
      [area, wanted],
    );
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  #painted() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Measures the painted grid, which must be wholly in view. */
  async #find(cell) {
    const [row, column] = cell.match(/\d+/g).map(Number);
    let grid;
    await eventually(async () => Boolean((grid = await this.page.evaluate(paintedGrid))), true);
    const { left, top, width, columns, box, ratio } = grid;
    const size = width / (this.columns ?? columns);
    return { x: left + (column - 1) * size, y: top + (row - 1) * size, size, box, ratio };
  }
}

/** Runs in the page. Gives nothing until a grid is painted. */
async function paintedGrid() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const canvas = document.querySelector("#board-area canvas");
  if (!canvas?.width || !canvas.height) return undefined;
  const pixels = canvas.getContext("2d");
  const border = Math.round(3 * devicePixelRatio);
  const painted = (...line) =>
    pixels
      .getImageData(...line)
      .data.filter((_, i) => i % 4 === 3)
      .map((alpha) => (alpha > 0 ? 1 : 0));
  const across = painted(0, canvas.height / 2, canvas.width, 1);
  const down = painted(canvas.width / 2, 0, 1, canvas.height);
  if (!across.includes(1)) return undefined;
  const title = /×(\d+)/.exec(document.querySelector("#title")?.textContent);
  const { x, y } = canvas.getBoundingClientRect();
  return {
    left: across.indexOf(1) + border,
    top: down.indexOf(1) + border,
    width: across.lastIndexOf(1) + 1 - across.indexOf(1) - 2 * border,
    columns: Number(title?.[1] ?? document.querySelector("#columns")?.value),
    box: { x, y },
    ratio: devicePixelRatio,
  };
}
