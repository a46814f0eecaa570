/** @import { Recording } from "./recording.js" */
import { byId, setText } from "../../ui/dom.js";
import { sentence } from "../../ui/format.js";

/**
 * Says how much of a recording is there, and which step the playhead waits for.
 * @type {(recording: Recording, awaited?: number) => void}
 */
export function showLoading({ length, total, isComplete }, awaited) {
  byId("loading").hidden = isComplete || !byId("load-failure").hidden;
  byId("loaded", HTMLProgressElement).value = length / total;
  setText(byId("loaded-text"), `Loaded ${Math.floor((100 * length) / total)}%`);
  setText(byId("awaited"), awaited ? `Waiting for step ${awaited}` : "");
}

/**
 * Says where and why loading stopped, until the viewer asks to try again.
 * @type {(recording: Recording, failure: Error) => Promise<void>}
 */
export async function offerRetry({ length, total }, { message }) {
  const notice = byId("load-failure");
  notice.hidden = false;
  byId("loading").hidden = true;
  byId("load-failure-text").textContent =
    `Only ${length} of ${total} steps have loaded. ${sentence(message)}`;
  await new Promise((pressed) => (byId("load-retry").onclick = pressed));
  notice.hidden = true;
}
