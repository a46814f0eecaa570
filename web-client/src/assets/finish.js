/** @import { Progress, State } from "./types.js" */
import { inColourOf } from "./colours.js";
import { byId, element } from "./dom.js";
import { face } from "./players.js";
import { counted, duration } from "./words.js";

/** The solved screen. It opens when the game finishes, and closes if an undo reopens the game. */
export function mountFinish() {
  const dialog = byId("finish", HTMLDialogElement);
  let announced = false;

  return {
    /** @type {(state: State, progress: Progress) => void} */
    show(state, progress) {
      if (state.status !== "finished") {
        announced = false;
        dialog.close();
      } else if (!announced && !document.querySelector("dialog[open]")) {
        announced = true;
        fillIn(state, progress);
        dialog.showModal();
      }
    },
  };
}

/** @type {(state: State, progress: Progress) => void} */
function fillIn({ players, playedMillis = 0 }, { total, unit, byPlayer }) {
  byId("finish-summary").textContent = `${counted(total, unit)} in ${duration(playedMillis)}`;
  const shares = [...byPlayer].sort(([, a], [, b]) => b - a);
  byId("finish-shares").replaceChildren(
    ...shares.map(([id, count]) => {
      const bar = element("progress", {
        max: `${total}`,
        value: `${count}`,
        "aria-hidden": "true",
      });
      return element(
        "li",
        {},
        face(id, players[id].name),
        element("bdi", { class: "name" }, players[id].name),
        inColourOf(bar, id),
        element("span", { class: "score" }, `${count}`),
      );
    }),
  );
}
