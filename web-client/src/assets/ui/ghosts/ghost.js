/** @import { Ghost } from "../../types.js" */
import { t } from "../../language/translate.js";
import { element, icon } from "../dom.js";

/**
 * How many cells or words a ghost had after so much play.
 * @type {(ghost: Ghost, millis: number) => number}
 */
export const ghostCountAt = ({ progress }, millis) =>
  progress.findLast(([at]) => at <= millis)?.[1] ?? 0;

/** @param {Ghost} ghost */
export const ghostName = ({ name }) => t("{name}’s ghost // a player's recorded run", { name });

/** @param {Ghost} ghost */
export const upAgainst = ({ name }) =>
  t("You are up against {name}’s ghost: a recorded attempt at the same puzzle.", { name });

export const ghostAvatar = () =>
  element("span", { class: "avatar ghost", "aria-hidden": "true" }, icon("ghost"));

/** @type {(ghost: Ghost, share: number, label: string) => HTMLElement} A bar among the players'. */
export const ghostRow = (ghost, share, label) =>
  element(
    "li",
    { class: "ghost-row", title: ghostName(ghost) },
    ghostAvatar(),
    element("bdi", { class: "name", "aria-hidden": "true" }, ghost.name),
    element("span", { class: "spoken" }, ghostName(ghost)),
    element("progress", { value: `${share}`, "aria-hidden": "true" }),
    element("span", { class: "score" }, label),
  );
