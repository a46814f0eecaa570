import { byId } from "../../ui/dom.js";
import { showFailure } from "../../ui/failure.js";
import { loadRest } from "./load-rest.js";
import { offerRetry } from "./loading-status.js";
import { Recording } from "./recording.js";
import { id, start } from "./start.js";
import { mountView } from "./view.js";

try {
  await open();
} catch (failure) {
  const { message, cause } = /** @type {Error & {cause?: {code?: string}}} */ (failure);
  showFailure(message, { retry: cause?.code !== "not_found" });
}

async function open() {
  const { frames, head, game } = await start;
  const recording = new Recording(frames, game, head);
  if (recording.length === head) recording.complete();
  const showLoaded = mountView(id, recording, game);
  while (!recording.isComplete) {
    try {
      await loadRest(id, recording, showLoaded);
      recording.complete();
      byId("held-back").hidden = recording.length >= head;
    } catch (failure) {
      await offerRetry(recording, /** @type {Error} */ (failure));
    }
    showLoaded();
  }
}
