/** @import { GameUi, PlayPage } from "../../../types.js" */
import { t } from "../../../language/translate.js";
import { askFirst } from "../../../ui/confirm.js";
import { button, element, oncePerFrame, setText } from "../../../ui/dom.js";
import { stopwatch } from "../../../ui/format.js";
import { ghostRow, upAgainst } from "../../../ui/ghosts/ghost.js";
import { shareRows } from "../../../ui/players/avatars.js";
import { mountStartOverlay } from "../../../ui/starting/start-overlay.js";
import { ghostShare, ranking } from "./results.js";

export const WAIT = t("A rival has a head start. Your grid opens when this runs out.");

const END_RACE = {
  heading: t("End the race?"),
  text: t("It stops for everyone, and cannot be taken up again."),
  yes: t("End it // the race"),
};

/**
 * Before a race starts there is only its waiting room, so that nothing can show the puzzle.
 *
 * @param {PlayPage} page
 * @param {(page: PlayPage) => GameUi} play
 * @returns {GameUi}
 */
export function playOnceStarted(page, play) {
  const { store } = page;
  if (store.state.status !== "waiting") return play(page);
  const room = mountRace(page, () => {});
  page.controls.replaceChildren(room.element);
  /** @type {GameUi | undefined} */
  let started;
  const showRoom = oncePerFrame(() => started || room.show());
  function show() {
    if (store.state.status === "waiting") return showRoom();
    if (started) return;
    started = play(page);
    page.boardArea.querySelector("canvas")?.focus();
  }
  store.subscribe(show);
  room.show();
  return { printed: () => started?.printed?.() };
}

/**
 * A race's start overlay, its clock, and the rivals' progress.
 *
 * @param {PlayPage} page
 * @param {() => void} onChange my wait is over, or after the race, a racer's grid is asked for
 */
export function mountRace(page, onChange) {
  const { store, send, now } = page;
  const overlay = mountStartOverlay(page, () => {
    setText(clock, clockText());
    showGhost();
    if (wasHeld && !isHeld()) onChange();
    wasHeld = isHeld();
    return store.state.status === "playing" && clock.isConnected;
  });
  const clock = element("strong");
  /** When I may begin, if a rival has a head start. */
  const myStart = () => store.state.players[store.me ?? ""]?.startsAt ?? 0;
  const isHeld = () => store.state.status === "playing" && now() < myStart();
  let wasHeld = false;
  /** @type {string | undefined} */
  let picked;
  /** Whose grid is shown once the race is over. */
  const shown = () => {
    const racers = ranking(store.state).map(({ player }) => player);
    return picked ?? racers.find((player) => player === store.me) ?? racers[0];
  };
  const end = button(
    { class: "quiet" },
    () => askFirst(END_RACE, () => send({ type: "finish" })),
    t("End the race"),
  );
  const bars = element("ol", { class: "shares", "aria-label": t("Racers") });
  bars.addEventListener("click", ({ target }) => {
    const player = target instanceof Element && target.closest("li")?.dataset.player;
    if (!player || store.state.status !== "finished") return;
    picked = player;
    onChange();
  });

  function showGhost() {
    const { state } = store;
    const { ghost, status, board } = state;
    if (!ghost || status === "waiting") return;
    const millis = status === "finished" ? Infinity : now() - board.startedAt;
    const { share, label } = ghostShare(state, ghost, millis);
    bars.querySelector(".ghost-row")?.remove();
    bars.prepend(ghostRow(ghost, share, label));
  }

  /** What covers the grid, if anything does. */
  function sign() {
    const { state, me, isHost } = store;
    if (isHeld()) return { title: "", advice: WAIT, until: myStart() };
    if (state.status === "playing" && !me)
      return { title: t("The race is on"), advice: t("Each grid stays private until the end.") };
    if (state.status !== "waiting") return false;
    const hasBot = Object.values(state.players).some(({ bot, left }) => bot && !left);
    const forHost = hasBot
      ? t("Everyone gets the same puzzle, on a grid of their own.")
      : t("Invite your rivals first. Everyone gets the same puzzle, on a grid of their own.");
    const advice = [
      state.ghost && upAgainst(state.ghost),
      isHost ? !state.ghost && forHost : t("The puzzle appears when the host starts the race."),
    ];
    return {
      title: t("Ready to race?"),
      advice: advice.filter(Boolean).join(" "),
      start: t("Start the race"),
    };
  }

  function gridCaption() {
    const { players } = store.state;
    if (!shown()) return "";
    const whose =
      shown() === store.me ? t("Your grid") : t("{name}’s grid", { name: players[shown()]?.name });
    return ranking(store.state).length > 1
      ? `${whose} · ${t("choose another // racer’s grid")}`
      : whose;
  }

  function clockText() {
    const { board, status, players } = store.state;
    const mine = players[store.me ?? ""];
    if (status === "finished") return gridCaption();
    if (mine?.rank)
      return t("Finished in {time}, in place {rank}", {
        time: stopwatch(mine.millis),
        rank: mine.rank,
      });
    return stopwatch(status === "waiting" ? 0 : Math.max(0, now() - board.startedAt));
  }

  function show() {
    const { state, isHost } = store;
    end.hidden = !isHost || state.status !== "playing";
    bars.replaceChildren(...shareRows(ranking(state), state.players));
    if (state.status === "finished")
      bars.querySelector(`[data-player="${shown()}"]`)?.setAttribute("aria-current", "true");
    overlay.show(sign());
  }

  return {
    element: element("div", { class: "race" }, element("p", {}, clock, end), bars),
    isHeld,
    show,
    shown,
  };
}
