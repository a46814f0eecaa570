// The big screen's lists of people, and the pacing of what it reveals.

import { t } from "../../language/translate.js";
import { avatar } from "./avatars.js";
import { inColourOf } from "../colours.js";
import { element } from "../dom.js";
import { ghostAvatar } from "../ghosts/ghost.js";

/**
 * @typedef {object} Row
 * @property {string} [player] a ghost is none
 * @property {string} name
 * @property {string} [badge] in place of the name's initial
 * @property {string} [note]
 * @property {string} [label] the score
 * @property {string} [gain] what it has just grown by
 * @property {number} [place]
 * @property {number} [share] a bar, from 0 to 1
 * @property {boolean} [away]
 */

/** Any more could not be read across a room. */
const MOST_ROWS = 12;
const LONG_LABEL = 7;
const ROW_MILLIS = 1100;
const LONGEST_REVEAL_MILLIS = 6000;

/**
 * Has an element come into view so long after its scene.
 * @template {HTMLElement} T
 * @param {T} target
 * @param {number} millis
 */
export function appearing(target, millis) {
  target.classList.add("appears");
  target.style.setProperty("--delay", `${Math.round(millis)}ms`);
  return target;
}

/** @param {number} count */
export const moreText = (count) => t("and {count} more // words or players", { count });

/** A list whose rows slide past each other, and whose bars grow, when it is shown anew. */
export class RowList {
  element = element("div", { class: "rows" });
  #list = element("ol");
  #more = element("p", { class: "more" });
  /** @type {Map<string | undefined, {item: HTMLElement, shown?: string}>} */
  #items = new Map();

  constructor() {
    this.element.append(this.#list, this.#more);
  }

  /** @param {Row[]} all best first */
  show(all) {
    const rows = all.slice(0, MOST_ROWS);
    for (const [player, { item }] of this.#items) {
      if (rows.some((row) => row.player === player)) continue;
      item.remove();
      this.#items.delete(player);
    }
    this.element.style.setProperty("--rows", `${rows.length}`);
    this.#more.textContent = all.length > rows.length ? moreText(all.length - rows.length) : "";
    return rows.map((row, index) => this.#put(row, index));
  }

  /** @type {(row: Row, index: number) => HTMLElement} */
  #put(row, index) {
    const { player, share, place, away } = row;
    const entry = this.#items.get(player) ?? { item: this.#list.appendChild(element("li")) };
    this.#items.set(player, entry);
    const { item } = entry;
    if (player) inColourOf(item, player).dataset.player = player;
    item.classList.toggle("ghost", !player);
    item.classList.toggle("first", place === 1);
    item.classList.toggle("away", Boolean(away));
    item.style.setProperty("--index", `${index}`);
    item.style.setProperty("--share", `${Math.min(1, share ?? 0)}`);
    const shown = JSON.stringify({ ...row, share: undefined });
    if (shown !== entry.shown) item.replaceChildren(...partsOf(row));
    entry.shown = shown;
    return item;
  }
}

/** @param {Row} row */
const partsOf = ({ player, name, badge = name, note, label = "", gain, place }) => [
  element("span", { class: "place" }, place ? `${place}` : ""),
  player ? avatar(player, badge) : ghostAvatar(),
  element(
    "span",
    { class: "person" },
    element("bdi", { class: "name" }, name),
    element("span", { class: "note" }, note),
  ),
  element("span", { class: "gain" }, gain),
  element("span", { class: label.length > LONG_LABEL ? "score long" : "score" }, label),
];

/**
 * A list whose rows come one by one.
 * @param {Row[]} rows best first
 * @param {{lastFirst: boolean}} order
 * @returns {{list: HTMLElement, millis: number}} with the time at which the last of them comes
 */
export function revealedRows(rows, { lastFirst }) {
  const list = new RowList();
  const items = list.show(rows);
  const step = lastFirst ? Math.min(ROW_MILLIS, LONGEST_REVEAL_MILLIS / items.length) : 200;
  if (lastFirst) items.reverse();
  items.forEach((item, index) => appearing(item, (index + 0.5) * step));
  return { list: list.element, millis: Math.max(0, items.length - 0.5) * step };
}

/**
 * Sorts scores, highest first, and gives equals the same place.
 * @template {{score: number}} T
 * @param {T[]} scores
 */
export const placed = (scores) =>
  scores
    .map((each) => ({
      ...each,
      place: 1 + scores.filter(({ score }) => score > each.score).length,
    }))
    .sort((a, b) => a.place - b.place);
