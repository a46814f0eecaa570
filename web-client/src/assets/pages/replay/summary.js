/** @import { Game } from "../../types.js" */
/** @import { Recording, Step } from "./recording.js" */
import { t } from "../../language/translate.js";
import { shareRows } from "../../ui/players/avatars.js";
import { colourOf } from "../../ui/colours.js";
import { byId, shape } from "../../ui/dom.js";
import { duelColumns } from "../../ui/ghosts/duel.js";
import { amountOf, duration, stopwatch } from "../../ui/format.js";
import { handicapText } from "../../ui/players/handicap.js";

const CHART = { left: 34, right: 392, top: 8, bottom: 158 };

/** More points than this would not show. */
const POINTS = 400;

/** @type {(recording: Recording, game: Game) => void} Fills in the summary's dialog. */
export function fillSummary(recording, game) {
  const steps = Array.from({ length: recording.length }, (_, index) => recording.step(index + 1));
  const { played } = recording.step(recording.length);
  const progress = game.progress(recording.last);
  // The bare plural of what the game counts, such as "digits".
  const things = amountOf(progress, 2).replace("2", "").trim();
  const total = steps.reduce(
    (most, step) => Math.max(most, step.done, ...step.byPlayer.values()),
    1,
  );
  /** @param {Step["mark"]} mark */
  const count = (mark) => steps.filter((step) => step.mark === mark).length;

  byId("summary-text").textContent = t(
    "{steps, plural, one {# step} other {# steps}} in {duration}, with {mistakes, plural, one {# corrected mistake} other {# corrected mistakes}} and {helped, plural, one {# step} other {# steps}} of help.",
    {
      steps: recording.length,
      duration: duration(played),
      mistakes: count("mistake"),
      helped: count("help"),
    },
  );
  const { last } = recording;
  const outcome = game.outcome(last);
  byId("summary-shares").replaceChildren(
    ...shareRows(outcome.shares, last.players, (player) => handicapText(game, last, player)),
  );
  byId("summary-duel").replaceChildren(...duelColumns(outcome, last));

  const stride = Math.ceil(steps.length / POINTS);
  const sample = steps.filter((_, index) => index % stride === 0 || index === steps.length - 1);
  const { left, right, top, bottom } = CHART;
  /** @type {(value: (step: Step) => number, colour: string, width: number) => SVGElement} */
  const line = (value, colour, width) => {
    const moves = sample.map(
      (step) =>
        `H${left + ((right - left) * step.played) / (played || 1)}V${bottom - ((bottom - top) * value(step)) / total}`,
    );
    return shape("path", {
      d: `M${left} ${bottom}${moves.join("")}`,
      stroke: colour,
      "stroke-width": width,
    });
  };
  /** @type {(x: number, y: number, anchor: string, text: string) => SVGElement} */
  const label = (x, y, anchor, text) => shape("text", { x, y, "text-anchor": anchor }, text);

  const chart = shape("svg", {
    viewBox: "0 0 400 180",
    role: "img",
    "aria-label": t(
      "The {things} over time // a chart of digits, words or pieces; use no article",
      { things },
    ),
  });
  chart.append(
    shape("path", {
      d: `M${left} ${top}H${right}M${left} ${bottom}H${right}`,
      stroke: "var(--edge)",
    }),
    label(left - 6, top + 4, "end", `${total}`),
    label(left - 6, bottom + 4, "end", "0"),
    label(left, bottom + 18, "start", stopwatch(0)),
    label(
      (left + right) / 2,
      bottom + 18,
      "middle",
      t("{things}, by time played // under a chart of digits, words or pieces", { things }),
    ),
    label(right, bottom + 18, "end", stopwatch(played)),
    ...(game.isShared(recording.last) ? [line((step) => step.done, "var(--ink)", 2.5)] : []),
    ...Object.keys(progress.byPlayer ? recording.last.players : {}).map((id) =>
      line((step) => step.byPlayer.get(id) ?? 0, colourOf(id), 1.8),
    ),
  );
  byId("summary-chart").replaceChildren(chart);
}
