/** @import { Connection } from "../../../net/connection.js" */
/** @import { Finish, Result } from "../../../state/dailies.js" */
/** @import { Store } from "../../../state/store.js" */
/** @import { GameCard, Rank, Welcome } from "../../../types.js" */
import { underBase } from "../../../base.js";
import { t } from "../../../language/translate.js";
import { fetchRank } from "../../../net/api.js";
import { addResults, begunDaily, resultsOf, streaksIn, tookPart } from "../../../state/dailies.js";
import { localDay, today } from "../../../state/days.js";
import { dayText, finishText, HELP_NAMES, levelOn } from "../../../ui/daily-text.js";
import { addStylesheet, button, byId, element, icon, problemLine } from "../../../ui/dom.js";
import { dotted, sentence } from "../../../ui/format.js";
import { resultSharing } from "../../../ui/sharing/daily-result.js";

/**
 * A Daily's part of the closing screen. It also records my result, once the server has ranked the
 * game, since only the server can tell a Daily from a copy of one.
 *
 * @param {{store: Store, card: GameCard, connection: Connection, welcome: Welcome}} page
 */
export function mountDaily({ store, card, connection, welcome }) {
  const { game, daily: day = "" } = store.state;
  if (!day) return;
  const { session, watch } = welcome;
  // It can be read without its styles.
  addStylesheet("/assets/css/daily-result.css").catch(() => {});
  const body = element("div");
  const heading = dotted(dayText(day), levelOn(card, day));
  const title = element("h3", { id: "finish-daily-heading" }, heading);
  byId("finish-note").after(
    element("section", { id: "finish-daily", "aria-labelledby": title.id }, title, body),
  );
  const calendar = element(
    "a",
    { class: "button", href: underBase(`/daily#${game}`) },
    icon("calendar"),
    t("Calendar"),
  );

  /** By the server's clock. Of a game that was over when I came, its last event must do. */
  let finishedAt = store.state.status === "finished" ? welcome.played.at : undefined;
  store.onDiff(({ at, patch }) => {
    if (patch.status) finishedAt = patch.status === "finished" ? at : undefined;
  });

  /** @type {unknown} The finished board that is ranked, or about to be. */
  let ranked;
  let isSeatNoted = false;
  function follow() {
    const { status, board } = store.confirmed ?? store.state;
    if (status === "finished") return void (board === ranked || rank(board));
    ranked = undefined;
    if (store.me && !isSeatNoted) tookPart(watch).set((isSeatNoted = true));
  }
  store.subscribe(follow);
  follow();

  /** @param {unknown} board */
  async function rank(board) {
    ranked = board;
    show([element("p", { class: "muted waiting" }, t("Ranking this game…"))]);
    const [answer] = await Promise.allSettled([fetchRank(watch)]);
    if (ranked !== board) return;
    if (answer.status === "rejected" && answer.reason.cause?.code !== "wrong_phase") {
      const problem = sentence(answer.reason.message);
      const retry = button({}, () => rank(board), t("Try again"));
      return show([problemLine(problem)], retry);
    }
    if (begunDaily(game, day).get() === session) begunDaily(game, day).set(undefined);
    if (answer.status === "rejected")
      return show([note(t("This is a copy of a Daily, so it has no rank and does not count."))]);
    const { me, state } = store;
    if (me && (isSeatNoted || tookPart(watch).get() || me === state.founder))
      showMine(answer.value, state.players[me]?.score);
    else show([figures(...rankFigures(answer.value, answer.value)), bestList(answer.value)]);
  }

  /** @type {(ranking: Rank, ownScore?: number) => void} A table is ranked by its best score. */
  function showMine(ranking, ownScore) {
    const { millis, score, help } = ranking;
    const finish = score === undefined ? { millis, help } : { score: ownScore ?? score, help };
    const now = connection.serverNow();
    const onTheDay = localDay(Date.now() - (now - (finishedAt ?? now))) <= day;
    const result = { game, day, ...finish, onTheDay, session };
    const earlier = resultsOf(game).find((it) => it.day === day);
    const isKept = Boolean(earlier) || addResults([result]);
    const first = earlier ?? result;
    const counts = finishText(first) === finishText(finish) && first.help === help;
    const { current } = streaksIn(resultsOf(game), today());
    const place = counts && { rank: ranking.rank, of: ranking.of };
    const sharing = resultSharing(card, { ...first, ...place });
    show(
      [
        figures(...rankFigures(ranking, finish), [
          t("Streak // days in a row; short"),
          `${current}`,
        ]),
        note(remarkOn(first, counts, isKept)),
        bestList(ranking),
      ],
      sharing.button,
    );
    body.append(sharing.status);
  }

  /** @type {(parts: HTMLElement[], action?: HTMLElement) => void} */
  function show(parts, action) {
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...parts, element("div", { class: "row even" }, action, calendar));
    if (hadFocus) (action ?? calendar).focus();
  }
}

/** @param {string} text */
const note = (text) => element("p", { class: "muted" }, text);

/** @type {(first: Result, counts: boolean, isKept: boolean) => string} */
function remarkOn(first, counts, isKept) {
  if (!isKept) return t("This browser could not keep the result: its storage is full or off.");
  if (!counts) {
    const result = dotted(finishText(first), HELP_NAMES[first.help]);
    return t("Your first finish of this day is the one that counts: {result}.", { result });
  }
  return first.onTheDay ? "" : t("Finished after its day, so it adds nothing to a streak.");
}

/** @type {(ranking: Rank, finish: Finish) => [string, string][]} */
const rankFigures = ({ rank, of }, finish) => [
  [HELP_NAMES[finish.help], finishText(finish)],
  [t("Rank here // on this server; short"), t("{done} of {total}", { done: rank, total: of })],
];

/** @param {[string, string][]} pairs each a name and its value */
const figures = (...pairs) =>
  element(
    "dl",
    { class: "figures" },
    ...pairs.map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    ),
  );

/** @param {Rank} ranking */
function bestList({ best, rank, of, unaided }) {
  /** @param {Finish} finish equal results share a rank */
  const rankOf = (finish) =>
    1 + best.findIndex((it) => JSON.stringify(it) === JSON.stringify(finish));
  const rows = best.map((finish, index) =>
    element(
      "li",
      index + 1 === rank ? { "aria-current": "true" } : {},
      element("span", {}, `${rankOf(finish)}`),
      element("strong", {}, finishText(finish)),
      index + 1 === rank && element("span", {}, t("This game")),
      finish.help !== "none" && element("em", {}, HELP_NAMES[finish.help]),
    ),
  );
  return element(
    "details",
    {},
    element("summary", {}, t("The best on this server")),
    element("ol", {}, ...rows),
    note(t("Games without help ({unaided} of {count}) rank first.", { unaided, count: of })),
  );
}
