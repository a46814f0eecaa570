/** @import { GameUi, Table } from "../../types.js" */
/** @import { Place } from "./layout.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { askFirst, SOLVE } from "../../ui/confirm.js";
import { element, icon, isTyping, key, oncePerFrame, setText, ticking } from "../../ui/dom.js";
import { sayPlace } from "../../ui/speech.js";
import { toast } from "../../ui/toast.js";
import { counted } from "../../words.js";
import { Art } from "./art.js";
import { LARGEST_PIECE, painterOf } from "./draw.js";
import { Hand } from "./hand.js";
import { nameOf, piecesOf } from "./layout.js";
import { describeEdges, describePlace } from "./spoken.js";
import { Tray } from "./tray.js";

const STEP_MILLIS = 900;
const ADVICE = "Drag a piece onto the board. To turn it, tap it again, right-click, or press R.";

/**
 * Puts a jigsaw on the table.
 *
 * @param {Table} table
 * @returns {GameUi}
 */
export function play(table) {
  const { store, send } = table;
  const { rows, cols } = store.state.board;
  const art = new Art(store.state);
  const draw = painterOf(art);
  const tray = new Tray(piecesOf(store.state), art);
  const showControls = oncePerFrame(render);
  const switches = { bordersOnly: false, numbers: false, solving: false };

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
    const others = [...store.presence].flatMap(([player, cell]) =>
      cell
        ? {
            player,
            cell,
            name: store.state.players[player].name,
            holding: store.holdings.get(player),
          }
        : [],
    );
    const mine = hand.over ? nameOf(hand.over) : piecesOf(store.state)[hand.key ?? ""]?.cell;
    return mine && store.me ? [...others, { player: store.me, cell: mine }] : others;
  }

  /** @type {(symbol: string, name: string, run: () => unknown) => HTMLElement} */
  const tool = (symbol, name, run) =>
    key(
      { class: `tool ${symbol}` },
      () => {
        run();
        show();
      },
      icon(symbol),
      element("span", {}, name),
    );
  const toggles = {
    bordersOnly: tool("cell", "Borders", () => (switches.bordersOnly = !switches.bordersOnly)),
    numbers: tool("number", "Numbers", () => {
      art.showNumbers((switches.numbers = !switches.numbers));
      tray.repaint();
    }),
    solving: tool("play", "Solve", () =>
      switches.solving ? (switches.solving = false) : askFirst(SOLVE, startSolving),
    ),
  };
  const tools = [
    tool("turn", "Turn", () => hand.turn()),
    toggles.bordersOnly,
    toggles.numbers,
    tool("undo", "Undo", () => send({ type: "undo" })),
    tool("redo", "Redo", () => send({ type: "redo" })),
    tool("next", "Step", () => send({ type: "step" })),
    toggles.solving,
  ];
  const caption = element("p", { class: "jigsaw-caption", role: "status" });
  table.controls.replaceChildren(
    caption,
    tray.element,
    element("div", { class: "keypad jigsaw-tools for-players" }, ...tools),
  );

  function render() {
    const { state } = store;
    switches.solving &&= state.status === "playing";
    const ui = {
      ...switches,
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
    for (const name of /** @type {const} */ (["bordersOnly", "numbers", "solving"])) {
      toggles[name].setAttribute("aria-pressed", String(switches[name]));
    }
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

  /** @type {(event: KeyboardEvent) => (() => void) | undefined} */
  function actionOf({ key: name, ctrlKey, metaKey, shiftKey, target }) {
    const letter = name.toLowerCase();
    if (ctrlKey || metaKey) {
      return ["z", "y"].includes(letter)
        ? () => send({ type: letter === "z" && !shiftKey ? "undo" : "redo" })
        : undefined;
    }
    /** @type {(down: number, across: number) => () => void} */
    const move = (down, across) => () => {
      const next = hand.over
        ? { row: hand.over.row + down, column: hand.over.column + across }
        : { row: 0, column: 0 };
      if (!isOnBoard(next)) return;
      hand.hover(next);
      viewport.reveal(next);
    };
    const put = () =>
      hand.over && (hand.key ? hand.drop(hand.over) : hand.take(pieceAt(hand.over) ?? "k1"));
    return new Map([
      ["r", () => hand.turn()],
      ["escape", () => hand.release()],
      ["delete", () => hand.drop(undefined)],
      ["enter", target instanceof HTMLCanvasElement ? put : undefined],
      ["arrowup", move(-1, 0)],
      ["arrowdown", move(1, 0)],
      ["arrowleft", move(0, -1)],
      ["arrowright", move(0, 1)],
    ]).get(letter);
  }
  addEventListener("keydown", (event) => {
    const action = !isTyping(event) && store.me && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  const keepStepping = ticking(STEP_MILLIS, () => {
    if (switches.solving && store.unanswered.length === 0) send({ type: "step" });
    return switches.solving;
  });

  function startSolving() {
    switches.solving = true;
    keepStepping();
    show();
  }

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
