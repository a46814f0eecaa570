/** @import { PlayPage } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { askFirst } from "../../../ui/confirm.js";
import { button, element, iconButton, setText } from "../../../ui/dom.js";
import { stopwatch } from "../../../ui/format.js";
import { sendOnce } from "../../../ui/send-once.js";
import { millisLeftIn } from "./clock.js";
import { attempts } from "../ghost.js";

const HURRY_MILLIS = 10_000;
const END_ROUND = {
  heading: t("End the round?"),
  text: t("It stops for everyone, and all words are shown."),
  yes: t("End it // the round"),
};

/**
 * The round's clock, and the buttons beside it.
 *
 * @param {PlayPage} page
 * @param {{onNextRound: (click: MouseEvent) => void, onTurn: () => void}} listener
 */
export function makeRoundBar({ store, send, now, beatThis }, { onNextRound, onTurn }) {
  const clock = element("strong", { class: "clock", role: "timer" });
  const pause = button(
    { class: "quiet" },
    sendOnce({ store, send }, () => ({ type: "pause", paused: !store.state.board.paused })),
  );
  const end = button(
    { class: "quiet end" },
    () => askFirst(END_ROUND, () => send({ type: "finish" })),
    t("End round // very short"),
  );
  const next = button({ class: "primary" }, onNextRound, t("Next round // short"));
  const beat = button(
    { class: "quiet" },
    beatThis,
    t("Beat this // a challenge to do better; short"),
  );
  const undo = iconButton(t("Withdraw my last word"), "undo", () => send({ type: "undo" }));
  const turn = iconButton(t("Turn the board"), "turn", onTurn);
  const bar = element("div", { class: "round-bar" }, clock, pause, end, beat, next, undo, turn);
  // Leaving the field would move the bar on a phone, from under the finger that is pressing it.
  bar.addEventListener("mousedown", (event) => event.preventDefault());

  /** Shows the time, and says whether it is running. */
  function tick() {
    const { status, board } = store.state;
    const left = Math.max(0, millisLeftIn(board, now()));
    const timed = status === "playing" && board.seconds > 0;
    const phase = status === "playing" ? t("Untimed // short") : board.missed ? t("Results") : "";
    setText(clock, timed ? stopwatch(left + 999) : phase);
    clock.classList.toggle("untimed", !timed);
    clock.classList.toggle("hurry", timed && left < HURRY_MILLIS);
    return timed && !board.paused;
  }

  function show() {
    const { state, me, isHost } = store;
    const playing = state.status === "playing";
    setText(pause, state.board.paused ? t("Resume // a game; short") : t("Pause // short"));
    pause.hidden = end.hidden = !isHost || !playing;
    next.hidden = !isHost || !state.board.missed || state.status !== "waiting";
    bar.hidden = !playing && !state.board.missed;
    beat.hidden = attempts(state).length === 0;
    undo.hidden = !me || !playing;
    turn.hidden = !state.board.tiles;
  }

  return { element: bar, tick, show };
}
