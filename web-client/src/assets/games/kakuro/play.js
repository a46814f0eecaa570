/** @import { GameUi, Table } from "../../types.js" */
/** @import { Ui } from "./draw.js" */
/** @import { Intent } from "./intents.js" */
/** @import { Run, Square } from "./puzzle.js" */
import { mountViewport } from "../../canvas/viewport.js";
import { oncePerFrame } from "../../ui/dom.js";
import { isTyping } from "../../ui/keys.js";
import { sayPlace } from "../../ui/speech.js";
import { initialOf } from "../../words.js";
import { Card } from "./card.js";
import { candidateAt, draw } from "./draw.js";
import { Helper } from "./helper.js";
import { intentOfKey } from "./intents.js";
import { makeKeypad } from "./keypad.js";
import { Moves } from "./moves.js";
import { newsBetween } from "./news.js";
import { printed } from "./print.js";
import { Puzzle } from "./puzzle.js";
import { mountRace } from "./race.js";
import { makeRunCards } from "./run-cards.js";
import { ranking } from "./score.js";
import { Sheet } from "./sheet.js";
import { describeSquare } from "./spoken.js";

/**
 * Puts a Kakuro on the table.
 *
 * @param {Table} table
 * @returns {GameUi}
 */
export function play(table) {
  const { store } = table;
  const { grid, help, mode } = store.state.board;
  const puzzle = new Puzzle(grid);
  const moves = new Moves(table);
  const keypad = makeKeypad(act, help);
  const runCards = makeRunCards(help !== "none");
  const card = new Card(puzzle, show);
  const helper = new Helper(table, card, (cell) => select(puzzle.named(cell)));
  /** @type {Square} */
  let selected = puzzle.blanks[0];
  /** @type {Run | undefined} The one that Tab last went to. */
  let run;
  let pencilling = false;
  /** @type {Set<string>} The cells that changed while I was away. */
  let news = new Set();
  /** @type {string | undefined} Whose grid is shown after a race. */
  let pickedRacer;

  const viewport = mountViewport(table.stage, {
    rows: puzzle.rows,
    columns: puzzle.columns,
    label:
      "Kakuro grid. Arrows move, digits fill in, Tab goes by run, Escape leaves, and ? lists the keys.",
    draw: (context, frame) =>
      store.state.status !== "waiting" && draw(context, frame, puzzle, sheet(), ui()),
    onTap(place, within) {
      // Only in the selected cell, or choosing a cell would fill it in by accident.
      const again = puzzle.at(place.row, place.column) === selected;
      const digit = again && candidateAt(sheet().candidates(selected) ?? [], within);
      act(digit ? { kind: "digit", digit } : { kind: "select", ...place });
    },
  });
  const race = mode === "race" ? mountRace(table, pickRacer) : undefined;
  table.controls.replaceChildren(
    ...(race ? [race.element] : []),
    card.element,
    runCards.element,
    keypad.element,
  );

  function sheet() {
    const { state, me } = store;
    if (!race || state.status !== "finished") return new Sheet(state.board.cells);
    return new Sheet(state.players[pickedRacer ?? me ?? ranking(state)[0]?.player]?.cells ?? {});
  }

  /** @param {string} player */
  function pickRacer(player) {
    pickedRacer = player;
    show();
  }

  /** Whose digit is whose, for those to whom colours do not tell it. Mine need none. */
  function initials() {
    const others = Object.entries(store.state.players).filter(([player]) => player !== store.me);
    return new Map(race ? [] : others.map(([player, { name }]) => [player, initialOf(name)]));
  }

  /** @returns {Ui} */
  function ui() {
    if (store.state.status === "finished")
      return { cursors: [], lesson: card.page, initials: initials() };
    const cursors = store.cursors.flatMap(({ player, name, cell }) => {
      const square = puzzle.named(cell);
      return square ? [{ player, name, square }] : [];
    });
    return {
      selected,
      me: store.me,
      cursors,
      initials: initials(),
      lesson: card.page,
      news: card.element.hidden ? undefined : news,
    };
  }

  const showControls = oncePerFrame(() => {
    const { digit, marks = [] } = sheet().written(selected);
    runCards.show(store.state.status === "waiting" ? undefined : selected, sheet());
    keypad.show({
      pencilling,
      chosen: digit ? [digit] : pencilling ? marks : [],
      candidates: sheet().candidates(selected),
      allCandidates: Boolean(store.state.board.allCandidates),
      solving: helper.solving,
    });
    race?.show();
    if (store.state.status === "playing")
      sayPlace(describeSquare(selected, sheet(), store.state.players));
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
    if (!race) table.point(square.name);
  }

  /** @param {number} by 1 or -1, through the runs across and then those down */
  function goToRun(by) {
    const runs = puzzle.runs;
    const from = run?.squares.includes(selected) ? run : selected.runs[0];
    run = runs[(runs.indexOf(from) + by + runs.length) % runs.length];
    select(run.squares.find((square) => !sheet().digit(square)) ?? run.squares[0]);
  }

  /** @param {Intent} intent */
  function act(intent) {
    if (intent.kind === "select") select(puzzle.at(intent.row, intent.column));
    else if (intent.kind === "step")
      select(puzzle.nextWhite(selected, intent.rows, intent.columns));
    else if (intent.kind === "run") goToRun(intent.by);
    else if (intent.kind === "help") askForHelp(intent.topic);
    else if (store.me) move(intent);
    show();
  }

  /** @param {Intent} intent */
  function move(intent) {
    helper.pause();
    if (intent.kind === "pencil") pencilling = !pencilling;
    else if (intent.kind === "undo") select(puzzle.named(moves.undo() ?? ""));
    else if (intent.kind === "redo") select(puzzle.named(moves.redo() ?? ""));
    else if (selected.given || store.state.status !== "playing") return;
    else if (intent.kind !== "digit") moves.erase(selected.name);
    else if (pencilling === Boolean(intent.otherTool)) moves.set(selected.name, intent.digit);
    else moves.toggleMark(selected.name, intent.digit);
  }

  /** @param {Extract<Intent, {kind: "help"}>["topic"]} topic */
  function askForHelp(topic) {
    if (!store.me || help === "none" || store.state.status !== "playing") return;
    news = new Set();
    if (topic === "all") {
      table.send({ type: "candidates", all: true, show: !store.state.board.allCandidates });
    } else if (topic === "cell") {
      const shown = Boolean(sheet().candidates(selected));
      if (!sheet().digit(selected))
        table.send({ type: "candidates", cell: selected.name, show: !shown });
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
  store.subscribe(show);
  select(selected);
  show();

  return {
    printed: () => printed(puzzle, sheet()),
    showNewsSince(then) {
      const { cells, text } = newsBetween(then, store.state);
      if (cells.size === 0 || !card.element.hidden) return;
      news = cells;
      const action = { label: "See the moves", run: table.openHistory };
      card.notify({ title: "Since your last visit", text, action });
    },
  };
}
