/** @import { View } from "../view.js" */
import { ownTalk } from "../teaching.js";
import { follow } from "./follower.js";
import { mountHandout } from "./handout.js";
import { LiveGame } from "./live-game.js";
import { mountNotebook } from "./notebook.js";
import { mountPointer } from "./pointer.js";
import { present } from "./presenter.js";
import { showTalkBar } from "./talk-bar.js";

/**
 * What a presenter and a follower both work with.
 * @typedef {object} Stage
 * @property {View} view
 * @property {LiveGame} live
 * @property {ReturnType<typeof mountPointer>} pointer
 * @property {() => void} leave ends my part in the talk
 */

/** @param {View} view */
export function mountTools(view) {
  const live = new LiveGame(view.id);
  const handout = mountHandout();
  /** @type {Stage} */
  const stage = { view, live, pointer: mountPointer(view.board), leave };
  /** @type {{end: () => void, showLink?: () => void} | undefined} */
  let part;

  live.listen({
    onChange() {
      view.recording.live = live.state;
      view.showNotes();
    },
  });

  function leave() {
    if (!part) return;
    part.end();
    part = view.onShow = view.onSteer = undefined;
    stage.pointer.show(undefined);
    showTalkBar(undefined);
    history.replaceState(null, "", location.pathname + location.hash);
    // A new socket is in no talk.
    live.close();
  }

  return {
    openNotes: mountNotebook(view, live),
    embed: async () => handout.showEmbed(await live.watchId(), view.playhead.seq),
    present() {
      if (!part?.showLink) {
        leave();
        part = present(stage, handout.showTalk);
      }
      part.showLink?.();
    },
    /** Takes up the talk that the address names, or that this tab was giving. */
    resumeTalk() {
      const talk = new URLSearchParams(location.search).get("talk");
      const own = ownTalk(view.id).get();
      if (talk && talk !== own?.talk) {
        ownTalk(view.id).set(undefined);
        part = follow(stage, talk);
      } else if (own) {
        if (!cameByLinkToStep()) view.standAt(own.seq, own.player);
        part = present(stage, handout.showTalk);
      }
    },
  };
}

/** After a reload, the step in the address is an old one. */
function cameByLinkToStep() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return location.hash !== "" && visit?.type === "navigate";
}
