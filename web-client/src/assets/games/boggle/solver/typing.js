/** @import { Tiles } from "./address.js" */
import { lettersOf } from "../board/letters.js";

const SEPARATOR = /[\s,;/|-]/;

/** A board that is being typed in, tile after tile in reading order. */
export class Typing {
  /** Where the next letter goes. */
  at = 0;
  /** @type {number | undefined} The tile that was typed last, to which a letter may be added. */
  #last;
  #joining = false;

  /** @param {Tiles} tiles */
  constructor(tiles) {
    this.size = tiles.length;
    this.cells = tiles.flat();
  }

  /** @returns {Tiles} */
  get tiles() {
    const { cells, size } = this;
    return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  }

  /** @param {number} index */
  moveTo(index) {
    this.at = Math.max(0, Math.min(this.cells.length - 1, index));
    this.#last = undefined;
    this.#joining = false;
  }

  /** Whether the last tile was just typed, and nothing is likely to be added to it. */
  get isDone() {
    return this.#last === this.at && this.cells[this.at] !== "q" && !this.cells.includes("");
  }

  /**
   * @param {string} text
   * @param {string} language
   * @returns {string | undefined} the character that it stopped at, if no tile can hold one
   */
  type(text, language) {
    for (const character of text.normalize("NFC")) {
      const letters = character === "." ? "." : lettersOf(character, language);
      if (character === "+") this.#joining = true;
      else if (SEPARATOR.test(character)) this.moveTo(this.at);
      else if (letters === "" || letters.length > 2) return character;
      else this.#put(letters);
    }
    return undefined;
  }

  /** Empties the tile, or else the one before it. */
  erase() {
    this.moveTo(this.cells[this.at] ? this.at : this.at - 1);
    this.cells[this.at] = "";
  }

  /** @param {string} letters */
  #put(letters) {
    const [at, last] = [this.at, this.#last];
    const pair = last === undefined ? "" : this.cells[last] + letters;
    if (last !== undefined && (pair === "qu" || (this.#joining && /^\p{L}{2}$/u.test(pair)))) {
      this.cells[last] = pair;
      this.#joining = false;
    } else {
      this.cells[at] = letters;
      this.moveTo(at + 1);
      this.#last = at;
    }
  }
}
