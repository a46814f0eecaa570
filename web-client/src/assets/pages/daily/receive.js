/** @import { Result } from "../../state/dailies.js" */
import { t } from "../../language/translate.js";
import { addResults, allResults, merged } from "../../state/dailies.js";
import { addDays, today } from "../../state/days.js";
import { dayText } from "../../ui/daily-text.js";
import { byId } from "../../ui/dom.js";
import { problemOf } from "../../ui/format.js";
import { onFile } from "../../ui/sharing/files.js";
import { resultsInFile } from "./results-file.js";
import { PREFIX, resultsInHash } from "./results-link.js";

/** Time zones are up to 26 hours apart. */
const MOST_DAYS_AHEAD = 2;

/**
 * Takes in results from a link or a file. It asks first, since anyone can send a link.
 * @param {() => void} onAdded
 */
export function mountReceiving(onAdded) {
  const dialog = byId("receive", HTMLDialogElement);
  const upload = byId("upload", HTMLInputElement);
  /** @type {Result[]} */
  let offered = [];

  /** @type {(step: {text?: string, problem?: string, asks?: boolean}) => void} */
  function show({ text = "", problem = "", asks = false }) {
    byId("receive-text").textContent = text;
    byId("receive-problem").textContent = problem;
    byId("receive-ask").hidden = !asks;
    byId("receive-close").hidden = asks;
    for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
    if (!dialog.open) dialog.showModal();
    byId(asks ? "receive-add" : "receive-close").focus();
  }

  /** @param {() => Result[] | Promise<Result[]>} read */
  async function offer(read) {
    try {
      offered = await read();
    } catch (failure) {
      return show({ problem: problemOf(failure) });
    }
    const latest = addDays(today(), MOST_DAYS_AHEAD);
    const early = offered.find(({ day }) => day > latest);
    if (early) {
      const day = dayText(early.day, { dateStyle: "long" });
      return show({ problem: t("A result is for {day}, which has yet to come.", { day }) });
    }
    const { changes: count } = merged(allResults(), offered);
    if (count === 0) return show({ text: t("There is nothing new in it for this browser.") });
    const text = t(
      "Add {count, plural, one {# result} other {# results}} to this browser? Those that are here stay.",
      { count },
    );
    show({ text, asks: true });
  }

  function offerLink() {
    const { hash, pathname } = location;
    if (!hash.startsWith(PREFIX)) return;
    history.replaceState(null, "", pathname);
    offer(() => resultsInHash(hash));
  }

  byId("receive-add").addEventListener("click", () => {
    if (!addResults(offered))
      return show({
        problem: t("This browser could not keep the result: its storage is full or off."),
      });
    onAdded();
    show({ text: t("Added. They are in the calendar now. // results") });
  });
  byId("open-file").addEventListener("click", () => upload.click());
  onFile(upload, (file) => offer(() => resultsInFile(file)));
  addEventListener("hashchange", offerLink);
  offerLink();
}
