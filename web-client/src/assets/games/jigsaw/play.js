/** @import { GameUi, Table } from "../../types.js" */
/** @import { Place } from "./layout.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { element, oncePerFrame, setText } from "../../ui/dom.js";
import { sayPlace } from "../../ui/speech.js";
import { toast } from "../../ui/toast.js";
import { counted } from "../../words.js";
import { Art } from "./art.js";
import { LARGEST_PIECE, painterOf } from "./draw.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import { nameOf, piecesOf } from "./layout.js";
import { describeEdges, describePlace } from "./spoken.js";
import { makeTools } from "./tools.js";
import { Tray } from "./tray.js";

const ADVICE = "Drag a piece onto the board. To turn it, tap it again, right-click, or press R.";

/**
 * Puts a jigsaw on the table.
 *
 * @param {Table} table
 * @returns {GameUi}
 */
export function play(table) {
  const { store } = table;
  const { rows, cols } = store.state.board;
  const art = new Art(store.state);
  const draw = painterOf(art);
  const tray = new Tray(piecesOf(store.state), art);
  const showControls = oncePerFrame(render);

  /** @param {Place} place */
  const isOnBoard = ({ row, column }) => row >= 0 && row < rows && column >= 0 && column < cols;
  /** @param {Place} place */
  const pieceAt = (place) =>
    Object.entries(piecesOf(store.state)).find(([, { cell }]) => cell === nameOf(place))?.[0];

  const viewport = mountViewport(table.stage, {
    rows,
    columns: cols,
    largestCell: LARGEST_PIECE,
    label:
      "Jigsaw board. With a piece chosen, arrows pick a cell, R turns it, and Enter places it.",
    draw: (context, frame) =>
      draw(context, frame, store.state, {
        lifted: hand.carried && hand.key,
        cursors: cursors(),
      }),
    onPress(place, event) {
      // A finger must choose a placed piece first, or a full board could not be panned.
      const piece = pieceAt(place);
      return (
        piece !== undefined &&
        (event.pointerType === "mouse" || piece === hand.key) &&
        hand.grab(piece, event)
      );
    },
    onTap(place) {
      const piece = pieceAt(place);
      if (piece) hand.take(piece);
      else if (isOnBoard(place)) hand.drop(place);
    },
  });
  const hand = new Hand(table, {
    art,
    cellPixels: viewport.cellPixels,
    slotOf: (piece) => tray.slot(piece),
    onChange: show,
    placeUnder(event) {
      const place = viewport.placeUnder(event);
      return place && isOnBoard(place) ? place : undefined;
    },
  });

  function cursors() {
    const others = store.cursors;
    const mine = hand.over ? nameOf(hand.over) : piecesOf(store.state)[hand.key ?? ""]?.cell;
    return mine && store.me ? [...others, { player: store.me, cell: mine }] : others;
  }

  const tools = makeTools(table, {
    onTurn: () => hand.turn(),
    onNumbers(shown) {
      art.showNumbers(shown);
      tray.repaint();
    },
    onChange: show,
  });
  const caption = element("p", { class: "jigsaw-caption", role: "status" });
  table.controls.replaceChildren(caption, tray.element, tools.element);

  function render() {
    const { state } = store;
    tools.show();
    const ui = {
      ...tools.switches,
      chosen: hand.key,
      holders: hand.holders(),
      turnOf: (/** @type {string} */ it) => hand.turnOf(it),
    };
    tray.show(piecesOf(state), ui);
    const held = hand.key
      ? ` Holding ${describeEdges(piecesOf(state)[hand.key].sides, hand.turnOf(hand.key))}.`
      : "";
    sayPlace(`${hand.over ? describePlace(state, hand.over) : ""}${held}`);
    setText(caption, state.board.hint?.text ?? (store.me ? ADVICE : ""));
  }

  function show() {
    viewport.repaint();
    showControls();
  }

  /** @param {Event} event */
  const slotOf = ({ target }) =>
    (target instanceof Element && target.closest("[data-piece]")?.getAttribute("data-piece")) || "";
  tray.element.addEventListener(
    "pointerdown",
    (event) => event.button === 0 && slotOf(event) && hand.grab(slotOf(event), event),
  );
  // A click with no pointer behind it is Enter or Space on the piece's button.
  tray.element.addEventListener("click", (event) => {
    if (event.detail === 0 && slotOf(event) && hand.take(slotOf(event)))
      table.stage.querySelector("canvas")?.focus();
  });
  for (const area of [tray.element, table.stage]) {
    area.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (hand.carried || !slotOf(event) || hand.take(slotOf(event))) hand.turn();
    });
  }

  listenToKeys(table, hand, { isOnBoard, pieceAt, reveal: viewport.reveal });
  store.subscribe(show);
  show();

  return {
    showNewsSince(then) {
      const moved = Object.entries(piecesOf(store.state)).filter(
        ([piece, { cell }]) => cell !== piecesOf(then)[piece].cell,
      );
      if (moved.length > 0)
        toast(
          `Moved since your last visit: ${counted(moved.length, "piece")}. See the menu for the history.`,
        );
    },
  };
}
