/** @import { Recording } from "./recording.js" */
import { BROKE_OFF, streamReplay } from "../../net/api.js";

/** Input and painting wait no longer than this for their turn. */
const SLICE_MILLIS = 12;

/**
 * Adds the steps that a recording lacks. After a failure it keeps those that came, and can be
 * called again.
 *
 * @param {string} id
 * @param {Recording} recording
 * @param {() => void} onSteps called when there are more
 * @throws {Error} with a message for the user
 */
export async function loadRest(id, recording, onSteps) {
  const { lines, horizon } = await streamReplay(id);
  recording.total = horizon;
  let seq = 0;
  let sliceBegan = performance.now();
  for await (const line of lines) {
    if (++seq > recording.length) {
      recording.add(JSON.parse(line));
      onSteps();
    }
    if (performance.now() - sliceBegan > SLICE_MILLIS) {
      await giveWay();
      sliceBegan = performance.now();
    }
  }
  // A proxy can end a broken answer as if it were whole.
  if (recording.length < horizon) throw new Error(BROKE_OFF);
}

/** A timer would do, but in a hidden tab it waits for a second. */
function giveWay() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(undefined);
  }).then(() => port1.close());
}
