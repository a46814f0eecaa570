// What every game's review is made of.

/** @import { ReviewPage } from "../../types.js" */
import { locale, t } from "../../language/translate.js";
import { avatar, markedName } from "../players/avatars.js";
import { button, element, icon } from "../dom.js";
import { stopwatch } from "../format.js";

/** @typedef {Node | string | false | undefined} Child */

/**
 * Something that happened, which the replay can show.
 * @typedef {object} Moment
 * @property {string} [href] none if there is no step for it
 * @property {number} [millis] when
 * @property {string | Node} text
 * @property {string} [note]
 */

const FIRST_ROWS = 4;
const MORE_ROWS = 50;
const MOST_BUTTONS = 6;

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(locale, { style: "percent" });

/** @type {(heading: string, ...content: Child[]) => HTMLElement} */
export const part = (heading, ...content) =>
  element("section", { class: "review-part" }, element("h4", {}, heading), ...content);

/** @param {string} text */
export const remark = (text) => element("p", { class: "review-remark" }, text);

/** @type {(text: string, more?: string) => HTMLElement} The review in a sentence or two. */
export const lead = (text, more) =>
  element("p", { class: "review-lead" }, text, more && element("small", {}, unbroken(more)));

/** @param {string} text so that no line of it begins with a unit, or is a lone number */
const unbroken = (text) => text.replace(/(\d) (?=(s|min|h)\b)| (?=\d+\.?$)/g, "$1\u00a0");

/** @param {{value: string | number, label: string, tone?: string}[]} all */
export const figures = (all) =>
  element(
    "dl",
    { class: "figures review-figures" },
    ...all.map(({ value, label, tone = "" }) =>
      element(
        "div",
        { "data-tone": value === 0 ? "" : tone },
        element("dt", {}, label),
        element("dd", {}, value.toLocaleString(locale)),
      ),
    ),
  );

/**
 * A link to the replay. It opens beside the game, so that "Play again" still takes the reader along.
 * @type {(moment: Moment, picture?: Child) => HTMLElement}
 */
export const momentLink = ({ href, millis, text, note }, picture) =>
  element(
    "a",
    { class: "moment", ...(href && { href, target: "_blank" }) },
    picture,
    millis !== undefined && element("span", { class: "moment-time" }, stopwatch(millis)),
    " ",
    element(
      "span",
      { class: "moment-text" },
      typeof text === "string" ? unbroken(text) : text,
      " ",
      note && element("small", {}, unbroken(note)),
    ),
    href && icon("play"),
  );

/**
 * Says which moment of a chart or a map is pointed at. A mouse opens it with one click. A finger
 * covers what it points at, so it only chooses, and the link is the second tap.
 *
 * @param {HTMLElement} surface
 * @param {(event: PointerEvent) => boolean} pointAt whether there is something there
 */
export function readoutFor(surface, pointAt) {
  const readout = element("div", { class: "review-readout" });
  const open = () => readout.querySelector("a")?.click();
  let opens = false;
  surface.addEventListener("pointermove", pointAt);
  surface.addEventListener("pointerdown", (event) => {
    opens = pointAt(event) && event.pointerType === "mouse";
  });
  surface.addEventListener("click", () => opens && open());
  surface.addEventListener("keydown", ({ key }) => key === "Enter" && open());
  /** @param {Moment} moment */
  const show = (moment) => readout.replaceChildren(momentLink(moment));
  return { element: readout, show };
}

/**
 * A list that begins short. Its rows are made as they are asked for, since there may be thousands.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child[]} row
 */
export function growingList(items, row) {
  const list = element("ol", { class: "review-list" });
  const more = button({ class: "quiet" }, () => grow(MORE_ROWS)?.querySelector("a")?.focus());

  /** @param {number} count */
  function grow(count) {
    const from = list.children.length;
    // A button for one more row would take that row's room.
    const to = from + count + 1 >= items.length ? items.length : from + count;
    const rows = items.slice(from, to).map((item) => element("li", {}, ...row(item)));
    list.append(...rows);
    more.hidden = to === items.length;
    more.textContent = t("Show more ({count, number}) // rows of a list", {
      count: items.length - to,
    });
    return rows.at(0);
  }
  grow(FIRST_ROWS);
  return element("div", {}, list, more);
}

/**
 * A choice, and below it what was chosen.
 *
 * @param {ReviewPage} page remembers the choice when the review is made again
 * @param {object} choice
 * @param {string} choice.name
 * @param {string} choice.label
 * @param {{value: string, text: string, badge?: Node}[]} choice.options
 * @param {string} [choice.usual] else the first
 * @param {(value: string) => Child[]} choice.render
 */
export function chooser({ chosen }, { name, label, options, usual, render }) {
  const isOffered = (/** @type {unknown} */ it) => options.some(({ value }) => value === it);
  const first = [chosen[name], usual].find(isOffered) ?? options[0].value;
  const view = element("div", { class: "review-view" }, ...render(first));
  if (options.length === 1) return [view];

  /** @param {(typeof options)[number]} option */
  const radio = ({ value, text, badge }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name, value, ...(value === first && { checked: "" }) }),
      badge,
      element("bdi", {}, text),
    );
  /** @type {HTMLElement} */
  const control =
    options.length > MOST_BUTTONS
      ? element(
          "select",
          {},
          ...options.map(({ value, text }) => new Option(text, value, false, value === first)),
        )
      : element("div", { class: "segments", role: "radiogroup" }, ...options.map(radio));
  control.setAttribute("aria-label", label);
  control.addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    chosen[name] = value;
    view.replaceChildren(
      ...render(value).filter((child) => child !== false && child !== undefined),
    );
  });
  return [control, view];
}

/** @type {(page: ReviewPage, players: string[], render: (player: string) => Child[]) => HTMLElement[]} */
export const playerChooser = (page, players, render) =>
  chooser(page, {
    name: "review-player",
    label: t("Whose review"),
    options: players.map((player) => ({
      value: player,
      text: markedName(page.state.players[player]),
      badge: avatar(player, page.state.players[player].name),
    })),
    usual: page.me,
    render,
  });
