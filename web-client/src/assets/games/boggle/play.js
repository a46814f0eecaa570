/** @import { GameUi, Table } from "../../types.js" */
import { colourOf } from "../../ui/colours.js";
import { askFirst } from "../../ui/confirm.js";
import { button, element, iconButton, oncePerFrame, setText } from "../../ui/dom.js";
import { mountGate } from "../../ui/gate.js";
import { sayPlace } from "../../ui/speech.js";
import { counted, listed, stopwatch } from "../../words.js";
import { mountDice } from "./dice.js";
import { makeEntry } from "./entry.js";
import { chip, group, makeWordPanel, resultGroups } from "./lists.js";
import { pathOf } from "./path.js";

const HURRY_MILLIS = 10_000;
const END_ROUND = {
  heading: "End the round?",
  text: "It stops for everyone, and all words are shown.",
  yes: "End it",
};

/**
 * Puts a Boggle on the table.
 *
 * @param {Table} table
 * @returns {GameUi}
 */
export function play(table) {
  const { store, send, now } = table;
  const canvas = element("canvas", { role: "img" });
  table.stage.replaceChildren(canvas);
  const dice = mountDice(canvas, store.state.board.size);
  const show = oncePerFrame(render);
  const gate = mountGate(table, tick);
  let turns = 0;
  /** @type {string | undefined} */
  let pointed;
  /** @type {Set<string>} What I entered this round that the list lacks. */
  const unlisted = new Set();
  /** @type {unknown[]} What the lists were last made from. */
  let listedFrom = [];

  const entry = makeEntry(table, canvas, dice, {
    onChange() {
      panel.point(undefined);
      show();
    },
    onUnlisted: (word) => unlisted.add(word),
  });
  const panel = makeWordPanel((word) => {
    pointed = word;
    show();
  });
  const clock = element("strong", { class: "clock", role: "timer" });
  const pause = button({ class: "quiet" }, () =>
    send({ type: "pause", paused: !store.state.board.paused }),
  );
  const end = button(
    { class: "quiet" },
    () => askFirst(END_ROUND, () => send({ type: "finish" })),
    "End round",
  );
  const next = button({ class: "primary" }, gate.begin, "Next round");
  const undo = iconButton("Withdraw my last word", "undo", () => send({ type: "undo" }));
  const turn = iconButton("Turn the board", "turn", () => {
    turns++;
    show();
  });
  const bar = element("div", { class: "round-bar" }, clock, pause, end, next, undo, turn);
  // Leaving the field would move the bar on a phone, from under the finger that is pressing it.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  table.controls.replaceChildren(bar, ...entry.elements, panel.element);

  function tick() {
    const { status, board } = store.state;
    const left = Math.max(0, board.millisLeft ?? board.endsAt - now());
    const timed = status === "playing" && board.seconds > 0;
    setText(
      clock,
      timed
        ? stopwatch(left + 999)
        : status === "playing"
          ? "Untimed"
          : board.missed
            ? "Results"
            : "",
    );
    clock.classList.toggle("hurry", timed && left < HURRY_MILLIS);
    return timed && !board.paused;
  }

  function sign() {
    const { board, host } = store.state;
    if (board.paused)
      return { title: "Paused", advice: "The board is hidden until the host resumes." };
    const time = board.seconds ? `${stopwatch(board.seconds * 1000)} a round` : "Untimed";
    const rules = `${time}, words of ${board.minLength} letters or more.`;
    const who =
      store.me === host ? "Invite your friends, then start." : "The host starts the round.";
    return (
      !board.tiles && { title: "Waiting room", advice: `${rules} ${who}`, start: "Start the round" }
    );
  }

  /** Words to ask the host for, and those that the host has been asked for. */
  function appealGroups() {
    const { board, players, host } = store.state;
    const me = store.me ?? "";
    /** @type {[string, string[]][]} */
    const appeals = Object.entries(board.appeals ?? {});
    const mine = [...unlisted].filter(
      (word) =>
        !Object.hasOwn(board.words, word) &&
        !appeals.some(([it, by]) => it === word && by.includes(me)),
    );
    /** @type {(type: string, word: string, label: string) => HTMLElement} */
    const ask = (type, word, label) =>
      button({ class: "word ask", "data-word": word }, () => send({ type, word }), label);
    const asked = appeals.map(([word, by]) =>
      me === host
        ? ask("accept", word, `Accept “${word}” for ${listed(by.map((id) => players[id].name))}`)
        : chip(word),
    );
    return [
      ...(mine.length > 0
        ? [
            group(
              ["Not in the word list"],
              mine.map((word) => ask("appeal", word, `Ask for “${word}”`)),
            ),
          ]
        : []),
      ...(asked.length > 0 ? [group(["Waiting for the host"], asked)] : []),
    ];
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
        ? [...appealGroups(), ...resultGroups(store.state)]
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
    const { tiles, paused, missed } = state.board;
    const [isHost, playing] = [me !== undefined && me === state.host, state.status === "playing"];
    const path = tiles && pointed ? pathOf(pointed, tiles) : entry.path();
    dice.show({ tiles, path, turns, colour: colourOf(me ?? "p1") });
    canvas.setAttribute(
      "aria-label",
      `Tiles: ${tiles?.map((/** @type {string[]} */ row) => row.join(" ")).join(", ") ?? "hidden"}`,
    );
    sayPlace(tiles ? `${canvas.getAttribute("aria-label")}` : "");
    gate.show(sign());
    entry.show();
    setText(pause, paused ? "Resume" : "Pause");
    pause.hidden = end.hidden = !isHost || !playing;
    next.hidden = !isHost || !missed || state.status !== "waiting";
    undo.hidden = !me || !playing;
    turn.hidden = !tiles;
    panel.element.hidden = !missed && (!me || !playing);
    panel.element.classList.toggle("results", Boolean(missed));
    showLists();
  }

  store.onDiff(({ event }) => {
    if (event !== "round_started") return;
    unlisted.clear();
    panel.point(undefined);
  });
  store.subscribe(show);
  show();
  return { showNewsSince() {} };
}
