/** @import { PlayPage } from "../../types.js" */
import { t } from "../../language/translate.js";
import { askFirst, SOLVE } from "../../ui/confirm.js";
import { element, setText, ticking, toolKey } from "../../ui/dom.js";

const TICK_MILLIS = 50;
const USUAL_MILLIS = 800;

/** The time for each piece. With none, the server does the rest as one move. */
const SPEEDS = new Map([
  [2000, t("Slow // a speed")],
  [USUAL_MILLIS, t("Steady // a speed")],
  [120, t("Fast // a speed")],
  [0, t("At once // a speed")],
]);

/**
 * Hint, Step and Solve, and the line in which the solver speaks.
 * @param {PlayPage} page
 */
export function mountSolver({ store, send }) {
  let isSolving = false;
  let steppedAt = -Infinity;
  const speed = element(
    "select",
    { "aria-label": t("Speed of Solve // the button of that name"), hidden: "" },
    ...[...SPEEDS].map(
      ([millis, name]) => new Option(name, `${millis}`, false, millis === USUAL_MILLIS),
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
    t("Solve // short"),
    () => (isSolving ? setSolving(false) : askFirst(SOLVE, () => setSolving(true))),
    { "aria-pressed": "false" },
  );
  store.subscribe(() => isSolving && store.state.status !== "playing" && setSolving(false));

  return {
    tools: [
      toolKey("hint", t("Hint // short"), () => send({ type: "hint" })),
      toolKey("next", t("Step // short, let the solver place one piece"), () =>
        send({ type: "step" }),
      ),
      solve,
    ],
    caption: element("div", { class: "jigsaw-caption" }, words, speed),
    /** @param {string} text */
    say: (text) => setText(words, text),
  };
}
