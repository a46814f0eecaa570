/** @import { Table } from "../../types.js" */
import { button, element, setText } from "../../dom.js";
import { shareRows } from "../../players.js";
import { stopwatch } from "../../words.js";
import { ranking } from "./score.js";

const COUNTDOWN_SECONDS = 3;
const TICK_MILLIS = 100;

/**
 * A race's starting gate, its clock, and the rivals' progress.
 *
 * @param {Table} table
 * @param {(player: string) => void} onPick a racer's grid is asked for, once the race is over
 */
export function mountRace({ store, stage, send, now }, onPick) {
  const headline = element("h2", { role: "status" });
  const advice = element("p", { class: "muted" });
  const start = button(
    { class: "primary" },
    () => send({ type: "start", countdown: COUNTDOWN_SECONDS }),
    "Start the race",
  );
  const gate = element("div", { class: "gate" }, headline, advice, start);
  stage.append(gate);

  const clock = element("strong");
  const end = button({ class: "quiet" }, () => send({ type: "finish" }), "End the race");
  const bars = element("ol", { class: "shares", "aria-label": "Racers" });
  bars.addEventListener("click", ({ target }) => {
    const player = target instanceof Element && target.closest("li")?.dataset.player;
    if (player && store.state.status === "finished") onPick(player);
  });

  function tick() {
    const { board, status, players } = store.state;
    const mine = players[store.me ?? ""];
    gate.classList.toggle("counting", status === "waiting" && Boolean(board.startsAt));
    if (status === "waiting") {
      const seconds = Math.max(1, Math.ceil((board.startsAt - now()) / 1000));
      setText(headline, board.startsAt ? `${seconds}` : "Ready to race?");
      setText(clock, stopwatch(0));
    } else if (status === "finished") {
      setText(clock, "Choose a racer to see their grid");
    } else {
      setText(headline, "The race is on");
      const time = stopwatch(mine?.millis ?? Math.max(0, now() - board.startedAt));
      setText(clock, mine?.rank ? `Finished in ${time}, in place ${mine.rank}` : time);
    }
  }

  function show() {
    const { state, me } = store;
    const isHost = me !== undefined && me === state.host;
    const waiting = state.status === "waiting";
    gate.hidden = state.status === "finished" || (!waiting && me !== undefined);
    start.hidden = !isHost || !waiting || Boolean(state.board.startsAt);
    end.hidden = !isHost || state.status !== "playing";
    setText(
      advice,
      !waiting
        ? "Each grid stays private until the end."
        : isHost
          ? "Invite your rivals first. Everyone gets the same puzzle, on a grid of their own."
          : "The puzzle appears when the host starts the race.",
    );
    bars.replaceChildren(...shareRows(ranking(state), state.players));
    tick();
  }

  setInterval(tick, TICK_MILLIS);
  return { element: element("div", { class: "race" }, element("p", {}, clock, end), bars), show };
}
