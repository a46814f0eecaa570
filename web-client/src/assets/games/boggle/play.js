/** @import { GameUi, PlayPage } from "../../types.js" */
import { colourOf } from "../../ui/colours.js";
import { element, oncePerFrame } from "../../ui/dom.js";
import { counted, stopwatch } from "../../ui/format.js";
import { announcePosition } from "../../ui/screen-reader.js";
import { mountStartOverlay } from "../../ui/start-overlay.js";
import { appealGroups, unlistedWords } from "./appeals.js";
import { mountDice } from "./dice.js";
import { makeEntry } from "./entry.js";
import { chip, group, makeWordPanel, resultGroups } from "./lists.js";
import { pathOf } from "./path.js";
import { makeRoundBar } from "./round-bar.js";

const GRID_LOST =
  "The letters will be random: a typed-in board is not in a copy from before its round was over.";

/**
 * Puts a Boggle on the play page.
 *
 * @param {PlayPage} page
 * @returns {GameUi}
 */
export function play(page) {
  const { store } = page;
  const canvas = element("canvas", { role: "img" });
  page.boardArea.replaceChildren(canvas);
  const dice = mountDice(canvas, store.state.board.size);
  const show = oncePerFrame(render);
  const overlay = mountStartOverlay(page, () => bar.tick());
  let turns = 0;
  /** @type {string | undefined} */
  let pointed;
  const unlisted = unlistedWords(page);
  /** @type {unknown[]} What the lists were last made from. */
  let listedFrom = [];

  const entry = makeEntry(page, canvas, dice, () => {
    panel.point(undefined);
    show();
  });
  const panel = makeWordPanel((word) => {
    pointed = word;
    show();
  });
  const bar = makeRoundBar(page, {
    onNextRound: overlay.begin,
    onTurn() {
      turns++;
      show();
    },
  });
  page.controls.replaceChildren(bar.element, ...entry.elements, panel.element);

  function sign() {
    const { board } = store.state;
    if (board.paused)
      return { title: "Paused", advice: "The board is hidden until the host resumes." };
    const time = board.seconds ? `${stopwatch(board.seconds * 1000)} a round` : "Untimed";
    const rules = `${time}, words of ${board.minLength} letters or more.`;
    const who = store.isHost ? "Invite your friends, then start." : "The host starts the round.";
    const advice = `${rules} ${who}${board.gridLost ? ` ${GRID_LOST}` : ""}`;
    return !board.tiles && { title: "Waiting room", advice, start: "Start the round" };
  }

  function showLists() {
    const { board, host } = store.state;
    const sources = [board.words, board.results, board.appeals, host];
    if (sources.every((source, index) => source === listedFrom[index])) return;
    listedFrom = sources;
    const mine = Object.entries(board.words).reverse();
    const points = mine.reduce((sum, [, word]) => sum + (word.points ?? 0), 0);
    const heading = `${counted(mine.length, "word")} · ${counted(points, "point")}`;
    panel.lists.replaceChildren(
      ...(board.missed
        ? [...appealGroups(page, unlisted.all()), ...resultGroups(store.state)]
        : [
            group(
              [heading],
              mine.map(([word, it]) => chip(word, it)),
            ),
          ]),
    );
  }

  function render() {
    const { state, me } = store;
    const { tiles, missed } = state.board;
    const playing = state.status === "playing";
    const path = tiles && pointed ? pathOf(pointed, tiles) : entry.path();
    dice.show({ tiles, path, turns, colour: colourOf(me ?? "p1") });
    canvas.setAttribute(
      "aria-label",
      `Tiles: ${tiles?.map((/** @type {string[]} */ row) => row.join(" ")).join(", ") ?? "hidden"}`,
    );
    announcePosition(tiles ? `${canvas.getAttribute("aria-label")}` : "");
    overlay.show(sign());
    entry.show();
    bar.show();
    panel.element.hidden = !missed && (!me || !playing);
    panel.element.classList.toggle("results", Boolean(missed));
    showLists();
  }

  store.onDiff(({ event }) => event === "round_started" && panel.point(undefined));
  store.subscribe(show);
  show();
  return {
    showChangesSince() {},
    onRefusal({ code, message }, { type, word }) {
      if (type !== "word") return false;
      if (code === "not_a_word") unlisted.add(String(word));
      entry.refuse(message);
      return true;
    },
  };
}
