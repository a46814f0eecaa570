/** @import { GameUi, PlayPage } from "../../../types.js" */
/** @import { Board } from "./layout.js" */
import { fromServer, t } from "../../../language/translate.js";
import { oncePerFrame, toolKey } from "../../../ui/dom.js";
import { toast } from "../../../ui/toast.js";
import { mountBox } from "../box.js";
import { toolRows } from "../controls.js";
import { mountSettings } from "../settings.js";
import { mountSolver } from "../solver.js";
import { allowClicks, click } from "../sound.js";
import { joinsIn } from "./describe.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import { Pointer } from "./pointer.js";
import { TableView } from "./view.js";

const LABEL = t(
  "Jigsaw table. Arrows go from piece to piece. Enter picks one up, arrows move it, and Enter puts it down.",
);
const SELECTING = t("Draw a box around pieces, or tap them. Then drag one to move them all.");
const MOST_REVEALED = 4;

/** @type {(page: PlayPage) => GameUi} Puts a jigsaw's table on the play page. */
export function play(page) {
  const { store, send } = page;
  const board = () => /** @type {Board} */ (store.state.board);
  let edgesOnly = false;
  const showControls = oncePerFrame(render);
  const hand = new Hand(page, show);
  const view = new TableView(page.boardArea, LABEL, board(), () => ({
    board: board(),
    drags: hand.drags,
    selected: hand.selected,
    selectionBox: pointer.selectionBox,
    edgesOnly,
  }));
  /** @type {Pointer} */
  const pointer = new Pointer(view, hand, show);
  const solver = mountSolver(page);
  const { box, tool: picture } = mountBox(view.painter.picture);
  listenToKeys(page, view, hand);
  allowClicks();

  const select = toolKey("select", t("Select // short, several pieces"), () => {
    pointer.isSelecting = !pointer.isSelecting;
    show();
  });
  const edges = toolKey("corner", t("Edges // short, show only the border pieces"), () => {
    edgesOnly = !edgesOnly;
    hand.select([]);
    show();
  });
  const turn =
    board().rotation &&
    toolKey("turn", t("Turn // short, a jigsaw piece"), () =>
      hand.selected.size > 0 ? hand.turn() : toast(t("Tap a piece first.")),
    );
  page.controls.replaceChildren(
    box,
    solver.caption,
    toolRows(
      send,
      [turn, select, edges, picture],
      [
        toolKey("gather", t("Gather // short, bring the loose pieces close"), () =>
          send({ type: "gather", edges: edgesOnly }),
        ),
        toolKey("expand", t("Spread // short, lay the loose pieces apart"), () =>
          send({ type: "spread" }),
        ),
        ...solver.tools,
        mountSettings(),
      ],
    ),
  );
  page.controls.classList.add("on-table");

  function advice() {
    if (!store.me || store.state.status !== "playing") return "";
    if (pointer.isSelecting) return SELECTING;
    const { hint, rotation } = board();
    if (hint) return fromServer(hint, hint.text);
    return rotation
      ? t("Drag pieces together, and they snap if they fit. Tap one twice to turn it.")
      : t("Drag pieces together, and they snap if they fit. Drag the table to look around.");
  }

  function render() {
    select.setAttribute("aria-pressed", `${pointer.isSelecting}`);
    edges.setAttribute("aria-pressed", `${edgesOnly}`);
    solver.say(advice());
  }

  function show() {
    view.repaint();
    showControls();
  }

  store.onDiff((diff) => {
    const { by, event, patch } = diff;
    const isMine = by === store.me;
    if (joinsIn(diff).length > 0) click(isMine ? 1 : 0.35);
    if (patch.status === "finished") return view.showAll();
    if (isMine && event === "pieces_arranged") return view.showAll();
    const { piece = "", other = "" } = board().hint ?? {};
    const keys = event === "hinted" ? [piece, other] : Object.keys(patch.board?.pieces ?? {});
    // What I did not drag there myself may be anywhere.
    const wasNotDragged = ["hinted", "group_deduced", "undone", "redone"].includes(event);
    if (isMine && wasNotDragged && keys.length > 0 && keys.length <= MOST_REVEALED)
      view.reveal(keys.map((key) => hand.pieceOf(key)));
  });
  store.subscribe(show);
  show();
  view.showAll();

  return {
    showChangesSince(then) {
      const joined = Object.entries(board().pieces).filter(
        ([key, { on }]) => on && !then.board.pieces[key].on,
      );
      if (joined.length > 0)
        toast(
          t("Joined since your last visit: {count, plural, one {# piece} other {# pieces}}.", {
            count: joined.length,
          }),
        );
    },
  };
}
