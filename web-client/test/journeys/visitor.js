import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { By } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { paintedGrid, reachable, textsOf } from "./in-page.js";
import { BLANK } from "./lan.js";

export const LAPTOP = { width: 1280, height: 800, touch: false };
export const PHONE = { width: 390, height: 760, touch: true };

const TIMEOUT_MILLIS = 20_000;
const POLL_MILLIS = 25;

/** One person's browser. All that they do is the driver's pointer and key input. */
export class Visitor {
  folder = mkdtempSync(join(tmpdir(), "gridlog-journeys-"));
  #engine;
  #device;
  #lan;
  #driver;
  #lastSteps = [];

  constructor(engine, device, lan) {
    this.#engine = engine;
    this.#device = { ...device, touch: device.touch && engine.hasTouch };
    this.#lan = lan;
  }

  async launch() {
    this.#driver = await this.#engine.launch({
      device: this.#device,
      proxy: this.#lan.proxy,
      folder: this.folder,
      atEnd: (step) => this.#lastSteps.unshift(step),
    });
  }

  async quit() {
    try {
      await this.#driver?.quit();
    } finally {
      for (const step of this.#lastSteps) await step();
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  async version() {
    return (await this.#driver.getCapabilities()).getBrowserVersion();
  }

  async open(address) {
    await this.#driver.get(new URL(address, this.#lan.origin).href);
    assert.deepEqual(
      await this.run(() => ({ isSecureContext, isWatched: window.isWatched, innerWidth })),
      { isSecureContext: false, isWatched: true, innerWidth: this.#device.width },
    );
  }

  /** Has the browser forget all that it has stored, and gives its pages' errors, a line each. */
  async leave() {
    await this.#driver.get(this.#lan.origin + BLANK);
    return this.run(() => {
      const errors = sessionStorage.pageErrors ?? "";
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      return errors;
    });
  }

  /** Runs a function in the page. */
  run(script, ...parameters) {
    return this.#driver.executeScript(script, ...parameters);
  }

  /** The id in the address bar. */
  async session() {
    return new URL(await this.#driver.getCurrentUrl()).pathname.split("/").at(-1);
  }

  /** Waits until `look` does not throw, and gives its answer, or else its last complaint. */
  async until(look) {
    let [answer, complaint] = [];
    const passes = async () => {
      try {
        answer = await look();
        return true;
      } catch (error) {
        complaint = error;
        return false;
      }
    };
    await this.#driver.wait(passes, TIMEOUT_MILLIS, undefined, POLL_MILLIS).catch((timeout) => {
      throw complaint ?? timeout;
    });
    return answer;
  }

  /** Waits until the matches that are shown have these texts, each a string or a pattern. */
  sees(selector, ...expected) {
    return this.until(async () => {
      const texts = await this.run(textsOf, selector);
      const wanted = expected.map((it, i) => (it.test?.(texts[i] ?? "") ? texts[i] : it));
      assert.deepEqual({ [selector]: texts }, { [selector]: wanted });
    });
  }

  /** Waits until something can be pressed, and gives its middle. */
  find(selector, name = null) {
    return this.until(async () => {
      const point = await this.run(reachable, selector, name);
      assert.ok(point, `${name ?? selector} cannot be reached`);
      return point;
    });
  }

  /** Presses a button or a link. */
  async press(name) {
    await this.tap(await this.find("button, a, summary", name));
  }

  async tap(point) {
    await this.drag([point]);
  }

  /** Presses at the first point, moves through the rest, and lets go. */
  async drag([first, ...rest]) {
    const type = this.#device.touch ? Pointer.Type.TOUCH : Pointer.Type.MOUSE;
    const pointer = new Pointer(type, type);
    const moveTo = ([x, y]) => pointer.move({ x: Math.round(x), y: Math.round(y), duration: 0 });
    const path = rest.flatMap((to, i) => {
      const from = rest[i - 1] ?? first;
      return [0.25, 0.5, 0.75, 1].map((share) =>
        from.map((at, axis) => at + share * (to[axis] - at)),
      );
    });
    await this.#driver
      .actions({ async: true })
      .insert(pointer, moveTo(first), pointer.press(), ...path.map(moveTo), pointer.release())
      .perform();
  }

  async type(...keys) {
    await this.#driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Types a key while another is held. */
  async chord(held, key) {
    await this.#driver.actions().keyDown(held).sendKeys(key).keyUp(held).perform();
  }

  /** Answers a file input, as no driver can work the system's own dialog. */
  async choose(selector, file) {
    const input = await this.until(() => this.#driver.findElement(By.css(selector)));
    await input.sendKeys(file);
  }

  /** The middles of some cells of a square grid, such as r2c3. */
  async pointsOf(columns, ...cells) {
    const { left, top, width } = await this.until(async () => {
      const grid = await this.run(paintedGrid);
      assert.ok(grid.width > columns, "no grid is painted");
      return grid;
    });
    return cells.map((cell) => {
      const [row, column] = cell.match(/\d+/g).map((at) => ((at - 0.5) * width) / columns);
      return [left + column, top + row];
    });
  }

  async screenshot(file) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await this.#driver.takeScreenshot(), "base64");
  }
}
