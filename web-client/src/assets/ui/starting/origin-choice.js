import { t } from "../../language/translate.js";
import { lanOrigins } from "../../net/api.js";
import { element } from "../dom.js";
import { isLoopback } from "./qr.js";

/**
 * The address at which another device finds this server, for a QR code. Its field shows only on the
 * server's own computer, if that has several addresses, or none.
 *
 * @param {string} id the field's
 */
export async function originChoice(id) {
  const found = isLoopback(location.origin) ? await lanOrigins().catch(() => []) : [];
  const select = element(
    "select",
    { id },
    ...found.map((each) => new Option(new URL(each).hostname, each)),
  );
  const origin = () => select.value || location.origin;
  const field = element("div");
  if (found.length > 1)
    field.append(element("label", { for: id }, t("Address in the QR code")), select);
  else if (isLoopback(origin())) {
    const warning = t(
      "A phone cannot reach this address. For that, start the server with `--host 0.0.0.0`.",
    );
    const parts = warning.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));
    field.append(element("p", { class: "caution" }, ...parts));
  } else field.hidden = true;
  return { field, origin };
}
