import { addressAt } from "../../../base.js";
import { t } from "../../../language/translate.js";
import { byId } from "../../../ui/dom.js";
import { copyWith } from "../../../ui/sharing/clipboard.js";
import { isLoopback, listOrigins } from "../../../ui/sharing/origins.js";
import { showQrCode } from "../../../ui/sharing/qr.js";

const COPIED_MILLIS = 2000;

/** The dialog that hands out a talk's link, or the code that embeds the replay. */
export function mountHandout() {
  const dialog = byId("handout", HTMLDialogElement);
  const link = byId("talk-link", HTMLInputElement);
  const code = byId("embed-code", HTMLTextAreaElement);
  const startsHere = byId("embed-here", HTMLInputElement);
  const origins = byId("origins", HTMLSelectElement);
  const copy = byId("handout-copy");
  /** @type {(origin: string) => unknown} */
  let fill = () => {};

  const isTalk = () => dialog.dataset.kind === "talk";
  const nameCopy = () =>
    (copy.textContent = isTalk() ? t("Copy link // short") : t("Copy code // short"));

  function show() {
    const origin = origins.value || location.origin;
    byId("local-only").hidden = !isLoopback(origin);
    fill(origin);
  }

  /** @type {(kind: "talk" | "embed", heading: string) => Promise<void>} */
  async function open(kind, heading) {
    await listOrigins(origins);
    byId("origins-row").hidden = origins.length < 2;
    dialog.dataset.kind = kind;
    byId("handout-heading").textContent = heading;
    nameCopy();
    show();
    if (!dialog.open) dialog.showModal();
    copy.focus();
  }

  for (const choice of [origins, startsHere]) choice.addEventListener("change", show);
  for (const field of [link, code]) field.addEventListener("focus", () => field.select());
  copy.addEventListener("click", async () => {
    await copyWith(copy, (isTalk() ? link : code).value);
    setTimeout(nameCopy, COPIED_MILLIS);
  });

  return {
    /** @type {(watch: string, talk: string) => Promise<void>} */
    showTalk(watch, talk) {
      fill = (origin) => {
        link.value = addressAt(origin, `/r/${watch}?talk=${talk}`);
        // The link does without its picture.
        showQrCode(link.value).catch(() => {});
      };
      return open("talk", t("You are presenting"));
    },
    /** @type {(watch: string, step: number) => Promise<void>} */
    showEmbed(watch, step) {
      byId("embed-step").textContent = t("Start at step {step}", { step });
      fill = (origin) =>
        (code.value = frameCode(
          addressAt(origin, `/embed/${watch}${startsHere.checked ? `#${step}` : ""}`),
        ));
      return open("embed", t("Embed it in a web page"));
    },
  };
}

/** @param {string} address */
function frameCode(address) {
  const title = document.title.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const look = `width="640" height="560" style="max-width:100%;border:0"`;
  return `<iframe src="${address}" title="${title}" ${look} loading="lazy"></iframe>`;
}
