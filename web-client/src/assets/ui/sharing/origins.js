import { t } from "../../language/translate.js";
import { lanOrigins } from "../../net/api.js";
import { element, withCode } from "../dom.js";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** @param {string} origin whether a phone that scanned it would look for the server on itself */
export const isLoopback = (origin) => LOOPBACK.test(new URL(origin).hostname);

/** Where other devices find the server, if this page is at localhost. The likeliest is first. */
const otherOrigins = async () => (isLoopback(location.origin) ? lanOrigins().catch(() => []) : []);

/** For a link that is handed to someone. */
export const originForOthers = async () => (await otherOrigins())[0] ?? location.origin;

/** @param {HTMLSelectElement} select keeps its choice. On a VPN, the likeliest may be the wrong one */
export async function listOrigins(select) {
  const chosen = select.value;
  const found = await otherOrigins();
  select.replaceChildren(
    ...found.map((each) => new Option(new URL(each).hostname, each, false, each === chosen)),
  );
}

/**
 * The address at which another device finds this server, for a QR code. Its field shows only on the
 * server's own computer, if that has several addresses, or none.
 *
 * @param {string} id the field's
 */
export async function originChoice(id) {
  const select = element("select", { id });
  await listOrigins(select);
  const origin = () => select.value || location.origin;
  const field = element("div");
  if (select.length > 1)
    field.append(element("label", { for: id }, t("Address in the QR code")), select);
  else if (isLoopback(origin())) {
    const warning = t(
      "A phone cannot reach this address. For that, start the server with `--host 0.0.0.0`.",
    );

    field.append(element("p", { class: "caution" }, ...withCode(warning)));
  } else field.hidden = true;
  return { field, origin };
}
