/** @import { GameUi, PlayPage } from "../../types.js" */
/** @import { Ui } from "./board/draw.js" */
/** @import { Intent } from "./input/intents.js" */
/** @import { Run, Square } from "./board/puzzle.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { t } from "../../language/translate.js";
import { oncePerFrame } from "../../ui/dom.js";
import { initialOf } from "../../ui/format.js";
import { isTyping } from "../../ui/keys.js";
import { announcePosition } from "../../ui/screen-reader.js";
import { changesBetween } from "./board/changes.js";
import { describeSquare } from "./board/describe.js";
import { candidateAt, draw } from "./board/draw.js";
import { Entries } from "./board/entries.js";
import { Puzzle } from "./board/puzzle.js";
import { Helper } from "./help/helper.js";
import { HintPanel } from "./help/hint-panel.js";
import { intentOfKey } from "./input/intents.js";
import { makeKeypad } from "./input/keypad.js";
import { Moves } from "./input/moves.js";
import { makeRunPanels } from "./input/run-panels.js";
import { printed } from "./print.js";
import { isRace } from "./progress.js";
import { mountRace, WAIT } from "./race/race.js";

/**
 * Puts a Kakuro on the play page.
 *
 * @param {PlayPage} page
 * @returns {GameUi}
 */
export function play(page) {
  const { store } = page;
  const { grid, help } = store.state.board;
  const puzzle = new Puzzle(grid);
  const moves = new Moves(page);
  const keypad = makeKeypad(act, help);
  const runPanels = makeRunPanels(help !== "none");
  const hintPanel = new HintPanel(puzzle, show);
  const helper = new Helper(page, hintPanel, (cell) => select(puzzle.named(cell)));
  /** @type {Square} */
  let selected = puzzle.blanks[0];
  /** @type {Run | undefined} The one that Tab last went to. */
  let run;
  let pencilling = false;
  /** @type {Set<string>} The cells that changed while I was away. */
  let changed = new Set();

  const viewport = mountViewport(page.boardArea, {
    rows: puzzle.rows,
    columns: puzzle.columns,
    label: t(
      "Kakuro grid. Arrows move, digits fill in, Tab goes by run, Escape leaves, and ? lists the keys.",
    ),
    draw: (context, frame) => draw(context, frame, puzzle, entries(), ui()),
    onTap(place, within) {
      // Only in the selected cell, or choosing a cell would fill it in by accident.
      const again = puzzle.at(place.row, place.column) === selected;
      const digit = again && candidateAt(entries().candidates(selected) ?? [], within);
      act(digit ? { kind: "digit", digit } : { kind: "select", ...place });
    },
  });
  const race = isRace(store.state) ? mountRace(page, show) : undefined;
  page.controls.replaceChildren(
    ...(race ? [race.element] : []),
    hintPanel.element,
    runPanels.element,
    keypad.element,
  );

  function entries() {
    const { state } = store;
    if (!race || state.status !== "finished") return new Entries(state.board.cells, Boolean(race));
    return new Entries(state.players[race.shown()]?.cells ?? {}, true);
  }

  /** Whose digit is whose, for those to whom colours do not tell it. Mine need none. */
  function initials() {
    const others = Object.entries(store.state.players).filter(([player]) => player !== store.me);
    return new Map(race ? [] : others.map(([player, { name }]) => [player, initialOf(name)]));
  }

  /** @returns {Ui} */
  function ui() {
    if (store.state.status === "finished")
      return { explanation: hintPanel.page, initials: initials() };

    return {
      selected,
      me: store.me,
      cursors: store.cursors,
      initials: initials(),
      explanation: hintPanel.page,
      changed: hintPanel.element.hidden ? undefined : changed,
    };
  }

  const showControls = oncePerFrame(() => {
    const { digit, marks = [] } = entries().written(selected);
    runPanels.show(selected, entries());
    keypad.show({
      pencilling,
      chosen: digit ? [digit] : pencilling ? marks : [],
      candidates: entries().candidates(selected),
      allCandidates: Boolean(store.state.board.allCandidates),
      solving: helper.solving,
    });
    race?.show();
    page.controls.classList.toggle("held", Boolean(race?.isHeld()));
    if (race?.isHeld()) announcePosition(WAIT);
    else if (store.state.status === "playing")
      announcePosition(describeSquare(selected, entries(), store.state.players));
  });

  function show() {
    viewport.repaint();
    showControls();
  }

  /** @param {Square | undefined} square */
  function select(square) {
    if (!square?.white) return;
    selected = square;
    viewport.reveal(square);
    if (!race) page.point(square.name);
  }

  /** @param {number} by 1 or -1, through the runs across and then those down */
  function goToRun(by) {
    const runs = puzzle.runs;
    const from = run?.squares.includes(selected) ? run : selected.runs[0];
    run = runs[(runs.indexOf(from) + by + runs.length) % runs.length];
    select(run.squares.find((square) => !entries().digit(square)) ?? run.squares[0]);
  }

  /** @param {Intent} intent */
  function act(intent) {
    if (intent.kind === "select") select(puzzle.at(intent.row, intent.column));
    else if (intent.kind === "step")
      select(puzzle.nextWhite(selected, intent.rows, intent.columns));
    else if (intent.kind === "run") goToRun(intent.by);
    else if (intent.kind === "help") askForHelp(intent.topic);
    else if (store.me && !race?.isHeld()) move(intent);
    show();
  }

  /** @param {Intent} intent */
  function move(intent) {
    helper.pause();
    if (intent.kind === "pencil") pencilling = !pencilling;
    else if (intent.kind === "undo") select(puzzle.named(moves.undo() ?? ""));
    else if (intent.kind === "redo") select(puzzle.named(moves.redo() ?? ""));
    else if (entries().isGiven(selected) || store.state.status !== "playing") return;
    else if (intent.kind !== "digit") moves.erase(selected.name);
    else if (pencilling === Boolean(intent.otherTool)) moves.set(selected.name, intent.digit);
    else moves.toggleMark(selected.name, intent.digit);
  }

  /** @param {Extract<Intent, {kind: "help"}>["topic"]} topic */
  function askForHelp(topic) {
    if (!store.me || help === "none" || store.state.status !== "playing") return;
    changed = new Set();
    if (topic === "all") {
      page.send({ type: "candidates", all: true, show: !store.state.board.allCandidates });
    } else if (topic === "cell") {
      const shown = Boolean(entries().candidates(selected));
      if (!entries().digit(selected))
        page.send({ type: "candidates", cell: selected.name, show: !shown });
    } else if (topic !== "solve") {
      helper.pause();
      helper.ask(topic);
    } else if (help === "all") {
      helper.toggleSolving();
    }
  }

  addEventListener("keydown", (event) => {
    const intent = isTyping(event) ? undefined : intentOfKey(event);
    const onGrid = event.target instanceof HTMLCanvasElement;
    if (event.key === "Escape" && onGrid) document.getElementById("menu-open")?.focus();
    if (!intent || (intent.kind === "run" && !onGrid)) return;
    event.preventDefault();
    act(intent);
  });
  store.onDiff(({ event, by, patch }) => {
    if (by !== store.me || (event !== "undone" && event !== "redone")) return;
    // One that was guessed has been shown, and the player may have gone on since.
    if (store.unanswered[0]?.guess) return;
    const cells = Object.entries(patch.board?.cells ?? {});
    const [cell] = cells.find(([, it]) => !it || "digit" in it || "marks" in it) ?? [];
    select(puzzle.named(cell ?? ""));
  });
  store.subscribe(show);
  select(selected);
  show();

  return {
    printed: () => (race?.isHeld() ? undefined : printed(puzzle, entries())),
    showChangesSince(then) {
      const { cells, text } = changesBetween(then, store.state);
      if (cells.size === 0 || !hintPanel.element.hidden) return;
      changed = cells;
      const action = { label: t("See the moves"), run: page.openHistory };
      hintPanel.notify({ title: t("Since your last visit"), text, action });
    },
  };
}
