/** @import { GameUi, PlayPage } from "../../types.js" */
import { t } from "../../language/translate.js";
import { colourOf } from "../../ui/colours.js";
import { changeTest, element, oncePerFrame } from "../../ui/dom.js";
import { pointsText } from "../../ui/format.js";
import { chaseRows } from "../../ui/ghosts/chase.js";
import { announcePosition } from "../../ui/screen-reader.js";
import { mountStartOverlay } from "../../ui/starting/start-overlay.js";
import { wordsText } from "./amounts.js";
import { mountDice } from "./board/dice.js";
import { makeEntry } from "./board/entry.js";
import { languageOf } from "./board/letters.js";
import { pathOf } from "./board/path.js";
import { roundMillis } from "./ghost.js";
import { chipsOf, group } from "./results/lists.js";
import { resultGroups } from "./results/results.js";
import { progress } from "./results/score.js";
import { pointsIn } from "./results/sides.js";
import { targetMeter, teamCounts } from "./results/standing.js";
import { makeWordPanel } from "./results/word-panel.js";
import { appealGroups, unlistedWords } from "./round/appeals.js";
import { timesText } from "./round/handicaps.js";
import { makeRoundBar } from "./round/round-bar.js";
import { makeTeamPicker } from "./round/team-picker.js";
import { waitingSign } from "./round/waiting.js";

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
  const overlay = mountStartOverlay(page, () => [bar.tick(), tickGhost()].includes(true));
  const chase = element("ul", { class: "shares chase" });
  let turns = 0;
  /** @type {string | undefined} */
  let pointed;
  const unlisted = unlistedWords(page);
  const listsChanged = changeTest();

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
  const teams = makeTeamPicker(page);
  const standing = element("div", { class: "sides" });
  page.controls.replaceChildren(
    teams.element,
    bar.element,
    standing,
    chase,
    ...entry.elements,
    panel.element,
  );

  /** Shows the ghost's words beside ours, and says whether it is on the move. */
  function tickGhost() {
    const { state } = store;
    const { ghost, status, board } = state;
    if (!ghost) return false;
    const millis = roundMillis(state, page.now()) ?? page.played();
    const rows = status === "playing" ? chaseRows(state, ghost, progress(state), millis) : [];
    chase.replaceChildren(...rows);
    return status === "playing" && !board.paused;
  }

  function showLists() {
    const { board, host, players } = store.state;
    if (!listsChanged(board.words, board.results, board.appeals, host)) return;
    // In a team, the list has others' words too, which my multiplier does not touch.
    const multiplier = !board.teams && players[store.me ?? ""]?.handicap?.multiplier;
    const times = multiplier && multiplier > 1 ? ` ${timesText(multiplier)}` : "";
    const heading = `${wordsText(Object.keys(board.words).length)} · ${pointsText(pointsIn(board.words))}${times}`;
    panel.show(
      board.missed
        ? [...appealGroups(page, unlisted.all()), ...resultGroups(store.state)]
        : [group([heading], chipsOf(board.words, players))],
      languageOf(board),
    );
  }

  function render() {
    const { state, me } = store;
    const { tiles, missed } = state.board;
    const playing = state.status === "playing";
    const path = tiles && pointed ? pathOf(pointed, tiles) : entry.path();
    dice.show({ tiles, path, turns, colour: colourOf(me ?? "p1") });
    const rows = tiles?.map((/** @type {string[]} */ row) => row.join(" "));
    const label = rows
      ? t("Tiles: {rows} // a Boggle's letters", { rows })
      : t("Tiles: hidden // a Boggle's letters");
    canvas.setAttribute("aria-label", label);
    announcePosition(tiles ? label : "");
    overlay.show(waitingSign(store));
    teams.show();
    standing.replaceChildren(...(playing ? [...targetMeter(state), ...teamCounts(state, me)] : []));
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
    onRefusal({ code, message }, { type, word }) {
      if (type !== "word") return false;
      if (code === "not_a_word") unlisted.add(String(word));
      entry.refuse(message);
      return true;
    },
  };
}
