/** @import { Stored } from "../../../state/storage.js" */
/** @import { Spot } from "./pointer.js" */
/** @import { Stage } from "./tools.js" */
import { t } from "../../../language/translate.js";
import { stored } from "../../../state/storage.js";
import { sentence } from "../../../ui/format.js";
import { toast } from "../../../ui/toast.js";
import { ownTalk } from "../teaching.js";
import { randomId } from "./random-id.js";
import { connectionText, showTalkBar } from "./talk-bar.js";

/** The server takes 20 positions a second. */
const SEND_MILLIS = 60;
const RETRY_MILLIS = 1000;
const PASSING = ["rate_limited", "busy", "server_error"];

/** @type {(id: string) => Stored<string>} It is kept, so a link can be handed out days ahead. */
const talkKey = (id) => stored(() => localStorage, `talk-key:${id}`);

/**
 * Tells whoever follows where the replay and the pointer are.
 *
 * @param {Stage} stage
 * @param {(watch: string, talk: string) => void} handOut
 */
export function present({ view, live, pointer, leave }, handOut) {
  const key = talkKey(view.id).get() ?? randomId();
  talkKey(view.id).set(key);
  /** @type {string | undefined} */
  let talk;
  /** @type {Spot | undefined} */
  let spot;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let sent = "";
  let wantsLink = false;
  let isTouched = false;

  function position() {
    const { awaited, seq } = view.playhead;
    return { seq: awaited ?? seq, player: view.player };
  }

  /** Sends the position if it is news, at once or when the last has had its time. */
  function send() {
    const request = { type: "present_replay", key, ...position(), ...spot };
    const text = JSON.stringify(request);
    if (timer || text === sent) return;
    sent = text;
    live.tell(request);
    sendAfter(SEND_MILLIS);
  }

  /** @param {number} millis */
  function sendAfter(millis) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      send();
    }, millis);
  }

  function sendAgain() {
    sent = "";
    send();
  }

  const remember = () => ownTalk(view.id).set({ talk, ...position() });

  function showLink() {
    wantsLink = !talk;
    if (talk && live.watch) handOut(live.watch, talk);
  }

  function showBar() {
    const trouble = connectionText(live);
    showTalkBar({
      tone: trouble ? "waiting" : "live",
      status: trouble ?? t("You are presenting"),
      action: { label: t("Link"), run: showLink },
      end: { label: t("Stop presenting"), run: leave },
    });
  }

  const stopListening = live.listen({
    onEnter: sendAgain,
    onChange: showBar,
    onPresenter(heard) {
      // The end of my last socket can reach the server after the start of this one.
      if (!heard.online) return sendAgain();
      if (talk) return;
      talk = heard.talk;
      remember();
      if (wantsLink) showLink();
    },
    onRefusal({ code, message }) {
      sent = "";
      if (PASSING.includes(code)) return sendAfter(RETRY_MILLIS);
      toast(sentence(message));
      leave();
    },
  });
  const stopTracking = pointer.track((to, byTouch) => {
    isTouched = byTouch;
    pointer.show((spot = to));
    send();
  });
  let shownSeq = view.playhead.seq;
  view.onShow = () => {
    // A finger leaves its mark behind, until the step that it was about has gone.
    if (isTouched && shownSeq !== view.playhead.seq) pointer.show((spot = undefined));
    shownSeq = view.playhead.seq;
    remember();
    send();
  };
  live.open();
  showBar();
  send();

  return {
    showLink,
    end() {
      clearTimeout(timer);
      stopListening();
      stopTracking();
      ownTalk(view.id).set(undefined);
      live.tell({ type: "present_replay", key });
    },
  };
}
