/** @import { Intent } from "../input/intents.js" */
/** @import { Square } from "../board/puzzle.js" */
/** @import { Position } from "./positions.js" */
import { t } from "../../../language/translate.js";
import { sentence } from "../../../ui/format.js";
import { HintPanel } from "../help/hint-panel.js";
import { Puzzle } from "../board/puzzle.js";
import { candidatesOf, judge, runName } from "./feedback.js";
import { lighting } from "./figure.js";
import { Sheet } from "./sheet.js";

/** One position to practise on: the learner's tries and pencil marks, and the help that they ask for. */
export class Exercise {
  /** @type {"where" | "why" | "digit" | undefined} What the next request for help gives. */
  nextHelp = "where";
  /** Whether the digit is on the grid, found or given away. */
  over = false;
  pencilling = false;
  allPencilled = false;
  #position;
  #target;
  #listener;
  /** @type {Square | undefined} It holds a digit that was not the answer, until the next move. */
  #tried;
  /** Whether the learner has been told where to look, which then stays lit. */
  #pointing = false;

  /**
   * @param {Position} position
   * @param {{onChange: () => void, onFound: () => string}} listener `onFound` says how the lesson stands
   */
  constructor(position, listener) {
    const puzzle = new Puzzle(position.grid);
    this.#position = position;
    this.#listener = listener;
    this.#target = /** @type {Square} */ (puzzle.named(position.hint.cell));
    this.sheet = new Sheet(puzzle, (intent) => this.act(intent));
    for (const [name, digit] of Object.entries(position.digits)) this.sheet.cells[name] = { digit };
    this.panel = new HintPanel(puzzle, () => this.#show());
    this.panel.onDismiss = () => {
      this.#takeBack();
      this.sheet.figure.canvas.focus();
    };
  }

  /** @param {Intent} intent */
  act(intent) {
    const hadTried = this.#takeBack();
    // A notice has had its say by the next move, and makes way for the runs' combinations.
    if (!this.panel.page && !this.over) this.panel.close();
    if (hadTried && intent.kind === "erase") return;
    if (intent.kind === "select" || intent.kind === "step") this.sheet.move(intent);
    else if (intent.kind === "pencil") this.pencilling = !this.pencilling;
    else if (intent.kind === "help" && intent.topic === "hint") this.#help();
    else if (intent.kind === "help" && ["cell", "all"].includes(intent.topic)) this.#pencilAll();
    else if (intent.kind === "digit" || intent.kind === "erase") this.#write(intent);
    this.#show();
  }

  #show() {
    // Once the reasons are closed, the button must bring them back, and not give the digit away.
    if (this.nextHelp === "digit" && !this.panel.page) this.nextHelp = "why";
    const target = this.#target;
    const where = this.#pointing ? lighting({ runs: target.runs, target: target.name }) : undefined;
    const tried = this.#tried;
    const isWrong =
      tried && this.sheet.entries.digit(tried) !== this.#position.solution[tried.name];
    const mistake = isWrong ? lighting({ runs: tried.runs, wrong: [tried.name] }) : undefined;
    this.sheet.show(this.panel.page ?? mistake ?? where);
    this.#listener.onChange();
  }

  #takeBack() {
    const tried = this.#tried;
    if (tried) this.sheet.write(tried, undefined);
    this.#tried = undefined;
    return Boolean(tried);
  }

  /** @param {Intent} intent a digit, or the eraser */
  #write(intent) {
    const { selected, entries, cells } = this.sheet;
    if (this.over) return;
    if (!selected || entries.digit(selected)) {
      if (intent.kind !== "digit") return;
      this.panel.notify({
        title: t("Which cell?"),
        text: t("Pick an empty cell first, and then its digit."),
      });
    } else if (intent.kind !== "digit") {
      delete cells[selected.name];
    } else if (this.pencilling === Boolean(intent.otherTool)) {
      this.#answer(selected, intent.digit);
    } else {
      const { marks = [] } = entries.written(selected);
      const others = marks.filter((mark) => mark !== intent.digit);
      const toggled = others.length < marks.length ? others : [...marks, intent.digit].sort();
      cells[selected.name] = toggled.length > 0 ? { marks: toggled } : {};
    }
  }

  /** @type {(square: Square, digit: number) => void} */
  #answer(square, digit) {
    const notice = judge(this.#position, square, digit, this.sheet.entries);
    this.sheet.write(square, digit);
    if (notice.tone === "good") {
      this.over = true;
      this.#pointing = false;
      // Only the hint's own cell comes with its reasons.
      this.nextHelp = square === this.#target ? "why" : undefined;
      notice.text = this.#listener.onFound();
    } else {
      this.#tried = square;
    }
    this.panel.notify(notice);
  }

  #pencilAll() {
    const { puzzle, entries, cells } = this.sheet;
    this.allPencilled = !this.allPencilled;
    for (const square of puzzle.blanks.filter((it) => !entries.digit(it)))
      cells[square.name] = this.allPencilled ? { marks: candidatesOf(square, entries) } : {};
  }

  #help() {
    const { hint, step, digit } = this.#position;
    if (!this.nextHelp) return;
    this.sheet.selected = this.#target;
    if (this.nextHelp === "where") {
      this.nextHelp = "why";
      this.#pointing = true;
      const [across, down] = this.#target.runs.map(runName);
      const text = sentence(t("look at the cell that {across} and {down} share", { across, down }));
      this.panel.notify({ title: t("Where to look"), text });
    } else if (this.nextHelp === "why") {
      if (!this.over) this.nextHelp = "digit";
      this.panel.explain(this.over ? step : hint);
    } else {
      this.nextHelp = "why";
      this.over = true;
      this.#pointing = false;
      this.sheet.cells[hint.cell] = { digit, deduced: true };
      this.panel.explain(step);
      this.panel.turnToLast();
    }
  }
}
