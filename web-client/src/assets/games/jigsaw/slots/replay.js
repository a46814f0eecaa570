/** @import { Game } from "../../../types.js" */
/** @import { Ui } from "./draw.js" */
import { placeOf } from "../../../canvas/cells.js";
import { mountViewport } from "../../../canvas/viewport.js";
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { LARGEST_PIECE, painterOf } from "./draw.js";
import { hintText } from "./hint.js";
import { piecesOf } from "./layout.js";
import { PieceImages } from "./piece-images.js";

/** @type {Game["replay"]} */
export function replay(boardArea, notes, first) {
  const images = new PieceImages(first);
  const draw = painterOf(images);
  const reason = element("p");
  const panel = element("div", { class: "explanation", hidden: "" }, reason);
  let shown = first;
  /** @type {Ui["cursors"]} */
  let cursors = [];
  const viewport = mountViewport(boardArea, {
    rows: first.board.rows,
    columns: first.board.cols,
    largestCell: LARGEST_PIECE,
    label: t("The jigsaw, as it was at this step."),
    draw: (context, frame) => draw(context, frame, shown, { cursors }),
  });
  notes.replaceChildren(panel);
  images.picture.onLoad(viewport.repaint);

  return {
    show({ state, before, diff }) {
      shown = state;
      cursors = Object.keys(diff?.patch.board?.pieces ?? {}).flatMap((key) => {
        const cell = piecesOf(state)[key].cell ?? piecesOf(before)[key].cell;
        return cell && diff?.by ? { player: diff.by, cell } : [];
      });
      panel.hidden = diff?.event !== "piece_deduced";
      reason.textContent = hintText(state, images) ?? "";
      if (cursors.length > 0) viewport.reveal(placeOf(cursors[0].cell));
      viewport.repaint();
    },
  };
}
