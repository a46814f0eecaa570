import { addressAt } from "../../../base.js";
import { t } from "../../../language/translate.js";
import { lanOrigins, qrCode } from "../../../net/api.js";
import { copyText } from "../../../ui/clipboard.js";
import { byId } from "../../../ui/dom.js";
import { isLoopback, qrPicture } from "../../../ui/starting/qr.js";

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
    if (isLoopback(location.origin) && origins.length === 0) {
      const found = await lanOrigins().catch(() => []);
      origins.replaceChildren(...found.map((each) => new Option(new URL(each).hostname, each)));
      byId("origins-row").hidden = found.length < 2;
    }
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
    copy.textContent = (await copyText((isTalk() ? link : code).value))
      ? t("Copied // a link; short")
      : t("Copy by hand // short");
    setTimeout(nameCopy, COPIED_MILLIS);
  });

  return {
    /** @type {(watch: string, talk: string) => Promise<void>} */
    showTalk(watch, talk) {
      fill = async (origin) => {
        const address = (link.value = addressAt(origin, `/r/${watch}?talk=${talk}`));
        byId("qr").replaceChildren();
        // The link does without its picture.
        const rows = await qrCode(address).catch(() => undefined);
        if (rows && link.value === address) byId("qr").replaceChildren(qrPicture(rows));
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
