/** @import { Place } from "../../../canvas/cells.js" */
/** @import { Tiles } from "./address.js" */
import { t } from "../../../language/translate.js";
import { element, shape } from "../../../ui/dom.js";
import { ARROWS } from "../../../ui/keys.js";
import { faceOf } from "../board/letters.js";
import { Typing } from "./typing.js";

/** With fewer tiles, what is pasted is part of a board. */
const SMALLEST_BOARD = 9;

/**
 * The board as a field for each tile, with a word's path drawn over them.
 *
 * @param {HTMLElement} tray
 * @param {object} page
 * @param {() => string} page.language
 * @param {(stray?: string) => void} page.onChange with a character that no tile can hold
 * @param {(text: string) => void} page.onPasteBoard
 */
export function mountTray(tray, { language, onChange, onPasteBoard }) {
  let typing = new Typing([]);
  /** @type {HTMLInputElement[]} */
  let fields = [];
  const trail = shape("svg", { "aria-hidden": "true" });

  function show() {
    for (const [index, field] of fields.entries()) {
      field.value = faceOf(typing.cells[index]);
      field.classList.toggle("blank", field.value === ".");
      field.tabIndex = index === typing.at ? 0 : -1;
    }
  }

  function goOn() {
    show();
    fields[typing.at].focus();
    fields[typing.at].select();
  }

  /** @param {string} text */
  function type(text) {
    const stray = typing.type(text, language());
    goOn();
    // An on-screen keyboard would cover the words.
    if (typing.isDone && matchMedia("(pointer: coarse)").matches) fields[typing.at].blur();
    onChange(stray);
  }

  function erase() {
    typing.erase();
    goOn();
    onChange();
  }

  /** @param {number} index */
  function fieldFor(index) {
    const [row, column] = [Math.floor(index / typing.size) + 1, (index % typing.size) + 1];
    const field = element("input", {
      "aria-label": t("Row {row}, column {column}", { row, column }),
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
    });
    field.addEventListener("pointerdown", () => typing.moveTo(index));
    field.addEventListener("focus", () => {
      if (index !== typing.at) typing.moveTo(index);
      show();
      field.select();
    });
    field.addEventListener("input", (event) => {
      const { data, isComposing } = /** @type {InputEvent} */ (event);
      // A tap may have put the caret beside the old letter, in place of selecting it.
      const text = data?.length === 1 ? data : field.value.replace(faceOf(typing.cells[index]), "");
      // An accent waits for its letter.
      if (isComposing && /^[\p{Sk}\p{Lm}~'"]$/u.test(text)) return;
      if (field.value.length < typing.cells[index].length && !data) erase();
      else type(text);
    });
    return field;
  }

  tray.addEventListener("keydown", (event) => {
    const step = ARROWS.get(event.key.toLowerCase());
    if (event.isComposing || event.altKey || (!step && event.key !== "Backspace")) return;
    event.preventDefault();
    if (!step) return erase();
    const index = typing.at + step.rows * typing.size + step.columns;
    if (fields[index]) typing.moveTo(index);
    goOn();
  });
  tray.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    if ((text.match(/[\p{L}.]/gu)?.length ?? 0) >= SMALLEST_BOARD) onPasteBoard(text);
    else type(text);
  });

  return {
    tiles: () => typing.tiles,
    focus: goOn,
    /** @param {Tiles} tiles */
    set(tiles) {
      typing = new Typing(tiles);
      typing.moveTo(typing.cells.indexOf(""));
      fields = typing.cells.map((_, index) => fieldFor(index));
      tray.style.setProperty("--size", `${typing.size}`);
      trail.setAttribute("viewBox", `-0.5 -0.5 ${typing.size} ${typing.size}`);
      tray.replaceChildren(...fields, trail);
      show();
    },
    /** @param {Place[]} [path] its first tile gets a ring */
    trace(path = []) {
      const lit = path.map(({ row, column }) => row * typing.size + column);
      for (const [index, field] of fields.entries())
        field.classList.toggle("lit", lit.includes(index));
      trail.replaceChildren(
        shape("polyline", { points: path.map(({ row, column }) => `${column},${row}`).join(" ") }),
        ...path
          .slice(0, 1)
          .map(({ row, column }) => shape("circle", { cx: column, cy: row, r: 0.36 })),
      );
    },
  };
}
