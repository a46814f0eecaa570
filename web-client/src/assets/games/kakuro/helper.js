/** @import { Refusal, PlayPage } from "../../types.js" */
/** @import { HintPanel, Notice } from "./hint-panel.js" */
import { askFirst, GO_BACK, SOLVE } from "../../ui/confirm.js";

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

  /** @type {"hint" | "check" | undefined} Which part of the board the panel speaks of. */
  #showing;

  /**
   * @param {PlayPage} page
   * @param {HintPanel} hintPanel
   * @param {(cell: string) => void} goTo
   */
  constructor(page, hintPanel, goTo) {
    this.#page = page;
    this.#hintPanel = hintPanel;
    this.#goTo = goTo;
    page.store.onDiff(({ event, by }) => this.#onEvent(event, by === page.store.me));
    page.store.subscribe(() => this.#dropWhatIsOutdated());
  }

  /** @param {"check" | "hint" | "step" | "solve"} type */
  ask(type) {
    if (this.#page.store.unanswered.some(({ request }) => request.type === type)) return;
    this.#page.send({ type }, undefined, (refusal) => this.#refused(refusal));
  }

  toggleSolving() {
    if (this.solving) return this.pause();
    askFirst(SOLVE, () => {
      this.solving = true;
      this.ask("step");
    });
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

      this.#showing = "check";
      this.#hintPanel.notify(this.#verdict(check));
    } else if (event === "hinted" || event === "digit_deduced") {
      this.#showing = "hint";
      this.#hintPanel.explain(hint, this.#nextAction(event));
      if (mine) this.#goTo(hint.cell);
      if (event === "hinted" || this.#page.store.state.status !== "playing") this.pause();
      if (this.solving) this.#hintPanel.autoAdvance(1, () => this.ask("step"));
    }
  }

  /** @param {string} event */
  #nextAction(event) {
    const { state, me } = this.#page.store;
    if (!me || state.board.help !== "all" || state.status !== "playing") return undefined;
    if (this.solving && event === "digit_deduced") {
      return { label: "Skip to the end", run: () => this.ask("solve") };
    }
    return { label: event === "hinted" ? "Fill it in" : "Next step", run: () => this.ask("step") };
  }

  /** @type {(check: {solvable: boolean, lastGood?: number}) => Notice} */
  #verdict({ solvable, lastGood }) {
    if (solvable) {
      return { tone: "good", title: "All is well", text: "The digits so far lead to a solution." };
    }
    if (!lastGood) {
      return {
        tone: "bad",
        title: "No solution",
        text: "This puzzle cannot be solved. A clue may be mistyped.",
      };
    }
    const rewind = () => this.#page.send({ type: "rewind", seq: lastGood });
    const isAlone = () => Object.keys(this.#page.store.state.players).length === 1;
    const back = {
      label: "Go back to before it",
      run: () => (isAlone() ? rewind() : askFirst(GO_BACK, rewind)),
    };
    return {
      tone: "bad",
      title: "There is a mistake",
      text: "The digits so far lead to no solution. Going back can be undone.",
      action: this.#page.store.me ? back : undefined,
    };
  }

  #dropWhatIsOutdated() {
    if (this.#showing && !this.#page.store.state.board[this.#showing]) {
      if (this.#showing === "hint") this.pause();
      this.#showing = undefined;
      this.#hintPanel.close();
    }
  }
}
