import { t } from "../../language/translate.js";
import { shape } from "../dom.js";

/** A scanner needs this many light squares around the code. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** @param {string} origin whether a phone that scanned it would look for the server on itself */
export const isLoopback = (origin) => LOOPBACK.test(new URL(origin).hostname);

/** @param {string[]} rows as the server gives them */
export function qrPicture(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return shape(
    "svg",
    {
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
      role: "img",
      "aria-label": t("The link as a QR code"),
    },
    shape("path", { d: squares.join(""), "shape-rendering": "crispEdges" }),
  );
}
