/** @import { PlayPage } from "../../types.js" */
import { askFirst, SOLVE } from "../../ui/confirm.js";
import { element, setText, ticking, toolKey } from "../../ui/dom.js";

const TICK_MILLIS = 50;

/** The time for each piece. With none, the server does the rest as one move. */
const SPEEDS = { Slow: 2000, Steady: 800, Fast: 120, "At once": 0 };

/**
 * Hint, Step and Solve, and the line in which the solver speaks.
 * @param {PlayPage} page
 */
export function mountSolver({ store, send }) {
  let isSolving = false;
  let steppedAt = -Infinity;
  const speed = element(
    "select",
    { "aria-label": "Speed of Solve", hidden: "" },
    ...Object.entries(SPEEDS).map(
      ([name, millis]) => new Option(name, `${millis}`, false, name === "Steady"),
    ),
  );
  const words = element("p", { role: "status" });

  const keepStepping = ticking(TICK_MILLIS, () => {
    const millis = Number(speed.value);
    if (isSolving && store.unanswered.length === 0 && performance.now() - steppedAt >= millis) {
      steppedAt = performance.now();
      send({ type: millis ? "step" : "solve" }, undefined, () => {
        setSolving(false);
        return false;
      });
    }
    return isSolving;
  });

  /** @param {boolean} on */
  function setSolving(on) {
    isSolving = on;
    speed.hidden = !on;
    solve.setAttribute("aria-pressed", `${on}`);
    keepStepping();
  }

  const solve = toolKey(
    "play",
    "Solve",
    () => (isSolving ? setSolving(false) : askFirst(SOLVE, () => setSolving(true))),
    { "aria-pressed": "false" },
  );
  store.subscribe(() => isSolving && store.state.status !== "playing" && setSolving(false));

  return {
    tools: [
      toolKey("hint", "Hint", () => send({ type: "hint" })),
      toolKey("next", "Step", () => send({ type: "step" })),
      solve,
    ],
    caption: element("div", { class: "jigsaw-caption" }, words, speed),
    /** @param {string} text */
    say: (text) => setText(words, text),
  };
}
