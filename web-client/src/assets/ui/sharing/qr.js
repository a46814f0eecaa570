import { t } from "../../language/translate.js";
import { qrCode } from "../../net/api.js";
import { byId, shape } from "../dom.js";

/** A scanner needs this many light squares around the code. */
const QUIET_ZONE = 4;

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

let wanted = "";

/** @param {string} link is pictured in `#qr`, unless another has been asked for by then */
export async function showQrCode(link) {
  wanted = link;
  byId("qr").replaceChildren();
  const rows = await qrCode(link);
  if (wanted === link) byId("qr").replaceChildren(qrPicture(rows));
}
