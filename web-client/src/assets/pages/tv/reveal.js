/** @import { Scene } from "../../types.js" */

/** @param {Scene} scene */
const textOf = ({ heading, lead, content }) =>
  JSON.stringify([heading, lead, content.map(({ textContent }) => textContent)]);

/** Goes through the results' scenes at their pace, and rests on the last. The right arrow hurries it. */
export class Reveal {
  isOver = false;
  #scenes;
  #onStep;
  #index = 0;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @param {KeyboardEvent} event */
  #onKey = ({ key, target }) =>
    key === "ArrowRight" && !(target instanceof HTMLSelectElement) && this.#advance();

  /**
   * @param {() => Scene[]} scenes as they are now
   * @param {() => void} onStep
   */
  constructor(scenes, onStep) {
    this.#scenes = scenes;
    this.#onStep = onStep;
    addEventListener("keydown", this.#onKey);
    this.#wait();
  }

  /** The same one for as long as it says the same, so that a line of chat does not start it over. */
  get scene() {
    const scenes = this.#scenes();
    const fresh = scenes[Math.min(this.#index, scenes.length - 1)];
    if (!this.#scene || textOf(fresh) !== textOf(this.#scene)) this.#scene = fresh;
    return this.#scene;
  }

  stop() {
    clearTimeout(this.#timer);
    removeEventListener("keydown", this.#onKey);
  }

  #wait() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#advance(), this.scene.millis);
  }

  #advance() {
    this.isOver = this.#index >= this.#scenes().length - 1;
    if (this.isOver) {
      // Scenes that come later must not take the last one's place.
      this.#index = Infinity;
    } else {
      this.#index++;
      this.#wait();
    }
    this.#onStep();
  }
}
