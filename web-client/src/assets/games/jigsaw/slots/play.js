/** @import { Place } from "../../../canvas/cells.js" */
/** @import { GameUi, PlayPage } from "../../../types.js" */
import { isInside, nameOf, placeOf } from "../../../canvas/cells.js";
import { mountViewport } from "../../../canvas/viewport.js";
import { t } from "../../../language/translate.js";
import { oncePerFrame } from "../../../ui/dom.js";
import { announcePosition } from "../../../ui/screen-reader.js";
import { toast } from "../../../ui/toast.js";
import { mountBox } from "../box.js";
import { mountSettings } from "../settings.js";
import { mountSolver } from "../solver.js";
import { allowClicks, click } from "../sound.js";
import { describeEdges, describePlace } from "./describe.js";
import { LARGEST_PIECE, painterOf } from "./draw.js";
import { HeldPiece } from "./held-piece.js";
import { hintText, litIn } from "./hint.js";
import { listenToKeys } from "./keys.js";
import { keyAt, piecesOf } from "./layout.js";
import { PieceImages } from "./piece-images.js";
import { makeTools } from "./tools.js";
import { Tray } from "./tray.js";

const NOT_DRAGGED = ["undone", "redone", "piece_deduced", "hinted"];
const ADVICE = t("Drag a piece onto the board. To turn it, tap it again, right-click, or press R.");

/**
 * Puts a jigsaw in slots on the play page.
 *
 * @param {PlayPage} page
 * @returns {GameUi}
 */
export function play(page) {
  const { store } = page;
  const { rows, cols } = store.state.board;
  const images = new PieceImages(store.state);
  const draw = painterOf(images);
  const tray = new Tray(piecesOf(store.state), images);
  const showControls = oncePerFrame(render);

  /** @param {Place} place */
  const isOnBoard = (place) => isInside(place, rows, cols);
  /** @param {Place} place */
  const pieceAt = (place) => keyAt(store.state, place);

  const viewport = mountViewport(page.boardArea, {
    rows,
    columns: cols,
    largestCell: LARGEST_PIECE,
    label: t(
      "Jigsaw board. With a piece chosen, arrows pick a cell, R turns it, and Enter places it.",
    ),
    draw: (context, frame) =>
      draw(context, frame, store.state, {
        lifted: heldPiece.dragged && heldPiece.key,
        cursors: cursors(),
      }),
    onPress(place, event) {
      // A finger must choose a placed piece first, or a full board could not be panned.
      const piece = pieceAt(place);
      return (
        piece !== undefined &&
        (event.pointerType === "mouse" || piece === heldPiece.key) &&
        heldPiece.grab(piece, event)
      );
    },
    onTap(place) {
      const piece = pieceAt(place);
      if (piece) heldPiece.take(piece);
      else if (isOnBoard(place)) heldPiece.drop(place);
    },
  });
  const heldPiece = new HeldPiece(page, {
    images,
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
    const mine = heldPiece.over
      ? nameOf(heldPiece.over)
      : piecesOf(store.state)[heldPiece.key ?? ""]?.cell;
    return mine && store.me ? [...others, { player: store.me, cell: mine }] : others;
  }

  const solver = mountSolver(page);
  const { box, tool: picture } = mountBox(images.picture);
  const tools = makeTools(
    page,
    {
      onTurn: () => heldPiece.turn(),
      onNumbers(shown) {
        images.showNumbers(shown);
        tray.repaint();
      },
      onChange: show,
    },
    [picture, ...solver.tools, mountSettings(show)],
  );
  page.controls.replaceChildren(box, solver.caption, tray.element, tools.element);
  images.picture.onLoad(() => {
    tray.repaint();
    show();
  });
  allowClicks();

  function render() {
    const { state } = store;
    tools.show();
    const ui = {
      ...tools.switches,
      chosen: heldPiece.key,
      lit: litIn(state),
      holders: heldPiece.holders(),
      turnOf: (/** @type {string} */ it) => heldPiece.turnOf(it),
    };
    tray.show(piecesOf(state), ui);
    const edges =
      heldPiece.key &&
      describeEdges(piecesOf(state)[heldPiece.key].sides, heldPiece.turnOf(heldPiece.key));
    const held = edges
      ? ` ${t("Holding {edges}. // a piece, told by a list of its edges", { edges })}`
      : "";
    announcePosition(`${heldPiece.over ? describePlace(state, heldPiece.over) : ""}${held}`);
    solver.say(hintText(state, images) ?? (store.me ? ADVICE : ""));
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
    (event) => event.button === 0 && slotOf(event) && heldPiece.grab(slotOf(event), event),
  );
  // A click with no pointer behind it is Enter or Space on the piece's button.
  tray.element.addEventListener("click", (event) => {
    if (event.detail === 0 && slotOf(event) && heldPiece.take(slotOf(event)))
      page.boardArea.querySelector("canvas")?.focus();
  });
  for (const area of [tray.element, page.boardArea]) {
    area.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (heldPiece.dragged || !slotOf(event) || heldPiece.take(slotOf(event))) heldPiece.turn();
    });
  }

  listenToKeys(page, heldPiece, { isOnBoard, pieceAt, reveal: viewport.reveal });
  store.onDiff(({ event, by, patch }) => {
    const [piece = store.state.board.hint?.piece] = Object.keys(patch.board?.pieces ?? {});
    if (patch.board?.pieces?.[piece]?.cell) click(by === store.me ? 1 : 0.35);
    if (by !== store.me || !piece || !NOT_DRAGGED.includes(event)) return;
    const { cell } = piecesOf(store.state)[piece];
    if (cell) return viewport.reveal(placeOf(cell));
    render();
    tray.slot(piece)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    tray.slot(piece)?.animate({ opacity: [0.2, 1] }, { duration: 400, iterations: 2 });
  });
  store.subscribe(show);
  show();

  return {
    showChangesSince(then) {
      const moved = Object.entries(piecesOf(store.state)).filter(
        ([piece, { cell }]) => cell !== piecesOf(then)[piece].cell,
      );
      if (moved.length > 0)
        toast(
          t(
            "Moved since your last visit: {count, plural, one {# piece} other {# pieces}}. See the menu for the history.",
            { count: moved.length },
          ),
        );
    },
  };
}
