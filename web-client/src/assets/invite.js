import { copyText } from "./clipboard.js";
import { byId } from "./dom.js";

const COPIED_MILLIS = 2000;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** @param {{session?: string, watch: string}} ids a watch link's visitor has only the second */
export function mountInvite({ session, watch }) {
  const dialog = byId("invite", HTMLDialogElement);
  byId("play-link-row").hidden = !session;
  byId("local-only").hidden = !LOOPBACK.test(location.hostname);
  offer("play-link", `${location.origin}/s/${session}`);
  offer("watch-link", `${location.origin}/w/${watch}`);
  byId("invite-open").addEventListener("click", () => dialog.showModal());
}

/**
 * @param {string} id the field, whose button is `copy-<id>`
 * @param {string} link
 */
function offer(id, link) {
  const field = byId(id, HTMLInputElement);
  const button = byId(`copy-${id}`);
  const label = button.textContent;
  field.value = link;
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    button.textContent = (await copyText(link)) ? "Copied" : "Copy by hand";
    setTimeout(() => (button.textContent = label), COPIED_MILLIS);
  });
}
