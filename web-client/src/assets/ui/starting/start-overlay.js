/** @import { PlayPage } from "../../types.js" */
import { button, element, setText, ticking } from "../dom.js";
import { stopwatch } from "../format.js";
import { sendOnce } from "../send-once.js";

export const COUNTDOWN_SECONDS = 3;
const TICK_MILLIS = 100;

/**
 * What covers the board before play: a heading, the host's button, and then the countdown.
 *
 * @param {PlayPage} page
 * @param {() => boolean} onTick shows the game's own clock, and says whether it is running
 */
export function mountStartOverlay({ store, boardArea, send, now }, onTick) {
  const headline = element("h2", { "aria-live": "polite" });
  const advice = element("p", { class: "muted" });
  const begin = sendOnce(
    { store, send },
    () => ({ type: "start", countdown: COUNTDOWN_SECONDS }),
    // It has been started, which is what was wanted.
    ({ code }) => code === "wrong_phase",
  );
  const start = button({ class: "primary" }, begin);
  const overlay = element("div", { class: "start-overlay" }, headline, advice, start);
  boardArea.append(overlay);
  let title = "";
  /** @type {number | undefined} */
  let until;

  const tick = ticking(TICK_MILLIS, () => {
    const { status, board } = store.state;
    const counting = status === "waiting" && Boolean(board.startsAt);
    overlay.classList.toggle("counting", counting);
    overlay.classList.toggle("held", Boolean(until));
    // A long wait would be read out second by second.
    headline.setAttribute("aria-live", until ? "off" : "polite");
    const seconds = Math.max(1, Math.ceil(((until ?? board.startsAt) - now()) / 1000));
    setText(headline, until ? stopwatch(seconds * 1000) : counting ? `${seconds}` : title);
    return onTick() || counting;
  });

  return {
    begin,
    /** @param {{title: string, advice: string, start?: string, until?: number} | false} [message] none hides the overlay; `until` is a time of my own to count down to */
    show(message) {
      overlay.hidden = !message;
      until = message ? message.until : undefined;
      start.hidden =
        !message || !message.start || !store.isHost || Boolean(store.state.board.startsAt);
      if (message) {
        title = message.title;
        setText(advice, message.advice);
        setText(start, message.start ?? "");
      }
      tick();
    },
  };
}
