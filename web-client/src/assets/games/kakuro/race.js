/** @import { PlayPage } from "../../types.js" */
import { shareRows } from "../../ui/avatars.js";
import { askFirst } from "../../ui/confirm.js";
import { button, element, setText } from "../../ui/dom.js";
import { stopwatch } from "../../ui/format.js";
import { mountStartOverlay } from "../../ui/start-overlay.js";
import { ranking } from "./score.js";

const END_RACE = {
  heading: "End the race?",
  text: "It stops for everyone, and cannot be taken up again.",
  yes: "End it",
};

/**
 * A race's start overlay, its clock, and the rivals' progress.
 *
 * @param {PlayPage} page
 * @param {(player: string) => void} onPick a racer's grid is asked for, once the race is over
 */
export function mountRace(page, onPick) {
  const { store, send, now } = page;
  const overlay = mountStartOverlay(page, () => {
    setText(clock, clockText());
    return store.state.status === "playing";
  });
  const clock = element("strong");
  const end = button(
    { class: "quiet" },
    () => askFirst(END_RACE, () => send({ type: "finish" })),
    "End the race",
  );
  const bars = element("ol", { class: "shares", "aria-label": "Racers" });
  bars.addEventListener("click", ({ target }) => {
    const player = target instanceof Element && target.closest("li")?.dataset.player;
    if (player && store.state.status === "finished") onPick(player);
  });

  function clockText() {
    const { board, status, players } = store.state;
    const mine = players[store.me ?? ""];
    if (status === "finished") return "Choose a racer to see their grid";
    if (mine?.rank) return `Finished in ${stopwatch(mine.millis)}, in place ${mine.rank}`;
    return stopwatch(status === "waiting" ? 0 : Math.max(0, now() - board.startedAt));
  }

  function show() {
    const { state, me, isHost } = store;
    const advice = isHost
      ? "Invite your rivals first. Everyone gets the same puzzle, on a grid of their own."
      : "The puzzle appears when the host starts the race.";
    overlay.show(
      state.status === "waiting"
        ? { title: "Ready to race?", advice, start: "Start the race" }
        : state.status === "playing" &&
            !me && { title: "The race is on", advice: "Each grid stays private until the end." },
    );
    end.hidden = !isHost || state.status !== "playing";
    bars.replaceChildren(...shareRows(ranking(state), state.players));
  }

  return { element: element("div", { class: "race" }, element("p", {}, clock, end), bars), show };
}
