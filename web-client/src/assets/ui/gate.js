/** @import { Table } from "../types.js" */
import { button, element, setText, ticking } from "./dom.js";

const COUNTDOWN_SECONDS = 3;
const TICK_MILLIS = 100;

/**
 * What covers the board before play: a heading, the host's button, and then the countdown.
 *
 * @param {Table} table
 * @param {() => boolean} onTick shows the game's own clock, and says whether it is running
 */
export function mountGate({ store, stage, send, now }, onTick) {
  const headline = element("h2", { "aria-live": "polite" });
  const advice = element("p", { class: "muted" });
  const begin = () => send({ type: "start", countdown: COUNTDOWN_SECONDS });
  const start = button({ class: "primary" }, begin);
  const gate = element("div", { class: "gate" }, headline, advice, start);
  stage.append(gate);
  let title = "";

  const tick = ticking(TICK_MILLIS, () => {
    const { status, board } = store.state;
    const counting = status === "waiting" && Boolean(board.startsAt);
    gate.classList.toggle("counting", counting);
    setText(
      headline,
      counting ? `${Math.max(1, Math.ceil((board.startsAt - now()) / 1000))}` : title,
    );
    return onTick() || counting;
  });

  return {
    begin,
    /** @param {{title: string, advice: string, start?: string} | false} [sign] none opens the gate */
    show(sign) {
      gate.hidden = !sign;
      start.hidden = !sign || !sign.start || !store.isHost || Boolean(store.state.board.startsAt);
      if (sign) {
        title = sign.title;
        setText(advice, sign.advice);
        setText(start, sign.start ?? "");
      }
      tick();
    },
  };
}
