/** @import { Presenter } from "../../../types.js" */
/** @import { Stage } from "./tools.js" */
import { t } from "../../../language/translate.js";
import { connectionText, showTalkBar } from "./talk-bar.js";

const RETRY_MILLIS = 2000;

/**
 * Keeps the replay and the pointer where a presenter has them, unless the viewer steps aside.
 *
 * @param {Stage} stage
 * @param {string} talk
 */
export function follow({ view, live, pointer, leave }, talk) {
  const { recording, playhead } = view;
  /** @type {Presenter | undefined} */
  let position;
  let isAside = false;
  let isBadLink = false;
  /** Going to the same step again would start its explanation over. */
  let ledTo = "";
  /** How long the log was when the recording was last asked for. */
  let loadedAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;

  function keepUp() {
    const { seq, player, x, y } = (!isAside && position?.online && position) || {};
    if (seq && seq > recording.length && recording.isComplete && live.seq > loadedAt) {
      loadedAt = live.seq;
      ledTo = "";
      view.loadNewer(live.seq);
    }
    if (seq && ledTo !== `${seq} ${player}`) {
      ledTo = `${seq} ${player}`;
      view.standAt(seq, player);
    }
    const isPointing = x !== undefined && y !== undefined && playhead.seq === seq;
    pointer.show(isPointing ? { x, y } : undefined);
    showBar();
  }

  /** @param {boolean} aside */
  function setAside(aside) {
    if (aside === isAside) return;
    isAside = aside;
    ledTo = "";
    // A step that was still awaited is the presenter's.
    if (playhead.awaited || playhead.playing) view.standAt(playhead.seq);
    keepUp();
  }

  function troubleText() {
    if (isBadLink) return t("This link names no presentation");
    if (!position) return connectionText(live) ?? t("Connecting…");
    return position.online ? undefined : t("The presenter is away");
  }

  function showBar() {
    const trouble = troubleText();
    const rejoin = {
      label: t("Rejoin // a presenter; short"),
      run: () => setAside(false),
      isMain: true,
    };
    const stepAside = {
      label: t("Step aside // from a presenter; short"),
      run: () => setAside(true),
    };
    showTalkBar({
      tone: trouble ? "waiting" : isAside ? "aside" : "live",
      status: trouble ?? (isAside ? t("You have stepped aside") : t("Following the presenter")),
      action: isBadLink ? undefined : isAside ? rejoin : trouble ? undefined : stepAside,
      end: { label: t("Leave the presentation"), run: leave },
    });
  }

  const ask = () => live.tell({ type: "follow_presenter", talk });
  const stopListening = live.listen({
    onEnter: ask,
    onChange() {
      if (live.status !== "online") position = undefined;
      keepUp();
    },
    onPresenter(heard) {
      position = heard;
      keepUp();
    },
    onRefusal({ code }) {
      isBadLink = code === "bad_request";
      if (!isBadLink) retry = setTimeout(ask, RETRY_MILLIS);
      showBar();
    },
  });
  view.onShow = keepUp;
  view.onSteer = () => setAside(true);
  live.open();

  return {
    end() {
      clearTimeout(retry);
      stopListening();
    },
  };
}
