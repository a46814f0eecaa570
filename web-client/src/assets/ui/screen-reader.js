import { t } from "../language/translate.js";
import { byId, setText } from "./dom.js";

/** @param {string} text tells a screen reader where I am, in place of what it was told before */
export const announcePosition = (text) => setText(byId("spoken-position"), text);

/** @param {string} cell such as "r2c3" */
export const spokenCell = (cell) =>
  cell.replace(/r(\d+)c(\d+)/, (_, row, column) =>
    t("row {row}, column {column}", { row, column }),
  );
