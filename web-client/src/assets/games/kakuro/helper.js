/** @import { Refusal, Table } from "../../types.js" */
/** @import { Card, Notice } from "./card.js" */
import { askFirst, GO_BACK, SOLVE } from "../../ui/confirm.js";

/**
 * Asks the server for help, and puts its answers on the card. Help is shared, so a friend's hint
 * shows here too.
 */
export class Helper {
  /** Whether the solver is stepping by itself. It is this page that sends each step. */
  solving = false;
  #table;
  #card;
  #goTo;

  /** @type {"hint" | "check" | undefined} Which part of the board the card speaks of. */
  #showing;

  /**
   * @param {Table} table
   * @param {Card} card
   * @param {(cell: string) => void} goTo
   */
  constructor(table, card, goTo) {
    this.#table = table;
    this.#card = card;
    this.#goTo = goTo;
    table.store.onDiff(({ event, by }) => this.#hear(event, by === table.store.me));
    table.store.subscribe(() => this.#dropWhatIsOutdated());
  }

  /** @param {"check" | "hint" | "step" | "solve"} type */
  ask(type) {
    if (this.#table.store.unanswered.some(({ request }) => request.type === type)) return;
    this.#table.send({ type }, undefined, (refusal) => this.#refused(refusal));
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
    this.#card.stopReading();
  }

  /** @param {Refusal} refusal a dead end is better explained by a check than by an error */
  #refused({ code }) {
    this.pause();
    const isDeadEnd = code === "wrong_phase" && this.#table.store.state.status === "playing";
    if (isDeadEnd) this.ask("check");
    return isDeadEnd;
  }

  /** @type {(event: string, mine: boolean) => void} */
  #hear(event, mine) {
    const { hint, check } = this.#table.store.state.board;
    if (event === "checked") {
      this.pause();

      this.#showing = "check";
      this.#card.notify(this.#verdict(check));
    } else if (event === "hinted" || event === "digit_deduced") {
      this.#showing = "hint";
      this.#card.teach(hint, this.#offer(event));
      if (mine) this.#goTo(hint.cell);
      if (event === "hinted" || this.#table.store.state.status !== "playing") this.pause();
      if (this.solving) this.#card.readAloud(1, () => this.ask("step"));
    }
  }

  /** @param {string} event */
  #offer(event) {
    const { state, me } = this.#table.store;
    if (!me || state.board.help !== "all" || state.status !== "playing") return undefined;
    if (this.solving && event === "digit_deduced") {
      return { label: "Skip to the end", run: () => this.ask("solve") };
    }
    return { label: event === "hinted" ? "Fill it in" : "Next step", run: () => this.ask("step") };
  }

  /** @type {(check: {solvable: boolean, lastGood?: number}) => Notice} */
  #verdict({ solvable, lastGood }) {
    if (solvable) {
      return { mood: "good", title: "All is well", text: "The digits so far lead to a solution." };
    }
    if (!lastGood) {
      return {
        mood: "bad",
        title: "No solution",
        text: "This puzzle cannot be solved. A clue may be mistyped.",
      };
    }
    const rewind = () => this.#table.send({ type: "rewind", seq: lastGood });
    const isAlone = () => Object.keys(this.#table.store.state.players).length === 1;
    const back = {
      label: "Go back to before it",
      run: () => (isAlone() ? rewind() : askFirst(GO_BACK, rewind)),
    };
    return {
      mood: "bad",
      title: "There is a mistake",
      text: "The digits so far lead to no solution. Going back can be undone.",
      action: this.#table.store.me ? back : undefined,
    };
  }

  #dropWhatIsOutdated() {
    if (this.#showing && !this.#table.store.state.board[this.#showing]) {
      if (this.#showing === "hint") this.pause();
      this.#showing = undefined;
      this.#card.close();
    }
  }
}
