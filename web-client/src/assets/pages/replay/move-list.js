/** @import { Recording } from "./recording.js" */
import { t } from "../../language/translate.js";
import { captionOf } from "../../ui/players/caption.js";
import { button, element, icon } from "../../ui/dom.js";

const ROW_PIXELS = 32;

/**
 * Every step, to click. Only the rows in view exist, since a recording can have tens of thousands.
 *
 * @param {HTMLElement} box it scrolls
 * @param {Recording} recording
 * @param {(seq: number) => void} onPick
 */
export function mountMoveList(box, recording, onPick) {
  const content = element("div");
  box.replaceChildren(content);
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  let current = 1;

  /** @param {number} seq */
  function makeRow(seq) {
    const { diff, mark = "" } = recording.step(seq);
    const number = element("span", { class: "seq" }, `${seq}`);
    const row = button(
      { "data-mark": mark },
      () => onPick(seq),
      number,
      captionOf(diff, recording.last.players),
    );
    if (mark === "mistake")
      row.append(
        element("span", { class: "mistake", role: "img", "aria-label": t("a mistake") }, "✕"),
      );
    const notes = recording.notes.get(seq)?.map(({ text }) => text);
    if (notes) {
      const label = {
        role: "img",
        "aria-label": t("has a note // a step"),
        title: notes.join("\n"),
      };
      row.append(element("span", { class: "noted", ...label }, icon("note")));
    }
    row.style.top = `${(seq - 1) * ROW_PIXELS}px`;
    return row;
  }

  function fit() {
    content.style.height = `${recording.length * ROW_PIXELS}px`;
  }

  function fill() {
    const first = Math.floor(box.scrollTop / ROW_PIXELS) + 1;
    const last = Math.min(recording.length, first + Math.ceil(box.clientHeight / ROW_PIXELS));
    for (const [seq, row] of rows) {
      if (seq < first || seq > last) {
        row.remove();
        rows.delete(seq);
      }
    }
    for (let seq = last; seq >= first; seq--) {
      const row = rows.get(seq) ?? content.insertBefore(makeRow(seq), rows.get(seq + 1) ?? null);
      rows.set(seq, row);
      row.setAttribute("aria-current", String(seq === current));
    }
  }

  /** @param {number} seq is marked as current, and kept in view */
  function show(seq) {
    current = seq;
    fit();
    const top = (seq - 1) * ROW_PIXELS;
    if (top < box.scrollTop || top + ROW_PIXELS > box.scrollTop + box.clientHeight) {
      box.scrollTop = top - box.clientHeight / 2;
    }
    fill();
  }

  function remake() {
    content.replaceChildren();
    rows.clear();
    fill();
  }

  box.addEventListener("scroll", fill);
  new ResizeObserver(() => show(current)).observe(box);
  return {
    show,
    remake,
    /** Takes in the steps that have loaded, and leaves the list where it was scrolled to. */
    grow() {
      fit();
      // Only then are the mistakes and the players' last names known.
      if (recording.isComplete) remake();
      else fill();
    },
  };
}
