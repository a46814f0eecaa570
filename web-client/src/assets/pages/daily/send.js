import { addressAt } from "../../base.js";
import { t } from "../../language/translate.js";
import { qrCode } from "../../net/api.js";
import { allResults } from "../../state/dailies.js";
import { today } from "../../state/days.js";
import { copyText } from "../../ui/clipboard.js";
import { byId } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { sentence } from "../../ui/format.js";
import { originChoice } from "../../ui/starting/origin-choice.js";
import { qrPicture } from "../../ui/starting/qr.js";
import { fileOf } from "./results-file.js";
import { hashOf, shortHashesOf } from "./results-link.js";

/** As much as the server puts in a QR code. */
const LONGEST_CODED_LINK = 300;

/** The dialog that gives my results to another device: as QR codes, a link or a file. */
export function mountSending() {
  const link = byId("link", HTMLInputElement);
  const copy = byId("copy-link");
  /** @type {string[]} The links in the QR codes. */
  let coded = [];
  let index = 0;

  /** @param {string} origin */
  function show(origin) {
    const [results, page] = [allResults(), addressAt(origin, "/daily")];
    byId("sending").hidden = byId("save-file").hidden = results.length === 0;
    byId("nothing-to-send").hidden = results.length > 0;
    link.value = page + hashOf(results);
    copy.textContent = t("Copy link // short");
    coded = shortHashesOf(results, LONGEST_CODED_LINK - page.length).map((hash) => page + hash);
    byId("codes").hidden = coded.length < 2;
    if (coded.length > 0) showCode(0);
  }

  /** @param {number} wanted */
  async function showCode(wanted) {
    index = (wanted + coded.length) % coded.length;
    const address = coded[index];
    const place = { number: index + 1, count: coded.length };
    byId("code-number").textContent = t("Code {number} of {count}: scan each // QR codes", place);
    byId("qr").replaceChildren();
    try {
      const rows = await qrCode(address);
      if (coded[index] === address) byId("qr").replaceChildren(qrPicture(rows));
    } catch (failure) {
      byId("move-problem").textContent = sentence(/** @type {Error} */ (failure).message);
    }
  }

  byId("move-open").addEventListener("click", async () => {
    const { field, origin } = await originChoice("origins");
    field.addEventListener("change", () => show(origin()));
    byId("origin").replaceChildren(field);
    byId("origin").hidden = field.hidden;
    byId("move-problem").replaceChildren();
    show(origin());
    if (!byId("move", HTMLDialogElement).open) byId("move", HTMLDialogElement).showModal();
  });
  byId("previous-code").addEventListener("click", () => showCode(index - 1));
  byId("next-code").addEventListener("click", () => showCode(index + 1));
  link.addEventListener("focus", () => link.select());
  copy.addEventListener("click", async () => {
    const copied = await copyText(link.value);
    copy.textContent = copied ? t("Copied // a link; short") : t("Copy by hand // short");
  });
  byId("save-file").addEventListener("click", () =>
    download(fileOf(allResults()), `gridlog-daily-${today()}.json`),
  );
}
