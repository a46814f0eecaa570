import { addressAt, underBase } from "../../base.js";
import { lanOrigins, qrCode, renewCode } from "../../net/api.js";
import { byId, setText } from "../../ui/dom.js";
import { isLoopback } from "../../ui/sharing/origins.js";
import { qrPicture } from "../../ui/sharing/qr.js";

/** A code lasts two minutes from its last renewal. */
const RENEWAL_MILLIS = 30_000;

/**
 * The way in: a QR code and a short code, which both lead to the table's newest game.
 * @param {string} id the page's
 * @param {() => void} onChange
 */
export function mountJoin(id, onChange) {
  let session = id;
  let isAllowed = false;
  let isLocked = false;
  let pictured = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** One at a time, so that a late answer cannot lead back to an older game. */
  let renewing = Promise.resolve();

  async function renew() {
    clearTimeout(timer);
    if (!isAllowed) return;
    timer = setTimeout(renewInTurn, RENEWAL_MILLIS);
    try {
      const answer = await renewCode(session);
      if (answer.session !== session)
        history.replaceState(null, "", underBase(`/tv/${answer.session}`));
      session = answer.session;
      showCode(answer.code);
    } catch (failure) {
      const refusal = /** @type {{cause?: {code?: string}}} */ (failure).cause?.code;
      // Someone was removed, and must not be led to the next game.
      if (refusal === "forbidden") isAllowed = false;
      if (refusal === "wrong_phase") showCode("");
    }
    // The next renewal tries again.
    if (isAllowed) await showLink().catch(() => {});
    onChange();
  }

  async function showLink() {
    const [origin = location.origin] = isLoopback(location.origin) ? await lanOrigins() : [];
    const link = addressAt(origin, `/s/${session}`);
    setText(byId("address"), addressAt(origin).replace(/^http:\/\//, ""));
    byId("local-only").hidden = !isLoopback(origin);
    if (link === pictured) return;
    byId("qr").replaceChildren(qrPicture(await qrCode(link)));
    pictured = link;
  }

  const renewInTurn = () => void (renewing = renewing.then(renew));
  const isOpen = () => isAllowed && !isLocked;

  showCode("");
  return {
    /** For a page that was opened with the playing id. */
    allow: () => void (isAllowed = true),
    close: () => void (isAllowed = false),
    isAllowed: () => isAllowed,
    isOpen,
    renew: renewInTurn,
    /** @param {boolean} locked */
    show(locked) {
      isLocked = locked;
      byId("join").hidden = !isOpen();
      document.body.classList.toggle("joinable", isOpen());
    },
  };
}

/** @param {string} code */
function showCode(code) {
  byId("by-code").hidden = !code;
  setText(byId("code"), code.toUpperCase().replace(/.{3}(?=.)/g, "$& "));
}
