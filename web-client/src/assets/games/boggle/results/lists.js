// Words as chips, in groups with headings.

/** @import { State } from "../../../types.js" */
/** @import { Found, Side, Words } from "./sides.js" */
import { t } from "../../../language/translate.js";
import { element } from "../../../ui/dom.js";
import { avatar, colouredName } from "../../../ui/players/avatars.js";
import { hasTeams, teamName } from "./sides.js";

/** @type {(word: string, found?: Found, players?: State["players"]) => HTMLElement} */
export function chip(
  word,
  { points, shared, unsent, spelling = word, by, kind } = {},
  players = {},
) {
  const name = by && players[by]?.name;
  return element(
    "button",
    {
      type: "button",
      class: unsent ? "word unsent" : kind === "short" ? "word short" : "word",
      ...(kind === "short" && { title: t("Allowed by a handicap // a short word") }),
      "data-word": word,
      "data-spelling": spelling,
      ...(name && { title: t("Found by {name}", { name }) }),
    },
    by && name ? avatar(by, name) : undefined,
    shared ? element("s", { title: t("Found by several players") }, spelling) : spelling,
    points ? element("sup", {}, `${points}`) : undefined,
  );
}

/** @type {(words: Words, players: State["players"]) => HTMLElement[]} Newest first. */
export const chipsOf = (words, players) =>
  Object.entries(words)
    .reverse()
    .map(([word, found]) => chip(word, found, players));

/** @param {HTMLElement[]} chips there may be more than a call can take as arguments */
export function chipRow(chips) {
  const row = element("div", { class: "words" });
  for (const each of chips) row.append(each);
  return row;
}

/** @type {(heading: (Node | string)[], chips: HTMLElement[], ...rest: HTMLElement[]) => HTMLElement} */
export const group = (heading, chips, ...rest) =>
  element("section", {}, element("h3", {}, ...heading), chipRow(chips), ...rest);

/** @type {(name: string, heading: string, ...inside: HTMLElement[]) => HTMLElement} Closed at first. */
export const fold = (name, heading, ...inside) =>
  element("details", { "data-fold": name }, element("summary", {}, heading), ...inside);

/** @type {(state: State, side: Side, note: string) => (Node | string)[]} */
export function sideHeading(state, { team, members }, note) {
  const names = members.flatMap((id) => [", ", colouredName(state.players, id)]).slice(1);
  return hasTeams(state)
    ? [element("strong", {}, teamName(team)), " (", ...names, `) ${note}`]
    : [...names, ` ${note}`];
}
