/** @import { Recording } from "./recording.js" */
import { locale, t } from "../../language/translate.js";
import { byId, setText } from "../../ui/dom.js";
import { sentence } from "../../ui/format.js";

const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/**
 * Says how much of a recording is there, and which step the playhead waits for.
 * @type {(recording: Recording, awaited?: number) => void}
 */
export function showLoading({ length, total, isComplete }, awaited) {
  byId("loading").hidden = isComplete || !byId("load-failure").hidden;
  byId("loaded", HTMLProgressElement).value = length / total;
  const percentage = PERCENT.format(Math.floor((100 * length) / total) / 100);
  setText(byId("loaded-text"), t("Loaded {percentage} // short", { percentage }));
  setText(byId("awaited"), awaited ? t("Waiting for step {step} // short", { step: awaited }) : "");
}

/**
 * Says where and why loading stopped, until the viewer asks to try again.
 * @type {(recording: Recording, failure: Error) => Promise<void>}
 */
export async function offerRetry({ length, total }, { message }) {
  const notice = byId("load-failure");
  notice.hidden = false;
  byId("loading").hidden = true;
  const loaded = t("Only {count} of {total} steps have loaded.", { count: length, total });
  byId("load-failure-text").textContent = `${loaded} ${sentence(message)}`;
  await new Promise((pressed) => (byId("load-retry").onclick = pressed));
  notice.hidden = true;
}
