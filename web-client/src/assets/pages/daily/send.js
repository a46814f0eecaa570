import { addressAt } from "../../base.js";
import { t } from "../../language/translate.js";
import { allResults } from "../../state/dailies.js";
import { today } from "../../state/days.js";
import { byId, setText } from "../../ui/dom.js";
import { problemOf } from "../../ui/format.js";
import { copyWith } from "../../ui/sharing/clipboard.js";
import { download } from "../../ui/sharing/files.js";
import { originChoice } from "../../ui/sharing/origins.js";
import { showQrCode } from "../../ui/sharing/qr.js";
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
  function showCode(wanted) {
    index = (wanted + coded.length) % coded.length;

    const place = { number: index + 1, count: coded.length };
    byId("code-number").textContent = t("Code {number} of {count}: scan each // QR codes", place);
    showQrCode(coded[index]).catch((failure) => setText(byId("move-problem"), problemOf(failure)));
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
  copy.addEventListener("click", () => copyWith(copy, link.value));
  byId("save-file").addEventListener("click", () =>
    download(fileOf(allResults()), `gridlog-daily-${today()}.json`),
  );
}
