import { underBase } from "../../../base.js";
import { t } from "../../../language/translate.js";
import { byId, element } from "../../../ui/dom.js";
import { copyWith } from "../../../ui/sharing/clipboard.js";
import { isLoopback, listOrigins } from "../../../ui/sharing/origins.js";
import { showQrCode } from "../../../ui/sharing/qr.js";

const COPIED_MILLIS = 2000;

/** What the invitation can be for, by the value of its radio button. */
const NOTES = {
  play: t("Friends scan this, or open the link."),
  watch: t("This lets people look and replay, but never sit down."),
  seat: t("This puts you in your seat on another device. Keep it private."),
  tv: t("Open this address on a TV, or on a laptop that is plugged into one:"),
};

/**
 * @param {{session?: string, watch: string}} ids a watch link's visitor has only the second
 * @param {() => string | undefined} token mine, while I have a seat
 */
export function mountInvite({ session, watch }, token) {
  const dialog = byId("invite", HTMLDialogElement);
  const kinds = byId("invite-kinds", HTMLFormElement);
  const link = byId("link", HTMLInputElement);
  const copy = byId("copy-link");
  const origins = byId("origins", HTMLSelectElement);

  function show() {
    const origin = origins.value || location.origin;
    const kind = /** @type {keyof typeof NOTES} */ (new FormData(kinds).get("kind"));
    const paths = {
      play: underBase(`/s/${session}`),
      watch: underBase(`/w/${watch}`),
      seat: underBase(`/s/${session}#seat=${token()}`),
      tv: underBase(`/tv/${session ?? watch}`),
    };
    link.value = origin + paths[kind];
    byId("invite-note").textContent = NOTES[kind];
    byId("code-row").hidden = kind !== "play";
    byId("tv-address").hidden = byId("tv-row").hidden = kind !== "tv";
    byId("tv-address").replaceChildren(origin.replace(/^http:\/\//, ""), element("wbr"), paths.tv);
    byId("local-only").hidden = !isLoopback(origin);
    // The link does without its picture.
    showQrCode(link.value).catch(() => {});
  }

  byId("code").textContent = session?.replace(/.{4}(?=.)/g, "$& ") ?? "";
  byId("tv-open", HTMLAnchorElement).href = underBase(`/tv/${session ?? watch}`);
  byId("tv-share").hidden = !navigator.share;
  // It fails when the person thinks better of it.
  byId("tv-share").addEventListener("click", () =>
    navigator.share({ url: link.value }).catch(() => {}),
  );
  byId("invite-play").hidden = !session;
  byId("invite-open").addEventListener("click", async () => {
    byId("invite-seat").hidden = !token();
    /** @type {RadioNodeList} */ (kinds.elements.namedItem("kind")).value = session
      ? "play"
      : "watch";
    await listOrigins(origins);
    byId("origins-row").hidden = origins.length < 2;
    show();
    dialog.showModal();
  });
  for (const choice of [kinds, origins]) choice.addEventListener("change", show);
  link.addEventListener("focus", () => link.select());
  copy.addEventListener("click", async () => {
    await copyWith(copy, link.value);
    setTimeout(() => (copy.textContent = t("Copy link // short")), COPIED_MILLIS);
  });
}
