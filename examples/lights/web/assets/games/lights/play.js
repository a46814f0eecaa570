/** @import { Place } from "../../canvas/cells.js" */
/** @import { PlayPage } from "../../types.js" */
import { isInside, nameOf } from "../../canvas/cells.js";
import { mountViewport } from "../../canvas/viewport.js";
import { t } from "../../language/translate.js";
import { element, toolKey } from "../../ui/dom.js";
import { ARROWS, shortcutOf } from "../../ui/keys.js";
import { announcePosition, spokenCell } from "../../ui/screen-reader.js";
import { draw } from "./draw.js";

/** @param {PlayPage} page */
export function play({ store, boardArea, controls, send, point }) {
  const { size } = store.state.board;
  let selected = { row: 0, column: 0 };

  const viewport = mountViewport(boardArea, {
    rows: size,
    columns: size,
    label: t("Lights. Arrows move, and Space presses."),
    onTap: (place) => select(place) && press(),
    draw(context, frame) {
      const mine = store.me ? [{ player: store.me, cell: nameOf(selected) }] : [];
      draw(context, frame, store.state.board, [...store.cursors, ...mine]);
    },
  });

  /** @param {Place} place */
  const isOnBoard = (place) => isInside(place, size, size);
  /** @param {{rows: number, columns: number}} step */
  const beside = (step) => ({
    row: selected.row + step.rows,
    column: selected.column + step.columns,
  });

  /** @param {Place} place */
  function select(place) {
    if (!isOnBoard(place)) return false;
    selected = place;
    point(nameOf(place));
    show();
    return true;
  }

  /** The guess shows at once, and the server's diff replaces it. In a patch, null removes. */
  function press() {
    if (!store.me || store.state.status !== "playing") return;
    const cells = [selected, ...[...ARROWS.values()].map(beside)].filter(isOnBoard).map(nameOf);
    const flips = cells.map((cell) => [cell, store.state.board.lit[cell] ? null : true]);
    send({ type: "press", cell: nameOf(selected) }, { board: { lit: Object.fromEntries(flips) } });
  }

  function show() {
    const cell = nameOf(selected);
    const values = { cell: spokenCell(cell) };
    announcePosition(
      store.state.board.lit[cell] ? t("{cell}: on", values) : t("{cell}: off", values),
    );
    viewport.reveal(selected);
  }

  viewport.canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS.get(event.key.toLowerCase());
    const shortcut = (event.ctrlKey || event.metaKey) && shortcutOf(event);
    if (arrow) select(beside(arrow));
    else if (event.key === " " || event.key === "Enter") press();
    else if (shortcut && store.me) send({ type: shortcut });
    else return;
    event.preventDefault();
  });

  const undo = toolKey("undo", t("Undo // short"), () => send({ type: "undo" }));
  const redo = toolKey("redo", t("Redo // short"), () => send({ type: "redo" }));
  controls.append(element("div", { class: "keypad lights-tools for-players" }, undo, redo));
  store.subscribe(show);
  show();
}
