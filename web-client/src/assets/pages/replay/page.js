import { byId } from "../../ui/dom.js";
import { showFailure } from "../../ui/failure.js";
import { loadRest } from "./load-rest.js";
import { offerRetry } from "./loading-status.js";
import { Recording } from "./recording.js";
import { id, isEmbedded, start } from "./start.js";
import { mountView } from "./view.js";

// No other page may be shown in a frame.
if (isEmbedded) for (const link of document.links) link.target = "_blank";

try {
  await open();
} catch (failure) {
  const { message, cause } = /** @type {Error & {cause?: {code?: string}}} */ (failure);
  const isGone = cause?.code === "not_found";
  showFailure(isGone ? undefined : message, { retry: !isGone });
}

async function open() {
  const { frames, head, game } = await start;
  const recording = new Recording(frames, game, head);
  if (recording.length === head) recording.complete();
  const showLoaded = mountView(id, recording, game, (total) => {
    recording.reopen(total);
    loadAll();
  });
  await loadAll();

  async function loadAll() {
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
}
