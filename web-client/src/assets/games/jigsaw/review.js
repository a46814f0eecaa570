/** @import { ReviewPage } from "../../types.js" */
/** @import { Point } from "../../ui/review/chart.js" */
import { CellPainter } from "../../canvas/cell-painter.js";
import { nameOf, placeOf, placesIn } from "../../canvas/cells.js";
import { reviewMap } from "../../canvas/review-map.js";
import { t } from "../../language/translate.js";
import { colourOf } from "../../ui/colours.js";
import { element } from "../../ui/dom.js";
import { duration, stopwatch } from "../../ui/format.js";
import { markedName } from "../../ui/players/avatars.js";
import { chartPart } from "../../ui/review/chart.js";
import {
  figures,
  growingList,
  lead,
  momentLink,
  part,
  percent,
  playerChooser,
  remark,
} from "../../ui/review/parts.js";
import { spokenCell } from "../../ui/screen-reader.js";
import { lightDark } from "../../ui/theme.js";
import { Picture } from "./pieces/picture.js";

/** @typedef {{seq: number, millis: number, by: string, cell: string, on?: string, help?: "solver"}} Join */

/**
 * @typedef {object} JigsawReview
 * @property {number} rows
 * @property {number} cols
 * @property {string} [picture]
 * @property {number} playedMillis
 * @property {Join[]} joins
 * @property {Record<string, {progress: Point[]}>} players
 */

const PICTURE_PIXELS = 900;
const PAPER = lightDark("#fffefb", "#1e242f");
const BLANK = lightDark("#ddd8cb", "#39414f");
const SOLVER = lightDark("#6a7385", "#a9b1c2");

/** @type {(data: JigsawReview, page: ReviewPage) => HTMLElement[]} */
export function review(data, page) {
  const players = [...new Set(data.joins.map(({ by }) => by))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  if (players.length === 0)
    return [remark(t("Nobody joined a piece, so there is nothing to review."))];
  const picture = data.picture
    ? new Picture(data.picture, data.rows, data.cols, PICTURE_PIXELS)
    : undefined;

  return playerChooser(page, players, (player) => {
    const joins = data.joins.filter(({ by }) => by === player);
    return [
      summary(joins, data.joins.length),
      progressPart(data, player, page),
      mapPart(data, picture, player, page),
      part(
        t("Every piece"),
        growingList(joins, (join) => [momentLink(momentOf(join, page))]),
      ),
    ];
  });
}

/** @type {(join: Join, page: ReviewPage) => {href: string, millis: number, text: string, note: string}} */
function momentOf({ seq, millis, by, cell, on, help }, { state, replayAt }) {
  const name = markedName(state.players[by]);
  const who =
    on === "frame"
      ? t("Joined to the frame by {name} // a piece", { name })
      : t("Joined by {name} // a piece", { name });
  return {
    href: replayAt(seq),
    millis,
    text: t("The piece in {cell}", { cell: spokenCell(cell) }),
    note: help ? t("By the solver // a digit or a piece") : who,
  };
}

/** @type {(joins: Join[], total: number) => HTMLElement} */
function summary(joins, total) {
  const own = joins.filter(({ help }) => !help);
  const helped = joins.length - own.length;
  const searches = joins.map(({ millis }, at) => millis - (joins[at - 1]?.millis ?? 0));
  const longest = searches.reduce((most, it) => Math.max(most, it), 0);
  const paceMillis = (own.at(-1)?.millis ?? 0) / (own.length || 1);
  const joined = t("Joined {share} of the pieces. // a percentage", {
    share: percent(own.length / total),
  });
  const pace =
    paceMillis >= 1000
      ? t("That is one every {time}. // piece", { time: duration(paceMillis) })
      : "";
  const counts = [
    { value: own.length, label: t("Pieces // a heading; short") },
    { value: stopwatch(longest), label: t("The longest pause") },
  ];
  const bySolver = {
    value: helped,
    label: t("By the solver // a digit or a piece"),
    tone: "helped",
  };
  return element(
    "div",
    { class: "review-part" },
    lead(joined, pace),
    figures(helped ? [...counts, bySolver] : counts),
  );
}

/** @type {(data: JigsawReview, player: string, page: ReviewPage) => HTMLElement} */
function progressPart({ players, joins, playedMillis }, player, page) {
  const bySeq = new Map(joins.map((join) => [join.seq, join]));
  return chartPart(page, {
    label: t("Pieces over time"),
    players,
    player,
    millis: playedMillis,
    momentOf({ seq, count }) {
      const join = bySeq.get(seq);
      const text = t("{count, plural, one {# piece} other {# pieces}}", { count });
      return { text, note: join && momentOf(join, page).text };
    },
  });
}

/**
 * The picture, with the player's pieces clear and the others faded, each with its joiner's dot.
 * @type {(data: JigsawReview, picture: Picture | undefined, player: string, page: ReviewPage) => HTMLElement}
 */
function mapPart({ rows, cols, joins }, picture, player, page) {
  const label = t("Who joined what");
  const byCell = new Map(joins.map((join) => [join.cell, join]));

  const { canvas, readout, repaint } = reviewMap({
    label,
    rows,
    columns: cols,
    first: placeOf((joins.find(({ by }) => by === player) ?? joins[0]).cell),
    draw(context, frame) {
      const { x, y, cell } = frame;
      const painter = new CellPainter(context, frame);
      if (picture) context.drawImage(picture.sizedFor(cell), x, y, cols * cell, rows * cell);
      for (const place of placesIn(rows, cols)) {
        const join = byCell.get(nameOf(place));
        const colour = !join || join.help ? SOLVER : colourOf(join.by);
        if (!picture) painter.chip(place, join ? colour : BLANK);
        if (join?.by !== player || join.help) painter.tint(place, PAPER, 0.65);
        if (!picture || !join) continue;
        painter.badge(place, "", colour);
      }
    },
    momentAt(place) {
      const join = byCell.get(nameOf(place));
      return join && momentOf(join, page);
    },
  });
  picture?.onLoad(repaint);
  return part(label, canvas, readout);
}
