/** @import { GameCard } from "../../types.js" */
import { element } from "../dom.js";

/** @param {GameCard} card */
export const ruleItems = ({ rules }) =>
  rules.map(([point, rest]) =>
    element("li", {}, element("span", {}, element("strong", {}, point), ` ${rest}`)),
  );
