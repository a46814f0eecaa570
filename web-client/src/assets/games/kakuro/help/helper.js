/** @import { Refusal, PlayPage } from "../../../types.js" */
/** @import { HintPanel, Notice } from "./hint-panel.js" */
import { t } from "../../../language/translate.js";
import { askFirst, GO_BACK, SOLVE } from "../../../ui/confirm.js";
import { firstMistake } from "./mistake.js";

/**
 * Asks the server for help, and puts its answers in the hint panel. Help is shared, so a friend's
 * hint shows here too.
 */
export class Helper {
  /** Whether the solver is stepping by itself. It is this page that sends each step. */
  solving = false;
  #page;
  #hintPanel;
  #goTo;

  /** @type {{kind: "hint" | "check" | "mistake", isCurrent: () => boolean} | undefined} What the panel speaks of. */
  #showing;
  /** Solve asks once, and not again after each pause. */
  #agreedToSolve = false;
  /** @type {number | undefined} The step that my Go back is on its way to. */
  #goingBackTo;

  /**
   * @param {PlayPage} page
   * @param {HintPanel} hintPanel
   * @param {(cell: string) => void} goTo
   */
  constructor(page, hintPanel, goTo) {
    this.#page = page;
    this.#hintPanel = hintPanel;
    this.#goTo = goTo;
    hintPanel.onDismiss = () => this.pause();
    page.store.onDiff(({ event, by }) => this.#onEvent(event, by === page.store.me));
    page.store.subscribe(() => this.#dropWhatIsOutdated());
  }

  /** @param {"check" | "hint" | "step" | "solve"} type */
  ask(type) {
    if (this.#isAsking(type)) return;
    this.#page.send({ type }, undefined, (refusal) => this.#refused(refusal));
  }

  /** @param {string} type */
  #isAsking(type) {
    return this.#page.store.unanswered.some(({ request }) => request.type === type);
  }

  toggleSolving() {
    if (this.solving) return this.pause();
    const solve = () => {
      this.#agreedToSolve = this.solving = true;
      this.ask("step");
    };
    if (this.#agreedToSolve) solve();
    else askFirst(SOLVE, solve);
  }

  pause() {
    this.solving = false;
    this.#hintPanel.stopAdvancing();
  }

  /** @param {Refusal} refusal a dead end is better explained by a check than by an error */
  #refused({ code }) {
    this.pause();
    const isDeadEnd = code === "wrong_phase" && this.#page.store.state.status === "playing";
    if (isDeadEnd) this.ask("check");
    return isDeadEnd;
  }

  /** @type {(event: string, mine: boolean) => void} */
  #onEvent(event, mine) {
    const { hint, check } = this.#page.store.state.board;
    if (event === "checked") {
      this.pause();
      this.#speakOf("check");
      this.#hintPanel.notify(this.#verdict(check));
    } else if (event === "hinted" || event === "digit_deduced") {
      this.#speakOf("hint");
      this.#hintPanel.explain(hint, this.#nextActions(event));
      if (mine) this.#goTo(hint.cell);
      if (event === "hinted" || this.#page.store.state.status !== "playing") this.pause();
      if (this.solving) this.#hintPanel.autoAdvance(1, () => this.ask("step"));
    } else if (event === "rewound") {
      if (mine && this.#goingBackTo) this.#showMistake(this.#goingBackTo);
      this.#goingBackTo = undefined;
    }
  }

  /** @param {"hint" | "check"} kind a part of the board, which the server removes when it is outdated */
  #speakOf(kind) {
    this.#showing = { kind, isCurrent: () => Boolean(this.#page.store.state.board[kind]) };
  }

  /** @param {string} event */
  #nextActions(event) {
    const { state, me } = this.#page.store;
    if (!me || state.board.help !== "all" || state.status !== "playing") return [];
    const step = () => this.ask("step");
    if (event === "hinted")
      return [{ label: t("Fill it in // short, the digit of a hint"), run: step }];
    const skip = { label: t("Skip to the end // short"), run: () => this.ask("solve") };
    return [
      ...(this.#agreedToSolve ? [skip] : []),
      { label: t("Next step // short, of the solver"), run: step },
    ];
  }

  /** @type {(check: {solvable: boolean, lastGood?: number}) => Notice} */
  #verdict({ solvable, lastGood }) {
    if (solvable) {
      return {
        tone: "good",
        title: t("All is well"),
        text: t("The digits so far lead to a solution."),
      };
    }
    if (!lastGood) {
      return {
        tone: "bad",
        title: t("No solution"),
        text: t("This puzzle cannot be solved. A clue may be mistyped."),
      };
    }
    const rewind = () => {
      if (this.#isAsking("rewind")) return;
      this.#goingBackTo = lastGood;
      this.#page.send({ type: "rewind", seq: lastGood }, undefined, () => {
        this.#goingBackTo = undefined;
        return false;
      });
    };
    const isAlone = () => Object.keys(this.#page.store.state.players).length === 1;
    const back = {
      label: t("Go back to before it // the mistake"),
      run: () => (isAlone() ? rewind() : askFirst(GO_BACK, rewind)),
    };
    return {
      tone: "bad",
      title: t("There is a mistake"),
      text: t("The digits so far lead to no solution. Going back can be undone."),
      action: this.#page.store.me ? back : undefined,
    };
  }

  /** @param {number} lastGood the step that the board has just gone back to */
  async #showMistake(lastGood) {
    const { store } = this.#page;
    const good = store.confirmed?.board.cells;
    // Play goes on without the cell if it cannot be had.
    const wrong = await firstMistake(this.#page.watch, good, lastGood).catch(() => ({}));
    const cells = Object.keys(wrong);
    const isUntouched = () =>
      cells.every((cell) => store.state.board.cells[cell]?.digit === good[cell]?.digit);
    if (cells.length === 0 || !isUntouched() || this.solving) return;
    this.#showing = { kind: "mistake", isCurrent: isUntouched };
    this.#hintPanel.pointOut(wrong);
    this.#goTo(cells[0]);
  }

  #dropWhatIsOutdated() {
    if (!this.#showing || this.#showing.isCurrent()) return;
    if (this.#showing.kind === "hint") this.pause();
    this.#showing = undefined;
    this.#hintPanel.close();
  }
}
