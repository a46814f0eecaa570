import { byId } from "./dom.js";
import { sentence } from "./format.js";

/**
 * Says, in place of the whole page, why it cannot be opened.
 * @param {string | undefined} message none leaves the page's own
 * @param {{retry: boolean, heading?: string}} options whether a reload may help
 */
export function showFailure(message, { retry, heading }) {
  if (heading) byId("failure-heading").textContent = heading;
  if (message) byId("failure-reason").textContent = sentence(message);
  byId("failure-retry").hidden = !retry;
  byId("failure-retry").onclick = () => location.reload();
  document.body.dataset.role = "failed";
}
